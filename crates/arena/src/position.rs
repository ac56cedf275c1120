//! The one fast twin of the rules: a position of bitboards, which is `Copy` and never allocates.
//!
//! `WORDS` is the size of a bitboard, and `SEATS` the most snakes. Both are constants, so that the
//! compiler unrolls every loop. [`Sizes`] picks them for a game. Property tests hold a position to
//! [`Board::play`], and a [`FastGame`] to [`Game`](crate::Game).

mod bits;
mod game;
mod sizes;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

use arrayvec::ArrayVec;

pub use self::bits::{Bits, Cell, CellMap};
pub use self::game::FastGame;
pub use self::sizes::{Sizes, with_sizes};
pub use self::terrain::{OFF_BOARD, Terrain};
use crate::{Board, Cause, Move, Point, Snake};

/// Runs `work` with the newer instructions for counting and shifting bits, if this processor has
/// them. Only what is inlined into `work` gains by it.
#[inline(always)]
pub fn with_best_instructions<Output>(work: impl FnOnce() -> Output) -> Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(work);
    }
    work()
}

/// Up to four moves, with no allocation.
pub type Moves = ArrayVec<Move, 4>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const WORDS: usize, const SEATS: usize> {
    /// The cells of all living snakes.
    pub bodies: Bits<WORDS>,
    pub food: Bits<WORDS>,
    pub hazards: Bits<WORDS>,
    pub snakes: [FastSnake; SEATS],
    /// In each cell of a body, the way to the next cell toward its head. Living snakes never
    /// overlap, so they share one map. Every other cell says `Up`, so that equal positions compare
    /// equal.
    toward_head: CellMap<Move, WORDS>,
}

/// A dead snake, or an empty seat, has no length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FastSnake {
    pub head: Cell,
    pub tail: Cell,
    pub length: u16,
    /// The extra segments on the tail's cell. The tail stays where it is for so many turns.
    pub stacked: u16,
    pub health: i16,
    pub out: Option<Cause>,
}

impl FastSnake {
    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.length > 0
    }
}

impl<const WORDS: usize, const SEATS: usize> Position<WORDS, SEATS> {
    pub fn empty() -> Self {
        Self {
            bodies: Bits::EMPTY,
            food: Bits::EMPTY,
            hazards: Bits::EMPTY,
            snakes: [FastSnake::default(); SEATS],
            toward_head: CellMap::filled(Move::Up),
        }
    }

    /// `None` if no game could have led to these snakes: if one has a gap, a single segment, or
    /// segments stacked before its tail, or if two overlap.
    pub fn new(terrain: &Terrain<WORDS>, board: &Board) -> Option<Self> {
        let bits = |points: &[Point]| {
            let cells = points.iter().map(|&point| terrain.cell(point));
            cells.filter(|&cell| cell != OFF_BOARD).collect()
        };
        let mut position =
            Self { food: bits(&board.food), hazards: bits(&board.hazards), ..Self::empty() };
        for (seat, snake) in board.snakes.iter().enumerate() {
            position.snakes[seat] = if snake.is_alive() {
                position.lay(terrain, snake)?
            } else {
                FastSnake { out: snake.out, ..FastSnake::default() }
            };
        }
        Some(position)
    }

    fn lay(&mut self, terrain: &Terrain<WORDS>, snake: &Snake) -> Option<FastSnake> {
        let [head, .., tail] = snake.body[..] else { return None };
        let stacked = snake.body.iter().rev().take_while(|&&point| point == tail).count() - 1;
        let points = &snake.body[..snake.body.len() - stacked];
        for &point in points {
            let cell = terrain.cell(point);
            if cell == OFF_BOARD || self.bodies.contains(cell) {
                return None;
            }
            self.bodies.insert(cell);
        }
        for &[nearer_head, point] in points.array_windows() {
            self.toward_head[terrain.cell(point)] =
                terrain.settings.move_between(point, nearer_head)?;
        }
        Some(FastSnake {
            head: terrain.cell(head),
            tail: terrain.cell(tail),
            length: snake.body.len() as u16,
            stacked: stacked as u16,
            health: snake.health as i16,
            out: None,
        })
    }

