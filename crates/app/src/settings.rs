//! The player's choices.

mod custom;
mod file;
mod looks;
mod scale;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Mode, Twist, Twists};
use tanchishe_formats::level::Level;
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::replay::Player;
use tanchishe_formats::speed::Speed;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_formats::value;
use tanchishe_online::{Address, Invitation};
use tanchishe_storage::{Library, Store};
use tanchishe_text::{Lang, Message};

pub use self::looks::theme_of_game;
pub(crate) use self::scale::Scale;
use crate::ui::coat::Coat;
use crate::ui::keys::{Bindings, Command, Key};
use crate::ui::theme::ThemeName;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    /// `None` gives each game its own.
    pub theme: Option<ThemeName>,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    pub motion: bool,
    pub mode: Mode,
    pub speed: Speed,
    pub(crate) scale: Scale,
    pub(crate) coat: Option<Coat>,
    /// Whether the best run is raced.
    pub(crate) ghost: bool,
    /// Where the browser game is, for links.
    pub site: Option<String>,
    /// The player's name in a room and in a challenge. It may be empty.
    pub name: String,
    /// The server that was last used for a room.
    pub(crate) server: Option<Address>,
    pub(crate) bindings: Bindings,
    /// The board and rules of the next custom or versus game.
    pub(crate) custom: Options,
    pub(crate) versus: Lineup,
    /// A versus game has these in place of the twists of `custom`.
    pub(crate) versus_twists: TwistChoice,
    /// Whether the autopilot's path is drawn.
    pub(crate) shows_path: bool,
}

/// One changed choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Lang(Lang),
    Theme(Option<ThemeName>),
    Sound(bool),
    Volume(u8),
    Motion(bool),
    Mode(Mode),
    Speed(Speed),
    Scale(Scale),
    Coat(Option<Coat>),
    Ghost(bool),
    Name(String),
    Server(Option<Address>),
    Keys(Vec<(Command, Vec<Key>)>),
    Custom(Box<Options>),
    Versus(Lineup),
    VersusTwists(TwistChoice),
    ShowsPath(bool),
}

/// One of our tags, or a locale that means one, such as `zh_HK`.
pub fn parse_lang(text: &str) -> Result<Lang, Message> {
    Lang::from_locale(text).map_or_else(|| value::choice(text, &Lang::ALL, Lang::tag), Ok)
}

/// An empty text is no server.
pub(crate) fn parse_server(text: &str) -> Result<Setting, Message> {
    if text.trim().is_empty() {
        return Ok(Setting::Server(None));
    }
    Ok(Setting::Server(Some(Invitation::parse(text)?.server)))
}

impl Settings {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            theme: None,
            sound: true,
            volume: 80,
            motion: true,
            mode: Mode::default(),
            speed: Speed::default(),
            scale: Scale::Normal,
            coat: None,
            ghost: true,
            site: None,
            name: String::new(),
            server: None,
            bindings: Bindings::default(),
            custom: Options::default(),
            versus: Lineup { people: 1, rivals: 1, strength: Player::Easy },
            // So that eating matters against a rival.
            versus_twists: Twists::from_iter([Twist::Feast]).into(),
            shows_path: false,
        }
    }

    /// The kept settings, with the default for whatever is missing or wrong.
    pub async fn load(library: &mut Library<impl Store>, defaults: Self) -> Self {
        let mut settings = defaults;
        let mut level_name = None;
        library
            .read_settings(|entries| {
                level_name = custom::level_name(entries);
                file::read(entries, &mut settings)
            })
            .await;
        if let Some(name) = level_name {
            settings.custom.level = custom::find_level(&name, library).await;
        }
        settings
    }

    /// A game of the chosen mode, size and speed.
    pub(crate) fn chosen_game(&self) -> Options {
        let size = self.scale.size(self.mode);
        let tick = self.speed.tick(self.mode);
        Options { size, tick, ..Options::new(self.mode) }
    }

    /// The custom page's board and the versus page's twists, for one person so far.
    pub(crate) fn versus_game(&self) -> Options {
        let Options { mode, tick, lineup, .. } = self.chosen_game();
        Options { mode, tick, lineup, twists: self.versus_twists, ..self.custom.clone() }
    }

    /// The server that was chosen, or else the site, which may well be one.
    pub(crate) fn room_server(&self) -> Option<Address> {
        self.server.clone().or_else(|| Some(Invitation::parse(self.site.as_ref()?).ok()?.server))
    }

    /// A level has its own speed. The speed list scales it, but milliseconds were meant for a mode.
    pub fn level_tick(&self, mode: Mode) -> Option<Duration> {
        if matches!(self.speed, Speed::Custom(_)) { None } else { self.speed.tick(mode) }
    }

    /// A level from the menu is played as it was designed, whatever mode has been chosen.
    pub(crate) fn level_game(&self, level: Arc<Level>) -> Options {
        let mode = Mode::Classic;
        Options { level: Some(level), tick: self.level_tick(mode), ..Options::new(mode) }
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(sound) => self.sound = sound,
            Setting::Volume(volume) => self.volume = volume,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Mode(mode) => self.mode = mode,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Scale(scale) => self.scale = scale,
            Setting::Coat(coat) => self.coat = coat,
            Setting::Ghost(ghost) => self.ghost = ghost,
            Setting::Name(name) => self.name = name,
            Setting::Server(server) => self.server = server,
            Setting::Keys(changes) => {
                for (command, keys) in changes {
                    self.bindings.bind(command, keys);
                }
            }
            Setting::Custom(options) => self.custom = *options,
            Setting::Versus(lineup) => self.versus = lineup,
            Setting::VersusTwists(twists) => self.versus_twists = twists,
            Setting::ShowsPath(shows) => self.shows_path = shows,
        }
    }
}
