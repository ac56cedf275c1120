//! Keys, and the commands that they are bound to.

use std::collections::BTreeMap;

use tanchishe_engine::Direction::{self, Down, Left, Right, Up};
use tanchishe_text::half_width;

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
    Mute,
    Help,
}

impl Command {
    /// Which set of keys this belongs to and where it steers, if it does.
    pub(crate) fn steering(self) -> Option<(usize, Direction)> {
        let index = self as usize;
        (index < 8).then(|| (index / 4, Direction::ALL[index % 4]))
    }
}

const DEFAULTS: &[(Command, &[Key])] = &[
    (Command::Up, &[Key::Arrow(Up), Key::Char('k')]),
    (Command::Down, &[Key::Arrow(Down), Key::Char('j')]),
    (Command::Left, &[Key::Arrow(Left), Key::Char('h')]),
    (Command::Right, &[Key::Arrow(Right), Key::Char('l')]),
    (Command::SecondUp, &[Key::Char('w')]),
    (Command::SecondDown, &[Key::Char('s')]),
    (Command::SecondLeft, &[Key::Char('a')]),
    (Command::SecondRight, &[Key::Char('d')]),
    (Command::Pause, &[Key::Char(' ')]),
    (Command::Restart, &[Key::Char('r')]),
    (Command::Faster, &[Key::Function(3), Key::Char('+'), Key::Char('=')]),
    (Command::Slower, &[Key::Function(4), Key::Char('-')]),
    (Command::Mute, &[Key::Char('m')]),
    (Command::Help, &[Key::Char('?'), Key::Function(1)]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Command, Vec<Key>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.iter().map(|&(command, keys)| (command, keys.to_vec())).collect())
    }
}

impl Bindings {
    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        self.0.iter().find(|(_, keys)| keys.contains(&key.plain())).map(|(&command, _)| command)
    }

    /// Never empty.
    pub(crate) fn keys(&self, command: Command) -> &[Key] {
        &self.0[&command]
    }
}
