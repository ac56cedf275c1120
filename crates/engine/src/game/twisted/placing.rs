//! Where a new item goes: never in a head's way if it is deadly, and within reach if it is wanted.

use alloc::vec::Vec;

use crate::cell_set::CellSet;
use crate::{Cell, Direction, Game, Size, Twist};

/// Nothing deadly appears this near to a head.
const WARNING_STEPS: u32 = 3;
/// The cells that a search may enter among walls and portals: all those of most levels.
const SEARCH_OF_LEVEL: usize = 8_192;
/// On an open board, it is this many for each tick that crossing the board takes.
const SEARCH_A_SPAN: usize = 4;

/// Memory for looking whether a cell can be reached. It is empty between two searches.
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
}

impl Game {
    /// Draws a free cell. If that does not suit, it is the next one that does, in row-major order.
    pub(crate) fn draw_cell(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let free = Some(self.free_cells()).filter(|&free| free > 0)?;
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
        let next = |&cell: &Cell| {
            let next_row = Cell::new(0, (cell.y + 1) % size.height);
            Some(size.neighbour(cell, Direction::Right).unwrap_or(next_row))
        };
        let mut cells = core::iter::successors(Some(from), next).take(size.area());
        cells.find(|&cell| self.is_usable(cell) && suits(self, cell))
    }

    pub(crate) fn is_usable(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.is_barred(cell)
    }

    pub(crate) fn is_barred(&self, cell: Cell) -> bool {
        self.state().twists.hooks().filter_map(|hooks| hooks.bars).any(|bars| bars(self, cell))
    }

    /// As the crow flies, or by way of wrap and portals.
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
        if self.has(Twist::Trail) {
            self.occupied.contains(cell)
        } else {
            self.has_solid_item(cell)
        }
    }

    /// `goal` if a head can get there, and otherwise a free cell that it can get to.
    pub(crate) fn within_reach(&mut self, goal: Cell) -> Option<Cell> {
        if self.search_for(goal) {
            return Some(goal);
        }
        let mut entered = core::mem::take(&mut self.twisted_mut().search.entered);
        entered.retain(|&cell| self.is_usable(cell));
        let choice = entered.get(self.state_mut().random.below(entered.len())).copied();
        self.twisted_mut().search.entered = entered;
        choice
    }

    /// Searches depth first from each head, always toward `goal` first, and for a limited time.
    pub(crate) fn search_for(&mut self, goal: Cell) -> bool {
        if !self.state().twists.hooks().any(|hooks| hooks.parts_floor) {
            return true;
        }
        let board = self.setup.board();
        let most =
            if board.is_open() { SEARCH_A_SPAN * self.span() as usize } else { SEARCH_OF_LEVEL };
        let has_trail = self.has(Twist::Trail);
        let twisted = self.twisted.as_mut().expect("a twist has asked");
        let blocked = if has_trail { &self.occupied } else { &twisted.solid };
        let Search { seen, entered, path } = &mut twisted.search;
        entered.clear();
        let is_found = self.snakes.iter().filter(|snake| snake.is_alive()).any(|snake| {
            let (mut here, most) = (snake.head, entered.len() + most);
            path.clear();
            while entered.len() < most {
                let is_new =
                    |&next: &Cell| next == goal || !(blocked.contains(next) || seen.contains(next));
                match toward(here, goal)
                    .into_iter()
                    .find_map(|way| board.ahead(here, way).filter(is_new))
                {
                    Some(next) if next == goal => return true,
                    Some(next) => {
                        seen.insert(next);
                        entered.push(next);
                        path.push(core::mem::replace(&mut here, next));
                    }
                    None if let Some(back) = path.pop() => here = back,
                    None => break,
                }
            }
            false
        });
        entered.iter().for_each(|&cell| seen.remove(cell));
        is_found
    }
}

/// Across first while the column is wrong, and away last.
#[inline]
fn toward(from: Cell, to: Cell) -> [Direction; 4] {
    let across = if to.x < from.x { Direction::Left } else { Direction::Right };
    let along = if to.y < from.y { Direction::Up } else { Direction::Down };
    let [first, second] = if to.x == from.x { [along, across] } else { [across, along] };
    [first, second, second.opposite(), first.opposite()]
}
