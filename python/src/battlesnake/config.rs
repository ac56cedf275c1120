//! A Battlesnake environment's arguments, checked.

use pyo3::prelude::*;
use tanchishe_arena::{Cause, Effort, Game, Map, Ruleset, Settings, Strength, limits};
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::config::value_error;

/// In the order of `CAUSES` in Python, which has `None` before them.
const CAUSES: [Cause; 6] =
    [Cause::Wall, Cause::OwnBody, Cause::OtherBody, Cause::Head, Cause::OutOfHealth, Cause::Hazard];

pub fn cause_number(cause: Option<Cause>) -> u8 {
    CAUSES.iter().position(|&each| Some(each) == cause).map_or(0, |index| index as u8 + 1)
}

pub fn numbered_cause(number: u8) -> Option<Cause> {
    CAUSES.get(usize::from(number).checked_sub(1)?).copied()
}

/// As the Python half hands them over, with their ranges checked.
#[derive(FromPyObject)]
pub struct Arguments {
    size: (i16, i16),
    ruleset: String,
    map: String,
    timeout: u32,
    food_spawn_chance: u32,
    minimum_food: u32,
    hazard_damage: i32,
    shrink_every: u32,
    /// By seat, the name of a built-in opponent, or `None` for an agent.
    seats: Vec<Option<String>>,
    master_positions: u64,
    max_turns: u32,
    rewards: [f64; 5],
}

pub struct Config {
    pub settings: Settings,
    pub seats: Vec<Option<Strength>>,
    pub effort: Effort,
    pub max_turns: u32,
    pub rewards: Rewards,
}

#[derive(Clone, Copy)]
pub struct Rewards {
    pub win: f64,
    pub death: f64,
    /// In place of `death`, for the last snakes if they die together.
    pub draw: f64,
    pub food: f64,
    pub step: f64,
}

pub fn strength(name: &str, option: &'static str) -> Result<Strength, Message> {
    value::choice(name, &Strength::ALL, Strength::name).map_err(|problem| problem.within(option))
}

impl Arguments {
    pub fn check(self) -> PyResult<Config> {
        self.config().map_err(|problem| value_error(&problem))
    }

    fn config(self) -> Result<Config, Message> {
        let ruleset = value::choice(&self.ruleset, &Ruleset::ALL, Ruleset::name);
        let map = value::choice(&self.map, &Map::ALL, Map::name);
        let (width, height) = self.size;
        let settings = Settings {
            width,
            height,
            ruleset: ruleset.map_err(|problem| problem.within("ruleset"))?,
            map: map.map_err(|problem| problem.within("map"))?,
            timeout_ms: self.timeout,
            food_spawn_chance: self.food_spawn_chance,
            minimum_food: self.minimum_food,
            hazard_damage: self.hazard_damage,
            shrink_every: self.shrink_every,
        };
        let count = self.seats.len();
        if Game::new(settings, count, 0).is_none() {
            let size = format!("{width}x{height}");
            return Err(msg!("arena-too-many", count = count, size = size, max = limits::SNAKES)
                .within("snakes"));
        }
        let mut seats = Vec::new();
        for name in self.seats {
            seats.push(name.map(|name| strength(&name, "opponents")).transpose()?);
        }
        let [win, death, draw, food, step] = self.rewards;
        Ok(Config {
            settings,
            seats,
            effort: Effort::Positions(self.master_positions),
            max_turns: self.max_turns,
            rewards: Rewards { win, death, draw, food, step },
        })
    }
}
