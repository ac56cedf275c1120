//! The player's choices.

mod file;

use std::sync::Arc;

use tanchishe_engine::{Mode, Pace};
use tanchishe_formats::level::Level;
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::replay::Player;
use tanchishe_formats::speed::Speed;
use tanchishe_formats::value;
use tanchishe_storage::{Library, Store};
use tanchishe_text::{Lang, Message};

use crate::ui::keys::{Bindings, Command, Key};
use crate::ui::theme::ThemeName;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    /// `None` gives each mode its own.
    pub theme: Option<ThemeName>,
    pub sound: bool,
    pub motion: bool,
    pub mode: Mode,
    pub speed: Speed,
    pub(crate) bindings: Bindings,
    /// The board and rules of the next custom or versus game.
    pub(crate) custom: Options,
    pub(crate) versus: Lineup,
    /// Whether the autopilot's path is drawn.
    pub(crate) shows_path: bool,
}

/// One changed choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Lang(Lang),
    Theme(Option<ThemeName>),
    Sound(bool),
    Motion(bool),
    Mode(Mode),
    Speed(Speed),
    Keys(Vec<(Command, Vec<Key>)>),
    Custom(Box<Options>),
    Versus(Lineup),
    ShowsPath(bool),
}

/// One of our tags, or a locale that means one, such as `zh_HK`.
pub fn parse_lang(text: &str) -> Result<Lang, Message> {
    Lang::from_locale(text).map_or_else(|| value::choice(text, &Lang::ALL, Lang::tag), Ok)
}

impl Settings {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            theme: None,
            sound: true,
            motion: true,
            mode: Mode::default(),
            speed: Speed::default(),
            bindings: Bindings::default(),
            custom: Options::default(),
            versus: Lineup { people: 1, rivals: 1, strength: Player::Easy },
            shows_path: false,
        }
    }

    /// The kept settings, with the default for whatever is missing or wrong.
    pub fn load(library: &mut Library<impl Store>, system_lang: Lang) -> Self {
        let mut settings = Self::new(system_lang);
        library.read_settings(|entries| file::read(entries, &mut settings));
        settings
    }

    /// A game of the chosen mode and speed.
    pub(crate) fn chosen_game(&self) -> Options {
        Options { tick: self.speed.tick(self.mode), ..Options::new(self.mode) }
    }

    /// Levels are played in the chosen mode, unless that is the puzzle, which cannot have one.
    pub(crate) fn level_game(&self, level: Arc<Level>) -> Options {
        let mode = if self.mode.rules().pace == Pace::PerMove { Mode::Classic } else { self.mode };
        Options { level: Some(level), tick: self.speed.tick(mode), ..Options::new(mode) }
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(sound) => self.sound = sound,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Mode(mode) => self.mode = mode,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Keys(changes) => {
                for (command, keys) in changes {
                    self.bindings.bind(command, keys);
                }
            }
            Setting::Custom(options) => self.custom = *options,
            Setting::Versus(lineup) => self.versus = lineup,
            Setting::ShowsPath(shows) => self.shows_path = shows,
        }
    }
}
