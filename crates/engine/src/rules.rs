//! The rules as data. A mode is one value of [`Rules`].

use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::time::Duration;

use crate::{Cell, Twists};

/// Everything that can differ between two games on the same board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How long a tick is and what a food is worth.
    pub pace: Pace,
    /// Replaces the pace's tick, and leaves its points as they are.
    pub fixed_tick: Option<Duration>,
    /// Where food comes from.
    pub food: Food,
    /// Cells that a snake grows for one food.
    pub growth: u32,
    /// Whether a snake may turn back on itself. Otherwise such a turn is ignored.
    pub reversal: bool,
    /// Whether a lone snake also takes a food that lies right ahead after its move.
    pub lunge: bool,
    /// Eating this many foods wins.
    pub goal: Option<u32>,
    /// Extra rules on top of these.
    pub twists: Twists,
}

impl Rules {
    /// Plain Snake at this pace: one random food, growth of one, no reversal.
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            fixed_tick: None,
            food: Food::Random(1),
            growth: 1,
            reversal: false,
            lunge: false,
            goal: None,
            twists: Twists::default(),
        }
    }

    /// Each rule in force, in the order that a replay lists them.
    pub fn each(&self) -> impl Iterator<Item = Rule<'_>> {
        let Self { pace, fixed_tick, food, growth, reversal, lunge, goal, twists } = self;
        let pace = match *pace {
            Pace::Steady(tick) => Rule::SteadyPace(tick),
            Pace::Gears => Rule::Gears,
            Pace::Rising => Rule::RisingPace,
            Pace::PerMove => Rule::PerMove,
        };
        let food = match food {
            Food::Random(count) => Rule::RandomFood(*count),
            Food::Listed(list) => Rule::ListedFood(list),
            Food::SeededList => Rule::SeededList,
        };
        let rules = [
            Some(pace),
            fixed_tick.map(Rule::FixedTick),
            Some(Rule::Growth(*growth)),
            Some(Rule::Reversal(*reversal)),
            Some(Rule::Lunge(*lunge)),
            goal.map(Rule::Goal),
            Some(food),
            (!twists.is_empty()).then_some(Rule::Twists(*twists)),
        ];
        rules.into_iter().flatten()
    }
}

/// One part of [`Rules`], as [`Rules::each`] lists them.
///
/// Code that reads the fields of [`Rules`] overlooks a field that a later release adds. Code that
/// must not overlook a rule can match on these instead, and refuse one that it does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule<'a> {
    /// See [`Pace::Steady`].
    SteadyPace(Duration),
    /// See [`Pace::Gears`].
    Gears,
    /// See [`Pace::Rising`].
    RisingPace,
    /// See [`Pace::PerMove`].
    PerMove,
    /// See [`Rules::fixed_tick`].
    FixedTick(Duration),
    /// See [`Rules::growth`].
    Growth(u32),
    /// See [`Rules::reversal`].
    Reversal(bool),
    /// See [`Rules::lunge`].
    Lunge(bool),
    /// See [`Rules::goal`].
    Goal(u32),
    /// See [`Food::Random`].
    RandomFood(u32),
    /// See [`Food::Listed`].
    ListedFood(&'a [Cell]),
    /// See [`Food::SeededList`].
    SeededList,
    /// See [`Rules::twists`]. An empty set is not listed.
    Twists(Twists),
}

/// Where food comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Food {
    /// This many at once, each drawn among the free cells.
    Random(u32),
    /// One at a time, in this order, even under the snake.
    Listed(Vec<Cell>),
    /// Like `Listed`, from a list that the seed gives: one food fewer than the board has cells.
    SeededList,
}

/// How time passes and points are scored. Some paces have a *speed* that changes in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Every tick lasts this long, and a food is worth 1.
    Steady(Duration),
    /// The speed is a gear `g` that the player shifts: `275 - 25g` ms a tick, `2g` a food.
    Gears,
    /// Each food raises the speed `s` by one: `1/s` seconds a tick, `2s` a food.
    Rising,
    /// No clock: the player makes each move, and a food is worth 1.
    PerMove,
}

/// A change of gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Faster.
    Up,
    /// Slower.
    Down,
}

impl Pace {
    pub(crate) fn speeds(self) -> RangeInclusive<u32> {
        match self {
            Self::Gears => 1..=9,
            Self::Rising => 3..=u32::MAX,
            Self::Steady(_) | Self::PerMove => 1..=1,
        }
    }

    pub(crate) fn first_speed(self) -> u32 {
        if self == Self::Gears { 5 } else { *self.speeds().start() }
    }

    pub(crate) fn tick(self, speed: u32) -> Option<Duration> {
        match self {
            Self::Steady(tick) => Some(tick),
            Self::Gears => Some(Duration::from_millis(275 - 25 * u64::from(speed))),
            Self::Rising => Some(Duration::from_secs(1) / speed),
            Self::PerMove => None,
        }
    }

    pub(crate) fn points(self, speed: u32) -> u64 {
        match self {
            Self::Gears | Self::Rising => 2 * u64::from(speed),
            Self::Steady(_) | Self::PerMove => 1,
        }
    }
}
