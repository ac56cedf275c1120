//! Where a new item goes: never in a head's way if it is deadly, and within reach if it is wanted.

use alloc::vec::Vec;

use crate::cell_set::CellSet;
use crate::twists::hooks_named;
use crate::{Board, Cell, Direction, Game, Size};

/// Nothing deadly appears this near to a head.
const WARNING_STEPS: u32 = 3;
/// The cells that a search may enter among walls and portals: all those of most levels.
const SEARCH_LIMIT_ON_LEVEL: usize = 8_192;
/// On an open board, it is this many for each tick that crossing the board takes.
const SEARCH_LIMIT_PER_SPAN: usize = 4;

/// Memory for looking whether a cell can be reached. `seen` is empty between two searches.
#[derive(Clone, Debug)]
pub(super) struct Search {
    seen: CellSet,
    entered: Vec<Cell>,
    path: Vec<Cell>,
}

impl Search {
    pub fn new(size: Size) -> Self {
        Self { seen: CellSet::new(size), entered: Vec::new(), path: Vec::new() }
    }

    /// Walks depth first from `start`, and returns whether it finds `goal` within `limit` new cells.
    fn finds(
        &mut self,
        board: &Board,
        blocked: &CellSet,
        start: Cell,
        goal: Cell,
        limit: usize,
    ) -> bool {
        let most_entered = self.entered.len() + limit;
        let mut here = start;
        self.path.clear();
        while self.entered.len() < most_entered {
            let may_enter = |&cell: &Cell| {
                cell == goal || !(blocked.contains(cell) || self.seen.contains(cell))
            };
            let next = toward(here, goal)
                .into_iter()
                .find_map(|way| board.ahead(here, way).filter(may_enter));
            if next == Some(goal) {
                return true;
            }
            if let Some(next) = next {
                self.seen.insert(next);
                self.entered.push(next);
                self.path.push(here);
                here = next;
            } else {
                let Some(previous) = self.path.pop() else { return false };
                here = previous;
            }
        }
        false
    }
}

impl Game {
    /// Draws a free cell. If that does not suit, it is the next one that does, in row-major order.
    pub(crate) fn draw_cell(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let free = self.free_cell_count();
        if free == 0 {
            return None;
        }
        let number = self.state_mut().random.below(free);
        self.first_suitable(self.nth_free_cell(number), suits)
    }

    /// A cell for something that ends a snake.
    pub(crate) fn draw_far_cell(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        self.draw_cell(|game, cell| !game.is_near_a_head(cell) && suits(game, cell))
    }

    /// A cell for something that a snake wants.
    pub(crate) fn draw_reachable_cell(&mut self) -> Option<Cell> {
        let cell = self.draw_cell(|_, _| true)?;
        self.within_reach(cell)
    }

    pub(super) fn first_suitable(
        &self,
        from: Cell,
        suits: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Cell> {
        let size = self.board().size();
        let mut cell = from;
        for _ in 0..size.area() {
            if self.is_usable(cell) && suits(self, cell) {
                return Some(cell);
            }
            let next_row = || Cell::new(0, (cell.y + 1) % size.height);
            cell = size.neighbour(cell, Direction::Right).unwrap_or_else(next_row);
        }
        None
    }

    pub(crate) fn is_usable(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.is_barred(cell)
    }

    pub(crate) fn is_barred(&self, cell: Cell) -> bool {
        hooks_named!(bars, self.twists()).any(|bars| bars(self, cell))
    }

    /// Whether a head is within a few steps of `cell`, directly or by way of wrap and portals.
    pub(crate) fn is_near_a_head(&self, cell: Cell) -> bool {
        let has_short_cuts = self.board().wraps() || !self.board().is_open();
        self.heads().any(|head| {
            head.distance(cell) <= WARNING_STEPS
                || (has_short_cuts && self.leads_to(head, cell, WARNING_STEPS))
        })
    }

    fn leads_to(&self, from: Cell, to: Cell, steps: u32) -> bool {
        let mut next = Direction::ALL.into_iter().filter_map(|way| self.board().ahead(from, way));
        from == to || (steps > 0 && next.any(|next| self.leads_to(next, to, steps - 1)))
    }

    /// Whether what is on `cell` will not move out of a snake's way by itself.
    #[inline]
    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        if self.twists().keeps_tail() {
            self.occupied.contains(cell)
        } else {
            self.has_solid_item(cell)
        }
    }

    /// `goal` if a head can get there, and otherwise a free cell that it can get to.
    pub(crate) fn within_reach(&mut self, goal: Cell) -> Option<Cell> {
        if self.can_reach(goal) {
            return Some(goal);
        }
        let mut entered = core::mem::take(&mut self.twisted_mut().search.entered);
        entered.retain(|&cell| self.is_usable(cell));
        let choice = entered.get(self.state_mut().random.below(entered.len())).copied();
        self.twisted_mut().search.entered = entered;
        choice
    }

    /// Whether a search of limited length finds a way to `goal` from some head.
    pub(crate) fn can_reach(&mut self, goal: Cell) -> bool {
        if !self.twists().parts_floor() {
            return true;
        }
        let board = self.setup.board();
        let limit = if board.is_open() {
            SEARCH_LIMIT_PER_SPAN * self.span() as usize
        } else {
            SEARCH_LIMIT_ON_LEVEL
        };
        let bodies_block = self.twists().keeps_tail();
        let twisted = self.twisted.as_mut().expect("only a game with twists gets here");
        let blocked = if bodies_block { &self.occupied } else { &twisted.solid };
        let search = &mut twisted.search;
        search.entered.clear();
        let mut living = self.snakes.iter().filter(|snake| snake.is_alive());
        let is_found = living.any(|snake| search.finds(board, blocked, snake.head, goal, limit));
        for &cell in &search.entered {
            search.seen.remove(cell);
        }
        is_found
    }
}

/// The order in which to try the directions: horizontally toward `to` while the column is wrong,
/// then vertically toward it, and away from it last.
#[inline]
fn toward(from: Cell, to: Cell) -> [Direction; 4] {
    let across = if to.x < from.x { Direction::Left } else { Direction::Right };
    let along = if to.y < from.y { Direction::Up } else { Direction::Down };
    let [first, second] = if to.x == from.x { [along, across] } else { [across, along] };
    [first, second, second.opposite(), first.opposite()]
}
