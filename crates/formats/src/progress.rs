//! What a player has earned, as the file that outlasts their games. See `docs/progress.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};
use std::iter::successors;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tanchishe_text::Message;

use crate::source::parse_json;

pub const MAX_BYTES: u64 = 16 << 20;
/// The most stars that count under one id, whatever the file says.
pub const MOST_STARS: u8 = 3;
const VERSION: u32 = 1;

/// It only ever grows, so two of them merge in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// By the id of a level or a puzzle.
    pub stars: BTreeMap<String, u8>,
    /// By date, as `2027-01-31`.
    pub days: BTreeMap<String, Day>,
    pub achievements: BTreeSet<String>,
}

/// How a daily game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub best: u64,
    /// Whether it was begun on its own day, and so counts for a streak.
    pub on_time: bool,
}

impl Ledger {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        parse_json(bytes, VERSION)
    }

    pub fn merge(&mut self, other: &Self) {
        for (id, &count) in &other.stars {
            let ours = self.stars.entry(id.clone()).or_default();
            *ours = count.max(*ours);
        }
        for (date, day) in &other.days {
            let ours = self.days.entry(date.clone()).or_default();
            *ours = Day { best: ours.best.max(day.best), on_time: ours.on_time || day.on_time };
        }
        self.achievements.extend(other.achievements.iter().cloned());
    }

    /// Whether merging `other` into it would change nothing.
    pub fn covers(&self, other: &Self) -> bool {
        let has_stars = |(id, count): (&String, &u8)| self.stars.get(id) >= Some(count);
        let has_day = |(date, day): (&String, &Day)| {
            let ours = self.days.get(date);
            ours.is_some_and(|ours| ours.best >= day.best && (ours.on_time || !day.on_time))
        };
        other.stars.iter().all(has_stars)
            && other.days.iter().all(has_day)
            && other.achievements.is_subset(&self.achievements)
    }

    pub fn stars_of(&self, id: &str) -> u8 {
        self.stars.get(id).map_or(0, |&count| count.min(MOST_STARS))
    }

    pub fn day(&self, date: NaiveDate) -> Option<Day> {
        self.days.get(&date.to_string()).copied()
    }

    fn streak_ending_on(&self, last: NaiveDate) -> usize {
        let is_kept = |date: &NaiveDate| self.day(*date).is_some_and(|day| day.on_time);
        successors(Some(last), NaiveDate::pred_opt).take_while(is_kept).count()
    }

    /// How many days in a row were played on time. A run that ended yesterday still counts,
    /// because there is time left to play today.
    pub fn streak(&self, today: NaiveDate) -> usize {
        self.streak_ending_on(today)
            .max(today.pred_opt().map_or(0, |before| self.streak_ending_on(before)))
    }

    pub fn longest_streak(&self) -> usize {
        let dates = self.days.keys().filter_map(|date| date.parse::<NaiveDate>().ok());
        let is_last = |date: &NaiveDate| {
            !date.succ_opt().and_then(|next| self.day(next)).is_some_and(|day| day.on_time)
        };
        dates.filter(is_last).map(|date| self.streak_ending_on(date)).max().unwrap_or(0)
    }
}

impl Display for Ledger {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut file = serde_json::json!(self);
        file["version"] = VERSION.into();
        writeln!(f, "{file:#}")
    }
}
