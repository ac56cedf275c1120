//! A board, rules and starting snakes that are known to fit together.

use alloc::vec::Vec;

use crate::board::check_sides;
use crate::twists::mirror;
use crate::{Board, Cell, Direction, Food, Pace, Rules, SetupError, Size, Twists, limits};

/// A snake as it stands before the first tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// Its cells, head first.
    pub body: Vec<Cell>,
    /// Where it goes unless it turns.
    pub heading: Direction,
    /// Cells that it has yet to grow.
    pub owed: u32,
}

impl Start {
    /// A snake on `body`, head first.
    pub fn new(body: Vec<Cell>, heading: Direction, owed: u32) -> Self {
        Self { body, heading, owed }
    }
}

/// All that a game needs but its seed. Only valid setups exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    board: Board,
    rules: Rules,
    starts: Vec<Start>,
    /// The second snake of a mirror, which no player has.
    twin: Option<Start>,
    /// Floor that no start can reach, where food must not appear.
    sealed: Vec<Cell>,
}

impl Setup {
    /// Checks the parts. [`Mode::builder`](crate::Mode::builder) is the short way to get here.
    ///
    /// # Errors
    /// The first thing that is wrong: a number outside the [`limits`], a snake that is broken or
    /// not on free floor, listed food that the board cannot take, a twist that cannot work, or
    /// no free cell for random food.
    pub fn new(board: Board, rules: Rules, starts: Vec<Start>) -> Result<Self, SetupError> {
        if !(1..=limits::SNAKES).contains(&starts.len()) {
            return Err(SetupError::SnakeCount);
        }
        rules.check(&board, starts.len())?;
        for start in &starts {
            check_body(&board, &start.body)?;
        }
        check_apart(starts.iter().flat_map(|start| &start.body))?;
        let heads = starts.iter().map(|start| start.body[0]);
        let sealed = if board.is_open() { Vec::new() } else { board.unreachable_from(heads) };
        let twin = if rules.twists.has_twin() {
            Some(mirror::twin_start(&board, &starts[0], &sealed)?)
        } else {
            None
        };
        let setup = Self { board, rules, starts, twin, sealed };
        if setup.has_cell_for_food() { Ok(setup) } else { Err(SetupError::NoRoom) }
    }

    /// This setup with more twists. If they add a [twin](Twists::has_twin) on an open board, the
    /// snake's start moves away from the middle.
    ///
    /// # Errors
    /// Those of [`new`](Self::new).
    pub fn with_twists(mut self, twists: Twists) -> Result<Self, SetupError> {
        if twists.is_empty() {
            return Ok(self);
        }
        if twists.has_twin() && self.twin.is_none() && self.board.is_open() {
            self.starts[0] = mirror::start_off_centre(&self.board, &self.starts[0]);
        }
        self.rules.twists = self.rules.twists.union(twists);
        Self::new(self.board, self.rules, self.starts)
    }

    /// Listed food needs no free cell, since it may lie under a snake.
    fn has_cell_for_food(&self) -> bool {
        let under_snakes: usize = self.snakes().map(|start| start.body.len()).sum();
        !matches!(self.rules.food, Food::Random(_))
            || under_snakes + self.closed_cells().count() < self.board.size().area()
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The snakes before the first tick, by seat.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// The starts, and a mirror's twin.
    #[inline]
    pub(crate) fn snakes(&self) -> impl Iterator<Item = &Start> {
        self.starts.iter().chain(&self.twin)
    }

    /// Every cell that neither a snake nor food can ever be on.
    pub(crate) fn closed_cells(&self) -> impl Iterator<Item = Cell> {
        let built_on = (!self.board.is_open()).then(|| self.board.size().cells());
        let built_on = built_on.into_iter().flatten().filter(|&cell| !self.board.is_floor(cell));
        built_on.chain(self.sealed.iter().copied())
    }
}

impl Rules {
    pub(crate) fn check_size(&self, size: Size) -> Result<(), SetupError> {
        let random = matches!(self.food, Food::Random(_));
        check_sides(size, if random { limits::RANDOM_SIDE } else { limits::LISTED_SIDE })
    }

    fn check(&self, board: &Board, snakes: usize) -> Result<(), SetupError> {
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        self.check_size(board.size())?;
        require(limits::GROWTH.contains(&self.growth), SetupError::Growth)?;
        require(self.goal != Some(0), SetupError::Goal)?;
        let steady = if let Pace::Steady(tick) = self.pace { Some(tick) } else { None };
        for tick in [steady, self.fixed_tick].into_iter().flatten() {
            require(limits::TICK.contains(&tick), SetupError::Tick)?;
        }
        mirror::check_players(self.twists, snakes)?;
        match &self.food {
            Food::Random(count) => require(limits::FOODS.contains(count), SetupError::Foods),
            _ if !self.twists.is_empty() => Err(SetupError::TwistedList),
            _ if snakes > 1 => Err(SetupError::ListedFood),
            Food::Listed(list) if board.is_open() => check_floor(board, list),
            // Finding the sealed cells looks at every cell, so such a board cannot be vast.
            Food::Listed(list) => {
                check_sides(board.size(), limits::RANDOM_SIDE).and(check_floor(board, list))
            }
            Food::SeededList => require(board.is_open(), SetupError::ListedFood),
        }
    }
}

pub(crate) fn check_floor(board: &Board, cells: &[Cell]) -> Result<(), SetupError> {
    for &cell in cells {
        board.check_on_board(cell)?;
        if !board.is_floor(cell) {
            return Err(SetupError::Overlap(cell));
        }
    }
    Ok(())
}

pub(crate) fn check_body(board: &Board, body: &[Cell]) -> Result<(), SetupError> {
    check_floor(board, body)?;
    let joined = body.windows(2).all(|two| board.way_between(two[1], two[0]).is_some());
    if joined && !body.is_empty() { Ok(()) } else { Err(SetupError::BrokenSnake) }
}

pub(crate) fn check_apart<'a>(cells: impl Iterator<Item = &'a Cell>) -> Result<(), SetupError> {
    let mut cells: Vec<Cell> = cells.copied().collect();
    cells.sort_unstable();
    match cells.windows(2).find(|two| two[0] == two[1]) {
        Some(two) => Err(SetupError::Overlap(two[0])),
        None => Ok(()),
    }
}
