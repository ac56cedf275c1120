//! The engine's one fast twin: many games of plain Snake in a few flat arrays.
//!
//! A game's board is its observation, and a step changes it at the head, the tail and the food.
//! A property test holds it to `Game::step`. Rules that it lacks take the engine's own path.

mod lane;
mod layout;
mod observing;

use std::sync::Arc;

use tanchishe_engine::SplitMix64;

use self::lane::{Lane, RECENT_MOVES, Window, opposite};
pub use self::layout::Layout;
use crate::batch::{Batch, StepBuffers};
use crate::config::Config;
use crate::episode::{Episode, next_seed};
use crate::marks::FOOD;
use crate::step::Step;

/// One thread's games.
#[derive(Clone)]
pub struct Kernel {
    config: Arc<Config>,
    layout: Arc<Layout>,
    lanes: Vec<Lane>,
    boards: Vec<u8>,
    /// Each snake's cells, from the tail round to the head.
    rings: Vec<u16>,
    /// Touched once in 32 moves. They let an episode on the engine catch up.
    older_moves: Vec<Vec<u64>>,
}

fn window<T>(all: &mut [T], start: usize) -> &mut Window<T> {
    all[start..].first_chunk_mut().expect("the array has padding at its end")
}

impl Kernel {
    /// Each game has ended until it is reset.
    pub fn new(config: Arc<Config>, layout: Arc<Layout>, count: usize) -> Self {
        // The last game's window must also lie inside the array.
        let padding = size_of::<Window<u8>>();
        let mut kernel = Self {
            lanes: vec![layout.lane.clone(); count],
            boards: vec![0; count * layout.board.len() + padding],
            rings: vec![0; count * layout.ring_stride + padding],
            older_moves: vec![Vec::new(); count],
            config,
            layout,
        };
        for index in 0..count {
            kernel.reset(index, Some(0));
            kernel.set_ended(index, true);
        }
        kernel
    }

    fn set_ended(&mut self, index: usize, has_ended: bool) {
        self.lanes[index].has_ended = has_ended;
        self.lanes[index].count_fast_moves(&self.layout, &self.config);
    }

    /// Plays the moves that `episode` has not seen yet, for what only the engine can answer.
    pub fn catch_up(&mut self, index: usize, episode: &mut Episode) {
        let lane = &mut self.lanes[index];
        if !lane.is_followed {
            lane.is_followed = true;
            episode.reset(&self.config, Some(lane.seed));
        }
        for tick in episode.game.ticks()..lane.ticks() {
            let action = lane.action_at(tick, &self.older_moves[index]);
            episode.step(&self.config, &[action], &mut [Step::default()]);
        }
        episode.history.has_ended = lane.has_ended;
    }

    /// Brings a game to where `episode` is.
    pub fn follow(&mut self, index: usize, episode: &Episode) {
        self.reset(index, Some(episode.history.seed));
        for &action in &episode.history.moves {
            if !self.has_ended(index) {
                self.step(index, action);
            }
        }
        self.set_ended(index, episode.history.has_ended);
        self.lanes[index].is_followed = true;
    }
}

impl Batch for Kernel {
    fn count(&self) -> usize {
        self.lanes.len()
    }

    fn has_ended(&self, index: usize) -> bool {
        self.lanes[index].has_ended
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        let layout = &*self.layout;
        let lane = &mut self.lanes[index];
        let board = window(&mut self.boards, index * layout.board.len());
        let seed = seed.unwrap_or_else(|| next_seed(lane.seed));
        *lane = Lane { seed, random: SplitMix64::new(seed), ..layout.lane };
        board[..layout.board.len()].copy_from_slice(&layout.board);
        self.rings[index * layout.ring_stride..][..layout.body.len()].copy_from_slice(&layout.body);
        // The empty cells of the start are known, so the first food needs no search.
        lane.last_food = layout.empty_cells[lane.random.below(layout.empty_cells.len())];
        board[usize::from(lane.last_food)] = FOOD;
        lane.foods = 1;
        lane.empty_cells -= 1;
        lane.serve_food(layout, board);
        lane.count_fast_moves(layout, &self.config);
    }

    /// Nine moves in ten take the fast path, and a loop with nothing else in it stays in the registers.
    #[inline(never)]
    fn step_fast(&mut self, first: usize, block: &mut StepBuffers) -> u64 {
        let layout = &*self.layout;
        let board_stride = layout.board.len();
        let ring_stride = layout.ring_stride;
        let mut boards = &mut self.boards[first * board_stride..];
        let mut rings = &mut self.rings[first * ring_stride..];
        let lanes = &mut self.lanes[first..][..block.actions.len()];
        let mut unstepped = 0;
        let games = lanes.iter_mut().zip(block.actions).zip(&mut *block.masks);
        for (at, ((lane, &action), mask)) in games.enumerate() {
            match lane.step_fast(layout, window(boards, 0), window(rings, 0), action) {
                Some(open) => {
                    *mask = open;
                    // Turning back goes straight on, so it is just as safe. `& 3` saves a bounds check.
                    let heading = lane.heading & 3;
                    mask[usize::from(opposite(heading))] = mask[usize::from(heading)];
                }
                None => unstepped |= 1 << at,
            }
            boards = &mut boards[board_stride..];
            rings = &mut rings[ring_stride..];
        }
        for (lane, score) in lanes.iter().zip(&mut *block.scores) {
            *score = i64::from(lane.eaten) * layout.food_value;
        }
        block.rewards.fill(self.config.rewards.step);
        block.terminated.fill(false);
        block.truncated.fill(false);
        unstepped
    }

    fn step(&mut self, index: usize, action: u8) -> Step {
        let layout = &*self.layout;
        let lane = &mut self.lanes[index];
        let board = window(&mut self.boards, index * layout.board.len());
        let ring = window(&mut self.rings, index * layout.ring_stride);
        let moved = lane.step(layout, board, ring, action);
        let ticks = lane.ticks();
        if ticks.is_multiple_of(RECENT_MOVES) {
            // Any later entries are left over from an earlier episode.
            self.older_moves[index].truncate((ticks / RECENT_MOVES - 1) as usize);
            self.older_moves[index].push(lane.recent_moves);
        }
        let hunger = ticks - lane.last_meal;
        let step = Step::new(&self.config, moved.ate.into(), moved.outcome, ticks, hunger);
        self.set_ended(index, step.cause.is_some());
        step
    }

    fn mask(&self, index: usize) -> [i8; 4] {
        self.lanes[index].mask(&self.layout, &self.boards[index * self.layout.board.len()..])
    }

    fn score(&self, index: usize) -> i64 {
        i64::from(self.lanes[index].eaten) * self.layout.food_value
    }

    fn observe(&self, first: usize, out: &mut [u8]) {
        self.write_observations(first, out);
    }
}
