//! An environment's options, checked.

use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tanchishe_engine::{Mode, Setup, limits};
use tanchishe_formats::level::Level;
use tanchishe_formats::{campaign, value};
use tanchishe_text::{Lang, Message, msg};

use crate::picture::Observation;

/// As the Python half hands them over.
#[derive(FromPyObject)]
pub struct Given {
    mode: String,
    size: Option<String>,
    wrap: bool,
    /// A name, with the file's contents unless it is a level of the campaign.
    level: Option<(String, Option<Vec<u8>>)>,
    observation: String,
    rewards: [f64; 4],
    max_steps_without_food: Option<u64>,
}

pub struct Options {
    pub mode: Mode,
    pub level_name: Option<String>,
    pub setup: Arc<Setup>,
    pub observation: Observation,
    /// For a food, death, a win and any step.
    pub rewards: [f64; 4],
    pub patience: u64,
}

impl Given {
    pub fn check(self) -> PyResult<Options> {
        self.options().map_err(|problem| PyValueError::new_err(Lang::En.say(&problem)))
    }

    fn options(self) -> Result<Options, Message> {
        let mode = value::mode(&self.mode).map_err(|problem| problem.within("mode"))?;
        let observation = value::choice(&self.observation, &Observation::ALL, Observation::name);
        let mut builder = mode.builder().wrap(self.wrap);
        if let Some(size) = &self.size {
            let size = value::size(size).map_err(|problem| problem.within("size"))?;
            // An observation holds a byte a cell, even where the rules would allow a vast board.
            value::number(&size.width.max(size.height).to_string(), 1..=*limits::RANDOM_SIDE.end())
                .map_err(|problem| problem.within("size"))?;
            builder = builder.size(size);
        }
        let level = self.level.map(|(name, bytes)| {
            let built_in = || campaign::find(&name).ok_or(msg!("level-not-found"));
            bytes
                .map_or_else(built_in, |bytes| Level::parse(&bytes, &name).map(Arc::new))
                .map_err(|problem| problem.within(&name))
        });
        let level = level.transpose()?;
        if let Some(level) = &level {
            builder = level.apply(builder, self.wrap);
        }
        let setup = Arc::new(builder.build().map_err(value::explain)?);
        Ok(Options {
            mode,
            level_name: level.map(|level| level.name.clone()),
            observation: observation.map_err(|problem| problem.within("observation"))?,
            rewards: self.rewards,
            patience: self.max_steps_without_food.unwrap_or(2 * setup.board().size().area() as u64),
            setup,
        })
    }
}
