//! The daily game: `classic` as it is, with the UTC date for a seed, such as 20270131.
//!
//! That is all that marks it, so a replay needs no line to say so.

use chrono::{Datelike, NaiveDate};
use tanchishe_engine::Mode;

use crate::options::Options;
use crate::replay::Replay;

const YEARS: std::ops::RangeInclusive<u64> = 2026..=2999;

pub fn options(day: NaiveDate) -> Options {
    let seed = day.year() as u64 * 10_000 + u64::from(day.month() * 100 + day.day());
    Options { seed: Some(seed), ..Options::new(Mode::Classic) }
}

/// The day whose game this is, if it is one.
pub fn day_of(replay: &Replay) -> Option<NaiveDate> {
    let (year, month, day) = (replay.seed / 10_000, replay.seed / 100 % 100, replay.seed % 100);
    let day = NaiveDate::from_ymd_opt(year.try_into().ok()?, month as u32, day as u32)?;
    let is_plain = || options(day).template().is_ok_and(|plain| plain.setup == replay.setup);
    (YEARS.contains(&year) && replay.mode == Mode::Classic && is_plain()).then_some(day)
}
