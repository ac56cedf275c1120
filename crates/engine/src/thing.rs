//! What lies on a cell, other than a snake. Whatever draws a game asks for these.

use crate::{Cell, Direction};

/// One thing on the board, as [`Game::things`](crate::Game::things) lists them.
///
/// This draws a game with keys and mines as text:
///
/// ```
/// use tanchishe_engine::{Cell, Game, Mode, ThingKind, Twist};
///
/// fn draw(game: &Game) -> String {
///     let size = game.board().size();
///     let mut letters = vec!['.'; size.area()];
///     for thing in game.things() {
///         letters[size.index(thing.cell)] = match thing.kind {
///             ThingKind::Wall => '#',
///             ThingKind::Food => '*',
///             ThingKind::Lock { .. } => 'L',
///             ThingKind::Key { .. } => 'k',
///             ThingKind::Mine { count } => char::from(b'0' + count),
///             _ => continue,
///         };
///     }
///     for cell in game.snakes().iter().flat_map(|snake| snake.body()) {
///         letters[size.index(cell)] = 'o';
///     }
///     let rows = letters.chunks(size.width.into());
///     rows.map(|row| String::from_iter(row) + "\n").collect()
/// }
///
/// let setup = Mode::Classic.builder().twists([Twist::Keys, Twist::Mines]).build()?;
/// let game = Game::new(setup.clone(), 1);
/// assert!(draw(&game).contains('L') && draw(&game).contains('k'));
///
/// // A meal lays a mine, so put a food in front of the snake.
/// let mut snapshot = game.snapshot();
/// snapshot.food = vec![Cell::new(5, 7)];
/// let mut game = Game::restore(setup, snapshot)?;
/// game.step(&[None]);
/// assert!(draw(&game).contains('9'));
/// # Ok::<(), tanchishe_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thing {
    /// What it is.
    pub kind: ThingKind,
    /// Where it lies.
    pub cell: Cell,
}

/// What a [`Thing`] is. New twists bring new kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThingKind {
    /// Ends a snake that runs into it.
    Wall,
    /// One end of a pair of portals.
    Portal {
        /// The pair's place in [`Board::portals`](crate::Board::portals).
        pair: usize,
    },
    /// A food that can be eaten now.
    Food,
    /// Lies on a food that leads to another.
    Warp {
        /// A number that both foods of the pair have.
        pair: usize,
    },
    /// Lies on a food that flies.
    Wings {
        /// Its next horizontal and vertical direction.
        drift: [Direction; 2],
    },
    /// Lies on a food that will not be replaced.
    Spare,
    /// Takes away the steering for a while.
    Poison,
    /// A wall with food in it.
    Lock {
        /// A number that its key has too.
        pair: usize,
    },
    /// Opens a lock.
    Key {
        /// A number that its lock has too.
        pair: usize,
    },
    /// Scores, and gives no growth.
    Bonus {
        /// Its worth in foods, if it is taken in the next tick.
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
    /// Whether a snake must take it or push it before there is food to eat.
    pub fn leads_to_food(self) -> bool {
        matches!(self, Self::Key { .. } | Self::Box)
    }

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
