//! A game of the arena: watched, or played turn by turn from a chair.

mod picture;
mod stage;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_arena::{Chair, Move, Record};
use tanchishe_engine::{Direction, Event, Mode};
use tanchishe_play::{Glide, Reel, Transport, Viewer};

use super::{Action, Backdrop, Context, Page, Role, Scene, WatchAction, watch};
use crate::ui::keys::Key;

const TURN: Duration = Duration::from_millis(160);

/// How often a chair is looked at while the bots think.
const GLANCE: Duration = Duration::from_millis(15);

/// A record, and the turn that is on show.
struct Shown {
    record: Arc<Record>,
    turn: usize,
}

impl Reel for Shown {
    fn position(&self) -> (u64, u64) {
        (self.turn as u64, self.record.turns.len() as u64 - 1)
    }

    fn has_ended(&self) -> bool {
        self.turn + 1 == self.record.turns.len()
    }

    fn go_to(&mut self, tick: u64) {
        self.turn = tick.min(self.position().1) as usize;
    }

    fn play_on(&mut self, start: Duration, _news: &mut Vec<Event>) -> Glide {
        self.turn += 1;
        Glide { start, ..Glide::default() }
    }

    fn tick_length(&self) -> Option<Duration> {
        Some(TURN)
    }
}

pub struct Arena {
    /// A chair's game has none until its first turn has come.
    viewer: Option<Viewer<Shown>>,
    /// Until the game is over.
    chair: Option<Arc<Chair>>,
    own_seat: Option<usize>,
    /// `None` while it is the person's turn.
    next_glance: Option<Duration>,
}

impl Arena {
    pub(crate) fn watching(record: Arc<Record>, context: &Context) -> Self {
        let viewer = Viewer::new(Shown { record, turn: 0 }, context.now);
        Self { viewer: Some(viewer), chair: None, own_seat: None, next_glance: None }
    }

    pub(crate) fn seated(chair: Arc<Chair>, context: &Context) -> Self {
        Self {
            viewer: None,
            own_seat: Some(chair.seat),
            chair: Some(chair),
            next_glance: Some(context.now),
        }
    }

    fn make(&mut self, way: Direction, now: Duration) -> Option<()> {
        let (chair, record) = (self.chair.as_ref()?, &self.viewer.as_ref()?.playback.record);
        let (way, body) = (Move::ALL[way as usize], &record.last().board.snakes[chair.seat].body);
        // These rules let a snake turn back and die. Nobody means that.
        if self.next_glance.is_none() && body.get(1) != Some(&record.settings.ahead(body[0], way)) {
            chair.make(way);
            self.next_glance = Some(now);
        }
        Some(())
    }
}

impl Scene for Arena {
    fn role(&self) -> Role {
        Role::Replay
    }

    fn page(&self, _context: &Context) -> Option<Page> {
        None
    }

    fn backdrop(&self, context: &Context) -> Option<Backdrop> {
        let stage = stage::stage(self, self.viewer.as_ref()?, context);
        Some(Backdrop::Stage(Box::new(stage), Mode::Classic))
    }

    fn key(&self, key: Key, _page: Option<&Page>, context: &Context) -> Option<Action> {
        let action = match context.settings.bindings.steering(key) {
            Some((_, way)) if self.chair.is_some() => Action::Watch(WatchAction::Steer(way)),
            _ => watch::action_of(key, context)?,
        };
        match action {
            Action::Back if self.own_seat.is_some() => Some(Action::Exit),
            Action::Watch(WatchAction::Transport(_)) if self.chair.is_some() => None,
            action => Some(action),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match action {
            Action::Watch(WatchAction::Steer(way)) => _ = self.make(way, context.now),
            Action::Watch(WatchAction::Transport(transport)) => {
                self.viewer.as_mut()?.control(transport, context.now)
            }
            other => return Some(other),
        }
        None
    }

    fn advance(&mut self, context: &mut Context) {
        if let Some(chair) = self.chair.as_ref().filter(|_| self.next_glance.is_some()) {
            self.next_glance = Some(context.now + GLANCE);
            if let Some(record) = chair.news() {
                // A person who is out sees how, and can then watch the rest.
                let turn = record.deaths[chair.seat].map_or(record.last().number, |it| it.turn);
                (self.chair, self.next_glance) =
                    (self.chair.take().filter(|_| !record.is_over), None);
                let viewer =
                    self.viewer.insert(Viewer::new(Shown { record, turn: 0 }, context.now));
                viewer.control(Transport::Seek(turn.into()), context.now);
                viewer.pause();
            }
        } else if let Some(viewer) = &mut self.viewer {
            viewer.advance(context.now);
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.next_glance.or(self.viewer.as_ref().and_then(Viewer::deadline))
    }

    fn pause(&mut self, _context: &mut Context) {
        self.viewer.iter_mut().for_each(Viewer::pause);
    }
}
