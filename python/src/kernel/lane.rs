//! The rules of one game in the kernel.

use tanchishe_engine::{Outcome, SplitMix64};

use super::layout::Layout;
use crate::config::Config;
use crate::marks::{BODY, EMPTY, FOOD, HEAD, TAIL, WALL};

/// Two bits each fill a `u64`.
pub const RECENT_MOVES: u64 = 32;

/// A game's own part of an array, and what follows it. Any `u16` is an index, so none is checked.
pub type Window<T> = [T; 1 << 16];

/// By mark, whether the head may move onto it while no growth is owed.
const ENTERABLE: [i8; 256] = {
    let mut table = [0; 256];
    (table[EMPTY as usize], table[FOOD as usize], table[TAIL as usize]) = (1, 1, 1);
    table
};

/// All that a game is, but for its board and its ring. It is one line of the cache.
#[derive(Clone)]
#[repr(align(64))]
pub struct Lane {
    pub seed: u64,
    pub random: SplitMix64,
    /// The ticks that will have been played when the calm is over.
    pub calm_until: u64,
    pub last_meal: u64,
    /// The last is in the lowest bits.
    pub recent_moves: u64,
    /// It stops at more cells than any board here has.
    pub owed: u16,
    /// Cells are indexes into the board.
    pub head: u16,
    pub tail: u16,
    /// Places in the ring.
    pub head_at: u16,
    pub tail_at: u16,
    pub eaten: u16,
    pub foods: u16,
    pub empty_cells: u16,
    pub heading: u8,
    /// For so many moves, one onto an empty cell needs no more than `slide`.
    pub calm: u8,
    pub has_crashed: bool,
    pub has_ended: bool,
    /// Whether its episode on the engine has been told of this game.
    pub is_followed: bool,
}

impl Lane {
    pub fn ticks(&self) -> u64 {
        self.calm_until - u64::from(self.calm)
    }

    /// The whole step, if it is a calm one. Returns the mask after it.
    #[inline(always)]
    pub fn step_calmly(
        &mut self,
        layout: &Layout,
        board: &mut Window<u8>,
        ring: &mut Window<u16>,
        action: u8,
    ) -> Option<[i8; 4]> {
        // A quarter of all random actions turn back, which no branch could foresee.
        let way =
            std::hint::select_unpredictable(action ^ self.heading == 1, self.heading, action) & 3;
        let target = layout.next[usize::from(self.head)][usize::from(way)];
        if self.calm == 0 || board[usize::from(target)] != EMPTY {
            return None;
        }
        self.calm -= 1;
        self.recent_moves = self.recent_moves << 2 | u64::from(action);
        self.advance(layout, board, ring, way, target, false);
        let [up, down, left, right] = &layout.next[usize::from(target)];
        let admits = |cell: &u16| ENTERABLE[usize::from(board[usize::from(*cell)])];
        Some([admits(up), admits(down), admits(left), admits(right)])
    }

    /// Any step. Returns how the game stands, and whether the snake ate.
    pub fn step(
        &mut self,
        layout: &Layout,
        board: &mut Window<u8>,
        ring: &mut Window<u16>,
        action: u8,
    ) -> (Outcome, bool) {
        let way = if self.ignores(layout, action) { self.heading } else { action };
        let target = layout.next[usize::from(self.head)][usize::from(way)];
        let mark = board[usize::from(target)];
        (self.calm_until, self.calm) = (self.ticks() + 1, 0);
        self.recent_moves = self.recent_moves << 2 | u64::from(action);
        if !self.admits(mark) {
            self.has_crashed = true;
            return (if target == self.head { Outcome::Wall } else { Outcome::OwnBody }, false);
        }

        let (eats, is_owed) = (mark == FOOD, self.owed > 0);
        self.advance(layout, board, ring, way, target, eats || is_owed);
        if !eats {
            self.owed -= u16::from(is_owed);
            self.empty_cells -= u16::from(is_owed);
            return (Outcome::Running, false);
        }
        (self.eaten, self.foods, self.last_meal) = (self.eaten + 1, self.foods - 1, self.ticks());
        self.owed = self.owed.saturating_add(layout.growth) - 1;
        self.serve_food(layout, board);
        let has_won = self.foods == 0 || u32::from(self.eaten) >= layout.goal;
        (if has_won { Outcome::Won } else { Outcome::Running }, true)
    }

