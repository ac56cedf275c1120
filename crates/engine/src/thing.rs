//! What lies on a cell, other than a snake. Whatever draws a game asks for these.

use crate::{Cell, Direction};

/// One thing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    /// What it is.
    pub kind: ThingKind,
    /// Where it lies.
    pub cell: Cell,
}

/// Left exhaustive, so that a painter that does not know a new kind fails to compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    /// Ends a snake that runs into it.
    Wall,
    /// One end of a pair.
    Portal {
        /// The pair's place in [`Board::portals`](crate::Board::portals).
        pair: usize,
    },
    /// Can be eaten now.
    Food,
    /// Lies on a food that leads to another.
    Warp {
        /// The same for both.
        pair: usize,
    },
    /// Lie on a food that flies.
    Wings {
        /// Across, and up or down.
        drift: [Direction; 2],
    },
    /// Lies on a food that will not be replaced.
    Spare,
    /// Takes away the steering for a while.
    Poison,
    /// A wall with food in it.
    Lock {
        /// The same for its key.
        pair: usize,
    },
    /// Opens a lock.
    Key {
        /// The same for its lock.
        pair: usize,
    },
    /// Scores, and gives no growth.
    Bonus {
        /// In foods, if it is taken in the next tick.
        worth: u8,
    },
    /// Has food in it, and can be pushed.
    Box,
    /// Where a box opens.
    Mark,
    /// A wall that will blast the cells around it.
    Mine {
        /// What its countdown shows, from 9 to 1.
        count: u8,
    },
    /// A wall that will crumble.
    Stone,
    /// Lies on a part of a snake that its next meal turns to stone.
    Crack,
    /// A cell where a head will soon end.
    Warning {
        /// How soon: 1 is the next tick.
        ticks: u8,
    },
}

impl ThingKind {
    /// Its name in JSON, if it is a thing of its own that a twist can lay.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Wall => "wall",
            Self::Poison => "poison",
            Self::Lock { .. } => "lock",
            Self::Key { .. } => "key",
            Self::Bonus { .. } => "bonus",
            Self::Box => "box",
            Self::Mark => "mark",
            Self::Mine { .. } => "mine",
            Self::Stone => "stone",
            Self::Portal { .. } | Self::Food | Self::Spare => return None,
            Self::Warp { .. } | Self::Wings { .. } | Self::Crack | Self::Warning { .. } => {
                return None;
            }
        })
    }
}
