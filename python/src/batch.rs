//! Stepping many games of one agent each into arrays, on one thread or several.

use crate::config::Config;
use crate::episode::Episode;
use crate::step::{Cause, Step};
use crate::threads::Appendable;

/// A run of games, on the engine or in the kernel.
pub trait Batch: Send {
    fn count(&self) -> usize;
    fn has_ended(&self, index: usize) -> bool;
    fn reset(&mut self, index: usize, seed: Option<u64>);
    fn step(&mut self, index: usize, action: u8) -> Step;
    /// Steps those games of a block that only move onto an empty cell. Returns a bit for each of the
    /// others, which still need [`step`](Self::step). By default that is all of them.
    fn step_fast(&mut self, _first: usize, block: &mut StepBuffers) -> u64 {
        u64::MAX >> (BLOCK - block.actions.len())
    }
    fn mask(&self, index: usize) -> [i8; 4];
    fn score(&self, index: usize) -> i64;
    /// Writes the observations of the games from `first` on, as many as fit.
    fn observe(&self, first: usize, out: &mut [u8]);
}

/// Games that run on the engine.
pub struct Episodes<'a> {
    episodes: &'a mut [Episode],
    config: &'a Config,
    observation_bytes: usize,
}

impl<'a> Episodes<'a> {
    pub fn new(episodes: &'a mut [Episode], config: &'a Config) -> Self {
        Self { episodes, config, observation_bytes: config.observer.bytes() }
    }
}

impl Batch for Episodes<'_> {
    fn count(&self) -> usize {
        self.episodes.len()
    }

    fn has_ended(&self, index: usize) -> bool {
        self.episodes[index].history.has_ended
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        self.episodes[index].reset(self.config, seed);
    }

    fn step(&mut self, index: usize, action: u8) -> Step {
        let mut steps = [Step::default()];
        self.episodes[index].step(self.config, &[action], &mut steps);
        steps[0]
    }

    fn mask(&self, index: usize) -> [i8; 4] {
        self.episodes[index].mask(0)
    }

    fn score(&self, index: usize) -> i64 {
        self.episodes[index].snake(0).score() as i64
    }

    fn observe(&self, first: usize, out: &mut [u8]) {
        let outputs = out.chunks_exact_mut(self.observation_bytes);
        for (episode, out) in self.episodes[first..].iter().zip(outputs) {
            episode.observe(self.config, 0, out);
        }
    }
}

/// The actions of some games, and where their results go.
pub struct StepBuffers<'a> {
    /// The number of its first game among all.
    pub first: usize,
    pub actions: &'a [u8],
    pub observations: &'a mut [u8],
    pub masks: &'a mut [[i8; 4]],
    pub scores: &'a mut [i64],
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

/// The games that ended in a step.
#[derive(Default)]
pub struct Endings {
    pub causes: Vec<(usize, Cause)>,
    /// The rest is kept only for games that were reset in the same step.
    pub observations: Vec<u8>,
    pub masks: Vec<i8>,
    pub scores: Vec<i64>,
}

impl Appendable for Endings {
    fn append(&mut self, other: Self) {
        self.causes.extend(other.causes);
        self.observations.extend(other.observations);
        self.masks.extend(other.masks);
        self.scores.extend(other.scores);
    }
}

/// Games are stepped and then copied out so many at a time, while they are still in the cache.
const BLOCK: usize = u64::BITS as usize;

impl<'a> StepBuffers<'a> {
    /// Takes the first `count` games off, or all that are left.
    pub fn take(&mut self, count: usize) -> Self {
        fn front<'a, T>(all: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            all.split_off_mut(..count).expect("every array has a place for each game")
        }
        let count = count.min(self.actions.len());
        let bytes = self.observation_bytes();
        let first = self.first;
        let (actions, later_actions) = self.actions.split_at(count);
        self.actions = later_actions;
        self.first += count;
        Self {
            first,
            actions,
            observations: front(&mut self.observations, count * bytes),
            masks: front(&mut self.masks, count),
            scores: front(&mut self.scores, count),
            rewards: front(&mut self.rewards, count),
            terminated: front(&mut self.terminated, count),
            truncated: front(&mut self.truncated, count),
        }
    }

    fn observation_bytes(&self) -> usize {
        self.observations.len() / self.actions.len()
    }

    /// Games share nothing, so the results are the same however they are split among threads.
    pub fn play(
        mut self,
        games: &mut impl Batch,
        resets_at_once: bool,
        is_backward: bool,
    ) -> Endings {
        let base = self.first;
        let mut blocks = Vec::with_capacity(self.actions.len().div_ceil(BLOCK));
        while !self.actions.is_empty() {
            blocks.push(self.take(BLOCK));
        }
        if is_backward {
            blocks.reverse();
        }
        let mut endings = Endings::default();
        for block in blocks {
            block.play_block(games, base, resets_at_once, &mut endings);
        }
        endings
    }

    /// `base` is the number, among all games, of the first of `games`.
    #[inline(always)]
    fn play_block(
        mut self,
        games: &mut impl Batch,
        base: usize,
        resets_at_once: bool,
        endings: &mut Endings,
    ) {
        let bytes = self.observation_bytes();
        let start = self.first - base;
        let mut unstepped = games.step_fast(start, &mut self);
        while unstepped != 0 {
            // Take the lowest bit that is set.
            let at = unstepped.trailing_zeros() as usize;
            unstepped &= unstepped - 1;
            let index = start + at;
            let step = if games.has_ended(index) {
                games.reset(index, None);
                Step::default()
            } else {
                games.step(index, self.actions[at])
            };
            if let Some(cause) = step.cause {
                endings.causes.push((base + index, cause));
                if resets_at_once {
                    keep_final_observation(games, index, bytes, endings);
                    games.reset(index, None);
                }
            }
            self.masks[at] = games.mask(index);
            self.scores[at] = games.score(index);
            self.rewards[at] = step.reward;
            self.terminated[at] = step.terminated;
            self.truncated[at] = step.truncated;
        }
        games.observe(start, self.observations);
    }
}

#[cold]
fn keep_final_observation(games: &impl Batch, index: usize, bytes: usize, endings: &mut Endings) {
    let start = endings.observations.len();
    endings.observations.resize(start + bytes, 0);
    games.observe(index, &mut endings.observations[start..]);
    endings.masks.extend(games.mask(index));
    endings.scores.push(games.score(index));
}
