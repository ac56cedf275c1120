//! The record of matches: a view of the kept rounds that ended one.

use tanchishe_content::describe;
use tanchishe_formats::replay::{ROUNDS_TO_WIN, Replay};
use tanchishe_storage::{KeptGame, Request};
use tanchishe_text::{Message, msg};

use crate::shared::{AppRequest, Context, Control, Event, Fetched, Page, Scene, Screen, seats};

pub(crate) struct Matches(Fetched<Vec<KeptGame>>);

impl Matches {
    pub fn new(context: &mut Context) -> Self {
        Self(Fetched::new(Request::Matches, context))
    }
}

/// The winner, and each name with its rounds.
fn match_line(replay: &Replay, context: &Context) -> Option<Message> {
    let winner = replay.seats.iter().position(|seat| seat.rounds() >= ROUNDS_TO_WIN)?;
    let parts = replay.seats.iter().enumerate().map(|(index, seat)| {
        msg!("tally-part", name = seats::name(replay, index, context), wins = seat.rounds())
    });
    let tally = parts.reduce(|list, next| msg!("list", list = list, next = next))?;
    Some(msg!("room-match-line", winner = seats::name(replay, winner, context), tally = tally))
}

impl Scene for Matches {
    fn page(&self, context: &Context) -> Option<Page> {
        let row = |kept: &KeptGame| {
            let replay = &kept.replay;
            let line = match_line(replay, context)?;
            let date = replay.date.with_timezone(context.date.offset()).format("%Y-%m-%d");
            let row = Control::new(context.say(&line), Screen::KeptGame(kept.clone()));
            Some(row.value(date.to_string()).detail(context.say(&describe::rules(replay, false))))
        };
        let mut page =
            context.list_with_back("menu-matches", self.0.items().iter().filter_map(row).collect());
        if self.0.is_known_to_be_empty() {
            page.paragraphs.push(context.text("matches-none"));
        }
        Some(page)
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        let Event::Library(news) = event else { return None };
        self.0.follow(news, context);
        None
    }
}
