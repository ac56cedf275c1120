//! What all the finished games add up to, kept in one small file.
//!
//! With it, neither the menu nor a game's end opens a single replay. The file is only a cache: it
//! says which games it was made from, and is made again whenever the store has others.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tanchishe_formats::progress::{self, Ledger};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_playback::SavedGame;
use tanchishe_text::Message;

use crate::progress::{counts, earned_by};
use crate::{Library, Space, Statistics, Store, TableId, names};

/// Raise it when a game is to count differently, and every summary is made again.
const VERSION: u32 = 1;
/// How many games are asked of the store at a time.
pub(crate) const BATCH: usize = 200;

/// Tells one set of finished games from another, by their paths and in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesDigest {
    pub count: u32,
    pub checksum: u32,
}

impl GamesDigest {
    /// Takes no notice of a path that is no finished game's.
    pub fn add(&mut self, path: &str) {
        if names::table_of(path).is_some() {
            self.count += 1;
            self.checksum = self.checksum.wrapping_add(crc32fast::hash(path.as_bytes()));
        }
    }

    pub fn of<'a>(paths: impl IntoIterator<Item = &'a str>) -> Self {
        let mut digest = Self::default();
        for path in paths {
            digest.add(path);
        }
        digest
    }
}

/// How much the player keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub finished_games: u32,
    pub space: Option<Space>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    version: u32,
    games: GamesDigest,
    pub statistics: Statistics,
    pub earned: Ledger,
    /// The best ranked score, by the name of its table.
    best: BTreeMap<String, u64>,
}

/// What one game adds. A game that is damaged, or whose moves do not give its result, adds nothing.
#[derive(Default)]
pub(crate) struct Contribution {
    statistics: Statistics,
    pub earned: Ledger,
    ranked_score: Option<u64>,
}

impl Contribution {
    fn of(bytes: &[u8]) -> Option<Self> {
        let replay = Replay::parse(bytes).ok().filter(counts)?;
        let saved = SavedGame::load(replay).ok()?;
        Some(Self {
            statistics: Statistics::of(&saved),
            earned: earned_by(&saved.replay),
            ranked_score: saved.replay.is_ranked().then_some(saved.replay.standing().score),
        })
    }
}

impl Summary {
    fn new() -> Self {
        Self { version: VERSION, ..Self::default() }
    }

    fn add(&mut self, path: &str, game: &Contribution) {
        self.games.add(path);
        self.statistics.add(&game.statistics);
        self.earned.merge(&game.earned);
        if let (Some(table), Some(score)) = (names::table_of(path), game.ranked_score) {
            let best = self.best.entry(table.into()).or_default();
            *best = score.max(*best);
        }
    }
}

impl<S: Store> Library<S> {
    pub(crate) async fn best(&mut self, table: &TableId) -> u64 {
        let stored = self.summary().await.best.get(&table.0).copied().unwrap_or(0);
        let is_in_table = |replay: &&Replay| {
            replay.is_finished() && replay.is_ranked() && TableId::of(replay, true) == *table
        };
        let waiting = self.waiting.games().map(|(_, replay, _)| replay).filter(is_in_table);
        waiting.map(|replay| replay.standing().score).fold(stored, u64::max)
    }

    pub(crate) async fn usage(&self) -> Usage {
        Usage { finished_games: self.games_digest().await.count, space: self.store.space().await }
    }

    /// Whether the player has no games, levels, drafts or progress here.
    pub async fn is_empty(&self) -> bool {
        for folder in names::FLAT_FOLDERS {
            if !self.store.list(folder).await.is_empty() {
                return false;
            }
        }
        self.games_digest().await.count == 0 && self.text_at(names::PROGRESS).await == Ok(None)
    }

    pub(crate) async fn summary(&mut self) -> Summary {
        let cached = self.cached_summary().await;
        if cached.games == self.games_digest().await {
            return cached;
        }
        let paths = self.finished_paths().await;
        let is_whole = self.read_contributions(&paths).await.is_ok();
        let mut summary = Summary::new();
        for path in &paths {
            if let Some(game) = self.contributions.get(path) {
                summary.add(path, game);
            }
        }
        if is_whole {
            self.cache(&summary).await;
        }
        summary
    }

    /// For games that have just been written, each as its path and its text.
    pub(crate) async fn add_to_summary(&mut self, games: &[(&str, &str)]) {
        let mut summary = self.cached_summary().await;
        for &(path, text) in games {
            let game = Contribution::of(text.as_bytes()).unwrap_or_default();
            summary.add(path, &game);
            self.contributions.insert(path.into(), game);
        }
        self.cache(&summary).await;
    }

    /// Reads those of the games that have not been read before. It goes on past one that the store
    /// fails to give, and then returns why.
    pub(crate) async fn read_contributions(&mut self, paths: &[String]) -> Result<(), Message> {
        let is_unread = |path: &&String| !self.contributions.contains_key(*path);
        let unread: Vec<String> = paths.iter().filter(is_unread).cloned().collect();
        let mut outcome = Ok(());
        for batch in unread.chunks(BATCH) {
            let files = self.store.read_many(batch, MAX_FILE_BYTES).await;
            for (path, file) in batch.iter().zip(files) {
                match file {
                    Ok(bytes) => {
                        let game = bytes.and_then(|bytes| Contribution::of(&bytes));
                        self.contributions.insert(path.clone(), game.unwrap_or_default());
                    }
                    Err(problem) => outcome = Err(problem.within(self.store.describe(path))),
                }
            }
        }
        outcome
    }

    async fn games_digest(&self) -> GamesDigest {
        match self.store.games_digest().await {
            Some(digest) => digest,
            None => GamesDigest::of(self.finished_paths().await.iter().map(String::as_str)),
        }
    }

    /// With no warning for a folder that cannot be listed, since the score tables give one.
    pub(crate) async fn finished_paths(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for table in self.store.list(names::GAMES).await.into_iter().flatten() {
            let folder = TableId(table).folder();
            let files = self.store.list(&folder).await.into_iter().flatten();
            paths.extend(files.map(|name| format!("{folder}/{name}")));
        }
        paths.retain(|path| names::table_of(path).is_some());
        paths
    }

    /// One that is missing, damaged or of another version is the summary of no games.
    async fn cached_summary(&self) -> Summary {
        let bytes = self.store.read(names::SUMMARY, progress::MAX_BYTES).await.ok().flatten();
        let summary = bytes.and_then(|bytes| serde_json::from_slice::<Summary>(&bytes).ok());
        summary.filter(|summary| summary.version == VERSION).unwrap_or_else(Summary::new)
    }

    async fn cache(&mut self, summary: &Summary) {
        let text = serde_json::to_string(summary).expect("a summary is plain data");
        // A summary that could not be written only has to be made again.
        let _ = self.write_own(names::SUMMARY, &text).await;
    }
}
