//! The record of matches: a view of the kept rounds that ended one.

use tanchishe_formats::describe;
use tanchishe_formats::replay::Seat;
use tanchishe_storage::{KeptGame, Reply, Request};

use crate::scenes::{Action, Context, Control, Page, Scene, Screen, seats};

/// `None` until the library has answered.
pub(crate) struct Matches(Option<Vec<KeptGame>>);

impl Matches {
    pub fn new(context: &mut Context) -> Self {
        context.ask(Request::Matches);
        Self(None)
    }
}

impl Scene for Matches {
    fn page(&self, context: &Context) -> Option<Page> {
        let row = |kept: &KeptGame| {
            let replay = &kept.replay;
            let tally = seats::tally(replay, replay.seats.iter().map(Seat::rounds), context)?;
            let date = replay.date.with_timezone(context.date.offset()).format("%Y-%m-%d");
            let row = Control::new(context.say(&tally), Screen::KeptGame(kept.clone()));
            Some(row.value(date.to_string()).detail(context.say(&describe::rules(replay, false))))
        };
        let mut page = context
            .list_with_back("menu-matches", self.0.iter().flatten().filter_map(row).collect());
        if self.0.as_ref().is_some_and(Vec::is_empty) {
            page.paragraphs.push(context.text("matches-none"));
        }
        Some(page)
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) -> Option<Action> {
        match reply {
            Reply::Matches(games) => self.0 = Some(games.clone()),
            Reply::Changed => context.ask(Request::Matches),
            _ => {}
        }
        None
    }
}
