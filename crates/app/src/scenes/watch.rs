//! A replay being watched.

mod stage;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Direction, Game, Shift};
use tanchishe_formats::replay::{Playback, Replay};
use tanchishe_play::{Followed, Transport, Viewer};

pub(super) use self::stage::stage;
use super::{Action, Backdrop, Context, Page, Role, Scene, page_keys};
use crate::ui::keys::{Command, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchAction {
    Transport(Transport),
    Download,
    /// From a chair in the arena.
    Steer(Direction),
}

impl From<Transport> for Action {
    fn from(transport: Transport) -> Self {
        Self::Watch(WatchAction::Transport(transport))
    }
}

pub struct Watch {
    viewer: Viewer,
    followed: Followed,
}

impl Watch {
    pub(crate) fn new(replay: Arc<Replay>, context: &Context) -> Self {
        Self {
            followed: Followed::people(&replay),
            viewer: Viewer::new(Playback::new(replay), context.now),
        }
    }
}

impl Scene for Watch {
    fn role(&self) -> Role {
        Role::Replay
    }

    fn page(&self, _context: &Context) -> Option<Page> {
        None
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let mode = self.viewer.playback.replay().mode;
        Some(Backdrop::Stage(Box::new(stage::of_replay(self, context)), mode))
    }

    fn key(&self, key: Key, _page: Option<&Page>, context: &Context) -> Option<Action> {
        action_of(key, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let Action::Watch(action) = action else { return Some(action) };
        match action {
            WatchAction::Transport(transport) => self.viewer.control(transport, context.now),
            WatchAction::Download => context.download(self.viewer.playback.replay()),
            WatchAction::Steer(_) => {}
        }
        None
    }

    fn advance(&mut self, context: &mut Context) {
        context.announce(
            &self.viewer.advance(context.now),
            self.viewer.playback.game(),
            &self.followed,
        );
    }

    fn deadline(&self) -> Option<Duration> {
        self.viewer.deadline()
    }

    fn pause(&mut self, _context: &mut Context) {
        self.viewer.pause();
    }

    fn game(&self) -> Option<&Game> {
        Some(self.viewer.playback.game())
    }
}

/// What a key means in any viewer.
pub(super) fn action_of(key: Key, context: &Context) -> Option<Action> {
    let command = context.settings.bindings.command(key);
    let way = context.settings.bindings.steering(key).map(|(_, way)| way);
    let transport = match (key.plain(), command, way) {
        (Key::Escape | Key::Backspace | Key::Char('q'), ..) => return Some(Action::Back),
        (Key::Char(','), ..) => Transport::Step(-1),
        (Key::Char('.'), ..) => Transport::Step(1),
        (Key::Arrow(Direction::Left), ..) | (.., Some(Direction::Left)) => Transport::Skip(-1),
        (Key::Arrow(Direction::Right), ..) | (.., Some(Direction::Right)) => Transport::Skip(1),
        (Key::Enter, ..) | (_, Some(Command::Pause), _) => Transport::TogglePause,
        (Key::Char('+'), ..) | (_, Some(Command::Faster), _) | (.., Some(Direction::Up)) => {
            Transport::Tempo(Shift::Up)
        }
        (Key::Char('-'), ..) | (_, Some(Command::Slower), _) | (.., Some(Direction::Down)) => {
            Transport::Tempo(Shift::Down)
        }
        (_, Some(Command::Restart), _) => Transport::Seek(0),
        (_, Some(Command::Mute), _) => return Some(page_keys::mute(context)),
        _ => return None,
    };
    Some(transport.into())
}
