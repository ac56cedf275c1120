//! The engine's one fast twin: many games of plain Snake in a few flat arrays.
//!
//! A game's board is its observation, and a step changes it at the head, the tail and the food.
//! A property test holds it to `Game::step`. Rules that it lacks take the engine's own path.

mod lane;
mod layout;

use std::sync::Arc;

use tanchishe_engine::SplitMix64;

use self::lane::{Lane, RECENT_MOVES, Window};
pub use self::layout::Layout;
use crate::batch::{Batch, Share};
use crate::config::Config;
use crate::episode::{Episode, next_seed};
use crate::marks::{FOOD, copy_window};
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
    all[start..].first_chunk_mut().expect("the array has room at its end")
}

impl Kernel {
    /// Each game has ended until it is reset.
    pub fn new(config: Arc<Config>, layout: Arc<Layout>, count: usize) -> Self {
        let room = size_of::<Window<u8>>();
        let mut kernel = Self {
            lanes: vec![layout.lane.clone(); count],
            boards: vec![0; count * layout.board.len() + room],
            rings: vec![0; count * layout.ring_stride + room],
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
        self.lanes[index].count_calm(&self.layout, &self.config);
    }

    /// Plays the moves that `episode` has not seen yet, for what only the engine can answer.
    pub fn catch_up(&mut self, index: usize, episode: &mut Episode) {
        let (lane, older) = (&mut self.lanes[index], &self.older_moves[index]);
        if !std::mem::replace(&mut lane.is_followed, true) {
            episode.reset(&self.config, Some(lane.seed));
        }
        for tick in episode.game.ticks()..lane.ticks() {
            let (moves, moves_since) = match lane.ticks() - 1 - tick {
                since @ ..RECENT_MOVES => (lane.recent_moves, since),
                _ => {
                    (older[(tick / RECENT_MOVES) as usize], RECENT_MOVES - 1 - tick % RECENT_MOVES)
                }
            };
            episode.step(
                &self.config,
                &[(moves >> (2 * moves_since) & 3) as u8],
                &mut [Step::default()],
            );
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
        let (layout, lane) = (&*self.layout, &mut self.lanes[index]);
        let board = window(&mut self.boards, index * layout.board.len());
        let seed = seed.unwrap_or_else(|| next_seed(lane.seed));
        *lane = Lane { seed, random: SplitMix64::new(seed), ..layout.lane };
        board[..layout.board.len()].copy_from_slice(&layout.board);
        self.rings[index * layout.ring_stride..][..layout.body.len()].copy_from_slice(&layout.body);
        // The empty cells of the start are known, so the first food needs no search.
        board[usize::from(layout.empty_cells[lane.random.below(layout.empty_cells.len())])] = FOOD;
        (lane.foods, lane.empty_cells) = (1, lane.empty_cells - 1);
        lane.serve_food(layout, board);
        lane.count_calm(layout, &self.config);
    }

    /// Nine moves in ten are calm, and a loop with nothing else in it stays in the registers.
    #[inline(never)]
    fn step_calmly(&mut self, first: usize, block: &mut Share) -> u64 {
        let (layout, mut eventful) = (&*self.layout, 0);
        let (cells, places) = (layout.board.len(), layout.ring_stride);
        let (mut boards, mut rings) =
            (&mut self.boards[first * cells..], &mut self.rings[first * places..]);
        let lanes = &mut self.lanes[first..][..block.actions.len()];
        for (at, ((lane, &action), mask)) in
            lanes.iter_mut().zip(block.actions).zip(&mut *block.masks).enumerate()
        {
            match lane.step_calmly(layout, window(boards, 0), window(rings, 0), action) {
                Some(open) => {
                    *mask = open;
                    mask[usize::from(lane.heading & 3 ^ 1)] = mask[usize::from(lane.heading & 3)];
                }
                None => eventful |= 1 << at,
            }
            (boards, rings) = (&mut boards[cells..], &mut rings[places..]);
        }
        for (lane, score) in lanes.iter().zip(&mut *block.scores) {
            *score = i64::from(lane.eaten) * layout.food_value;
        }
        block.rewards.fill(self.config.rewards[3]);
        block.terminated.fill(false);
        block.truncated.fill(false);
        eventful
    }

    fn step(&mut self, index: usize, action: u8) -> Step {
        let (layout, lane) = (&*self.layout, &mut self.lanes[index]);
        let board = window(&mut self.boards, index * layout.board.len());
        let (outcome, eats) =
            lane.step(layout, board, window(&mut self.rings, index * layout.ring_stride), action);
        let ticks = lane.ticks();
        if ticks.is_multiple_of(RECENT_MOVES) {
            // What lies beyond is an earlier episode's.
            self.older_moves[index].truncate((ticks / RECENT_MOVES - 1) as usize);
            self.older_moves[index].push(lane.recent_moves);
        }
        let step = Step::new(&self.config, eats.into(), outcome, ticks, ticks - lane.last_meal);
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
        let (layout, boards) = (&*self.layout, &self.boards[first * self.layout.board.len()..]);
        let Some(bytes) = layout.window_bytes else {
            return out.copy_from_slice(&boards[..out.len()]);
        };
        let games = self.lanes[first..].iter().zip(boards.chunks_exact(layout.board.len()));
        for ((lane, board), out) in games.zip(out.chunks_exact_mut(bytes)) {
            copy_window(board, lane.head.into(), layout.stride, out);
        }
    }
}
