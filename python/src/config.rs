//! An environment's arguments, checked.

use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tanchishe_content::{campaign, game_options, level_file};
use tanchishe_engine::{Mode, limits};
use tanchishe_formats::options::{Kind, OPTIONS, OptionTexts, Options};
use tanchishe_formats::replay::Player;
use tanchishe_formats::template::Template;
use tanchishe_formats::value;
use tanchishe_text::{Lang, Message, msg};

use crate::observation::{Observation, Observer};

/// As the Python half hands them over.
#[derive(FromPyObject)]
pub struct Arguments {
    /// Options of the table, by name.
    texts: Vec<(String, String)>,
    /// A name, with the file's contents unless it is a level of the campaign.
    level: Option<(String, Option<Vec<u8>>)>,
    observation: String,
    rewards: [f64; 4],
    max_steps_without_food: Option<u64>,
    max_episode_steps: Option<u64>,
    agents: usize,
    has_seat_axis: bool,
    rivals: Vec<String>,
}

#[derive(PartialEq)]
pub struct Config {
    /// What a room is opened with.
    pub options: Options,
    pub template: Template,
    /// They take the first seats, and rivals the others.
    pub agents: usize,
    /// Whether it is of a vector whose arrays have an axis for the agent.
    pub has_seat_axis: bool,
    pub observer: Observer,
    pub rewards: Rewards,
    pub max_steps_without_food: u64,
    pub max_episode_steps: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rewards {
    pub food: f64,
    pub death: f64,
    pub win: f64,
    /// Given on every step, on top of the others.
    pub step: f64,
}

/// Each rule that Python offers, with the range of its count. A switch has none.
#[pyfunction]
pub fn rule_options() -> Vec<(&'static str, Option<(u32, u32)>)> {
    let offered = OPTIONS.iter().filter(|option| option.is_offered);
    let rules = offered.filter_map(|option| match &option.kind {
        Kind::Switch { .. } => Some((option.name, None)),
        Kind::Count { range, .. } => Some((option.name, Some(range.clone().into_inner()))),
        _ => None,
    });
    rules.collect()
}

pub fn value_error(problem: &Message) -> PyErr {
    PyValueError::new_err(Lang::En.say(problem))
}

impl Arguments {
    pub fn check(self) -> PyResult<Config> {
        self.config().map_err(|problem| value_error(&problem))
    }

    fn config(self) -> Result<Config, Message> {
        let contents = self.level.and_then(|(_, contents)| contents);
        let find_level = |name: &str| {
            let level = match contents {
                Some(bytes) => level_file::parse(&bytes, name).map(Arc::new),
                None => campaign::find(name, || None).ok_or(msg!("level-not-found")),
            };
            level.map_err(|problem| problem.within(name))
        };
        let texts = OptionTexts { prefix: "", given: self.texts };
        let mut options = game_options::parse(&texts, Mode::default(), find_level)?;
        let mut players = vec![Player::Person; self.agents];
        for name in &self.rivals {
            let rival = value::choice(name, Player::RIVALS, Player::name);
            options.lineup.strength = rival.map_err(|problem| problem.within("rivals"))?;
            players.push(options.lineup.strength);
        }
        options.lineup.people = self.agents;
        options.lineup.rivals = self.rivals.len();
        let template = Template { players, ..options.template()? };
        // An observation holds a byte a cell, even where the rules would allow a vast board.
        let size = template.setup.board().size();
        value::number(&size.width.max(size.height).to_string(), 1..=*limits::RANDOM_SIDE.end())
            .map_err(|problem| problem.within("size"))?;
        let observation = value::choice(&self.observation, &Observation::ALL, Observation::name);
        let has_portals = template.setup.board().portals().next().is_some();
        let [food, death, win, step] = self.rewards;
        Ok(Config {
            observer: Observer {
                kind: observation.map_err(|problem| problem.within("observation"))?,
                size,
                snakes: template.players.len(),
                has_twists: template.blender || !template.setup.rules().twists.is_empty(),
                has_portals,
            },
            options,
            template,
            agents: self.agents,
            has_seat_axis: self.has_seat_axis,
            max_episode_steps: self.max_episode_steps.unwrap_or(u64::MAX),
            rewards: Rewards { food, death, win, step },
            max_steps_without_food: self.max_steps_without_food.unwrap_or(2 * size.area() as u64),
        })
    }
}
