//! How soon a snake can get to each cell, on any board, as bodies move out of its way.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Size, View};

use crate::timetable::Timetable;

const UNREACHED: u32 = u32::MAX;
/// A survey looks no further than this many cells, so that it is quick on any board.
const MOST_CELLS: usize = 6_500;

/// A survey keeps a word for each cell, which the puzzle's largest boards have no memory for.
pub fn fits(size: Size) -> bool {
    size.area() <= 1 << 22
}

/// A breadth-first flood from one cell.
#[derive(Clone, Default)]
pub struct Survey {
    /// For each cell, its place in `reached` plus one, or 0.
    places: Vec<u32>,
    /// Cells in the order reached, each with its tick and the place of the cell before it.
    reached: Vec<(Cell, u32, u32)>,
}

impl Survey {
    /// Floods from a head on `start` at `tick`. Bodies stay `delay` ticks longer than listed.
    pub fn flood(&mut self, game: View, bodies: &Timetable, start: Cell, tick: u32, delay: u32) {
        let size = game.board().size();
        if self.places.len() != size.area() {
            *self = Self { places: alloc::vec![0; size.area()], reached: Vec::new() };
        }
        self.reached.drain(..).for_each(|(cell, ..)| self.places[size.index(cell)] = 0);
        self.reached.push((start, tick, UNREACHED));
        self.places[size.index(start)] = 1;
        let mut place = 0;
        while place < self.reached.len().min(MOST_CELLS) {
            let (cell, tick, _) = self.reached[place];
            for next in Direction::ALL.into_iter().filter_map(|way| game.board().ahead(cell, way)) {
                if self.places[size.index(next)] == 0 && bodies.is_open(game, next, tick + 1, delay)
                {
                    self.reached.push((next, tick + 1, place as u32));
                    self.places[size.index(next)] = self.reached.len() as u32;
                }
            }
            place += 1;
        }
    }

    /// The cells reached, nearest first, with their ticks.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Cell, u32)> {
        self.reached.iter().map(|&(cell, tick, _)| (cell, tick))
    }

    /// Whether there was more to see than a survey looks at.
    pub fn is_cut_short(&self) -> bool {
        self.reached.len() >= MOST_CELLS
    }

    pub fn tick_at(&self, size: Size, cell: Cell) -> Option<u32> {
        Some(self.reached[self.places[size.index(cell)].checked_sub(1)? as usize].1)
    }

    /// The cells from the start to `cell`, which was reached.
    pub fn route_to(&self, size: Size, cell: Cell) -> Vec<Cell> {
        let before =
            |&(_, _, before): &(Cell, u32, u32)| self.reached.get(before as usize).copied();
        let last = self.reached[self.places[size.index(cell)] as usize - 1];
        let mut route: Vec<Cell> =
            core::iter::successors(Some(last), before).map(|(cell, ..)| cell).collect();
        route.reverse();
        route
    }

    /// Ticks to the nearest goal. One beyond the survey is guessed at, as the crow flies.
    pub fn ticks_to_goal(&self, size: Size, goals: &[Cell]) -> Option<(u32, Cell)> {
        let seen = goals.iter().filter_map(|&goal| Some((self.tick_at(size, goal)?, goal))).min();
        let start = self.reached[0].0;
        let guesses = goals.iter().map(|&goal| (MOST_CELLS as u32 + start.distance(goal), goal));
        seen.or_else(|| guesses.filter(|_| self.is_cut_short()).min())
    }
}

/// The turns that the snake obeys and survives if no rival interferes, with the cell that each
/// enters.
pub fn safe_moves(game: View<'_>, seat: usize) -> impl Iterator<Item = (Direction, Cell)> {
    let head = game.snakes()[seat].head();
    let safe = Direction::ALL.into_iter().filter(move |&way| {
        game.heading_after(seat, way) == way && game.landing(seat, way).is_some()
    });
    safe.filter_map(move |way| Some((way, game.board().ahead(head, way)?)))
}
