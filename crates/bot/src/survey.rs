//! How soon a snake can get to each cell, on any board, as bodies move out of its way.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Size, View};

use crate::timetable::Timetable;

const NO_PLACE: u32 = u32::MAX;
/// A survey looks no further than this many cells, so that it is quick on any board.
const MOST_CELLS: usize = 6_500;

/// Whether a board can be surveyed. A survey keeps a word for each cell,
/// which the puzzle's largest boards have no memory for.
pub fn fits(size: Size) -> bool {
    size.area() <= 1 << 22
}

/// A head gets to a cell at a tick, counted from now. Earlier arrivals sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    pub tick: u32,
    pub cell: Cell,
}

#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    tick: u32,
    /// The place in `Survey::reached` of the cell before this one.
    previous: u32,
}

/// A breadth-first flood from one cell.
#[derive(Clone, Default)]
pub struct Survey {
    /// For each cell, its place in `reached` plus one, or 0.
    places: Vec<u32>,
    /// The cells in the order in which they were reached.
    reached: Vec<Visit>,
}

impl Survey {
    /// Floods from a head on `start` at `tick`. Bodies stay `delay` ticks longer than listed.
    pub fn flood(&mut self, game: View, bodies: &Timetable, start: Cell, tick: u32, delay: u32) {
        let size = game.board().size();
        if self.places.len() != size.area() {
            *self = Self { places: alloc::vec![0; size.area()], reached: Vec::new() };
        }
        for visit in self.reached.drain(..) {
            self.places[size.index(visit.cell)] = 0;
        }
        self.reached.push(Visit { cell: start, tick, previous: NO_PLACE });
        self.places[size.index(start)] = 1;
        let mut place = 0;
        while place < self.reached.len().min(MOST_CELLS) {
            let Visit { cell, tick, .. } = self.reached[place];
            for next in Direction::ALL.into_iter().filter_map(|way| game.board().ahead(cell, way)) {
                if self.places[size.index(next)] == 0 && bodies.is_open(game, next, tick + 1, delay)
                {
                    self.reached.push(Visit { cell: next, tick: tick + 1, previous: place as u32 });
                    self.places[size.index(next)] = self.reached.len() as u32;
                }
            }
            place += 1;
        }
    }

    /// The cells reached, nearest first, with their ticks.
    pub fn arrivals(&self) -> impl ExactSizeIterator<Item = Arrival> {
        self.reached.iter().map(|visit| Arrival { tick: visit.tick, cell: visit.cell })
    }

    /// Whether there was more to see than a survey looks at.
    pub fn is_cut_short(&self) -> bool {
        self.reached.len() >= MOST_CELLS
    }

    pub fn tick_at(&self, size: Size, cell: Cell) -> Option<u32> {
        let place = self.places[size.index(cell)].checked_sub(1)?;
        Some(self.reached[place as usize].tick)
    }

    /// The cells from the start to `cell`, which was reached.
    pub fn route_to(&self, size: Size, cell: Cell) -> Vec<Cell> {
        let before = |visit: &Visit| self.reached.get(visit.previous as usize).copied();
        let last = self.reached[self.places[size.index(cell)] as usize - 1];
        let mut route: Vec<Cell> =
            core::iter::successors(Some(last), before).map(|visit| visit.cell).collect();
        route.reverse();
        route
    }

    /// The goal that is reached first. One beyond the survey is guessed at, as the crow flies.
    pub fn nearest_goal(&self, size: Size, goals: &[Cell]) -> Option<Arrival> {
        let arrival_at = |&cell: &Cell| Some(Arrival { tick: self.tick_at(size, cell)?, cell });
        let nearest = goals.iter().filter_map(arrival_at).min();
        if nearest.is_some() || !self.is_cut_short() {
            return nearest;
        }
        let start = self.reached[0].cell;
        let guess = |&cell: &Cell| Arrival { tick: MOST_CELLS as u32 + start.distance(cell), cell };
        goals.iter().map(guess).min()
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
