//! Any number of games, several at a time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tanchishe_arena::{PlayerResult, Settings, Standings};
use tanchishe_text::{Message, msg};

use crate::client::Client;
use crate::{Entrant, Finished, Kind, referee, runtime};

pub struct Tournament {
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    pub seed: i64,
    pub games: u64,
    /// How many are played at once, each on a thread and with its own connections.
    pub jobs: usize,
    /// Whether a record has every turn, or only the last.
    pub keeps_turns: bool,
    /// Once it is set, the games in progress are dropped.
    pub stop: Arc<AtomicBool>,
}

fn system_problem(error: std::io::Error) -> Message {
    msg!("verbatim", text = error)
}

/// Adds games to the standings in the order of their numbers, whichever ends first, since ratings
/// depend on that order.
struct Scorekeeper<'a> {
    standings: &'a mut Standings,
    next_number: u64,
    /// The games that ended before an earlier one, by number.
    waiting: BTreeMap<u64, GameResult>,
}

struct GameResult {
    turns: u32,
    players: Vec<PlayerResult>,
}

impl Scorekeeper<'_> {
    fn add(&mut self, game: Finished) {
        let result = GameResult { turns: game.record.last().number, players: game.results };
        self.waiting.insert(game.number, result);
        while let Some(result) = self.waiting.remove(&self.next_number) {
            self.standings.add(result.turns, &result.players);
            self.next_number += 1;
        }
    }

    /// Counts the games that still wait for an earlier one, which was stopped.
    fn finish(self) {
        for result in self.waiting.values() {
            self.standings.add(result.turns, &result.players);
        }
    }
}

impl Tournament {
    /// Checks that every bot answers. An error names the first that does not.
    pub fn greet(&mut self) -> Result<(), Message> {
        let runtime = runtime().map_err(system_problem)?;
        let timeout = Duration::from_millis(self.settings.timeout_ms.into());
        let mut entrants = self.entrants.iter_mut();
        let greeted = entrants.try_for_each(|entrant| runtime.block_on(entrant.greet(timeout)));
        // A DNS lookup cannot be cancelled, and dropping the runtime would wait for it.
        runtime.shutdown_background();
        greeted
    }

    /// Calls `on_finished` with each game as it ends. If that fails, the other games are stopped.
    pub fn run(
        &self,
        standings: &mut Standings,
        mut on_finished: impl FnMut(&Finished) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let next_number = &AtomicU64::new(0);
        let (sender, games) = mpsc::sync_channel(self.jobs);
        let mut scorekeeper = Scorekeeper { standings, next_number: 0, waiting: BTreeMap::new() };
        let outcome = std::thread::scope(|scope| {
            for _ in 0..self.games.min(self.jobs as u64) {
                let sender = sender.clone();
                scope.spawn(move || {
                    if let Err(problem) = self.play_games(next_number, &sender) {
                        let _ = sender.send(Err(problem));
                    }
                });
            }
            drop(sender);
            let outcome = games.into_iter().try_for_each(|game: Result<Finished, Message>| {
                let game = game?;
                let handled = on_finished(&game);
                scorekeeper.add(game);
                handled
            });
            if outcome.is_err() {
                self.stop.store(true, Ordering::Relaxed);
            }
            outcome
        });
        scorekeeper.finish();
        outcome
    }

    /// One thread's work: it takes the next game's number and plays that game, until none is left.
    fn play_games(
        &self,
        next_number: &AtomicU64,
        finished: &mpsc::SyncSender<Result<Finished, Message>>,
    ) -> Result<(), Message> {
        let client = |entrant: &Entrant| match &entrant.kind {
            Kind::Bot(url) => Some(Client::new(url.clone())),
            _ => None,
        };
        let runtime = runtime().map_err(system_problem)?;
        let mut clients: Vec<Option<Client>> = self.entrants.iter().map(client).collect();
        loop {
            let number = next_number.fetch_add(1, Ordering::Relaxed);
            if number >= self.games {
                break;
            }
            let Some(game) = runtime.block_on(referee::play(self, number, &mut clients)) else {
                break;
            };
            let _ = finished.send(Ok(game));
        }
        runtime.shutdown_background();
        Ok(())
    }
}
