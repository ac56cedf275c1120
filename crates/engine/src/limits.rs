//! What a [`Setup`](crate::Setup) may ask for.

use core::ops::RangeInclusive;
use core::time::Duration;

/// The most snakes in one game.
pub const SNAKES: usize = 4;
/// A side of the board with listed food.
pub const LISTED_SIDE: RangeInclusive<u16> = 1..=32_768;
/// A side of the board with random food, whose every draw scans the board.
pub const RANDOM_SIDE: RangeInclusive<u16> = 2..=1_024;
/// Random foods on the board at once.
pub const FOODS: RangeInclusive<u32> = 1..=1_000;
/// Cells that a snake grows for one food.
pub const GROWTH: RangeInclusive<u32> = 1..=1_000;
/// A tick of fixed length.
pub const TICK: RangeInclusive<Duration> = Duration::from_millis(1)..=Duration::from_secs(60);
/// A game of several snakes is settled on points after this many ticks.
pub(crate) const VERSUS_TICKS: u64 = 5_000;
