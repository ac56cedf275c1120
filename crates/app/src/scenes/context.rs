//! All that a scene knows of the world around it, and all that it can do to it.

use std::time::Duration;

use chrono::{DateTime, Datelike, FixedOffset};
use tanchishe_engine::{Event, Game, Mode, Outcome, SplitMix64};
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_storage::{GameId, Request};
use tanchishe_text::Message;

use crate::settings::Settings;
use crate::ui::effect::{Burst, BurstKind, Effect, Sound};
use crate::ui::notices::Notices;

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
    pub editor_is_open: bool,
    /// The local date and time.
    pub date: DateTime<FixedOffset>,
    /// The time that was last handed in.
    pub now: Duration,
    /// The source of every seed that the player does not choose.
    pub seeds: SplitMix64,
    pub notices: Notices,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn ask(&mut self, request: Request) {
        self.effects.push(Effect::Ask(request));
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId::new(self.date.to_utc(), self.seeds.next_u64())
    }

    /// Today's game for everyone. Its seed is the UTC date written as a number, such as 20270131.
    pub fn daily_game(&self) -> Options {
        let today = self.date.to_utc();
        let seed = today.year() as u64 * 10_000 + u64::from(today.month() * 100 + today.day());
        Options { seed: Some(seed), ..Options::new(Mode::Classic) }
    }

    /// A page in a browser cannot close itself.
    pub fn can_leave(&self) -> bool {
        self.surface != Surface::Browser
    }

    /// Has the front end mark a game's meals and endings.
    pub fn announce(&mut self, news: &[Event], game: &Game) {
        for &event in news {
            let (cell, kind, sound) = match event {
                Event::Ate { cell, points, .. } => (cell, BurstKind::Meal { points }, Sound::Eat),
                Event::Ended { seat, outcome: Outcome::Won, .. } => {
                    (game.snakes()[seat].head(), BurstKind::Win, Sound::Win)
                }
                Event::Ended { seat, .. } => {
                    (game.snakes()[seat].head(), BurstKind::Crash, Sound::Crash)
                }
                _ => continue,
            };
            if self.settings.sound {
                self.effects.push(Effect::Sound(sound));
            }
            self.effects.push(Effect::Burst(Burst { cell, kind }));
        }
    }

    /// Hands the player a replay, where the kept files are out of reach.
    pub fn download(&mut self, replay: &Replay) {
        let date = replay.date.with_timezone(self.date.offset()).format("%Y%m%d-%H%M%S");
        let name = format!("{}-{}-{date}.replay", replay.mode.name(), replay.standing().score);
        self.effects.push(Effect::Download { name, text: replay.to_string() });
    }

    pub fn text(&self, id: &str) -> String {
        self.settings.lang.text(id)
    }

    pub fn say(&self, message: &Message) -> String {
        self.settings.lang.say(message)
    }
}
