//! All that a scene knows of the world around it, and all that it can do to it.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, NaiveDate};
use tanchishe_engine::{Game, Mode, SplitMix64};
use tanchishe_formats::replay::Replay;
use tanchishe_play::Followed;
use tanchishe_storage::{Errand, GameId, NotSaved, Progress};
use tanchishe_text::Message;

use super::announcing::MealStreak;
use super::asking::FollowUp;
use crate::settings::Settings;
use crate::ui::control::Spot;
use crate::ui::effect::Effect;
use crate::ui::notices::Notices;
use crate::ui::orientation::Orientation;

/// What kind of front end shows the app. Menus leave out what it cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Terminal,
    Window,
    Browser,
}

pub(crate) struct Context {
    pub surface: Surface,
    pub settings: Settings,
    /// Whether the player uses fingers and not keys.
    pub by_touch: bool,
    pub is_upright: bool,
    /// Where each control of the page is. Without them, the controls are taken to be a plain list.
    pub spots: Vec<Spot>,
    pub meals: MealStreak,
    pub editor_is_open: bool,
    /// As the library last told it.
    pub progress: Progress,
    pub not_saved: Option<NotSaved>,
    pub follow_ups: Vec<Box<dyn FollowUp>>,
    /// Whether the last text that was to be copied is known to be on the clipboard.
    pub is_copied: bool,
    /// The local date and time.
    pub date: DateTime<FixedOffset>,
    /// The time that was last handed in.
    pub now: Duration,
    /// The source of every seed that the player does not choose.
    pub seeds: SplitMix64,
    pub chance: fn() -> u64,
    pub notices: Notices,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn warn(&mut self, warning: Message) {
        self.notices.warn(warning, self.now);
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId::new(self.date.to_utc(), self.seeds.next_u64())
    }

    /// A page in a browser cannot close itself.
    pub fn can_leave(&self) -> bool {
        self.surface != Surface::Browser
    }

    /// A wide board is turned on an upright screen, unless several people sit around that screen.
    pub fn orientation(&self, game: &Game, followed: &Followed) -> Orientation {
        let size = game.board().size();
        if self.is_upright && size.width > size.height && followed.seats().len() == 1 {
            Orientation::Turned(size)
        } else {
            Orientation::AsItIs
        }
    }

    /// The date where the player is, which is the day of their daily game.
    pub fn today(&self) -> NaiveDate {
        self.date.date_naive()
    }

    /// Gives the player a file: as a download, or in a folder that a notice names.
    pub fn hand_over(&mut self, name: String, text: String) {
        match self.surface {
            Surface::Browser => self.effects.push(Effect::Download { name, text }),
            Surface::Terminal | Surface::Window => self.run_errand(Errand::Export { name, text }),
        }
    }

    /// Asks for the text to be put on the clipboard. `is_copied` tells once that has worked.
    pub fn copy(&mut self, text: String) {
        self.is_copied = false;
        self.effects.push(Effect::Copy(text));
    }

    /// The link for a query of one option. If no site is known, it is the command that does the same.
    pub fn link(&self, query: &str) -> String {
        match &self.settings.site {
            Some(site) => format!("{site}?{query}"),
            None => format!("tanchishe play --{}", query.replacen('=', " ", 1)),
        }
    }

    pub fn download(&mut self, replay: &Replay) {
        let date = replay.date.with_timezone(self.date.offset()).format("%Y%m%d-%H%M%S");
        let name = format!("{}-{}-{date}.replay", replay.mode.name(), replay.standing().score);
        self.hand_over(name, replay.to_string());
    }

    pub fn text(&self, id: &str) -> String {
        self.settings.lang.text(id)
    }

    /// The message `mode-NAME-KIND`, which only some modes have.
    pub fn mode_text(&self, mode: Mode, kind: &str) -> Option<String> {
        let id = format!("mode-{}-{kind}", mode.name());
        self.settings.lang.has(&id).then(|| self.text(&id))
    }

    pub fn say(&self, message: &Message) -> String {
        self.settings.lang.say(message)
    }
}
