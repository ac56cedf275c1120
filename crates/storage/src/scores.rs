//! The score tables: a view of the finished games.

use std::cmp::Reverse;
use std::sync::Arc;

use tanchishe_formats::describe;
use tanchishe_formats::replay::{Playback, Replay};
use tanchishe_text::{Message, msg};

use crate::{Library, Store, TableId, names};

pub const ROWS_A_PAGE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    pub games: usize,
    /// The rules of its games.
    pub title: Message,
    pub best: Arc<Replay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptGame {
    /// In the store.
    pub path: String,
    pub replay: Arc<Replay>,
}

impl<S: Store> Library<S> {
    /// Ranked tables first, each kind in the order of the modes and then by how much it was played.
    pub fn tables(&mut self) -> Vec<Table> {
        let folders = self.list(names::GAMES);
        let table = |name| {
            let id = TableId(name);
            let (games, best) = self.top(&id)?;
            Some(Table { title: describe::rules(&best, id.is_daily()), id, games, best })
        };
        let mut tables: Vec<Table> = folders.into_iter().filter_map(table).collect();
        tables.sort_by_key(|table| {
            (!table.best.is_ranked(), table.best.mode, Reverse(table.games), table.id.clone())
        });
        tables
    }

    /// Newest first.
    pub(crate) fn matches(&mut self) -> Vec<KeptGame> {
        let mut paths = Vec::new();
        for table in self.list(names::GAMES).into_iter().map(TableId) {
            if self.top(&table).is_some_and(|(_, best)| best.seats.len() > 1) {
                paths.extend(self.replays_in(&table.folder()));
            }
        }
        names::sort_newest_first(&mut paths);
        let games = paths
            .into_iter()
            .filter_map(|path| Some(KeptGame { replay: self.finished_game(&path)?, path }));
        games.filter(|game| game.replay.ends_a_match()).take(ROWS_A_PAGE).collect()
    }

    pub(crate) fn best(&mut self, table: &TableId) -> u64 {
        self.top(table).map_or(0, |(_, replay)| replay.standing().score)
    }

    /// The run to race: the quickest win, or else the highest score. With a seed, only among the
    /// games that had it.
    pub(crate) fn best_run(&mut self, table: &TableId, seed: Option<u64>) -> Option<Arc<Replay>> {
        let paths = self.ranking(table);
        let mut open = |path: &String| {
            self.finished_game(path).filter(|game| seed.is_none_or(|seed| game.seed == seed))
        };
        let wins = paths.iter().filter(|path| names::says_won(path)).filter_map(&mut open);
        wins.min_by_key(|win| win.ticks).or_else(|| paths.iter().find_map(open))
    }

    /// Opens only the files that it returns, and any damaged ones among them.
    pub fn rows(&mut self, table: &TableId, skip: usize, count: usize) -> Vec<KeptGame> {
        let paths = self.ranking(table).into_iter().skip(skip).take(count);
        paths
            .filter_map(|path| Some(KeptGame { replay: self.finished_game(&path)?, path }))
            .collect()
    }

    fn top(&mut self, table: &TableId) -> Option<(usize, Arc<Replay>)> {
        let paths = self.ranking(table);
        let (skipped, best) = paths
            .iter()
            .enumerate()
            .find_map(|(at, path)| Some((at, self.finished_game(path)?)))?;
        Some((paths.len() - skipped, best))
    }

    fn ranking(&mut self, table: &TableId) -> Vec<String> {
        let mut paths = self.replays_in(&table.folder());
        names::sort_by_rank(&mut paths);
        paths
    }

    /// A ranked score counts only if its moves give it.
    pub(crate) fn finished_game(&mut self, path: &str) -> Option<Arc<Replay>> {
        self.load(path, |replay| {
            let replay = Arc::new(replay);
            match replay.is_finished() {
                true if replay.is_ranked() => {
                    Playback::new(replay.clone()).verify().map(|()| replay)
                }
                true => Ok(replay),
                false => Err(msg!("replay-unfinished")),
            }
        })
    }
}
