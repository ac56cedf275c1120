//! The games behind one environment, as the Python half calls them.

mod agents;
mod causes;
mod stepping;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub use self::stepping::{Sight, checked, observation};
use crate::batch::Batch;
use crate::config::{Arguments, Config};
use crate::episode::{Aside, Episode, History};
use crate::kernel::{Kernel, Layout};
use crate::marks::Marks;
use crate::observation::{Observation, Observer};
use crate::threads::Threads;

/// A seed, the moves, and whether the episode has ended.
type Played = (u64, Vec<u8>, bool);
/// Each with its tick: the seat whose expert was asked, or else a new seed.
type Asides = Vec<(u64, Option<usize>, u64)>;

#[pyclass(module = "tanchishe_gym._native")]
#[derive(Clone)]
pub struct Games {
    pub config: Arc<Config>,
    /// With kernels, each lags behind until [`episode`](Self::episode) asks for it.
    episodes: Vec<Episode>,
    /// One for each thread, or none.
    kernels: Vec<Kernel>,
    threads: Threads,
    /// A thousand games on the engine are a little more than a cache holds. So steps go through
    /// them forward and backward by turns, and each begins with those that the last one left there.
    goes_backward: bool,
    scratch: stepping::Scratch,
}

/// A kernel for each thread. There are none for a single game, or for rules that the kernel lacks.
fn new_kernels(config: &Arc<Config>, count: usize, threads: usize) -> Vec<Kernel> {
    let mut kernels = Vec::new();
    if count > 1
        && !config.has_seat_axis
        && let Some(layout) = Layout::new(config)
    {
        let layout = Arc::new(layout);
        let per_thread = count.div_ceil(threads);
        for first in (0..count).step_by(per_thread) {
            let games = per_thread.min(count - first);
            kernels.push(Kernel::new(config.clone(), layout.clone(), games));
        }
    }
    kernels
}

fn plain_history(episode: &Episode) -> (Played, Asides) {
    let plain = |(tick, aside)| match aside {
        Aside::AskedExpert { seat } => (tick, Some(seat), 0),
        Aside::Reseeded(seed) => (tick, None, seed),
    };
    let History { seed, moves, asides, has_ended } = episode.history.clone();
    ((seed, moves, has_ended), asides.into_iter().map(plain).collect())
}

/// A position of one game, which never changes.
#[pyclass(module = "tanchishe_gym._native", frozen)]
pub struct State {
    config: Arc<Config>,
    episode: Episode,
}

#[pymethods]
impl State {
    fn __eq__(&self, other: &Self) -> bool {
        self.config == other.config && self.episode.is_same_as(&other.episode)
    }

    fn __hash__(&self) -> u64 {
        let game = &self.episode.game;
        let mut hasher = DefaultHasher::new();
        (game.ticks(), game.food()).hash(&mut hasher);
        for cell in game.snakes().iter().flat_map(tanchishe_engine::Snake::body) {
            cell.hash(&mut hasher);
        }
        hasher.finish()
    }

    fn history(&self) -> (Played, Asides) {
        plain_history(&self.episode)
    }
}

impl Games {
    fn games_per_thread(&self) -> usize {
        self.episodes.len().div_ceil(self.threads.count)
    }

