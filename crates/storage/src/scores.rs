//! The score tables: a view of the finished games.

use std::cmp::Reverse;
use std::sync::Arc;

use tanchishe_content::describe;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::source::{MAX_FILE_BYTES, decode};
use tanchishe_playback::Playback;
use tanchishe_text::{Message, msg};

use crate::summary::BATCH;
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

/// A ranked score counts only if its moves give it.
fn parse_finished(bytes: &[u8]) -> Result<Arc<Replay>, Message> {
    let replay = Arc::new(Replay::parse(bytes)?);
    if !replay.is_finished() {
        return Err(msg!("replay-unfinished"));
    }
    if replay.is_ranked() {
        Playback::new(replay.clone()).verify()?;
    }
    Ok(replay)
}

impl<S: Store> Library<S> {
    /// Ranked tables first, each kind in the order of the modes and then by how much it was played.
    pub async fn tables(&mut self) -> Vec<Table> {
        let mut tables = Vec::new();
        for name in self.list(names::GAMES).await {
            tables.extend(self.table(TableId(name)).await);
        }
        tables.sort_by_key(|table| {
            (!table.best.is_ranked(), table.best.mode, Reverse(table.games), table.id.clone())
        });
        tables
    }

    /// `None` if none of its games opens.
    async fn table(&mut self, id: TableId) -> Option<Table> {
        let paths = self.ranking(&id).await;
        for (damaged, path) in paths.iter().enumerate() {
            if let Some(best) = self.load(path, MAX_FILE_BYTES, parse_finished).await {
                let title = describe::rules(&best, id.is_daily());
                return Some(Table { id, games: paths.len() - damaged, title, best });
            }
        }
        None
    }

    /// Opens only the files that it returns, and any damaged ones among them.
    pub async fn rows(&mut self, table: &TableId, skip: usize, count: usize) -> Vec<KeptGame> {
        let ranking = self.ranking(table).await;
        let paths: Vec<String> = ranking.into_iter().skip(skip).take(count).collect();
        self.open_games(&paths, None).await
    }

    /// Newest first.
    pub(crate) async fn matches(&mut self) -> Vec<KeptGame> {
        let mut paths = Vec::new();
        for table in self.tables().await {
            if table.best.seats.len() > 1 {
                paths.extend(self.ranking(&table.id).await);
            }
        }
        names::sort_newest_first(&mut paths);
        let mut matches = Vec::new();
        for batch in paths.chunks(BATCH) {
            let rounds = self.open_games(batch, None).await;
            matches.extend(rounds.into_iter().filter(|round| round.replay.ends_a_match()));
            if matches.len() >= ROWS_A_PAGE {
                break;
            }
        }
        matches.truncate(ROWS_A_PAGE);
        matches
    }

    /// The run to race: the quickest win, or else the highest score. With a seed, only among the
    /// games that had it.
    pub(crate) async fn best_run(
        &mut self,
        table: &TableId,
        seed: Option<u64>,
    ) -> Option<Arc<Replay>> {
        let ranking = self.ranking(table).await;
        if let Some(win) = self.quickest_win(&ranking, seed).await {
            return Some(win.replay);
        }
        for batch in ranking.chunks(BATCH) {
            if let Some(best) = self.open_games(batch, seed).await.into_iter().next() {
                return Some(best.replay);
            }
        }
        None
    }

    pub(crate) async fn quickest_win(
        &mut self,
        paths: &[String],
        seed: Option<u64>,
    ) -> Option<KeptGame> {
        let wins: Vec<String> =
            paths.iter().filter(|path| names::says_won(path)).cloned().collect();
        self.open_games(&wins, seed).await.into_iter().min_by_key(|win| win.replay.ticks)
    }

    /// The paths of a table's games, best first.
    pub(crate) async fn ranking(&mut self, table: &TableId) -> Vec<String> {
        let folder = table.folder();
        let files = self.list(&folder).await;
        let replays = files.iter().filter(|name| name.ends_with(names::REPLAY));
        let mut paths: Vec<String> = replays.map(|name| format!("{folder}/{name}")).collect();
        names::sort_by_rank(&mut paths);
        paths
    }

    /// Those of the games that open, and that have the seed if one is given. The others that do not
    /// open are named in warnings.
    async fn open_games(&mut self, paths: &[String], seed: Option<u64>) -> Vec<KeptGame> {
        // Looking for the seed's digits is far quicker than parsing and playing a game.
        let digits = seed.map(|seed| seed.to_string()).unwrap_or_default();
        let lacks_seed = |bytes: &[u8]| decode(bytes).is_ok_and(|text| !text.contains(&digits));
        let mut games = Vec::new();
        for batch in paths.chunks(BATCH) {
            let files = self.store.read_many(batch, MAX_FILE_BYTES).await;
            for (path, file) in batch.iter().zip(files) {
                let opened = match file {
                    Ok(None) => continue,
                    Ok(Some(bytes)) if lacks_seed(&bytes) => continue,
                    Ok(Some(bytes)) => parse_finished(&bytes),
                    Err(problem) => Err(problem),
                };
                match opened {
                    Ok(replay) if seed.is_some_and(|seed| seed != replay.seed) => {}
                    Ok(replay) => games.push(KeptGame { path: path.clone(), replay }),
                    Err(problem) => self.warn(path, problem),
                }
            }
        }
        games
    }
}
