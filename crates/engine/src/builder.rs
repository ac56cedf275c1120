//! From a mode and a few choices to a whole setup: this is where snakes are laid out.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::time::Duration;

use crate::{
    Board, Cell, Direction, Food, Mode, Pace, Rules, Setup, SetupError, Size, Start, Twist, limits,
};

/// A mode with changes, made by [`Mode::builder`].
///
/// ```
/// use tanchishe_engine::{Mode, Size};
///
/// let setup = Mode::Classic.builder().size(Size::new(20, 20)).wrap(true).foods(3).build()?;
/// assert!(setup.board().wraps());
/// # Ok::<(), tanchishe_engine::SetupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct SetupBuilder {
    mode: Mode,
    rules: Rules,
    ground: Ground,
    wrap: bool,
    foods: Option<u32>,
    snakes: usize,
}

/// Where a snake starts, and which way it faces.
type Head = (Cell, Direction);

#[derive(Clone, Debug)]
enum Ground {
    OwnBoard,
    Open(Size),
    Level(Board, Vec<Head>),
}

impl SetupBuilder {
    pub(crate) fn new(mode: Mode) -> Self {
        let rules = mode.rules();
        Self { mode, rules, ground: Ground::OwnBoard, wrap: false, foods: None, snakes: 1 }
    }

    /// Replaces the mode's rules, and any changes to them so far.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Plays on an open board of this size, with the head in the middle.
    pub fn size(mut self, size: Size) -> Self {
        self.ground = Ground::Open(size);
        self
    }

    /// Plays on `board`. Snakes take the `starts` (head and heading) in order.
    pub fn level(mut self, board: Board, starts: Vec<(Cell, Direction)>) -> Self {
        self.ground = Ground::Level(board, starts);
        self
    }

    /// Joins the edges. A level that wraps does so either way.
    pub fn wrap(mut self, wrap: bool) -> Self {
        self.wrap = wrap;
        self
    }

    /// Keeps this many random foods on the board.
    pub fn foods(mut self, foods: u32) -> Self {
        self.foods = Some(foods);
        self
    }

    /// Serves these foods in order, in place of random ones.
    pub fn listed_food(mut self, list: Vec<Cell>) -> Self {
        self.rules.food = Food::Listed(list);
        self
    }

    /// Grows this many cells for a food.
    pub fn growth(mut self, growth: u32) -> Self {
        self.rules.growth = growth;
        self
    }

    /// Fixes the length of a tick.
    pub fn tick(mut self, tick: Duration) -> Self {
        // Asking for the mode's own tick changes nothing, so the rules stay equal.
        self.rules.fixed_tick = (self.rules.pace != Pace::Steady(tick)).then_some(tick);
        self
    }

    /// Wins once a snake has eaten this many foods.
    pub fn goal(mut self, foods: u32) -> Self {
        self.rules.goal = Some(foods);
        self
    }

    /// Adds twists to any that it has.
    pub fn twists(mut self, twists: impl IntoIterator<Item = Twist>) -> Self {
        self.rules.twists = self.rules.twists.union(twists.into_iter().collect());
        self
    }

    /// Plays with this many snakes.
    pub fn snakes(mut self, snakes: usize) -> Self {
        self.snakes = snakes;
        self
    }

    /// Lays out the snakes and checks the whole.
    ///
    /// # Errors
    /// [`SetupError::TooFewStarts`] if the level has no start for a snake, and otherwise those of
    /// [`Setup::new`].
    pub fn build(mut self) -> Result<Setup, SetupError> {
        if !(1..=limits::SNAKES).contains(&self.snakes) {
            return Err(SetupError::SnakeCount);
        }
        match &mut self.rules.food {
            Food::Random(count) => *count = self.foods.unwrap_or(*count),
            _ if self.foods.unwrap_or(1) != 1 || self.snakes != 1 => {
                return Err(SetupError::ListedFood);
            }
            _ => {}
        }
        let board = match &self.ground {
            Ground::OwnBoard => Board::new(self.mode.size())?,
            Ground::Open(size) => {
                self.rules.check_size(*size)?;
                Board::new(*size)?
            }
            Ground::Level(board, _) => board.clone(),
        };
        let starts = self.starts(&board)?;
        let wrap = self.wrap || board.wraps();
        let twists = core::mem::take(&mut self.rules.twists);
        Setup::new(board.with_wrap(wrap), self.rules, starts)?.with_twists(twists)
    }

    fn starts(&self, board: &Board) -> Result<Vec<Start>, SetupError> {
        let layout = self.mode.layout();
        let alone = |head, trail| {
            let body = lay_body(board, head, trail, layout.length, &[]);
            Ok(vec![Start::new(body, layout.heading, 0)])
        };
        match &self.ground {
            Ground::Level(_, heads) => self.lay_snakes(board, heads),
            _ if self.snakes > 1 => self.lay_snakes(board, &symmetric_heads(board.size())),
            Ground::Open(size) if self.rules.pace != Pace::PerMove => {
                alone(Cell::new(size.width / 2, size.height / 2), layout.heading.opposite())
            }
            _ => alone(layout.head, layout.trail),
        }
    }

