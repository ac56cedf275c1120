//! What a tick reports.

use crate::{Cell, Outcome, Twist};

/// One thing that happened in a tick. A `seat` is an index into
/// [`Game::snakes`](crate::Game::snakes).
///
/// A head may enter the cell that another snake's tail leaves in the same tick, so to patch a
/// picture, clear every `vacated` cell before drawing any `head`. Twists change more of the board
/// than events tell, so draw a game with twists afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A head entered a cell. A lunge is a second move in the same tick.
    #[non_exhaustive]
    Moved {
        /// Whose head.
        seat: usize,
        /// The cell entered.
        head: Cell,
        /// The cell that the tail left, unless the snake grew.
        vacated: Option<Cell>,
    },
    /// A snake ate.
    #[non_exhaustive]
    Ate {
        /// Which snake.
        seat: usize,
        /// Where the food was.
        cell: Cell,
        /// What it scored.
        points: u64,
    },
    /// Food appeared.
    #[non_exhaustive]
    FoodPlaced {
        /// Where.
        cell: Cell,
    },
    /// A twist did something that is worth a sound.
    #[non_exhaustive]
    Twisted {
        /// Which twist.
        twist: Twist,
        /// Where.
        cell: Cell,
        /// Whether it was only a small step, such as a box moving, or a mine being laid.
        is_slight: bool,
    },
    /// A snake's game ended, well or badly.
    #[non_exhaustive]
    Ended {
        /// Which snake.
        seat: usize,
        /// How.
        outcome: Outcome,
    },
}
