//! The names of files and folders. They say enough to rank games without opening one.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use tanchishe_engine::{Mode, Setup};
use tanchishe_formats::replay::Replay;

pub const GAMES: &str = "games";
pub const LEVELS: &str = "levels";
pub const UNFINISHED: &str = "unfinished";
pub const EXTENSION: &str = ".replay";
const UNRANKED: &str = "-unranked";

/// A set of games with comparable rules, which is also the name of their folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub(crate) String);

impl TableId {
    pub fn new(mode: Mode, setup: &Setup, ranked: bool) -> Self {
        let (size, fingerprint) = (setup.board().size(), Replay::fingerprint(setup));
        Self(format!(
            "{}-{size}-{fingerprint:016x}{}",
            mode.name(),
            if ranked { "" } else { UNRANKED }
        ))
    }

    pub(crate) fn folder(&self) -> String {
        format!("{GAMES}/{}", self.0)
    }
}

/// Names a game's file while it is unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameId(String);

impl GameId {
    /// Ids sort by date. `chance` keeps apart games begun in the same millisecond.
    pub fn new(date: DateTime<Utc>, chance: u64) -> Self {
        Self(format!("{}_{:012x}", date.format("%Y%m%dT%H%M%S%3fZ"), chance >> 16))
    }
}

pub fn unfinished(id: &GameId) -> String {
    format!("{UNFINISHED}/{}{EXTENSION}", id.0)
}

pub fn finished(id: &GameId, replay: &Replay) -> String {
    let table = TableId::new(replay.mode, &replay.setup, replay.is_ranked());
    let standing = replay.standing();
    format!("{}/{}_{}_{}{EXTENSION}", table.folder(), standing.score, id.0, standing.outcome.name())
}

pub fn says_won(path: &str) -> bool {
    path.strip_suffix(EXTENSION).is_some_and(|stem| stem.ends_with("_won"))
}

/// Best score first, and of equal scores the earliest.
pub fn sort_by_rank(paths: &mut [String]) {
    let score = |path: &str| path.rsplit('/').next()?.split('_').next()?.parse::<u64>().ok();
    paths.sort_unstable();
    paths.sort_by_cached_key(|path| Reverse(score(path)));
}