    fn episode(&mut self, index: usize) -> &mut Episode {
        let per_thread = self.games_per_thread();
        if let Some(kernel) = self.kernels.get_mut(index / per_thread) {
            kernel.catch_up(index % per_thread, &mut self.episodes[index]);
        }
        &mut self.episodes[index]
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(given: Arguments, count: usize, threads: usize) -> PyResult<Self> {
        let config = Arc::new(given.check()?);
        let threads = threads.clamp(1, count.max(1));
        let kernels = new_kernels(&config, count, threads);
        Ok(Self {
            episodes: vec![Episode::new(&config); count.max(1)],
            kernels,
            threads: Threads::new(threads),
            goes_backward: false,
            scratch: stepping::Scratch::new(count),
            config,
        })
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.config.observer.shape()
    }

    #[getter]
    fn highest(&self) -> u8 {
        self.config.observer.highest()
    }

    #[getter]
    fn has_planes(&self) -> bool {
        self.config.observer.kind == Observation::Planes
    }

    #[getter]
    fn has_kernel(&self) -> bool {
        !self.kernels.is_empty()
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        let per_thread = self.games_per_thread();
        match self.kernels.get_mut(index / per_thread) {
            Some(kernel) => kernel.reset(index % per_thread, seed),
            None => self.episodes[index].reset(&self.config, seed),
        }
    }

    fn sight<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<stepping::Sight<'py>> {
        stepping::sight(py, &self.config, &self.episodes[0], seat)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<(stepping::Sight<'py>, stepping::StepResult)> {
        let [result] = self.step_first(&[action])?[..] else { unreachable!("there is one agent") };
        Ok((self.sight(py, 0)?, result))
    }

    fn step_agents(&mut self, actions: Vec<i64>) -> PyResult<Vec<stepping::StepResult>> {
        self.step_first(&actions)
    }

    fn sights<'py>(
        &mut self,
        py: Python<'py>,
        observations: stepping::Bytes,
    ) -> PyResult<stepping::Sights<'py>> {
        self.write_sights(py, observations)
    }

    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: numpy::PyReadonlyArray1<i64>,
        observations: stepping::Bytes,
        resets_at_once: bool,
    ) -> PyResult<stepping::Results<'py>> {
        self.step_each(py, actions.as_slice()?, observations, resets_at_once)
    }

    fn agents_sights<'py>(
        &self,
        py: Python<'py>,
        mut observations: stepping::Bytes,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.look_at_agents(py, observations.as_slice_mut()?)
    }

    fn step_all_agents<'py>(
        &mut self,
        py: Python<'py>,
        actions: numpy::PyReadonlyArray2<i64>,
        mut observations: stepping::Bytes,
        resets_at_once: bool,
    ) -> PyResult<agents::Results<'py>> {
        self.step_every_agent(py, actions.as_slice()?, observations.as_slice_mut()?, resets_at_once)
    }

    fn any_has_ended(&mut self) -> bool {
        let mut any = false;
        self.for_each_batch(|games| any |= (0..games.count()).any(|index| games.has_ended(index)));
        any
    }

    fn masks(&mut self) -> Vec<[i8; 4]> {
        let mut masks = Vec::new();
        self.for_each_batch(|games| {
            masks.extend((0..games.count()).map(|index| games.mask(index)));
        });
        masks
    }

    fn expert_actions(&mut self, py: Python, seat: usize) -> Vec<i64> {
        let games = 0..self.episodes.len();
        py.detach(|| games.map(|index| self.episode(index).expert_action(seat).into()).collect())
    }

    fn ticks(&mut self, index: usize) -> u64 {
        self.episode(index).game.ticks()
    }

    /// The agents that are still in the first game.
    fn seats_in_play(&self) -> Vec<usize> {
        let episode = &self.episodes[0];
        let is_in_play =
            |&seat: &usize| !episode.history.has_ended && episode.snake(seat).is_running();
        (0..self.config.agents).filter(is_in_play).collect()
    }

    fn text(&mut self, index: usize) -> String {
        tanchishe_formats::trace::draw(&self.episode(index).game)
    }

    /// The whole board, whatever the observation.
    fn grid<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let observer = Observer { kind: Observation::Grid, ..self.config.observer };
        let marks = Marks::new(&self.episode(index).game, &observer, 0);
        numpy::PyArray1::from_slice(py, marks.bytes()).reshape(observer.shape())
    }

    fn replay(&mut self, index: usize) -> PyResult<String> {
        let config = self.config.clone();
        let reseeded = || PyRuntimeError::new_err("an episode that was reseeded has no replay");
        let mut replay = self.episode(index).replay(&config).ok_or_else(reseeded)?;
        replay.date += SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(replay.to_string())
    }

    fn state(&self) -> State {
        State { config: self.config.clone(), episode: self.episodes[0].clone() }
    }

    fn set_state(&mut self, state: &State, seed: Option<u64>) -> PyResult<()> {
        if !Arc::ptr_eq(&state.config, &self.config) && state.config != self.config {
            return Err(PyValueError::new_err("the state is of an environment with other options"));
        }
        self.episodes[0] = state.episode.clone();
        if let Some(seed) = seed {
            self.episodes[0].reseed(&self.config, seed);
        }
        Ok(())
    }

    fn histories(&mut self) -> (Vec<Played>, Vec<Asides>) {
        (0..self.episodes.len()).map(|index| plain_history(self.episode(index))).unzip()
    }

    /// A pickle may have no asides at all.
    fn relive(&mut self, played: Vec<Played>, asides: Vec<Asides>) {
        let aside = |(tick, seat, seed): (u64, Option<usize>, u64)| {
            (tick, seat.map_or(Aside::Reseeded(seed), |seat| Aside::AskedExpert { seat }))
        };
        let mut asides = asides.into_iter();
        let per_thread = self.games_per_thread();
        for (index, (episode, (seed, moves, has_ended))) in
            self.episodes.iter_mut().zip(played).enumerate()
        {
            let asides = asides.next().unwrap_or_default().into_iter().map(aside).collect();
            let moves = moves.into_iter().map(|action| action & 3).collect();
            episode.relive(&self.config, &History { seed, moves, asides, has_ended });
            if let Some(kernel) = self.kernels.get_mut(index / per_thread) {
                kernel.follow(index % per_thread, episode);
            }
        }
    }
}
