//! The panels of a paused game and an ended one.

use tanchishe_engine::Outcome;

use crate::session::Session;
use crate::{Action, App, Command, Fact, Page, PageKind, Screen};

impl App {
    pub(super) fn pause_panel(&self) -> Page {
        let controls = vec![
            self.control("resume", Action::TogglePause).value(self.key_name(Command::Pause)),
            self.control("give-up", Action::GiveUp).value("Esc".into()),
            self.link("menu", Screen::Welcome),
            self.control("menu-exit", Action::Exit).value("Q".into()),
        ];
        Page::new(PageKind::Pause, self.text("paused"), controls)
    }

    pub(super) fn end_panel(&self, session: &Session) -> Page {
        let snake = &session.game().snakes()[0];
        let cheer = match snake.outcome() {
            _ if self.new_record => "cheer-record",
            Outcome::Won => "cheer-won",
            _ if snake.eaten() >= 10 => "cheer-good",
            _ => "cheer-again",
        };
        let controls = vec![
            self.control("restart", Action::Restart).value(self.key_name(Command::Restart)),
            self.control("same-seed", Action::SameSeed),
            self.control("watch-replay", Action::WatchLast),
            self.link("menu", Screen::Welcome).value("Esc".into()),
        ];
        let title = self.text(&format!("end-{}", snake.outcome().name()));
        Page {
            headline: Some(Fact::new(self.text("final-score"), snake.score())),
            paragraphs: vec![self.text(cheer)],
            ..Page::new(PageKind::End, title, controls)
        }
    }
}
