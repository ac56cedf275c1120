//! The game that the autopilot plays behind the title.

use std::time::Duration;

use tanchishe_engine::{Mode, Size};
use tanchishe_formats::options::Options;
use tanchishe_play::{Phase, Round, Session};

use crate::shared::Context;
use crate::ui::picture::Picture;
use crate::ui::view;

/// It rests after this long with no input, so that an open menu costs no power.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const SIZE: Size = Size::new(10, 4);

pub(super) struct Demo {
    session: Session,
    /// `None` while it rests.
    rests_at: Option<Duration>,
}

impl Demo {
    pub fn new(context: &mut Context) -> Self {
        let mut demo = Self { session: new_game(context), rests_at: None };
        demo.wake(context);
        demo
    }

    pub fn wake(&mut self, context: &Context) {
        self.rests_at = context.settings.motion.then_some(context.now + IDLE_TIMEOUT);
    }

    pub fn advance(&mut self, context: &mut Context) {
        if !context.settings.motion || self.rests_at.is_some_and(|at| at <= context.now) {
            self.rests_at = None;
        }
        if self.rests_at.is_some() {
            self.session.advance(context.now);
            self.session.take_news();
        }
        if self.session.phase() == Phase::Over {
            self.session = new_game(context);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.rests_at.and(self.session.deadline())
    }

    pub fn view(&self, context: &Context) -> view::Demo {
        let session = &self.session;
        let glide = self.session.glide();
        let next_turn = |seat| session.round().next_turn(seat);
        let picture = Picture::in_motion(session.game(), session.followed(), &glide, next_turn);
        view::Demo { picture: picture.wearing(context.settings.worn_coat()), glide }
    }
}

fn new_game(context: &mut Context) -> Session {
    let options = Options { size: Some(SIZE), autopilot: true, ..Options::new(Mode::Classic) };
    let round = Round::new(&options.template().expect("a plain game"), context.seeds.next_u64());
    let followed = round.followed();
    Session::new(round, followed, context.now)
}
