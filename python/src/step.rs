//! What one step comes to for one agent.

use tanchishe_engine::Outcome;

use crate::config::{Config, Rewards};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
    pub cause: Option<Cause>,
}

/// Why an episode ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Game(Outcome),
    Starved,
    TimeLimit,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::Game(outcome) => outcome.name(),
            Self::Starved => "starved",
            Self::TimeLimit => "time",
        }
    }
}

impl Step {
    /// `foods` is what the agent gained, and `hunger` the ticks since any agent ate.
    #[inline(always)]
    pub fn new(config: &Config, foods: u64, outcome: Outcome, ticks: u64, hunger: u64) -> Self {
        let Rewards { food, death, win, step: mut reward } = config.rewards;
        if foods > 0 {
            reward += food * foods as f64;
        }
        // As in Gymnasium's `TimeLimit`, the last step is truncated even if it also ends the game.
        let is_late = ticks >= config.max_episode_steps;
        if outcome != Outcome::Running {
            reward += match outcome {
                Outcome::Won => win,
                Outcome::Draw => 0.0,
                _ => death,
            };
            return Self {
                reward,
                terminated: true,
                truncated: is_late,
                cause: Some(Cause::Game(outcome)),
            };
        }
        let cause = if hunger >= config.max_steps_without_food {
            Some(Cause::Starved)
        } else if is_late {
            Some(Cause::TimeLimit)
        } else {
            None
        };
        Self { reward, terminated: false, truncated: cause.is_some(), cause }
    }
}
