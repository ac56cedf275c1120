//! One snake: its body, its score and how its game ended.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Cell, Direction, Start};

/// How a snake's game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Still playing.
    Running,
    /// Hit a wall or the edge.
    Wall,
    /// Bit itself.
    OwnBody,
    /// Ran into another snake, or lost to one on points.
    OtherSnake,
    /// The player gave up.
    Quit,
    /// Filled the board, reached the goal or beat the others.
    Won,
    /// Shared the first place.
    Draw,
    /// Ran into a mine, or was caught in its blast.
    Mine,
}

impl Outcome {
    const ALL: [Self; 8] = [
        Self::Running,
        Self::Wall,
        Self::OwnBody,
        Self::OtherSnake,
        Self::Quit,
        Self::Won,
        Self::Draw,
        Self::Mine,
    ];

    /// Its name in files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::OtherSnake => "snake",
            Self::Quit => "quit",
            Self::Won => "won",
            Self::Draw => "draw",
            Self::Mine => "mine",
        }
    }

    /// The outcome with this [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| outcome.name().eq_ignore_ascii_case(name))
    }
}

/// A snake in a game. One that has ended keeps the body it last had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub(crate) body: VecDeque<Cell>,
    /// The first cell of `body`, kept at hand because every tick starts from it.
    pub(crate) head: Cell,
    pub(crate) heading: Direction,
    pub(crate) owed: u64,
    pub(crate) score: u64,
    pub(crate) eaten: u64,
    pub(crate) outcome: Outcome,
    pub(crate) crash: Option<Outcome>,
}

impl Snake {
    pub(crate) fn new(start: &Start) -> Self {
        Self::reusing(VecDeque::new(), start)
    }

    /// Starts over in the memory that the snake already has.
    pub(crate) fn reset(&mut self, start: &Start) {
        *self = Self::reusing(core::mem::take(&mut self.body), start);
    }

    fn reusing(mut body: VecDeque<Cell>, start: &Start) -> Self {
        body.clear();
        body.extend(&start.body);

        Self {
            body,
            head: start.body[0],
            heading: start.heading,
            owed: start.owed.into(),
            score: 0,
            eaten: 0,
            outcome: Outcome::Running,
            crash: None,
        }
    }

    /// Its cells, head first.
    #[inline]
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        self.body.iter().copied()
    }

    /// How many cells it covers; at least 1.
    #[inline]
    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// Its first cell.
    #[inline]
    pub fn head(&self) -> Cell {
        self.head
    }

    /// The cell behind the head, if it has one.
    #[inline]
    pub(crate) fn neck(&self) -> Option<Cell> {
        self.body.get(1).copied()
    }

    /// Its last cell.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// Where it goes unless it turns.
    #[inline]
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Cells that it has yet to grow: its tail stays for that many ticks.
    #[inline]
    pub fn owed(&self) -> u64 {
        self.owed
    }

    /// Its points.
    #[inline]
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many foods it has eaten.
    #[inline]
    pub fn eaten(&self) -> u64 {
        self.eaten
    }

    /// How its game stands.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether it still plays.
    #[inline]
    pub fn is_running(&self) -> bool {
        self.outcome == Outcome::Running
    }

    /// Whether it has not crashed, not even in the tick that is being played.
    #[inline]
    pub(crate) fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// What it ran into, if it did. This is its outcome too, except in a draw.
    #[inline]
    pub fn crash(&self) -> Option<Outcome> {
        self.crash
    }
}

/// What twists have done to one snake, as [`Game::status`](crate::Game::status) reports it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// For how many more ticks it ignores its player and steers itself.
    pub dizzy_ticks: u8,
    /// Whether it stood still in the last tick.
    pub is_waiting: bool,
    /// Whether its head and its tail changed places in the last tick.
    pub has_reversed: bool,
}

/// One snake of a [`Snapshot`](crate::Snapshot).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeSnapshot {
    /// Its cells, head first.
    pub body: Vec<Cell>,
    /// Where it goes unless it turns.
    pub heading: Direction,
    /// Cells that it has yet to grow.
    pub owed: u64,
    /// Its points.
    pub score: u64,
    /// Foods eaten.
    pub eaten: u64,
    /// How its game stands.
    pub outcome: Outcome,
    /// What it ran into, if it did.
    pub crash: Option<Outcome>,
}
