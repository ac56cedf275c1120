//! Stepping many episodes into arrays that Python owns.

use numpy::{PyReadwriteArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::config::Config;
use crate::episode::{Episode, Step};

/// What agents are told of each position.
#[derive(FromPyObject)]
pub struct SightArrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, i8>,
    PyReadwriteArray1<'py, i64>,
);

pub struct Sights<'a> {
    observations: &'a mut [u8],
    masks: &'a mut [i8],
    scores: &'a mut [i64],
}

impl SightArrays<'_> {
    pub fn slices(&mut self) -> PyResult<Sights<'_>> {
        Ok(Sights {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            scores: self.2.as_slice_mut()?,
        })
    }
}

impl<'a> Sights<'a> {
    #[inline(always)]
    pub fn write(&mut self, index: usize, episode: &Episode, config: &Config, bytes: usize) {
        episode.observe(config, &mut self.observations[index * bytes..][..bytes]);
        self.masks[index * 4..][..4].copy_from_slice(&episode.mask());
        self.scores[index] = episode.score();
    }

    fn split_at(self, count: usize, bytes: usize) -> (Self, Self) {
        let (observations, masks, scores) = (
            self.observations.split_at_mut(count * bytes),
            self.masks.split_at_mut(count * 4),
            self.scores.split_at_mut(count),
        );
        (
            Self { observations: observations.0, masks: masks.0, scores: scores.0 },
            Self { observations: observations.1, masks: masks.1, scores: scores.1 },
        )
    }
}

/// Some episodes, each with its action and its place in the results.
pub struct Work<'a> {
    pub episodes: &'a mut [Episode],
    pub actions: &'a [u8],
    pub sights: Sights<'a>,
    /// Arguments if an episode resets in the step that ends it: where its last position goes.
    pub last_sights: Option<Sights<'a>>,
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

impl Work<'_> {
    /// Episodes share nothing, so the results are the same however they are split among threads.
    pub fn run(mut self, config: &Config, bytes: usize, threads: usize) {
        if threads > 1 {
            let (first, second) = self.split(bytes, threads / 2, threads);
            rayon::join(
                || first.run(config, bytes, threads / 2),
                || second.run(config, bytes, threads - threads / 2),
            );
            return;
        }
        for (index, (episode, &action)) in self.episodes.iter_mut().zip(self.actions).enumerate() {
            let mut step = Step::default();
            if episode.has_ended {
                episode.reset(config, None);
            } else {
                step = episode.step(config, action);
                if let Some(last) = self.last_sights.as_mut().filter(|_| episode.has_ended) {
                    last.write(index, episode, config, bytes);
                    episode.reset(config, None);
                }
            }
            self.sights.write(index, episode, config, bytes);
            (self.rewards[index], self.terminated[index], self.truncated[index]) =
                (step.reward, step.terminated, step.truncated);
        }
    }

    fn split(self, bytes: usize, share: usize, whole: usize) -> (Self, Self) {
        let count = self.episodes.len() * share / whole;
        let (episodes, actions) = (self.episodes.split_at_mut(count), self.actions.split_at(count));
        let (sights, last) = (
            self.sights.split_at(count, bytes),
            self.last_sights.map(|last| last.split_at(count, bytes)).unzip(),
        );
        let (rewards, terminated, truncated) = (
            self.rewards.split_at_mut(count),
            self.terminated.split_at_mut(count),
            self.truncated.split_at_mut(count),
        );
        (
            Self {
                episodes: episodes.0,
                actions: actions.0,
                sights: sights.0,
                last_sights: last.0,
                rewards: rewards.0,
                terminated: terminated.0,
                truncated: truncated.0,
            },
            Self {
                episodes: episodes.1,
                actions: actions.1,
                sights: sights.1,
                last_sights: last.1,
                rewards: rewards.1,
                terminated: terminated.1,
                truncated: truncated.1,
            },
        )
    }
}
