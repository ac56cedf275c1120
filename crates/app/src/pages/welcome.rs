//! The main menu.

use crate::{Action, App, Page, Phase, Screen};

impl App {
    pub(super) fn welcome(&self) -> Page {
        let mode = self.settings.mode;
        let has_speeds = self.settings.speed.tick(mode).is_some();
        let speed = if has_speeds {
            self.say(&self.settings.speed.label())
        } else {
            self.text("speed-own")
        };
        let mut controls = Vec::new();
        if self.phase() == Some(Phase::Paused) || self.shelf.has_unfinished {
            controls.push(self.control("menu-continue", Action::Continue));
        }
        controls.extend([
            self.control("menu-play", Action::Play).detail(self.mode_line(mode)),
            self.link("menu-mode", Screen::Modes)
                .value(self.mode_name(mode))
                .detail(self.mode_line(mode)),
            self.link("menu-speed", Screen::Speeds).value(speed).enabled(has_speeds),
            self.link("menu-levels", Screen::Levels).detail(self.text("menu-levels-line")),
            self.link("menu-versus", Screen::Versus).detail(self.text("menu-versus-line")),
            self.link("menu-more", Screen::MoreGames).detail(self.text("menu-more-line")),
            self.link("menu-scores", Screen::Tables).detail(self.text("menu-scores-line")),
            self.language_link(),
            self.link("menu-settings", Screen::Settings).detail(self.text("menu-settings-line")),
            self.link("menu-help", Screen::Help),
            self.control("menu-exit", Action::LEAVE),
        ]);
        Page {
            paragraphs: vec![self.text("welcome")],
            hint: self.text("hint-welcome"),
            ..self.list(Screen::Welcome, "game-name", controls)
        }
    }
}
