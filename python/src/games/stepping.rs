//! Steps, from the actions that Python gives to the arrays that it gets.

use numpy::{PyArray1, PyArray2, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Games, causes};
use crate::batch::{Batch, Endings, Episodes, StepBuffers};
use crate::config::Config;
use crate::episode::Episode;
use crate::observation::{Observation, Observer};
use crate::step::{Cause, Step};
use crate::threads::Appendable;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Where observations go. Planes are seen as their bytes.
pub type Bytes<'py> = PyReadwriteArrayDyn<'py, u8>;
/// An observation, a mask and a score.
pub type Sight<'py> = (Bound<'py, PyAny>, Array<'py, i8>, i64);
/// Masks and scores.
pub type Sights<'py> = (Bound<'py, PyArray2<i8>>, Array<'py, i64>);
/// A reward, whether it terminated or was truncated, and the cause.
pub type StepResult = (f64, bool, bool, Option<&'static str>);
/// Rewards, terminations, truncations and infos. Then, if games were reset in the step that ended
/// them, their last observations and sights.
pub type Results<'py> = (
    Array<'py, f64>,
    Array<'py, bool>,
    Array<'py, bool>,
    Bound<'py, PyDict>,
    Option<(Array<'py, u8>, Sights<'py>)>,
);

/// Where a step's results are gathered. Copying them out costs less than borrowing new arrays.
#[derive(Clone, Default)]
pub struct Scratch {
    masks: Vec<[i8; 4]>,
    scores: Vec<i64>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    ended: Vec<bool>,
    everyone: Vec<bool>,
}

impl Scratch {
    pub fn new(count: usize) -> Self {
        let flags = vec![false; count];
        Self {
            masks: vec![[0; 4]; count],
            scores: vec![0; count],
            rewards: vec![0.0; count],
            terminated: flags.clone(),
            truncated: flags.clone(),
            ended: flags,
            everyone: vec![true; count],
        }
    }

    /// Gymnasium's `infos` for `count` games. Under `_key` it says which games have a `key`.
    fn infos<'py>(
        &mut self,
        py: Python<'py>,
        endings: &[(usize, Cause)],
        count: usize,
    ) -> PyResult<Bound<'py, PyDict>> {
        let infos = PyDict::new(py);
        let (masks, scores) = sights(py, self.masks.as_flattened(), &self.scores)?;
        infos.set_item(intern!(py, "action_mask"), masks)?;
        infos.set_item(intern!(py, "_action_mask"), PyArray1::from_slice(py, &self.everyone))?;
        infos.set_item(intern!(py, "score"), scores)?;
        infos.set_item(intern!(py, "_score"), PyArray1::from_slice(py, &self.everyone))?;
        if !endings.is_empty() {
            self.ended.fill(false);
            for &(index, _) in endings {
                self.ended[index] = true;
            }
            infos.set_item(intern!(py, "cause"), causes::array(py, endings, count)?)?;
            infos.set_item(intern!(py, "_cause"), PyArray1::from_slice(py, &self.ended))?;
        }
        Ok(infos)
    }
}

/// All are checked before any is played, and copied, since another thread could change them.
pub fn checked(actions: &[i64]) -> PyResult<Vec<u8>> {
    let mut copy = vec![0; actions.len()];
    // One test of all their bits together lets the compiler vectorise the loop.
    let mut all_bits: i64 = 0;
    for (byte, &action) in copy.iter_mut().zip(actions) {
        *byte = action as u8;
        all_bits |= action;
    }
    if (0..4).contains(&all_bits) {
        return Ok(copy);
    }
    let action = actions.iter().find(|action| !(0..4).contains(*action)).unwrap_or(&4);
    Err(PyValueError::new_err(format!(
        "action {action} is not 0 (up), 1 (down), 2 (left) or 3 (right)"
    )))
}

/// An observation as an array, filled in by `observe`.
pub fn observation<'py>(
    py: Python<'py>,
    observer: &Observer,
    observe: impl FnOnce(&mut [u8]),
) -> PyResult<Bound<'py, PyAny>> {
    if observer.kind != Observation::Planes {
        let array = PyArrayDyn::zeros(py, observer.shape(), false);
        observe(array.readwrite().as_slice_mut()?);
        return Ok(array.into_any());
    }
    let mut bytes = vec![0; observer.bytes()];
    observe(&mut bytes);
    let numbers = bytes.as_chunks().0.iter().map(|&number| f32::from_ne_bytes(number)).collect();
    Ok(PyArray1::from_vec(py, numbers).reshape(observer.shape())?.into_any())
}

