//! The rules of one game in the kernel.

use tanchishe_engine::{Outcome, SplitMix64};

use super::layout::Layout;
use crate::config::Config;
use crate::marks::{BODY, EMPTY, FOOD, HEAD, TAIL, WALL};

/// How many moves fit in a `u64`, at two bits each.
pub const RECENT_MOVES: u64 = 32;

/// A game's own part of an array, and what follows it. Any `u16` is an index, so none is checked.
pub type Window<T> = [T; 1 << 16];

/// By mark, whether the head may move onto it while no growth is owed.
const ENTERABLE: [i8; 256] = {
    let mut table = [0; 256];
    table[EMPTY as usize] = 1;
    table[FOOD as usize] = 1;
    table[TAIL as usize] = 1;
    table
};

/// Directions are numbered up, down, left, right, so opposites differ only in the lowest bit.
#[inline(always)]
pub fn opposite(way: u8) -> u8 {
    way ^ 1
}

#[inline(always)]
fn are_opposite(one: u8, other: u8) -> bool {
    one ^ other == 1
}

/// What came of one step.
pub struct Moved {
    pub outcome: Outcome,
    pub ate: bool,
}

/// One game's state, apart from its board and its ring. It fills exactly one cache line.
#[derive(Clone)]
#[repr(align(64))]
pub struct Lane {
    pub seed: u64,
    pub random: SplitMix64,
    /// The ticks that will have been played when `fast_moves` reaches zero. Counting this way saves
    /// the fast path an addition.
    pub fast_until: u64,
    pub last_meal: u64,
    /// The last [`RECENT_MOVES`] actions, with the newest in the lowest bits.
    pub recent_moves: u64,
    /// Growth still to come. It saturates, but only above the area of any board here.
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
    /// Where the newest food was served.
    pub last_food: u16,
    pub heading: u8,
    /// How many more moves may take [`step_fast`](Self::step_fast).
    pub fast_moves: u8,
    pub has_crashed: bool,
    pub has_ended: bool,
    /// Whether its episode on the engine has been told of this game.
    pub is_followed: bool,
}

impl Lane {
    pub fn ticks(&self) -> u64 {
        self.fast_until - u64::from(self.fast_moves)
    }

    /// The action that was given at `tick`. `older_moves` has `recent_moves` as it was each time
    /// that it filled up.
    pub fn action_at(&self, tick: u64, older_moves: &[u64]) -> u8 {
        let age = self.ticks() - 1 - tick;
        let bits = if age < RECENT_MOVES {
            self.recent_moves >> (2 * age)
        } else {
            let later_in_word = RECENT_MOVES - 1 - tick % RECENT_MOVES;
            older_moves[(tick / RECENT_MOVES) as usize] >> (2 * later_in_word)
        };
        (bits & 3) as u8
    }

    /// The fast path, for a move onto an empty cell. Returns the mask after the move, or `None`,
    /// with nothing changed, if the move needs [`step`](Self::step).
    #[inline(always)]
    pub fn step_fast(
        &mut self,
        layout: &Layout,
        board: &mut Window<u8>,
        ring: &mut Window<u16>,
        action: u8,
    ) -> Option<[i8; 4]> {
        // A quarter of all random actions turn back, so a branch would often be mispredicted.
        let turns_back = are_opposite(action, self.heading);
        // `& 3` saves a bounds check.
        let way = std::hint::select_unpredictable(turns_back, self.heading, action) & 3;
        let target = layout.next[usize::from(self.head)][usize::from(way)];
        if self.fast_moves == 0 || board[usize::from(target)] != EMPTY {
            return None;
        }
        self.fast_moves -= 1;
        self.recent_moves = self.recent_moves << 2 | u64::from(action);
        self.advance(layout, board, ring, way, target, false);
        let [up, down, left, right] = &layout.next[usize::from(target)];
        let admits = |cell: &u16| ENTERABLE[usize::from(board[usize::from(*cell)])];
        Some([admits(up), admits(down), admits(left), admits(right)])
    }

