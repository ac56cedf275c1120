//! Flood fills over a board: when each cell becomes free, and which snake gets there first.

use crate::{Board, Move, Point, Settings, Snake};

const NO_SEAT: u8 = u8::MAX;
/// The neighbour beyond a wall. It is past the end of every list of cells.
const NO_CELL: u16 = u16::MAX;
const NEVER_FREE: u16 = u16::MAX;

/// Which snake reaches a cell first, and after how many moves.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub seat: u8,
    pub moves: u16,
}

const UNREACHED: Arrival = Arrival { seat: NO_SEAT, moves: 0 };

pub struct Grid<'a> {
    pub settings: &'a Settings,
    /// For each cell, its neighbours in the order of `Move::ALL`.
    neighbours: Vec<[u16; 4]>,
    /// For each cell, after how many moves a head may be on it.
    free_after: Vec<u16>,
    /// For each cell, the result of the last flood fill.
    arrivals: Vec<Arrival>,
    queue: Vec<u16>,
}

/// The number of moves between two points on an empty board.
pub fn distance(settings: &Settings, one: Point, other: Point) -> i32 {
    let gap = settings.gap(one, other);
    i32::from(gap.x + gap.y)
}

impl<'a> Grid<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        let index =
            |point| if settings.contains(point) { settings.index(point) as u16 } else { NO_CELL };
        let neighbours =
            settings.points().map(|point| Move::ALL.map(|way| index(settings.ahead(point, way))));
        let area = settings.area();
        Self {
            settings,
            neighbours: neighbours.collect(),
            free_after: vec![0; area],
            arrivals: vec![UNREACHED; area],
            queue: Vec::with_capacity(area),
        }
    }

    /// Notes when each cell of a snake's body will be free. In constrictor games none ever is.
    pub fn load(&mut self, board: &Board) {
        self.free_after.fill(0);
        let earliest = if self.settings.ruleset.constricts() { NEVER_FREE } else { 0 };
        for (_, snake) in board.living() {
            for (moves, &point) in (1_u16..).zip(snake.body.iter().rev()) {
                self.free_after[self.settings.index(point)] = moves.max(earliest);
            }
        }
    }

    /// The moves that meet no wall and no body.
    pub fn open_moves(&self, snake: &Snake) -> impl Iterator<Item = Move> + use<> {
        let around = self.neighbours[self.settings.index(snake.head())];
        let is_open = around
            .map(|cell| self.free_after.get(usize::from(cell)).is_some_and(|&moves| moves <= 1));
        Move::ALL.into_iter().filter(move |&way| is_open[way as usize])
    }

    /// How many cells a head can reach if it moves to `start`. The count stops at `limit`.
    pub fn count_reachable(&mut self, start: Point, limit: usize) -> usize {
        self.flood_fill([(0, start)].into_iter(), 1, limit);
        self.queue.len().min(limit)
    }

    /// Gives each cell to the seat whose head reaches it first. A tie goes to the one listed first.
    pub fn partition(&mut self, heads: impl Iterator<Item = (usize, Point)>) {
        self.flood_fill(heads, 0, usize::MAX);
    }

    /// Who got a point in the last partition.
    pub fn arrival(&self, point: Point) -> Arrival {
        self.arrivals[self.settings.index(point)]
    }

    /// How many cells a seat got in the last partition.
    pub fn cells_of(&self, seat: usize) -> i32 {
        self.arrivals.iter().filter(|arrival| usize::from(arrival.seat) == seat).count() as i32
    }

    /// Spreads from `starts`, which are reached after `moves`, until it has `limit` cells.
    fn flood_fill(
        &mut self,
        starts: impl Iterator<Item = (usize, Point)>,
        moves: u16,
        limit: usize,
    ) {
        self.arrivals.fill(UNREACHED);
        self.queue.clear();
        for (seat, start) in starts {
            let cell = self.settings.index(start);
            self.arrivals[cell] = Arrival { seat: seat as u8, moves };
            self.queue.push(cell as u16);
        }
        let mut done = 0;
        while done < self.queue.len() && self.queue.len() < limit {
            let cell = usize::from(self.queue[done]);
            let Arrival { seat, moves } = self.arrivals[cell];
            for next in self.neighbours[cell] {
                if let Some(arrival) = self.arrivals.get_mut(usize::from(next))
                    && arrival.seat == NO_SEAT
                    && self.free_after[usize::from(next)] <= moves + 1
                {
                    *arrival = Arrival { seat, moves: moves + 1 };
                    self.queue.push(next);
                }
            }
            done += 1;
        }
    }
}
