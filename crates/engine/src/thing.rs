//! What lies on a cell, other than a snake. Whatever draws a game asks for these.

use crate::Cell;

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
}