    /// Each body lies straight behind its head, and is owed what does not fit.
    fn lay_snakes(&self, board: &Board, heads: &[Head]) -> Result<Vec<Start>, SetupError> {
        let heads = heads.get(..self.snakes).ok_or(SetupError::TooFewStarts)?;
        let length = self.mode.layout().length;
        let mut taken: Vec<Cell> = heads.iter().map(|&(head, _)| head).collect();
        let lay = |&(head, heading): &Head| {
            let body = lay_body(board, head, heading.opposite(), length, &taken);
            taken.extend(&body);
            let owed = (length - body.len()) as u32;
            Start::new(body, heading, owed)
        };
        Ok(heads.iter().map(lay).collect())
    }
}

pub(crate) fn lay_body(
    board: &Board,
    head: Cell,
    trail: Direction,
    length: usize,
    taken: &[Cell],
) -> Vec<Cell> {
    let usable = |cell: &Cell| board.is_floor(*cell) && !taken.contains(cell);
    let behind = |&cell: &Cell| board.size().neighbour(cell, trail).filter(usable);
    successors(Some(head), behind).take(length).collect()
}

/// Four starts in the shape of a pinwheel. A half turn of the board swaps the first two, and the last two.
pub(crate) fn symmetric_heads(size: Size) -> [Head; 4] {
    let left = size.width / 4;
    let top = size.height / 4;
    let right = size.width - 1 - left;
    let bottom = size.height - 1 - top;
    [
        (Cell::new(left, top), Direction::Right),
        (Cell::new(right, bottom), Direction::Left),
        (Cell::new(right, top), Direction::Down),
        (Cell::new(left, bottom), Direction::Up),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(builder: SetupBuilder) -> ((u16, u16), (u16, u16), u32) {
        let setup = builder.build().unwrap();
        let Start { body, owed, .. } = &setup.starts()[0];
        let head = body[0];
        let tail = body[body.len() - 1];
        ((head.x, head.y), (tail.x, tail.y), *owed)
    }

    #[test]
    fn each_mode_has_its_own_snake() {
        assert_eq!(ends(Mode::Classic.builder()), ((4, 7), (2, 7), 0));
        assert_eq!(ends(Mode::Console.builder()), ((15, 4), (11, 4), 0));
        assert_eq!(ends(Mode::Worm.builder()), ((0, 0), (15, 0), 0));
        assert_eq!(ends(Mode::Sprint.builder()), ((34, 34), (30, 34), 0));
        assert_eq!(ends(Mode::Arcade.builder()), ((10, 10), (12, 10), 0));
        assert_eq!(ends(Mode::Puzzle.builder()), ((0, 0), (0, 0), 0));
    }

    #[test]
    fn a_chosen_size_centres_the_head_and_cuts_the_body() {
        let size = Size::new(9, 6);
        assert_eq!(ends(Mode::Worm.builder().size(size)), ((4, 3), (4, 0), 0));
        assert_eq!(ends(Mode::Puzzle.builder().size(size)), ((0, 0), (0, 0), 0));
    }

    #[test]
    fn a_body_cut_by_a_level_is_owed_the_rest() {
        let board = Board::new(Size::new(9, 3)).unwrap().with_walls([Cell::new(1, 1)]).unwrap();
        let level = Mode::Console.builder().level(board, vec![(Cell::new(3, 1), Direction::Right)]);
        assert_eq!(ends(level.clone()), ((3, 1), (2, 1), 3));
        assert_eq!(level.snakes(2).build(), Err(SetupError::TooFewStarts));
    }

    #[test]
    fn starts_on_an_open_board_are_symmetric_under_a_half_turn() {
        for size in Size::new(12, 12).cells().map(|c| Size::new(c.x + 2, c.y + 2)) {
            let setup = match Mode::Worm.builder().size(size).snakes(4).build() {
                Err(SetupError::NoRoom) if size.width.min(size.height) == 2 => continue,
                built => built.unwrap(),
            };
            let turn = |c: &Cell| Cell::new(size.width - 1 - c.x, size.height - 1 - c.y);
            for pair in setup.starts().chunks(2) {
                assert_eq!(pair[0].body.iter().map(turn).collect::<Vec<_>>(), pair[1].body);
                assert_eq!(pair[0].heading.opposite(), pair[1].heading);
            }
        }
    }

    #[test]
    fn choices_that_cannot_work_say_why() {
        let classic = || Mode::Classic.builder();
        let side = SetupError::Side { min: 2, max: 1_024 };
        assert_eq!(classic().size(Size::new(2, 2)).snakes(4).build(), Err(SetupError::NoRoom));
        assert_eq!(classic().size(Size::new(0, 5)).build(), Err(side.clone()));
        assert_eq!(classic().size(Size::new(5, 1_025)).build(), Err(side));
        assert_eq!(classic().foods(0).build(), Err(SetupError::Foods));
        assert_eq!(classic().growth(0).build(), Err(SetupError::Growth));
        assert_eq!(classic().tick(Duration::ZERO).build(), Err(SetupError::Tick));
        assert_eq!(classic().snakes(5).build(), Err(SetupError::SnakeCount));
        assert_eq!(Mode::Puzzle.builder().snakes(2).build(), Err(SetupError::ListedFood));
    }
}
