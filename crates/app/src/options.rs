//! A game described by named options, as a command line and a link both do it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use tanchishe_engine::{Mode, limits};
use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Player;
use tanchishe_formats::value;
use tanchishe_text::Message;

use crate::{Lineup, Recipe, Speed};

/// Values are still the user's text, so that errors are ours to word.
pub struct Options<'a> {
    /// What the user writes before an option's name.
    pub prefix: &'static str,
    /// Of two with one name, the later counts.
    pub given: Vec<(&'a str, &'a str)>,
}

impl Options<'_> {
    /// Parses an option if it is given, and names it in any error.
    pub(crate) fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let given = self.given.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name));
        let parsed = given.map(|(_, text)| parse(text)).transpose();
        parsed.map_err(|problem| problem.within(format!("{}{name}", self.prefix)))
    }

    fn count(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Message> {
        self.read(name, |text| value::number(text, range))
    }

    /// Naming a switch turns it on.
    fn switch(&self, name: &str) -> Result<bool, Message> {
        let on = |text: &str| if text.is_empty() { Ok(true) } else { value::flag(text) };
        Ok(self.read(name, on)?.unwrap_or(false))
    }

    /// What the options ask for. [`explain_clash`](Self::explain_clash) if it cannot be played.
    pub fn recipe(&self, default_mode: Mode, level: Option<Arc<Level>>) -> Result<Recipe, Message> {
        let strength = |text: &str| value::choice(text, &Player::ALL[1..], Player::name);
        let lineup = Lineup {
            people: self.count("players", 0..=2)?.unwrap_or(1) as usize,
            rivals: self.count("bots", 0..=limits::SNAKES as u32)?.unwrap_or(0) as usize,
            strength: self.read("strength", strength)?.unwrap_or(Player::Medium),
        };
        let plain = Recipe::new(self.read("mode", value::mode)?.unwrap_or(default_mode));
        // A mode that sets its own speed has no speed list, and takes only a number.
        let tick = |text: &str| {
            let named = value::choice(text, &Speed::NAMED, Speed::name).ok();
            named.and_then(|speed| speed.tick(plain.mode)).map_or_else(|| value::tick(text), Ok)
        };
        Ok(Recipe {
            size: self.read("size", value::size)?,
            seed: self.read("seed", |text| value::number(text, 0..=u64::MAX))?,
            tick: self.read("speed", tick)?,
            wrap: self.switch("wrap")?,
            level,
            players: lineup.players(),
            autopilot: self.switch("autopilot")?,
            foods: self.count("foods", limits::FOODS)?.unwrap_or(plain.foods),
            growth: self.count("growth", limits::GROWTH)?.unwrap_or(plain.growth),
            ..plain
        })
    }

    /// Names the options that may have kept a recipe's setup from being built.
    pub fn explain_clash(&self, problem: Message) -> Message {
        let shapes_board = |name| ["size", "level", "foods", "players", "bots"].contains(&name);
        let given = self.given.iter().filter(|(name, _)| shapes_board(*name));
        let given = given.map(|(name, text)| format!("{}{name} {text}", self.prefix));
        problem.within(given.collect::<Vec<_>>().join(" "))
    }
}
