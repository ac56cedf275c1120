//! Every option of a game, each declared once. Flags, links, menus and Python go through this list.
//!
//! An option's texts are named after it: `flag-NAME` is its help, `custom-NAME` its label in the
//! menu, and `rules-NAME` its words in the title of a score table.

use std::ops::RangeInclusive;

use tanchishe_engine::{Food, Rules, Setup, SetupBuilder, limits};

/// An option's text may depend on those above it, as a speed's name does on the mode.
pub const OPTIONS: &[GameOption] = &[
    GameOption::new("daily", Kind::Daily),
    GameOption::new("puzzle", Kind::Puzzle),
    GameOption::new("mode", Kind::Mode).offered(),
    GameOption::new("seed", Kind::Seed),
    GameOption::new("level", Kind::Level).offered().may_clash(),
    GameOption::new("size", Kind::Size).offered().may_clash(),
    GameOption::new("speed", Kind::Speed),
    WRAP,
    GameOption::count("foods", limits::FOODS, SetupBuilder::foods, foods).offered().may_clash(),
    GameOption::count("growth", limits::GROWTH, SetupBuilder::growth, |rules| rules.growth)
        .offered(),
    GameOption::new("twist", Kind::Twists).offered().may_clash(),
    GameOption::new("players", Kind::People(0..=limits::SNAKES)).may_clash(),
    GameOption::new("bots", Kind::Rivals(0..=limits::SNAKES)).may_clash(),
    GameOption::new("strength", Kind::Strength),
    GameOption::new("autopilot", Kind::Autopilot),
];

/// Other code needs this option by name, because a level can also join the edges.
pub const WRAP: GameOption =
    GameOption::new("wrap", Kind::Switch { apply: SetupBuilder::wrap, read: wraps }).offered();

fn wraps(setup: &Setup) -> bool {
    setup.board().wraps()
}

fn foods(rules: &Rules) -> u32 {
    if let Food::Random(count) = rules.food { count } else { 1 }
}

#[derive(Debug)]
pub struct GameOption {
    pub name: &'static str,
    pub kind: Kind,
    /// Whether the custom page and Python have it. Flags and links have them all.
    pub is_offered: bool,
    /// Whether it is named when the options together give no game.
    pub(super) may_clash: bool,
}

/// The type of an option's value. A new rule is a `Switch` or a `Count`, and needs no other code.
#[derive(Debug)]
pub enum Kind {
    /// Off by default.
    Switch {
        apply: fn(SetupBuilder, bool) -> SetupBuilder,
        read: fn(&Setup) -> bool,
    },
    /// Its default is what `read` finds in the mode's rules.
    Count {
        range: RangeInclusive<u32>,
        apply: fn(SetupBuilder, u32) -> SetupBuilder,
        read: fn(&Rules) -> u32,
    },
    Daily,
    Puzzle,
    Mode,
    Seed,
    Level,
    Size,
    Speed,
    Twists,
    People(RangeInclusive<usize>),
    Rivals(RangeInclusive<usize>),
    Strength,
    Autopilot,
}

impl GameOption {
    const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_offered: false, may_clash: false }
    }

    const fn count(
        name: &'static str,
        range: RangeInclusive<u32>,
        apply: fn(SetupBuilder, u32) -> SetupBuilder,
        read: fn(&Rules) -> u32,
    ) -> Self {
        Self::new(name, Kind::Count { range, apply, read })
    }

    const fn offered(self) -> Self {
        Self { is_offered: true, ..self }
    }

    const fn may_clash(self) -> Self {
        Self { may_clash: true, ..self }
    }

    /// Whether naming it is enough to turn it on.
    pub fn is_switch(&self) -> bool {
        matches!(self.kind, Kind::Switch { .. } | Kind::Autopilot)
    }

    /// Whether it gives a whole game, which no option but the autopilot may change.
    pub fn is_whole_game(&self) -> bool {
        matches!(self.kind, Kind::Daily | Kind::Puzzle)
    }
}
