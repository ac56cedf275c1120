//! The vector of games that have several agents each.

use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tanchishe_engine::limits::SNAKES;

use super::{Games, causes, checked};
use crate::config::Config;
use crate::episode::Episode;
use crate::step::{Cause, Step};
use crate::threads::Appendable;

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
/// Rewards, terminations, truncations and infos. Then the last observations of the games that were
/// reset in the step that ended them.
pub type Results<'py> = (
    Array<'py, f64>,
    Array<'py, bool>,
    Array<'py, bool>,
    Bound<'py, PyDict>,
    Bound<'py, PyArray1<u8>>,
);

/// What a step says about some games. All but `ended` have an entry for each agent.
#[derive(Default)]
struct Report {
    steps: Vec<Step>,
    masks: Vec<[i8; 4]>,
    scores: Vec<i64>,
    alive: Vec<bool>,
    ended: Vec<bool>,
    final_observations: Vec<u8>,
}

impl Appendable for Report {
    fn append(&mut self, other: Self) {
        self.steps.extend(other.steps);
        self.masks.extend(other.masks);
        self.scores.extend(other.scores);
        self.alive.extend(other.alive);
        self.ended.extend(other.ended);
        self.final_observations.extend(other.final_observations);
    }
}

impl Report {
    fn look(&mut self, config: &Config, episode: &Episode, out: &mut [u8]) {
        observe(config, episode, out);
        for seat in 0..config.agents {
            self.masks.push(episode.mask(seat));
            self.scores.push(episode.snake(seat).score() as i64);
            self.alive.push(episode.snake(seat).crash().is_none());
        }
    }

    fn step(&mut self, config: &Config, episode: &mut Episode, actions: &[u8]) {
        let mut steps = [Step::default(); SNAKES];
        if episode.history.has_ended {
            episode.reset(config, None);
        } else {
            let was_out: [bool; SNAKES] = std::array::from_fn(|seat| {
                seat < config.agents && !episode.snake(seat).is_running()
            });
            episode.step(config, actions, &mut steps[..config.agents]);
            // An agent that is out stays terminated until the game ends, but is paid only once.
            for (step, was_out) in steps.iter_mut().zip(was_out) {
                if was_out {
                    *step = Step { reward: 0.0, truncated: false, ..*step };
                }
            }
        }
        self.steps.extend_from_slice(&steps[..config.agents]);
        self.ended.push(episode.history.has_ended);
    }

    fn infos<'py>(&self, py: Python<'py>, shape: [usize; 2]) -> PyResult<Bound<'py, PyDict>> {
        let masks = PyArray1::from_slice(py, self.masks.as_flattened());
        let infos = PyDict::new(py);
        infos.set_item(intern!(py, "action_mask"), masks.reshape([shape[0], shape[1], 4])?)?;
        infos.set_item(
            intern!(py, "score"),
            PyArray1::from_slice(py, &self.scores).reshape(shape)?,
        )?;
        infos.set_item(
            intern!(py, "alive"),
            PyArray1::from_slice(py, &self.alive).reshape(shape)?,
        )?;
        Ok(infos)
    }
}

fn observe(config: &Config, episode: &Episode, out: &mut [u8]) {
    for (seat, out) in out.chunks_exact_mut(out.len() / config.agents).enumerate() {
        episode.observe(config, seat, out);
    }
}

fn play(
    config: &Config,
    episodes: &mut [Episode],
    actions: &[u8],
    out: &mut [u8],
    resets_at_once: bool,
) -> Report {
    let mut report = Report::default();
    let outputs = out.chunks_exact_mut(out.len() / episodes.len());
    for ((episode, actions), out) in
        episodes.iter_mut().zip(actions.chunks(config.agents)).zip(outputs)
    {
        report.step(config, episode, actions);
        if episode.history.has_ended && resets_at_once {
            observe(config, episode, out);
            report.final_observations.extend_from_slice(out);
            episode.reset(config, None);
        }
        report.look(config, episode, out);
    }
    report
}

impl Games {
    pub(super) fn look_at_agents<'py>(
        &self,
        py: Python<'py>,
        out: &mut [u8],
    ) -> PyResult<Bound<'py, PyDict>> {
        let mut report = Report::default();
        let outputs = out.chunks_exact_mut(out.len() / self.episodes.len());
        for (episode, out) in self.episodes.iter().zip(outputs) {
            report.look(&self.config, episode, out);
        }
        report.infos(py, [self.episodes.len(), self.config.agents])
    }

    pub(super) fn step_every_agent<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[i64],
        out: &mut [u8],
        resets_at_once: bool,
    ) -> PyResult<Results<'py>> {
        let actions = checked(actions)?;
        let config = &*self.config;
        let shape = [self.episodes.len(), config.agents];
        let per_thread = self.games_per_thread();
        let outputs = out.chunks_mut(out.len() / shape[0] * per_thread);
        let parts = self.episodes.chunks_mut(per_thread).zip(actions.chunks(per_thread * shape[1]));
        let jobs = parts.zip(outputs).map(|((episodes, actions), out)| {
            move || play(config, episodes, actions, out, resets_at_once)
        });
        let report = Report::joined(py.detach(|| self.threads.run(jobs))?);

        let steps = || report.steps.iter();
        let causes: Vec<(usize, Cause)> =
            steps().enumerate().filter_map(|(index, step)| Some((index, step.cause?))).collect();
        let infos = report.infos(py, shape)?;
        infos.set_item(
            intern!(py, "cause"),
            causes::array(py, &causes, actions.len())?.reshape(shape)?,
        )?;
        infos.set_item(intern!(py, "ended"), PyArray1::from_slice(py, &report.ended))?;
        Ok((
            PyArray1::from_iter(py, steps().map(|step| step.reward)).reshape(&shape[..])?,
            PyArray1::from_iter(py, steps().map(|step| step.terminated)).reshape(&shape[..])?,
            PyArray1::from_iter(py, steps().map(|step| step.truncated)).reshape(&shape[..])?,
            infos,
            PyArray1::from_vec(py, report.final_observations),
        ))
    }
}
