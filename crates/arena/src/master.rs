//! `master`, the strongest opponent. `docs/search.md` explains it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod evaluation;
mod features;
mod flood;
mod network;
mod ordering;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use self::evaluation::Evaluator;
pub use self::features::{FEATURES, Features, NAMES};
pub use self::network::{HIDDEN, Kind, Network, Networks, SCORE_PER_LOGIT};
use self::search::{Limits, Search};
use self::table::Table;
use crate::position::{Position, Sizes, Terrain, with_sizes};
use crate::{Board, Effort, Move, Settings};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The best move if the rivals know it.
    pub way: Move,
    /// If that one loses, a move that lives unless they guess it.
    pub gamble: Option<Move>,
    /// The log-odds of winning, times [`SCORE_PER_LOGIT`]. A forced end is beyond any such odds.
    pub score: i32,
    /// The turns of the last search, which may have been cut short.
    pub depth: u32,
    /// How many positions were made, on all threads.
    pub positions: u64,
}

pub struct Master<'a> {
    pub networks: &'a Networks,
    pub effort: Effort,
    pub is_late: &'a (dyn Fn() -> bool + Sync),
}

impl Master<'_> {
    /// `None` if the snake is dead, or if no game could have led to this board.
    pub fn think(
        &self,
        settings: &Settings,
        board: &Board,
        seat: usize,
        seed: u64,
    ) -> Option<Thought> {
        let board = &seen_from(board, seat)?;
        with_sizes(settings, board.snakes.len(), Thinking { master: self, settings, board, seed })
    }
}

/// The network that would judge a board for a seat, and its inputs.
pub fn features(settings: &Settings, board: &Board, seat: usize) -> Option<(Kind, Features)> {
    let board = &seen_from(board, seat)?;
    with_sizes(settings, board.snakes.len(), Measuring { settings, board })
}

/// The search's own snake is always in seat 0. Without the dead, a game's last two get the
/// position of a duel, which is the fastest.
fn seen_from(board: &Board, seat: usize) -> Option<Board> {
    let own = board.snakes.get(seat).filter(|snake| snake.is_alive())?;
    let rivals = board.living().filter(|&(other, _)| other != seat).map(|(_, snake)| snake);
    let snakes = std::iter::once(own).chain(rivals).cloned().collect();
    Some(Board { snakes, food: board.food.clone(), hazards: board.hazards.clone() })
}

struct Thinking<'a> {
    master: &'a Master<'a>,
    settings: &'a Settings,
    board: &'a Board,
    seed: u64,
}

impl Sizes for Thinking<'_> {
    type Output = Option<Thought>;

    /// Every thread searches the same position. They help each other only through the table.
    fn run<const WORDS: usize, const SEATS: usize>(self) -> Option<Thought> {
        let Self { master, settings, board, seed } = self;
        let terrain = Terrain::<WORDS>::new(settings, &board.hazards);
        let position = Position::<WORDS, SEATS>::new(&terrain, board)?;
        let table = Table::for_effort(master.effort, settings.timeout_ms);
        // There is no use in spending time on the only move.
        let has_choice = position.open_moves(&terrain, 0).len() > 1;
        let positions = master.effort.positions().unwrap_or(if has_choice { u64::MAX } else { 0 });
        let is_done = AtomicBool::new(false);
        let must_stop = || is_done.load(Ordering::Relaxed) || (master.is_late)();
        let search = |thread: usize| {
            let limits = Limits { positions, is_late: &must_stop };
            let evaluator = Evaluator::new(&terrain, &position, master.networks);
            Search::new(&terrain, &position, evaluator, &table, limits)
                .deepen(seed.wrapping_add(thread as u64))
        };
        std::thread::scope(|scope| {
            // If the system has no thread to give, the search does without it.
            let spawn =
                |thread| std::thread::Builder::new().spawn_scoped(scope, move || search(thread));
            let helpers: Vec<_> = (1..master.effort.threads()).flat_map(spawn).collect();
            let mut thought = search(0);
            is_done.store(true, Ordering::Relaxed);
            for helper in helpers {
                thought.positions += helper.join().map_or(0, |thought| thought.positions);
            }
            Some(thought)
        })
    }
}

struct Measuring<'a> {
    settings: &'a Settings,
    board: &'a Board,
}

impl Sizes for Measuring<'_> {
    type Output = Option<(Kind, Features)>;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Self::Output {
        let terrain = Terrain::<WORDS>::new(self.settings, &self.board.hazards);
        let position = Position::<WORDS, SEATS>::new(&terrain, self.board)?;
        let rival = features::nearest_rival(&position, &terrain);
        let flood = flood::flood(&position, &terrain, rival);
        Some((Kind::of(&position, &terrain), features::of(&position, &terrain, &flood, rival)))
    }
}
