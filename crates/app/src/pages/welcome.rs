//! The main menu.

use tanchishe_text::msg;

use crate::{Action, App, Control, Page, Phase, Screen, describe};

impl App {
    pub(super) fn welcome(&self) -> Page {
        let mode = self.settings.mode;
        let has_speeds = self.settings.speed.tick(mode).is_some();
        let speed = if has_speeds {
            self.say(&self.settings.speed.label())
        } else {
            self.text("speed-own")
        };
        let mut controls: Vec<Control> = self.continue_control().into_iter().collect();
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
        ]);
        controls.extend(self.can_leave().then(|| self.control("menu-exit", Action::LEAVE)));
        Page {
            paragraphs: vec![self.text("welcome")],
            hint: self.text("hint-welcome"),
            ..self.list(Screen::Welcome, "game-name", controls)
        }
    }

    fn continue_control(&self) -> Option<Control> {
        let paused = self.session.as_ref().filter(|session| session.phase == Phase::Paused);
        let (replay, score) = match (paused, &self.shelf.unfinished) {
            (Some(session), _) => (&session.recording.notes, session.game().snakes()[0].score()),
            (None, Some(replay)) => (&**replay, replay.standing().score),
            (None, None) => return None,
        };
        let rules = describe::rules(self.settings.lang, replay);
        let line = msg!("menu-continue-line", rules = rules, score = score);
        Some(self.control("menu-continue", Action::Continue).detail(self.say(&line)))
    }
}