    /// The general path, for any step.
    pub fn step(
        &mut self,
        layout: &Layout,
        board: &mut Window<u8>,
        ring: &mut Window<u16>,
        action: u8,
    ) -> Moved {
        let way = self.heading_after(layout, action, self.ticks() == 0);
        let target = layout.next[usize::from(self.head)][usize::from(way)];
        let mark = board[usize::from(target)];
        self.fast_until = self.ticks() + 1;
        self.fast_moves = 0;
        self.recent_moves = self.recent_moves << 2 | u64::from(action);
        if !self.admits(mark) {
            self.has_crashed = true;
            let outcome = if target == self.head { Outcome::Wall } else { Outcome::OwnBody };
            return Moved { outcome, ate: false };
        }

        let eats = mark == FOOD;
        let is_owed = self.owed > 0;
        self.advance(layout, board, ring, way, target, eats || is_owed);
        if !eats {
            self.owed -= u16::from(is_owed);
            self.empty_cells -= u16::from(is_owed);
            return Moved { outcome: Outcome::Running, ate: false };
        }
        self.eaten += 1;
        self.foods -= 1;
        self.last_meal = self.ticks();
        self.owed = self.owed.saturating_add(layout.growth) - 1;
        self.serve_food(layout, board);
        let has_won = self.foods == 0 || u32::from(self.eaten) >= layout.goal;
        let outcome = if has_won { Outcome::Won } else { Outcome::Running };
        Moved { outcome, ate: true }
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
        self.head = target;
        self.heading = way;
    }

    /// As the engine does: one draw picks one of the empty cells, in row-major order.
    pub fn serve_food(&mut self, layout: &Layout, board: &mut Window<u8>) {
        while u32::from(self.foods) < layout.foods && self.empty_cells > 0 {
            self.last_food = nth_empty(board, self.random.below(self.empty_cells.into())) as u16;
            board[usize::from(self.last_food)] = FOOD;
            self.foods += 1;
            self.empty_cells -= 1;
        }
    }

    /// The way that an action takes the snake. One that turns back into the neck goes straight on.
    fn heading_after(&self, layout: &Layout, action: u8, is_at_start: bool) -> u8 {
        // A level may start a snake with its neck beside its head. After a move the neck is behind it.
        let turns_back = if is_at_start {
            layout.ignored_at_start[usize::from(action)]
        } else {
            are_opposite(action, self.heading)
        };
        if turns_back { self.heading } else { action }
    }

    fn admits(&self, mark: u8) -> bool {
        ENTERABLE[usize::from(mark)] == 1 && (mark != TAIL || self.owed == 0)
    }

    /// Which actions are safe. It must agree with `Marks::safe_ways`, which on a plain board takes
    /// no notice of a crash.
    pub fn mask(&self, layout: &Layout, board: &[u8]) -> [i8; 4] {
        self.open_ways(layout, board, self.has_crashed && !layout.is_plain).map(i8::from)
    }

    /// What the engine says of each way.
    #[inline]
    pub fn safe_ways(&self, layout: &Layout, board: &[u8]) -> [bool; 4] {
        self.open_ways(layout, board, self.has_crashed)
    }

    /// A crash takes a tick but does not move the snake, whose body is then no obstacle.
    #[inline]
    fn open_ways(&self, layout: &Layout, board: &[u8], has_crashed: bool) -> [bool; 4] {
        let around = layout.next[usize::from(self.head)].map(|cell| board[usize::from(cell)]);
        let is_open = around
            .map(|mark| if has_crashed { mark != WALL && mark != HEAD } else { self.admits(mark) });
        let is_at_start = self.ticks() == u64::from(has_crashed);
        [0, 1, 2, 3]
            .map(|action| is_open[usize::from(self.heading_after(layout, action, is_at_start))])
    }

    /// Sets `fast_moves`. The fast path stops short of any move that may truncate the game or that
    /// fills `recent_moves`.
    pub fn count_fast_moves(&mut self, layout: &Layout, config: &Config) {
        let ticks = self.ticks();
        let next_event = (RECENT_MOVES - ticks % RECENT_MOVES)
            .min(config.max_steps_without_food.saturating_sub(ticks - self.last_meal))
            .min(config.max_episode_steps.saturating_sub(ticks));
        let needs_general_path =
            self.has_ended || self.owed > 0 || (ticks == 0 && !layout.starts_straight);
        self.fast_moves = if needs_general_path { 0 } else { next_event.saturating_sub(1) as u8 };
        self.fast_until = ticks + u64::from(self.fast_moves);
    }
}

/// The index of the `n`th empty cell, counting from 0. The board must have that many.
fn nth_empty(board: &[u8], mut n: usize) -> usize {
    // Whole pieces are counted a vector at a time.
    const PIECE: usize = 32;
    let mut start = 0;
    for piece in board.as_chunks::<PIECE>().0 {
        let empty = usize::from(piece.iter().map(|&mark| u8::from(mark == EMPTY)).sum::<u8>());
        if n < empty {
            break;
        }
        start += PIECE;
        n -= empty;
    }
    (start..board.len()).filter(|&cell| board[cell] == EMPTY).nth(n).expect("it was counted")
}

const _: () = assert!(size_of::<Lane>() == 64);