pub fn sight<'py>(
    py: Python<'py>,
    config: &Config,
    episode: &Episode,
    seat: usize,
) -> PyResult<Sight<'py>> {
    let observation = observation(py, &config.observer, |out| episode.observe(config, seat, out))?;
    Ok((
        observation,
        PyArray1::from_slice(py, &episode.mask(seat)),
        episode.snake(seat).score() as i64,
    ))
}

fn sights<'py>(py: Python<'py>, masks: &[i8], scores: &[i64]) -> PyResult<Sights<'py>> {
    Ok((
        PyArray1::from_slice(py, masks).reshape([scores.len(), 4])?,
        PyArray1::from_slice(py, scores),
    ))
}

impl Games {
    pub(super) fn for_each_batch(&mut self, mut work: impl FnMut(&dyn Batch)) {
        for kernel in &self.kernels {
            work(kernel);
        }
        if self.kernels.is_empty() {
            work(&Episodes::new(&mut self.episodes, &self.config));
        }
    }

    /// Steps the first game, with an action for each agent.
    pub(super) fn step_first(&mut self, actions: &[i64]) -> PyResult<Vec<StepResult>> {
        let actions = checked(actions)?;
        let episode = &mut self.episodes[0];
        if episode.history.has_ended {
            return Err(PyRuntimeError::new_err("no episode is running: call reset() first"));
        }
        let mut steps = vec![Step::default(); self.config.agents];
        episode.step(&self.config, &actions, &mut steps);
        let for_python = |step: Step| {
            (step.reward, step.terminated, step.truncated, step.cause.map(Cause::name))
        };
        Ok(steps.into_iter().map(for_python).collect())
    }

    pub(super) fn write_sights<'py>(
        &mut self,
        py: Python<'py>,
        mut observations: Bytes,
    ) -> PyResult<Sights<'py>> {
        let out = observations.as_slice_mut()?;
        let bytes = self.config.observer.bytes();
        let mut scores = Vec::new();
        self.for_each_batch(|games| {
            games.observe(0, &mut out[scores.len() * bytes..][..games.count() * bytes]);
            scores.extend((0..games.count()).map(|index| games.score(index)));
        });
        sights(py, self.masks().as_flattened(), &scores)
    }

    pub(super) fn step_each<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[i64],
        mut observations: Bytes,
        resets_at_once: bool,
    ) -> PyResult<Results<'py>> {
        let actions = checked(actions)?;
        let observations = observations.as_slice_mut()?;
        let mut scratch = std::mem::take(&mut self.scratch);
        let Scratch { masks, scores, rewards, terminated, truncated, .. } = &mut scratch;
        let buffers = StepBuffers {
            first: 0,
            actions: &actions,
            observations,
            masks,
            scores,
            rewards,
            terminated,
            truncated,
        };
        let played = py.detach(|| self.play(buffers, resets_at_once));
        self.scratch = scratch;

        let endings = played?;
        let infos = self.scratch.infos(py, &endings.causes, actions.len())?;
        let last = if endings.scores.is_empty() {
            None
        } else {
            let observations = PyArray1::from_vec(py, endings.observations);
            Some((observations, sights(py, &endings.masks, &endings.scores)?))
        };
        let rewards = PyArray1::from_slice(py, &self.scratch.rewards);
        let terminated = PyArray1::from_slice(py, &self.scratch.terminated);
        let truncated = PyArray1::from_slice(py, &self.scratch.truncated);
        Ok((rewards, terminated, truncated, infos, last))
    }

    fn play(&mut self, mut all: StepBuffers, resets_at_once: bool) -> PyResult<Endings> {
        let config = &*self.config;
        let per_thread = self.games_per_thread();
        // Final observations are kept in the order in which they come, so that must be forward.
        self.goes_backward = !self.goes_backward && !resets_at_once;
        let is_backward = self.goes_backward;
        let buffers = std::iter::repeat_with(|| all.take(per_thread));
        let endings = if self.kernels.is_empty() {
            let batch = |episodes| Episodes::new(episodes, config);
            let parts = self.episodes.chunks_mut(per_thread).map(batch).zip(buffers);
            self.threads.run(parts.map(|(mut games, part)| {
                move || part.play(&mut games, resets_at_once, is_backward)
            }))
        } else {
            let parts = self.kernels.iter_mut().zip(buffers);
            self.threads
                .run(parts.map(|(games, part)| move || part.play(games, resets_at_once, false)))
        };
        Ok(Endings::joined(endings?))
    }
}
