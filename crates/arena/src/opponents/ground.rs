//! The board as a snake must read it: when each cell is free, and who gets there first.

use crate::{Board, Move, Point, Settings, Snake};

const NOBODY: u8 = u8::MAX;
const NOWHERE: u16 = u16::MAX;

pub struct Ground<'a> {
    pub settings: &'a Settings,
    neighbours: Vec<[u16; 4]>,
    /// After how many moves a head may be on each cell.
    free_after: Vec<u16>,
    /// Of the last flood: by cell, who reached it and after how many moves.
    reached: Vec<(u8, u16)>,
    queue: Vec<u16>,
}

pub fn distance(settings: &Settings, one: Point, other: Point) -> i32 {
    let along = |gap: i16, side: i16| {
        if settings.ruleset.wraps() { gap.abs().min(side - gap.abs()) } else { gap.abs() }
    };
    i32::from(along(one.x - other.x, settings.width) + along(one.y - other.y, settings.height))
}

impl<'a> Ground<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        let index =
            |point| if settings.contains(point) { settings.index(point) as u16 } else { NOWHERE };
        let neighbours =
            settings.points().map(|it| Move::ALL.map(|way| index(settings.ahead(it, way))));
        let area = settings.area();
        Self {
            settings,
            neighbours: neighbours.collect(),
            free_after: vec![0; area],
            reached: vec![(NOBODY, 0); area],
            queue: Vec::with_capacity(area),
        }
    }

    pub fn lay(&mut self, board: &Board) {
        self.free_after.fill(0);
        let stays = if self.settings.ruleset.constricts() { u16::MAX } else { 0 };
        for (_, snake) in board.living() {
            for (moves, &point) in (1_u16..).zip(snake.body.iter().rev()) {
                self.free_after[self.settings.index(point)] = moves.max(stays);
            }
        }
    }

    /// Those that meet no wall and no body.
    pub fn open_moves(&self, snake: &Snake) -> impl Iterator<Item = Move> + use<> {
        let around = self.neighbours[self.settings.index(snake.head())];
        let is_open =
            around.map(|cell| self.free_after.get(usize::from(cell)).is_some_and(|&it| it <= 1));
        Move::ALL.into_iter().filter(move |&way| is_open[way as usize])
    }

    /// How many cells a head can reach from `start`, one move from now, up to `enough`.
    pub fn room(&mut self, start: Point, enough: usize) -> usize {
        self.flood([(0, start)].into_iter(), 1, enough);
        self.queue.len().min(enough)
    }

    /// Gives each cell to the head that reaches it first. Of two at once, the one listed first wins.
    pub fn share_out(&mut self, heads: impl Iterator<Item = (usize, Point)>) {
        self.flood(heads, 0, usize::MAX);
    }

    /// The seat that a point went to, and its distance from that head.
    pub fn owner(&self, point: Point) -> (usize, i32) {
        let (seat, moves) = self.reached[self.settings.index(point)];
        (seat.into(), moves.into())
    }

    pub fn cells_of(&self, seat: usize) -> i32 {
        self.reached.iter().filter(|&&(owner, _)| usize::from(owner) == seat).count() as i32
    }

    fn flood(&mut self, starts: impl Iterator<Item = (usize, Point)>, moves: u16, enough: usize) {
        self.reached.fill((NOBODY, 0));
        self.queue.clear();
        for (seat, start) in starts {
            self.reached[self.settings.index(start)] = (seat as u8, moves);
            self.queue.push(self.settings.index(start) as u16);
        }
        let mut done = 0;
        while done < self.queue.len() && self.queue.len() < enough {
            let cell = usize::from(self.queue[done]);
            let (seat, moves) = self.reached[cell];
            for next in self.neighbours[cell] {
                if let Some(place @ (NOBODY, _)) = self.reached.get_mut(usize::from(next))
                    && self.free_after[usize::from(next)] <= moves + 1
                {
                    *place = (seat, moves + 1);
                    self.queue.push(next);
                }
            }
            done += 1;
        }
    }
}
