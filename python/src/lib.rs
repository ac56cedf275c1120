//! The native half of `tanchishe_gym`: any number of episodes on the engine.

mod batch;
mod config;
mod episode;
mod observation;

use std::time::{SystemTime, UNIX_EPOCH};

use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use self::batch::{SightArrays, Work};
use self::config::{Arguments, Config};
use self::episode::Episode;
use self::observation::{Marks, Observation};

type Sight<'py> = (Bound<'py, PyArrayDyn<u8>>, Bound<'py, PyArray1<i8>>, i64);
type Results<'py> =
    (PyReadwriteArray1<'py, f64>, PyReadwriteArray1<'py, bool>, PyReadwriteArray1<'py, bool>);

#[pyclass(module = "tanchishe_gym._native")]
struct Games {
    config: Config,
    episodes: Vec<Episode>,
    #[pyo3(get)]
    shape: Vec<usize>,
    #[pyo3(get)]
    highest: u8,
    pool: Option<rayon::ThreadPool>,
}

fn wrong_action(action: i64) -> PyErr {
    PyValueError::new_err(format!("action {action} is not 0 (up), 1 (down), 2 (left) or 3 (right)"))
}

#[pymethods]
impl Games {
    #[new]
    fn new(given: Arguments, count: usize, threads: usize) -> PyResult<Self> {
        let config = given.check()?;
        let episodes: Vec<_> = (0..count.max(1)).map(|_| Episode::new(&config)).collect();
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        Ok(Self {
            shape: config.observation.shape(config.template.setup.board().size()),
            highest: config.observation.highest(&config),
            pool: pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?,
            config,
            episodes,
        })
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        self.episodes[index].reset(&self.config, seed);
    }

    /// The first episode's observation, mask and score.
    fn sight<'py>(&self, py: Python<'py>) -> PyResult<Sight<'py>> {
        let (episode, observation) =
            (&self.episodes[0], PyArrayDyn::zeros(py, &*self.shape, false));
        episode.observe(&self.config, observation.readwrite().as_slice_mut()?);
        Ok((observation, PyArray1::from_slice(py, &episode.mask()), episode.score()))
    }

    /// Steps the first episode.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<(Sight<'py>, f64, bool, bool)> {
        if !(0..4).contains(&action) {
            return Err(wrong_action(action));
        } else if self.episodes[0].has_ended {
            return Err(PyRuntimeError::new_err("no episode is running: call reset() first"));
        }
        let step = self.episodes[0].step(&self.config, action as u8);
        Ok((self.sight(py)?, step.reward, step.terminated, step.truncated))
    }

    fn write_sights(&self, mut sights: SightArrays) -> PyResult<()> {
        let (mut sights, bytes) = (sights.slices()?, self.shape.iter().product());
        self.episodes
            .iter()
            .enumerate()
            .for_each(|(index, episode)| sights.write(index, episode, &self.config, bytes));
        Ok(())
    }

    fn step_all(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut sights: SightArrays,
        mut last_sights: Option<SightArrays>,
        mut results: Results,
    ) -> PyResult<()> {
        // All are checked before any is played, and copied, since another thread could change them.
        let actions = actions.as_slice()?;
        if let Some(&action) = actions.iter().find(|action| !(0..4).contains(*action)) {
            return Err(wrong_action(action));
        }
        let actions: Vec<u8> = actions.iter().map(|&action| action as u8).collect();
        let work = Work {
            episodes: &mut self.episodes,
            actions: &actions,
            sights: sights.slices()?,
            last_sights: last_sights.as_mut().map(SightArrays::slices).transpose()?,
            rewards: results.0.as_slice_mut()?,
            terminated: results.1.as_slice_mut()?,
            truncated: results.2.as_slice_mut()?,
        };
        let (config, bytes) = (&self.config, self.shape.iter().product());
        py.detach(|| match &self.pool {
            Some(pool) => pool.install(|| work.run(config, bytes, pool.current_num_threads())),
            None => work.run(config, bytes, 1),
        });
        Ok(())
    }

    fn any_has_ended(&self) -> bool {
        self.episodes.iter().any(|episode| episode.has_ended)
    }

    fn masks(&self) -> Vec<[i8; 4]> {
        self.episodes.iter().map(Episode::mask).collect()
    }

    fn expert_actions(&mut self, py: Python) -> Vec<i64> {
        py.detach(|| {
            self.episodes.iter_mut().map(|episode| episode.expert_action().into()).collect()
        })
    }

    fn text(&self, index: usize) -> String {
        tanchishe_formats::trace::draw(&self.episodes[index].game)
    }

    /// The whole board, whatever the observation.
    fn grid<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let game = &self.episodes[index].game;
        let grid = PyArrayDyn::zeros(py, Observation::Grid.shape(game.board().size()), false);
        Marks::new(game, Observation::Grid).observe(
            game,
            Observation::Grid,
            grid.readwrite().as_slice_mut()?,
        );
        Ok(grid)
    }

    fn replay(&self) -> String {
        let mut replay = self.episodes[0].replay(&self.config);
        replay.date += SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        replay.to_string()
    }

    /// Each episode's seed, moves, and whether it has ended.
    fn histories(&self) -> Vec<(u64, Vec<u8>, bool)> {
        self.episodes
            .iter()
            .map(|episode| (episode.seed, episode.moves.clone(), episode.has_ended))
            .collect()
    }

    fn relive(&mut self, histories: Vec<(u64, Vec<u8>, bool)>) {
        for (episode, (seed, moves, has_ended)) in self.episodes.iter_mut().zip(histories) {
            episode.reset(&self.config, Some(seed));
            moves.into_iter().for_each(|action| _ = episode.step(&self.config, action & 3));
            episode.has_ended = has_ended;
        }
    }
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(config::rule_options, module)?)?;
    module.add_class::<Games>()
}
