//! The built-in modes, as a table.

use core::time::Duration;

use crate::Direction::{Down, Left, Right};
use crate::{Cell, Direction, Food, Pace, Rules, SetupBuilder, Size};

/// A named set of rules with its own board and starting snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Plain Snake on 17x15.
    #[default]
    Classic,
    /// Nine gears; a higher one earns more.
    Console,
    /// Starts 16 long.
    Worm,
    /// Fast and wide, and the head lunges at food.
    Sprint,
    /// Every food speeds the snake up.
    Arcade,
    /// The interview problem: listed food, and a move at a time.
    Puzzle,
}

/// A mode's own board and snake.
pub(crate) struct Layout {
    pub size: Size,
    pub head: Cell,
    pub heading: Direction,
    /// Which way the body runs from the head.
    pub trail: Direction,
    pub length: usize,
}

impl Mode {
    /// Every mode, in the order of the menu.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Console, Self::Worm, Self::Sprint, Self::Arcade, Self::Puzzle];

    /// Its name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Console => "console",
            Self::Worm => "worm",
            Self::Sprint => "sprint",
            Self::Arcade => "arcade",
            Self::Puzzle => "puzzle",
        }
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let steady = |micros| Rules::new(Pace::Steady(Duration::from_micros(micros)));
        match self {
            Self::Classic => steady(135_000),
            Self::Console => Rules::new(Pace::Gears),
            Self::Worm => steady(1_000_000 / 7),
            Self::Sprint => Rules { lunge: true, ..steady(25_000) },
            Self::Arcade => Rules::new(Pace::Rising),
            Self::Puzzle => {
                Rules { food: Food::SeededList, reversal: true, ..Rules::new(Pace::PerMove) }
            }
        }
    }

    /// The size of its own board.
    pub fn size(self) -> Size {
        self.layout().size
    }

    /// Starts a [`Setup`](crate::Setup) from this mode.
    pub fn builder(self) -> SetupBuilder {
        SetupBuilder::new(self)
    }

    pub(crate) fn layout(self) -> Layout {
        let ((width, height), (x, y), heading, trail, length) = match self {
            Self::Classic => ((17, 15), (4, 7), Right, Left, 3),
            Self::Console => ((27, 25), (15, 4), Right, Left, 5),
            Self::Worm => ((35, 35), (0, 0), Down, Right, 16),
            Self::Sprint => ((70, 70), (34, 34), Right, Left, 5),
            Self::Arcade => ((20, 20), (10, 10), Left, Right, 3),
            Self::Puzzle => ((10, 10), (0, 0), Right, Left, 1),
        };
        Layout { size: Size::new(width, height), head: Cell::new(x, y), heading, trail, length }
    }
}
