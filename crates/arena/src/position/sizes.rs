//! Picks the smallest kind of position that holds a game.

use crate::{Settings, limits};

/// Holds 11x11, and anything else of up to 128 cells.
const SMALL: usize = 2;
/// Holds 19x19.
const LARGE: usize = 6;
/// Holds the largest board that there is.
const LARGEST: usize = 40;

/// Work that is written once for positions of every size.
pub trait Sizes {
    type Output;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Self::Output;
}

pub fn with_sizes<Work: Sizes>(settings: &Settings, snakes: usize, work: Work) -> Work::Output {
    match (settings.area().div_ceil(u64::BITS as usize), snakes) {
        (..=SMALL, ..=2) => work.run::<SMALL, 2>(),
        (..=SMALL, ..=4) => work.run::<SMALL, 4>(),
        (..=LARGE, ..=4) => work.run::<LARGE, 4>(),
        (..=LARGE, _) => work.run::<LARGE, { limits::SNAKES }>(),
        _ => work.run::<LARGEST, { limits::SNAKES }>(),
    }
}