    /// The board of the first `seats` snakes. A dead snake is one segment, in the first cell.
    pub fn board(&self, terrain: &Terrain<WORDS>, seats: usize) -> Board {
        let mut board = Board::default();
        for snake in &self.snakes[..seats] {
            let mut body = vec![terrain.point(snake.tail); usize::from(snake.stacked)];
            body.extend(self.cells_of(terrain, snake).map(|cell| terrain.point(cell)));
            body.reverse();
            if body.is_empty() {
                body.push(Point::default());
            }
            board.snakes.push(Snake { body, health: snake.health.into(), out: snake.out });
        }
        board.food = self.food.cells().map(|cell| terrain.point(cell)).collect();
        for cell in self.hazards.cells() {
            let layers = usize::from(terrain.hazard_layers(cell));
            board.hazards.extend(std::iter::repeat_n(terrain.point(cell), layers));
        }
        board
    }

    /// The cell of a body that comes after this one, on the way to the head.
    #[inline(always)]
    pub fn next_toward_head(&self, terrain: &Terrain<WORDS>, cell: Cell) -> Cell {
        terrain.ahead(cell, self.toward_head[cell])
    }

    /// A snake's cells from its tail to its head, each once.
    #[inline(always)]
    pub fn cells_of(
        &self,
        terrain: &Terrain<WORDS>,
        snake: &FastSnake,
    ) -> impl Iterator<Item = Cell> {
        let mut next = snake.tail;
        (snake.stacked..snake.length).map(move |_| {
            let cell = next;
            next = self.next_toward_head(terrain, cell);
            cell
        })
    }

    #[inline(always)]
    pub fn living(&self) -> usize {
        self.snakes.iter().filter(|snake| snake.is_alive()).count()
    }

    /// The cells that bodies will still fill after this turn's moves.
    #[inline(always)]
    pub fn blocked(&self) -> Bits<WORDS> {
        let mut blocked = self.bodies;
        for snake in &self.snakes {
            if snake.is_alive() && snake.stacked == 0 {
                blocked.remove(snake.tail);
            }
        }
        blocked
    }

    /// For each move, whether it leads neither off the board nor into `blocked`.
    #[inline(always)]
    pub fn openings(
        &self,
        terrain: &Terrain<WORDS>,
        blocked: &Bits<WORDS>,
        seat: usize,
    ) -> [bool; 4] {
        let mut openings = [false; 4];
        for way in Move::ALL {
            let target = terrain.ahead(self.snakes[seat].head, way);
            // `&` has no branch, and this one could not be predicted.
            openings[way as usize] = (target != OFF_BOARD) & !blocked.contains(target);
        }
        openings
    }

    pub fn open_moves(&self, terrain: &Terrain<WORDS>, seat: usize) -> Moves {
        let openings = self.openings(terrain, &self.blocked(), seat);
        Move::ALL.into_iter().filter(|&way| openings[way as usize]).collect()
    }

    /// Takes a living snake off the board.
    pub fn remove(&mut self, terrain: &Terrain<WORDS>, seat: usize) {
        let snake = std::mem::take(&mut self.snakes[seat]);
        self.erase(terrain, snake.tail, snake.length - snake.stacked);
    }

    fn erase(&mut self, terrain: &Terrain<WORDS>, mut tail: Cell, cells: u16) {
        for _ in 0..cells {
            tail = self.vacate(terrain, tail);
        }
    }

    /// Frees a tail's cell, and returns the next one.
    #[inline(always)]
    fn vacate(&mut self, terrain: &Terrain<WORDS>, tail: Cell) -> Cell {
        let next = self.next_toward_head(terrain, tail);
        self.bodies.remove(tail);
        self.toward_head[tail] = Move::Up;
        next
    }
}
