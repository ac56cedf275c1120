//! A replay being watched.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_content::describe;
use tanchishe_formats::replay::Replay;
use tanchishe_play::{Followed, Phase, Viewer};
use tanchishe_playback::Playback;
use tanchishe_text::{Message, msg};

use crate::shared::seats::Seats;
use crate::shared::{
    Action, AppRequest, Backdrop, Context, Event, Page, Role, Scene, ShownGame, Stage, Status,
    Surface, WatchAction, twists, viewer,
};
use crate::ui::icon::Icon;
use crate::ui::keys::Key;
use crate::ui::picture::Picture;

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

    fn stage(&self, context: &Context) -> Stage {
        let game = self.viewer.playback.game();
        let replay = self.viewer.playback.replay();
        let seats = Seats { replay, game };
        let lead = self.followed.lead();
        let snake = &game.snakes()[lead];

        let picture = Picture::in_motion(game, &self.followed, &self.viewer.glide, |_| None);
        let picture = context.orientation(game, &self.followed).picture_on_screen(picture);
        let mode = context.say(&describe::mode(replay.mode));
        let mut stage = viewer::stage(&self.viewer, picture, mode, context);
        stage.seats = seats.lines(context);
        stage.score = context.fact("score", snake.score());
        stage.best = context.fact("replay-final", replay.seats[lead].standing.score);
        let moves = context.fact("replay-move", format!("{}/{}", game.ticks(), replay.ticks));
        stage.facts = vec![context.fact("length", snake.length()), moves.clone()];
        stage.asides.insert(0, moves);
        stage.facts.extend(twists::fact(game, context));
        if context.surface == Surface::Browser {
            stage
                .tools
                .insert(0, context.control("download", WatchAction::Download).icon(Icon::Download));
        }
        if self.viewer.phase() == Phase::Over {
            stage.prompt = Some(context.say(&ending(seats, lead, context)));
        }
        stage
    }
}

fn ending(seats: Seats, lead: usize, context: &Context) -> Message {
    let result = seats.result(context);
    match seats.fate(lead, context) {
        Some(fate) => msg!("two-sentences", first = fate, second = result),
        None => result,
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
        let theme = context.settings.theme_of(self.viewer.playback.replay());
        Some(Backdrop::Stage(Box::new(self.stage(context)), theme))
    }

    fn key(&self, key: Key, _page: Option<&Page>, context: &Context) -> Option<Action> {
        viewer::action_of(key, context)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        match event {
            Event::Watch(WatchAction::Transport(transport)) => {
                self.viewer.control(transport, context.now);
            }
            Event::Watch(WatchAction::Download) => context.download(self.viewer.playback.replay()),
            Event::TimePassed => {
                let news = self.viewer.advance(context.now);
                context.announce(&news, self.viewer.playback.game(), &self.followed);
            }
            Event::Hidden => self.viewer.pause(),
            Event::Back
            | Event::Menu(_)
            | Event::Play(_)
            | Event::Room(_)
            | Event::Watch(WatchAction::Steer(_))
            | Event::Edit(_)
            | Event::PlayerActed
            | Event::Library(_)
            | Event::Socket(_)
            | Event::Hosted(_)
            | Event::ArenaTurn(_)
            | Event::SettingChanged(_)
            | Event::Closed => {}
        }
        None
    }

    fn deadline(&self) -> Option<Duration> {
        self.viewer.deadline()
    }

    fn status(&self) -> Status<'_> {
        let playback = &self.viewer.playback;
        let game = ShownGame { game: playback.game(), header: playback.replay() };
        Status { game: Some(game), ..Status::default() }
    }
}
