//! Keys, and the commands that they are bound to.

use std::collections::BTreeMap;

use tanchishe_engine::Direction::{self, Down, Left, Right, Up};
use tanchishe_formats::level::START_MARKS;
use tanchishe_text::{Lang, Message, half_width, msg};

/// A key press, the same in every front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Char(char),
    Function(u8),
    Enter,
    Escape,
    Backspace,
    Tab,
    BackTab,
}

impl Key {
    /// The key without what Caps Lock or an input method made of it.
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(half_width(c).to_lowercase().next().unwrap_or(c)),
            other => other,
        }
    }

    /// Its English name, which is also how the settings file writes it.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Arrow(way) => format!("{way:?}"),
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.to_ascii_uppercase().into(),
            Self::Function(number) => format!("F{number}"),
            other => format!("{other:?}"),
        }
    }

    fn label(self, lang: Lang) -> String {
        match self {
            Self::Arrow(_) | Self::Char(' ') => {
                lang.text(&format!("key-{}", self.name().to_lowercase()))
            }
            _ => self.name(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let named = Direction::ALL.map(Self::Arrow).into_iter().chain((1..=12).map(Self::Function));
        let mut named =
            named.chain([Self::Char(' '), Self::Enter, Self::Escape, Self::Backspace, Self::Tab]);
        let single =
            || name.parse().ok().filter(|c: &char| !c.is_control()).map(|c| Self::Char(c).plain());
        named.find(|key| key.name().eq_ignore_ascii_case(name.trim())).or_else(single)
    }
}

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    SecondUp,
    SecondDown,
    SecondLeft,
    SecondRight,
    Pause,
    Restart,
    Faster,
    Slower,
    Autopilot,
    Path,
    Mute,
    Help,
}

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|&(command, ..)| command)
    }

    /// Its name in the settings file.
    pub(crate) fn name(self) -> &'static str {
        DEFAULTS[self as usize].1
    }

    pub(crate) fn label(self) -> Message {
        msg!(format!("command-{}", self.name()))
    }

    /// Which set of keys this belongs to and where it steers, if it does.
    pub(crate) fn steering(self) -> Option<(usize, Direction)> {
        let index = self as usize;
        (index < 8).then(|| (index / 4, Direction::ALL[index % 4]))
    }
}

/// In the order of [`Command`].
const DEFAULTS: &[(Command, &str, &[Key])] = &[
    (Command::Up, "up", &[Key::Arrow(Up), Key::Char('k')]),
    (Command::Down, "down", &[Key::Arrow(Down), Key::Char('j')]),
    (Command::Left, "left", &[Key::Arrow(Left), Key::Char('h')]),
    (Command::Right, "right", &[Key::Arrow(Right), Key::Char('l')]),
    (Command::SecondUp, "second-up", &[Key::Char('w')]),
    (Command::SecondDown, "second-down", &[Key::Char('s')]),
    (Command::SecondLeft, "second-left", &[Key::Char('a')]),
    (Command::SecondRight, "second-right", &[Key::Char('d')]),
    (Command::Pause, "pause", &[Key::Char(' ')]),
    (Command::Restart, "restart", &[Key::Char('r')]),
    (Command::Faster, "faster", &[Key::Function(3), Key::Char('+'), Key::Char('=')]),
    (Command::Slower, "slower", &[Key::Function(4), Key::Char('-')]),
    (Command::Autopilot, "autopilot", &[Key::Char('o')]),
    (Command::Path, "path", &[Key::Char('v')]),
    (Command::Mute, "mute", &[Key::Char('m')]),
    (Command::Help, "help", &[Key::Char('?'), Key::Function(1)]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Command, Vec<Key>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.iter().map(|&(command, _, keys)| (command, keys.to_vec())).collect())
    }
}

impl Bindings {
    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        self.0.iter().find(|(_, keys)| keys.contains(&key.plain())).map(|(&command, _)| command)
    }

    /// Whether `key` is free for `command`.
    pub(crate) fn check(&self, command: Command, key: Key) -> Result<(), Message> {
        if !matches!(key, Key::Arrow(_) | Key::Char(_) | Key::Function(1..=10 | 12)) {
            return Err(msg!("keys-reserved", key = key.name()));
        }
        match self.0.iter().find(|&(&other, keys)| other != command && keys.contains(&key)) {
            Some((other, _)) => Err(msg!("keys-clash", key = key.name(), command = other.label())),
            None => Ok(()),
        }
    }

    pub(crate) fn bind(&mut self, command: Command, keys: Vec<Key>) {
        self.0.insert(command, keys);
    }

    /// Never empty.
    pub(crate) fn keys(&self, command: Command) -> &[Key] {
        &self.0[&command]
    }

    pub(crate) fn steering(&self, key: Key) -> Option<(usize, Direction)> {
        self.command(key)?.steering()
    }

    /// The first few keys of a command, as a player reads them.
    pub(crate) fn label(&self, command: Command, most: usize, lang: Lang) -> String {
        let keys = self.keys(command).iter().take(most);
        keys.map(|key| key.label(lang)).collect::<Vec<_>>().join(" ")
    }

    /// "Arrows", "WASD", or whatever the player has bound in their place.
    pub(crate) fn steering_label(&self, set: usize, lang: Lang) -> String {
        let ways = [Up, Left, Down, Right];
        let keys = ways.map(|way| self.keys(DEFAULTS[4 * set + way as usize].0)[0]);
        if keys == ways.map(Key::Arrow) {
            return lang.text("key-arrows");
        }
        let short = |key| match key {
            Key::Arrow(way) => START_MARKS[way as usize].to_string(),
            _ => key.label(lang),
        };
        keys.map(short).concat()
    }
}
