//! Keys, and the commands that they are bound to.

use std::collections::BTreeMap;

use tanchishe_engine::Direction::{self, Down, Left, Right, Up};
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
    pub fn plain(self) -> Self {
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

    /// The key that this one stands in for: a keypad's digit is an arrow, and a letter of another
    /// script is the Latin one in its place.
    fn stand_in(self) -> Self {
        const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
        const SCRIPTS: [&str; 3] = [
            "йцукенгшщзфывапролдячсмить",
            "йцукенгшщзфівапролдячсмить",
            "\0ςερτυθιοπασδφγηξκλζχψωβνμ",
        ];
        let Self::Char(c) = self.plain() else { return self };
        let place = SCRIPTS.iter().find_map(|script| script.chars().position(|letter| letter == c));
        match (c, place) {
            ('8', _) => Self::Arrow(Up),
            ('2', _) => Self::Arrow(Down),
            ('4', _) => Self::Arrow(Left),
            ('6', _) => Self::Arrow(Right),
            (_, Some(place)) => Self::Char(LATIN.as_bytes()[place].into()),
            _ => self,
        }
    }

    /// Whether it is Chinese, Japanese or Korean text, which only an input method sends.
    pub(crate) fn is_from_input_method(self) -> bool {
        matches!(self.plain(), Self::Char('\u{2e80}'..='\u{d7ff}' | '\u{20000}'..='\u{3ffff}'))
    }

    /// Whether a browser has a use for it that a game should not take: reload, the address bar and
    /// the like.
    pub(crate) fn belongs_to_browser(self) -> bool {
        matches!(self, Self::Function(5..=7 | 10..=12))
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

/// What is pressed on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Way(Direction),
    Accept,
    Back,
    Start,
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
    ThirdUp,
    ThirdDown,
    ThirdLeft,
    ThirdRight,
    FourthUp,
    FourthDown,
    FourthLeft,
    FourthRight,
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

    /// Whether using it twice undoes it.
    pub(crate) fn toggles(self) -> bool {
        matches!(self, Self::Pause | Self::Autopilot | Self::Path | Self::Mute | Self::Help)
    }

    /// Which set of keys this belongs to and where it steers, if it does.
    pub(crate) fn steering(self) -> Option<(usize, Direction)> {
        let way =
            |first: Self| Direction::ALL.get((self as usize).checked_sub(first as usize)?).copied();
        SETS.into_iter().enumerate().find_map(|(set, first)| Some((set, way(first)?)))
    }

    /// Whether it steers for a third or fourth player. Its keys have other meanings while fewer play.
    fn is_for_guest(self) -> bool {
        self >= Self::ThirdUp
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
    (Command::ThirdUp, "third-up", &[Key::Char('i')]),
    (Command::ThirdDown, "third-down", &[Key::Char('k')]),
    (Command::ThirdLeft, "third-left", &[Key::Char('j')]),
    (Command::ThirdRight, "third-right", &[Key::Char('l')]),
    (Command::FourthUp, "fourth-up", &[Key::Char('t')]),
    (Command::FourthDown, "fourth-down", &[Key::Char('g')]),
    (Command::FourthLeft, "fourth-left", &[Key::Char('f')]),
    (Command::FourthRight, "fourth-right", &[Key::Char('h')]),
];

/// Where each set of steering keys begins in [`Command`].
const SETS: [Command; 4] = [Command::Up, Command::SecondUp, Command::ThirdUp, Command::FourthUp];

/// The set of keys at each place, as they lie on a keyboard from left to right.
pub(crate) fn sets_by_place(people: usize) -> &'static [usize] {
    match people {
        ..=2 => &[1, 0],
        3 => &[1, 2, 0],
        _ => &[1, 3, 2, 0],
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Command, Vec<Key>>,
    /// What this keyboard has printed where others have W, A, S and D, as far as it is known.
    printed: BTreeMap<char, char>,
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = DEFAULTS.iter().map(|&(command, _, keys)| (command, keys.to_vec())).collect();
        Self { keys, printed: BTreeMap::new() }
    }
}

impl Bindings {
    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        self.commands(key).find(|command| !command.is_for_guest())
    }

    fn commands(&self, key: Key) -> impl DoubleEndedIterator<Item = Command> {
        self.keys
            .iter()
            .filter(move |(_, keys)| keys.contains(&key.plain()))
            .map(|(&command, _)| command)
    }

    /// The place that a key steers from, and the way, when so many people play here.
    pub(crate) fn steering_among(&self, key: Key, people: usize) -> Option<(usize, Direction)> {
        self.commands(key).rev().find_map(|command| {
            let (set, way) = command.steering()?;
            Some((sets_by_place(people).iter().position(|&other| other == set)?, way))
        })
    }

    /// Whether `key` is free for `command`.
    pub(crate) fn check(&self, command: Command, key: Key) -> Result<(), Message> {
        if !matches!(key, Key::Arrow(_) | Key::Char(_) | Key::Function(1..=10 | 12)) {
            return Err(msg!("keys-reserved", key = key.name()));
        }
        // A guest may borrow a spare key of any other command, which keeps its first.
        let clashes = |&other: &Command| match (command.is_for_guest(), other.is_for_guest()) {
            (false, true) => false,
            (true, false) => self.keys(other)[0] == key,
            _ => other != command,
        };
        match self.commands(key).find(clashes) {
            Some(other) => Err(msg!("keys-clash", key = key.name(), command = other.label())),
            None => Ok(()),
        }
    }

    pub(crate) fn bind(&mut self, command: Command, keys: Vec<Key>) {
        self.keys.insert(command, keys);
    }

    /// Never empty.
    pub(crate) fn keys(&self, command: Command) -> &[Key] {
        &self.keys[&command]
    }

    pub(crate) fn steering(&self, key: Key) -> Option<(usize, Direction)> {
        self.command(key)?.steering()
    }

    /// What was meant by a key that is bound to nothing.
    pub(crate) fn meant_by(&self, key: Key) -> Key {
        if self.command(key).is_some() { key } else { key.stand_in() }
    }

    pub(crate) fn note_printed(&mut self, position: char, printed: char) {
        self.printed.insert(position, printed.to_ascii_lowercase());
    }

    /// What to press for a key. A letter that lies on a steering key is typed with Shift.
    pub(crate) fn key_label(&self, key: Key, lang: Lang) -> String {
        match key {
            Key::Arrow(_) | Key::Char(' ') => {
                lang.text(&format!("key-{}", key.name().to_lowercase()))
            }
            Key::Char(c) if self.printed.contains_key(&c) => Key::Char(self.printed[&c]).name(),
            Key::Char(c) if self.printed.values().any(|&printed| printed == c) => {
                format!("Shift+{}", key.name())
            }
            _ => key.name(),
        }
    }

    /// The first few keys of a command, as a player reads them.
    pub(crate) fn label(&self, command: Command, most: usize, lang: Lang) -> String {
        let keys = self.keys(command).iter().take(most);
        keys.map(|&key| self.key_label(key, lang)).collect::<Vec<_>>().join(" ")
    }

    /// "Arrows", "WASD", or whatever the player has bound in their place: the `nth` key of each
    /// direction in a set, if they all have one.
    pub(crate) fn steering_label(&self, set: usize, nth: usize, lang: Lang) -> Option<String> {
        let ways = [Up, Left, Down, Right];
        let key = |way: Direction| {
            self.keys(DEFAULTS[SETS[set] as usize + way as usize].0).get(nth).copied()
        };
        let keys: Vec<Key> = ways.into_iter().map(key).collect::<Option<_>>()?;
        if keys == ways.map(Key::Arrow) {
            return Some(lang.text("key-arrows"));
        }
        let labels: Vec<String> = keys.iter().map(|&key| self.key_label(key, lang)).collect();
        let are_letters = labels.iter().all(|label| label.len() == 1);
        let label = labels.join(if are_letters { "" } else { " " });
        // Players know the keys of vi in their order on the keyboard.
        Some(if label == "KHJL" { "HJKL".into() } else { label })
    }
}
