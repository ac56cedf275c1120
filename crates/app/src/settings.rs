//! The player's choices.

use tanchishe_engine::Mode;
use tanchishe_formats::value;
use tanchishe_text::{Lang, Message};

use crate::keys::Bindings;
use crate::{Command, Key, Speed, ThemeName};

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
        }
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
                changes.into_iter().for_each(|(command, keys)| self.bindings.bind(command, keys))
            }
        }
    }
}