    #[inline(always)]
    fn advance(
        &mut self,
        layout: &Layout,
        board: &mut Window<u8>,
        ring: &mut Window<u16>,
        way: u8,
        target: u16,
        grows: bool,
    ) {
        board[usize::from(self.head)] = BODY;
        self.head_at = self.head_at.wrapping_add(1) & layout.ring_mask;
        ring[usize::from(self.head_at)] = target;
        if !grows {
            board[usize::from(self.tail)] = EMPTY;
            self.tail_at = self.tail_at.wrapping_add(1) & layout.ring_mask;
            self.tail = ring[usize::from(self.tail_at)];
        }
        board[usize::from(self.tail)] = TAIL;
        board[usize::from(target)] = HEAD;
        (self.head, self.heading) = (target, way);
    }

    /// As the engine does: one draw picks one of the empty cells, in row-major order.
    pub fn serve_food(&mut self, layout: &Layout, board: &mut Window<u8>) {
        while u32::from(self.foods) < layout.foods && self.empty_cells > 0 {
            board[nth_empty(board, self.random.below(self.empty_cells.into()))] = FOOD;
            (self.foods, self.empty_cells) = (self.foods + 1, self.empty_cells - 1);
        }
    }

    /// Whether an action turns back, and so goes straight on. A start may have its neck at its side.
    fn ignores(&self, layout: &Layout, action: u8) -> bool {
        let is_at_start = self.ticks() == u64::from(self.has_crashed && !layout.is_plain);
        if is_at_start {
            layout.ignored_at_start[usize::from(action)]
        } else {
            action ^ self.heading == 1
        }
    }

    fn admits(&self, mark: u8) -> bool {
        ENTERABLE[usize::from(mark)] == 1 && (mark != TAIL || self.owed == 0)
    }

    /// As `Marks::safe_ways`, where only on a plain board does a crashed snake stand in its own way.
    pub fn mask(&self, layout: &Layout, board: &[u8]) -> [i8; 4] {
        let around = layout.next[usize::from(self.head)].map(|cell| board[usize::from(cell)]);
        let is_cleared = self.has_crashed && !layout.is_plain;
        let is_open = around
            .map(|mark| if is_cleared { mark != WALL && mark != HEAD } else { self.admits(mark) });
        let way = |action| if self.ignores(layout, action) { self.heading } else { action };
        [0, 1, 2, 3].map(|action| is_open[usize::from(way(action))].into())
    }

    /// Counts the moves before one that may truncate the game, or fills `recent_moves`.
    pub fn count_calm(&mut self, layout: &Layout, config: &Config) {
        let ticks = self.ticks();
        let next_event = (RECENT_MOVES - ticks % RECENT_MOVES)
            .min(config.patience.saturating_sub(ticks - self.last_meal))
            .min(config.most_steps.saturating_sub(ticks));
        let is_special = self.has_ended || self.owed > 0 || (ticks == 0 && !layout.starts_straight);
        self.calm = if is_special { 0 } else { next_event.saturating_sub(1) as u8 };
        self.calm_until = ticks + u64::from(self.calm);
    }
}

/// There is such a cell.
fn nth_empty(board: &[u8], mut n: usize) -> usize {
    // Whole pieces are counted a vector at a time.
    const PIECE: usize = 32;
    let mut start = 0;
    for piece in board.as_chunks::<PIECE>().0 {
        let empty = usize::from(piece.iter().map(|&mark| u8::from(mark == EMPTY)).sum::<u8>());
        if n < empty {
            break;
        }
        (start, n) = (start + PIECE, n - empty);
    }
    (start..board.len()).filter(|&cell| board[cell] == EMPTY).nth(n).expect("it was counted")
}

const _: () = assert!(size_of::<Lane>() == 64);
