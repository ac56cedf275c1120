//! The names of files and folders. They say enough to rank games without opening one.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use tanchishe_formats::daily;
use tanchishe_formats::replay::Replay;

pub const GAMES: &str = "games";
pub const LEVELS: &str = "levels";
pub const UNFINISHED: &str = "unfinished";
pub const REPLAY: &str = ".replay";
pub const DRAFTS: &str = "drafts";
pub const DRAFT: &str = ".draft";
pub const EXPORTS: &str = "exports";
pub const SETTINGS: &str = "settings.toml";
pub const PROGRESS: &str = "progress.json";
const DAILY: &str = "daily";
const UNRANKED: &str = "-unranked";

/// A set of games with comparable rules, which is also the name of their folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(crate) String);

impl TableId {
    /// The table that a game goes to if it is `ranked`, or else if it is not.
    pub fn of(replay: &Replay, ranked: bool) -> Self {
        let name = if daily::day_of(replay).is_some() { DAILY } else { replay.mode.name() };
        let (size, fingerprint) = (replay.setup.board().size(), Replay::fingerprint(&replay.setup));
        Self(format!("{name}-{size}-{fingerprint:016x}{}", if ranked { "" } else { UNRANKED }))
    }

    pub fn is_daily(&self) -> bool {
        self.0.starts_with(DAILY)
    }

    pub(crate) fn folder(&self) -> String {
        format!("{GAMES}/{}", self.0)
    }
}

/// Names the file of an unfinished game, or of a draft.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(crate) String);

impl GameId {
    /// Ids sort by date. `chance` keeps apart games begun in the same millisecond.
    pub fn new(date: DateTime<Utc>, chance: u64) -> Self {
        Self(format!("{}_{:012x}", date.format("%Y%m%dT%H%M%S%3fZ"), chance >> 16))
    }

    /// Where its game is in the store.
    pub fn path(&self) -> String {
        unfinished(self)
    }
}

pub fn unfinished(id: &GameId) -> String {
    format!("{UNFINISHED}/{}{REPLAY}", id.0)
}

pub fn draft(id: &GameId) -> String {
    format!("{DRAFTS}/{}{DRAFT}", id.0)
}

pub fn finished(id: &GameId, replay: &Replay) -> String {
    let table = TableId::of(replay, replay.is_ranked());
    let standing = replay.standing();
    format!("{}/{}_{}_{}{REPLAY}", table.folder(), standing.score, id.0, standing.outcome.name())
}

pub fn says_won(path: &str) -> bool {
    path.strip_suffix(REPLAY).is_some_and(|stem| stem.ends_with("_won"))
}

/// Best score first, and of equal scores the earliest.
pub fn sort_by_rank(paths: &mut [String]) {
    let score = |path: &str| path.rsplit('/').next()?.split('_').next()?.parse::<u64>().ok();
    paths.sort_unstable();
    paths.sort_by_cached_key(|path| Reverse(score(path)));
}

pub fn sort_newest_first(paths: &mut [String]) {
    let after_score = |path: &str| Some(path.rsplit('/').next()?.split_once('_')?.1.to_owned());
    paths.sort_by_cached_key(|path| Reverse(after_score(path)));
}
