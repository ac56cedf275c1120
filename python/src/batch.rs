//! Stepping many games of one agent each into arrays, on one thread or several.

use crate::config::Config;
use crate::episode::Episode;
use crate::step::{Cause, Step};

/// A run of games, on the engine or in the kernel.
pub trait Batch: Send {
    fn count(&self) -> usize;
    fn has_ended(&self, index: usize) -> bool;
    fn reset(&mut self, index: usize, seed: Option<u64>);
    fn step(&mut self, index: usize, action: u8) -> Step;
    /// Steps those games of a block in which nothing happens, and returns a bit for each other one.
    fn step_calmly(&mut self, _first: usize, block: &mut Share) -> u64 {
        u64::MAX >> (BLOCK - block.actions.len())
    }
    fn mask(&self, index: usize) -> [i8; 4];
    fn score(&self, index: usize) -> i64;
    /// Writes the observations of the games from `first` on, as many as fit.
    fn observe(&self, first: usize, out: &mut [u8]);
}

pub struct Episodes<'a>(pub &'a mut [Episode], pub &'a Config, pub usize);

impl Batch for Episodes<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn has_ended(&self, index: usize) -> bool {
        self.0[index].history.has_ended
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        self.0[index].reset(self.1, seed);
    }

    fn step(&mut self, index: usize, action: u8) -> Step {
        let mut steps = [Step::default()];
        self.0[index].step(self.1, &[action], &mut steps);
        steps[0]
    }

    fn mask(&self, index: usize) -> [i8; 4] {
        self.0[index].mask(0)
    }

    fn score(&self, index: usize) -> i64 {
        self.0[index].snake(0).score() as i64
    }

    fn observe(&self, first: usize, out: &mut [u8]) {
        for (episode, out) in self.0[first..].iter().zip(out.chunks_exact_mut(self.2)) {
            episode.observe(self.1, 0, out);
        }
    }
}

/// The actions of some games, and where their results go.
pub struct Share<'a> {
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

impl Endings {
    pub fn append(&mut self, other: Self) {
        self.causes.extend(other.causes);
        self.observations.extend(other.observations);
        self.masks.extend(other.masks);
        self.scores.extend(other.scores);
    }
}

/// Games are stepped and then copied out so many at a time, while they are still in the cache.
const BLOCK: usize = u64::BITS as usize;

impl<'a> Share<'a> {
    /// Takes the first `count` games off, or all that are left.
    pub fn take(&mut self, count: usize) -> Self {
        fn front<'a, T>(all: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            all.split_off_mut(..count).expect("every array has a place for each game")
        }
        let (count, bytes) = (count.min(self.actions.len()), self.bytes());
        let actions;
        (actions, self.actions) = self.actions.split_at(count);
        self.first += count;
        Self {
            first: self.first - count,
            actions,
            observations: front(&mut self.observations, count * bytes),
            masks: front(&mut self.masks, count),
            scores: front(&mut self.scores, count),
            rewards: front(&mut self.rewards, count),
            terminated: front(&mut self.terminated, count),
            truncated: front(&mut self.truncated, count),
        }
    }

    fn bytes(&self) -> usize {
        self.observations.len() / self.actions.len()
    }

    /// Games share nothing, so the results are the same however they are split among threads.
    pub fn play(mut self, games: &mut impl Batch, resets_at_once: bool) -> Endings {
        let (mut endings, bytes, base) = (Endings::default(), self.bytes(), self.first);
        while !self.actions.is_empty() {
            let mut block = self.take(BLOCK);
            let mut eventful = games.step_calmly(block.first - base, &mut block);
            while eventful != 0 {
                let at = eventful.trailing_zeros() as usize;
                eventful &= eventful - 1;
                let (index, mut step) = (block.first - base + at, Step::default());
                if games.has_ended(index) {
                    games.reset(index, None);
                } else {
                    step = games.step(index, block.actions[at]);
                }
                if let Some(cause) = step.cause {
                    endings.causes.push((base + index, cause));
                    if resets_at_once {
                        keep_last_sight(games, index, bytes, &mut endings);
                        games.reset(index, None);
                    }
                }
                (block.masks[at], block.scores[at]) = (games.mask(index), games.score(index));
                (block.rewards[at], block.terminated[at], block.truncated[at]) =
                    (step.reward, step.terminated, step.truncated);
            }
            games.observe(block.first - base, block.observations);
        }
        endings
    }
}

#[cold]
fn keep_last_sight(games: &impl Batch, index: usize, bytes: usize, endings: &mut Endings) {
    let start = endings.observations.len();
    endings.observations.resize(start + bytes, 0);
    games.observe(index, &mut endings.observations[start..]);
    endings.masks.extend(games.mask(index));
    endings.scores.push(games.score(index));
}
