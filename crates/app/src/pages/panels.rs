//! The panels of a paused game and an ended one.

use tanchishe_engine::Outcome;
use tanchishe_formats::replay::Player;
use tanchishe_text::msg;

use crate::campaign::{self, CAMPAIGN};
use crate::session::Session;
use crate::{Action, App, Command, Control, Fact, Page, PageKind, Recipe, Screen, Surface, link};

impl App {
    pub(super) fn pause_panel(&self) -> Page {
        let mut controls = vec![
            self.keyed("resume", Action::TogglePause, &self.key_name(Command::Pause)),
            self.keyed("give-up", Action::GiveUp, "Esc"),
        ];
        controls.extend(self.back_to_editor());
        controls.push(self.link("menu", Screen::Welcome));
        controls.extend(self.can_leave().then(|| self.keyed("menu-exit", Action::LEAVE, "Q")));
        Page::new(PageKind::Pause, self.text("paused"), controls)
    }

    fn back_to_editor(&self) -> Option<Control> {
        self.editor.as_ref().map(|_| self.link("editor-return", Screen::Editor))
    }

    pub(super) fn end_panel(&self, session: &Session) -> Page {
        let restart = if session.match_goes_on() { "next-round" } else { "restart" };
        let mut controls: Vec<Control> =
            self.back_to_editor().into_iter().chain(self.next_level(session)).collect();
        controls.push(self.keyed(restart, Action::Restart, &self.key_name(Command::Restart)));
        controls.extend(
            (session.recipe.players.len() == 1)
                .then(|| self.control("same-seed", Action::SameSeed)),
        );
        controls.push(self.control("watch-replay", Action::WatchLast));
        if self.surface == Surface::Browser {
            controls.push(self.control("download-replay", Action::Download));
            let query = link::write(&session.recording.notes);
            controls.extend(query.map(|query| self.control("share", Action::Share(query))));
        }
        let menu_key = if self.editor.is_some() { "" } else { "Esc" };
        controls.push(self.keyed("menu", Action::Open(Screen::Welcome), menu_key));
        let page = Page::new(PageKind::End, String::new(), controls);
        if session.recipe.players.len() > 1 {
            self.round_end(session, page)
        } else {
            self.solo_end(session, page)
        }
    }

    fn next_level(&self, session: &Session) -> Option<Control> {
        let level = session
            .recipe
            .level
            .as_ref()
            .filter(|_| session.game().snakes()[0].outcome() == Outcome::Won)?;
        let next = CAMPAIGN
            .get(campaign::position(level)? + 1)
            .filter(|_| session.recipe.players.len() == 1)?;
        let recipe = Recipe { level: Some(next.level.clone()), ..session.recipe.clone() };
        Some(self.control("next-level", Action::Start(Box::new(recipe))))
    }

    fn solo_end(&self, session: &Session, page: Page) -> Page {
        let snake = &session.game().snakes()[0];
        let cheer = match snake.outcome() {
            _ if session.recording.notes.assisted => "cheer-assisted",
            _ if self.new_record => "cheer-record",
            Outcome::Won => "cheer-won",
            _ if snake.eaten() >= 10 => "cheer-good",
            _ => "cheer-again",
        };
        Page {
            title: self.text(&format!("end-{}", snake.outcome().name())),
            headline: Some(Fact::new(self.text("final-score"), snake.score())),
            paragraphs: vec![self.text(cheer)],
            ..page
        }
    }

    fn round_end(&self, session: &Session, page: Page) -> Page {
        let snakes = session.game().snakes();
        let title = match snakes.iter().position(|snake| snake.outcome() == Outcome::Won) {
            Some(seat) => {
                let name = self.seat_name(&session.recipe.players, seat);
                msg!(if session.match_goes_on() { "round-won" } else { "match-won" }, name = name)
            }
            None => msg!(if session.match_goes_on() { "end-draw" } else { "end-quit" }),
        };
        let people = session.recipe.players.iter().take_while(|&&player| player == Player::Person);
        let crashes = (0..people.count()).filter_map(|seat| {
            let cause = msg!(format!("outcome-{}", snakes[seat].crash()?.name()));
            Some(self.say(&msg!(
                "round-crash",
                name = self.seat_name(&session.recipe.players, seat),
                cause = cause
            )))
        });
        let wins: Vec<String> = session.wins().iter().map(u32::to_string).collect();
        Page {
            title: self.say(&title),
            headline: Some(Fact::new(self.text("rounds"), wins.join(" : "))),
            paragraphs: crashes
                .chain(session.match_goes_on().then(|| self.text("match-rule")))
                .collect(),
            ..page
        }
    }
}
