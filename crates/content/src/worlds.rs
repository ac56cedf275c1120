//! The world in which a built-in level lies, as an index into [`WORLDS`].

use chrono::{Datelike, NaiveDate};
use tanchishe_engine::Size;

use crate::campaign::{self, LEVELS_A_WORLD, WORLDS};
use crate::puzzles::{self, Puzzle};

pub fn of_campaign_level(name: &str, size: Size) -> Option<usize> {
    Some(campaign::position(name, size)? / LEVELS_A_WORLD)
}

/// The puzzles and the daily games belong to no world, and visit each in turn.
pub fn for_variety(name: &str, size: Size) -> Option<usize> {
    if let Ok(day) = name.parse::<NaiveDate>() {
        return Some(day.ordinal0() as usize % WORLDS.len());
    }
    Some((Puzzle::on_level(name, size)?.number - 1) * WORLDS.len() / puzzles::COUNT)
}
