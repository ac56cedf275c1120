//! The games behind one Battlesnake environment, as the Python half calls them.

use std::sync::Arc;

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray2, PyReadwriteArrayDyn};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tanchishe_arena::{Effort, Move};

use super::config::{Arguments, Config, strength};
use super::history::History;
use super::lanes::{self, AnyLanes};
use super::planes::Layout;
use super::report::Report;
use crate::config::value_error;
use crate::games::checked;
use crate::threads::{Appendable, Threads};

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
/// Rewards, terminations, truncations and infos. Then the last observations of the games that were
/// reset in the step that ended them.
type Results<'py> =
    (Array<'py, f64>, Array<'py, bool>, Array<'py, bool>, Bound<'py, PyDict>, Array<'py, u8>);
/// A seed, and a byte for each move.
type Played = (u64, Vec<u8>);

#[pyclass(module = "tanchishe_gym._native")]
pub struct BattlesnakeGames {
    config: Arc<Config>,
    count: usize,
    /// One for each thread.
    parts: Vec<Box<dyn AnyLanes>>,
    threads: Threads,
}

fn array<'py, T: Element>(
    py: Python<'py>,
    items: Vec<T>,
    shape: &[usize],
) -> PyResult<Array<'py, T>> {
    PyArray1::from_vec(py, items).reshape(shape)
}

impl BattlesnakeGames {
    fn games_per_part(&self) -> usize {
        self.parts[0].count()
    }

    fn bytes_per_game(&self) -> usize {
        self.config.seats.len() * Layout::of(&self.config.settings).bytes()
    }

    fn histories_of(&self, game: usize) -> (&History, Option<&History>) {
        self.parts[game / self.games_per_part()].histories(game % self.games_per_part())
    }

    fn infos<'py>(&self, py: Python<'py>, report: &mut Report) -> PyResult<Bound<'py, PyDict>> {
        let shape = [self.count, self.config.seats.len(), 4];
        let masks = std::mem::take(&mut report.masks).into_flattened();
        let infos = PyDict::new(py);
        infos.set_item(intern!(py, "action_mask"), array(py, masks, &shape)?)?;
        infos.set_item(
            intern!(py, "alive"),
            array(py, std::mem::take(&mut report.alive), &shape[..2])?,
        )?;
        infos.set_item(intern!(py, "turn"), PyArray1::from_slice(py, &report.turns))?;
        Ok(infos)
    }
}

#[pymethods]
impl BattlesnakeGames {
    #[new]
    fn new(given: Arguments, count: usize, threads: usize) -> PyResult<Self> {
        let config = Arc::new(given.check()?);
        let per_part = count.div_ceil(threads);
        let firsts = (0..count).step_by(per_part);
        let parts: Vec<_> =
            firsts.map(|first| lanes::new(&config, per_part.min(count - first))).collect();
        Ok(Self { config, count, threads: Threads::new(parts.len()), parts })
    }

    #[getter]
    fn planes(&self) -> usize {
        Layout::of(&self.config.settings).planes
    }

    fn reset(&mut self, game: usize, seed: Option<u64>) {
        let per_part = self.games_per_part();
        self.parts[game / per_part].reset(game % per_part, seed);
    }

    fn any_has_ended(&self) -> bool {
        self.parts.iter().any(|part| (0..part.count()).any(|index| part.has_ended(index)))
    }

    fn look<'py>(
        &self,
        py: Python<'py>,
        mut observations: PyReadwriteArrayDyn<u8>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let outputs =
            observations.as_slice_mut()?.chunks_mut(self.games_per_part() * self.bytes_per_game());
        let mut report = Report::joined(
            self.parts.iter().zip(outputs).map(|(part, out)| part.look(out)).collect(),
        );
        self.infos(py, &mut report)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray2<i64>,
        mut observations: PyReadwriteArrayDyn<u8>,
        resets_at_once: bool,
    ) -> PyResult<Results<'py>> {
        let actions = checked(actions.as_slice()?)?;
        let shape = [self.count, self.config.seats.len()];
        let per_part = self.games_per_part();
        let outputs = observations.as_slice_mut()?.chunks_mut(per_part * self.bytes_per_game());
        let parts = self.parts.iter_mut().zip(actions.chunks(per_part * shape[1])).zip(outputs);
        let jobs =
            parts.map(|((part, actions), out)| move || part.step(actions, out, resets_at_once));
        let mut report = Report::joined(py.detach(|| self.threads.run(jobs))?);

        let infos = self.infos(py, &mut report)?;
        infos.set_item(intern!(py, "cause"), array(py, report.causes, &shape)?)?;
        infos.set_item(intern!(py, "ended"), PyArray1::from_vec(py, report.ended))?;
        Ok((
            array(py, report.rewards, &shape)?,
            array(py, report.terminated, &shape)?,
            array(py, report.truncated, &shape)?,
            infos,
            PyArray1::from_vec(py, report.final_observations).to_dyn().clone(),
        ))
    }

    fn advise<'py>(
        &mut self,
        py: Python<'py>,
        teacher: &str,
        positions: u64,
    ) -> PyResult<Array<'py, i64>> {
        let strength = strength(teacher, "teacher").map_err(|problem| value_error(&problem))?;
        let effort = Effort::Positions(positions);
        let jobs = self.parts.iter().map(|part| move || part.advise(strength, effort));
        let actions = py.detach(|| self.threads.run(jobs))?.concat();
        array(py, actions, &[self.count, self.config.seats.len()])
    }

    fn request(&self, game: usize, seat: usize) -> String {
        let record = self.histories_of(game).0.record(&self.config, false);
        record.requests(record.last()).to(seat)
    }

    fn text(&self, game: usize) -> String {
        let record = self.histories_of(game).0.record(&self.config, false);
        record.sketch(record.last(), false).join("\n")
    }

    /// `None` if one that has ended is wanted, and none has.
    fn log(&self, game: usize, must_have_ended: bool) -> Option<String> {
        let (current, last_ended) = self.histories_of(game);
        Some((if must_have_ended { last_ended? } else { current }).log(&self.config))
    }

    fn histories(&self) -> Vec<(Played, Option<Played>)> {
        let plain = |history: &History| {
            (history.seed, history.moves.iter().map(|&way| way as u8).collect())
        };
        let of_game = |game| {
            let (current, last_ended) = self.histories_of(game);
            (plain(current), last_ended.map(plain))
        };
        (0..self.count).map(of_game).collect()
    }

    fn relive(&mut self, histories: Vec<(Played, Option<Played>)>) {
        let history = |(seed, moves): Played| History {
            seed,
            moves: moves.into_iter().map(|way| Move::ALL[usize::from(way) % 4]).collect(),
        };
        let per_part = self.games_per_part();
        for (game, (current, last_ended)) in (0..self.count).zip(histories) {
            self.parts[game / per_part].relive(
                game % per_part,
                &history(current),
                last_ended.map(history),
            );
        }
    }
}
