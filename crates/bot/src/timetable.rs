//! When a head may enter each cell, if no snake eats.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Size, Snake, View};

use crate::goals::Goals;

/// A tick later than any survey looks, and small enough that adding to it cannot overflow.
const NEVER: u32 = 1 << 30;

#[derive(Clone, Default)]
pub struct Timetable {
    /// For each cell, the first tick at which a head may enter it.
    free_at: Vec<u32>,
    /// The tick from which it may not, or 0. Empty in a game with no twist.
    shut_at: Vec<u32>,
    /// The cells that have an entry, so that clearing them does not visit the whole board.
    marked: Vec<usize>,
}

/// Ticks for which the snake's tail stays where it is.
pub fn tail_delay(game: View, snake: &Snake) -> u32 {
    if game.rules().twists.keeps_tail() { NEVER } else { snake.owed().min(NEVER.into()) as u32 }
}

impl Timetable {
    /// Starts afresh from the bodies and the warnings that are on the board now.
    pub fn lay(&mut self, game: View, goals: &Goals) {
        let size = game.board().size();
        for index in self.marked.drain(..) {
            self.free_at[index] = 0;
            if let Some(shut_at) = self.shut_at.get_mut(index) {
                *shut_at = 0;
            }
        }
        let shut_cells = if game.rules().twists.is_empty() { 0 } else { size.area() };
        if self.free_at.len() != size.area() || self.shut_at.len() != shut_cells {
            self.free_at = alloc::vec![0; size.area()];
            self.shut_at = alloc::vec![0; shut_cells];
        }
        for snake in game.snakes().iter().filter(|snake| snake.is_running()) {
            for (tick, cell) in (tail_delay(game, snake) + 1..).zip(snake.body().rev()) {
                self.hold(size, cell, tick);
            }
        }
        for warning in &goals.warnings {
            self.shut(size, warning.cell, warning.ticks);
        }
    }

    /// Shuts the cells to avoid. A search for food wants that, but a search for a way out does not.
    pub fn keep_off(&mut self, size: Size, goals: &Goals) {
        for &cell in &goals.avoided {
            self.shut(size, cell, 1);
        }
    }

    fn shut(&mut self, size: Size, cell: Cell, tick: u32) {
        self.shut_at[size.index(cell)] = tick;
        self.marked.push(size.index(cell));
    }

    pub fn hold(&mut self, size: Size, cell: Cell, until: u32) {
        self.free_at[size.index(cell)] = until;
        self.marked.push(size.index(cell));
    }

    pub fn free_at(&self, size: Size, cell: Cell) -> u32 {
        self.free_at[size.index(cell)]
    }

    /// Whether a head may enter `cell` at `tick`, if bodies stay `delay` ticks longer than listed.
    #[inline]
    pub fn is_open(&self, game: View, cell: Cell, tick: u32, delay: u32) -> bool {
        let free_at = self.free_at(game.board().size(), cell);
        (free_at == 0 || free_at + delay <= tick)
            && (self.shut_at.is_empty() || self.twists_allow(game, cell, tick))
    }

    fn twists_allow(&self, game: View, cell: Cell, tick: u32) -> bool {
        let size = game.board().size();
        let is_floor = |cell| game.is_clear(cell) || self.free_at(size, cell) > 0;
        let twin_can_follow =
            || game.twin_cell(cell).is_some_and(|other| other != cell && is_floor(other));
        !(1..=tick).contains(&self.shut_at[size.index(cell)])
            && is_floor(cell)
            && (!game.rules().twists.has_twin() || twin_can_follow())
    }
}
