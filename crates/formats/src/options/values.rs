//! The values of the options, and the template that they give.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Cell, Food, Mode, SetupError, Size};
use tanchishe_text::Message;

use super::table::{GameOption, Kind, OPTIONS, WRAP};
use crate::level::Level;
use crate::player::Player;
use crate::speed::Speed;
use crate::template::Template;
use crate::twists::TwistChoice;
use crate::value::{self, explain};

/// The value of each of the [`OPTIONS`]. They may not fit together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub mode: Mode,
    /// `None` takes a fresh seed for each game.
    pub seed: Option<u64>,
    pub level: Option<Arc<Level>>,
    /// Counts only without a level.
    pub size: Option<Size>,
    pub tick: Option<Duration>,
    /// On top of those that the level has.
    pub twists: TwistChoice,
    pub lineup: Lineup,
    pub autopilot: bool,
    /// A case's food, in place of the mode's.
    pub listed_food: Option<Vec<Cell>>,
    /// The names of the switches that are on.
    pub switches: BTreeSet<&'static str>,
    /// The counts that were given, by name.
    pub counts: BTreeMap<&'static str, u32>,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub people: usize,
    pub rivals: usize,
    pub strength: Player,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { people: 1, rivals: 0, strength: Player::Medium }
    }
}

impl Options {
    pub fn new(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Takes an option's value from text. A level, a daily game and a puzzle must be looked up,
    /// so only `OptionTexts::parse_with` reads those.
    pub fn set(&mut self, option: &GameOption, text: &str) -> Result<(), Message> {
        let is_on = || if text.is_empty() { Ok(true) } else { value::flag(text) };
        match &option.kind {
            Kind::Switch { .. } => {
                if is_on()? {
                    self.switches.insert(option.name);
                } else {
                    self.switches.remove(option.name);
                }
            }
            Kind::Count { range, .. } => {
                self.counts.insert(option.name, value::number(text, range.clone())?);
            }
            Kind::Mode => self.mode = value::mode(text)?,
            Kind::Seed => self.seed = Some(value::number(text, 0..=u64::MAX)?),
            Kind::Daily | Kind::Puzzle | Kind::Level => {}
            Kind::Size => self.size = Some(value::size(text)?),
            Kind::Speed => self.tick = Some(self.tick_named(text)?),
            Kind::Twists => self.twists = TwistChoice::parse(text)?,
            Kind::People(range) => self.lineup.people = value::number(text, range.clone())?,
            Kind::Rivals(range) => self.lineup.rivals = value::number(text, range.clone())?,
            Kind::Strength => {
                self.lineup.strength = value::choice(text, Player::RIVALS, Player::name)?;
            }
            Kind::Autopilot => self.autopilot = is_on()?,
        }
        Ok(())
    }

    /// A mode that sets its own speed has no speed list, and takes only a number.
    fn tick_named(&self, text: &str) -> Result<Duration, Message> {
        if let Ok(speed) = value::choice(text, &Speed::NAMED, Speed::name)
            && let Some(tick) = speed.tick(self.mode)
        {
            return Ok(tick);
        }
        value::tick(text)
    }

    pub fn is_on(&self, switch: &GameOption) -> bool {
        self.switches.contains(switch.name)
    }

    /// The value of a count, which is the mode's own unless another was given.
    pub fn count(&self, option: &GameOption) -> Option<u32> {
        let Kind::Count { read, .. } = option.kind else { return None };
        Some(self.counts.get(option.name).copied().unwrap_or_else(|| read(&self.mode.rules())))
    }

    /// The text that [`set`](Self::set) would take, for an option that a menu can change.
    pub fn text(&self, option: &GameOption) -> Option<String> {
        Some(match option.kind {
            Kind::Switch { .. } => value::flag_name(self.is_on(option)).into(),
            Kind::Count { .. } => self.counts.get(option.name)?.to_string(),
            Kind::Level => self.level.as_ref()?.name.clone(),
            Kind::Size => self.size?.to_string(),
            Kind::Twists => self.twists.text(),
            Kind::People(_) => self.lineup.people.to_string(),
            Kind::Rivals(_) => self.lineup.rivals.to_string(),
            Kind::Strength => self.lineup.strength.name().into(),
            Kind::Daily
            | Kind::Puzzle
            | Kind::Mode
            | Kind::Seed
            | Kind::Speed
            | Kind::Autopilot => {
                return None;
            }
        })
    }

    /// Builds the setup, or says why these options give no game.
    pub fn template(&self) -> Result<Template, Message> {
        let Lineup { people, rivals, strength } = self.lineup;
        let mut builder =
            self.mode.builder().snakes(people + rivals).twists(self.twists.set.iter());
        for option in OPTIONS {
            builder = match (&option.kind, self.counts.get(option.name)) {
                (Kind::Switch { apply, .. }, _) if self.is_on(option) => apply(builder, true),
                (Kind::Count { apply, .. }, Some(&count)) => apply(builder, count),
                _ => builder,
            };
        }
        if let Some(level) = &self.level {
            builder = level.apply(builder, self.is_on(&WRAP));
        } else if let Some(size) = self.size {
            builder = builder.size(size);
        }
        if let Some(tick) = self.tick {
            builder = builder.tick(tick);
        }
        if let Some(list) = &self.listed_food {
            builder = builder.listed_food(list.clone());
        }
        let setup = builder.build().map_err(explain)?;
        if self.twists.blender && !matches!(setup.rules().food, Food::Random(_)) {
            return Err(explain(SetupError::TwistedList));
        }
        Ok(Template {
            mode: self.mode,
            level_name: self.level.as_ref().map(|level| level.name.clone()),
            setup: Arc::new(setup),
            blender: self.twists.blender,
            players: [vec![Player::Person; people], vec![strength; rivals]].concat(),
            autopilot: self.autopilot,
            seed: self.seed,
        })
    }
}
