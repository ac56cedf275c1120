//! Why a game cannot be set up.

use crate::{Cell, limits};

/// A board, rules or position that no game can be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side is outside the range that the kind of food allows.
    #[error("each side of the board must be from {min} to {max}")]
    #[non_exhaustive]
    Side {
        /// The shortest side allowed.
        min: u16,
        /// The longest side allowed.
        max: u16,
    },
    /// A wall, portal, snake or food lies off the board.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// Two things that cannot share a cell do.
    #[error("two things lie on {0}")]
    Overlap(Cell),
    /// A snake has no cells, or two in a row are not one move apart.
    #[error("a snake's cells must form one unbroken line")]
    BrokenSnake,
    /// There is no snake, or more than [`limits::SNAKES`].
    #[error("a game has from 1 to {} snakes", limits::SNAKES)]
    SnakeCount,
    /// The board has fewer starts than snakes.
    #[error("the board has too few starts for that many snakes")]
    TooFewStarts,
    /// The snakes cover every cell where random food could appear.
    #[error("the snakes leave no room for food")]
    NoRoom,
    /// The number of foods is outside [`limits::FOODS`].
    #[error("the number of foods must be from 1 to {}", limits::FOODS.end())]
    Foods,
    /// The growth is outside [`limits::GROWTH`].
    #[error("growth must be from 1 to {}", limits::GROWTH.end())]
    Growth,
    /// A tick is outside [`limits::TICK`].
    #[error("a tick must last from 1 ms to 60 s")]
    Tick,
    /// The goal is zero foods.
    #[error("a goal must be at least one food")]
    Goal,
    /// Listed food was combined with several snakes or foods, or a seeded list with walls or portals.
    #[error("listed food needs one snake, one food at a time and an open board")]
    ListedFood,
    /// A twist was combined with listed food.
    #[error("listed food takes no twist")]
    TwistedList,
    /// [`Twist::Mirror`](crate::Twist::Mirror) was combined with several snakes.
    #[error("mirror takes no second player")]
    MirrorRival,
    /// The parts of a snapshot contradict each other or the setup.
    #[error("the snapshot does not fit its setup")]
    Snapshot,
}
