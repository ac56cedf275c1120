//! Any number of games, several at a time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use tanchishe_arena::{Settings, Standings};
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

impl Tournament {
    /// Names the first bot that is not there.
    pub fn greet(&mut self) -> Result<(), Message> {
        let (runtime, timeout) =
            (runtime().map_err(system_problem)?, self.settings.timeout_ms.into());
        let mut entrants = self.entrants.iter_mut();
        let greeted =
            entrants.try_for_each(|it| runtime.block_on(it.greet(Duration::from_millis(timeout))));
        // Looking a name up cannot be cut short.
        runtime.shutdown_background();
        greeted
    }

    /// `finished` gets each game as it ends, and stops the rest if it fails.
    pub fn run(
        &self,
        standings: &mut Standings,
        mut finished: impl FnMut(&Finished) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let (next, (sender, games)) = (&AtomicU64::new(0), mpsc::sync_channel(self.jobs));
        // Ratings depend on the order of games, so they are counted in order, however they end.
        let (mut waiting, mut counted) = (BTreeMap::new(), 0);
        let outcome = std::thread::scope(|scope| {
            for _ in 0..self.games.min(self.jobs as u64) {
                let sender = sender.clone();
                scope.spawn(move || {
                    if let Err(problem) = self.work(next, &sender) {
                        let _ = sender.send(Err(problem));
                    }
                });
            }
            drop(sender);
            let outcome = games.into_iter().try_for_each(|game: Result<Finished, Message>| {
                let game = game?;
                let kept = finished(&game);
                waiting.insert(game.number, (game.record.last().number, game.results));
                while let Some((turns, results)) = waiting.remove(&counted) {
                    standings.add(turns, &results);
                    counted += 1;
                }
                kept
            });
            self.stop.fetch_or(outcome.is_err(), Ordering::Relaxed);
            outcome
        });
        waiting.values().for_each(|(turns, results)| standings.add(*turns, results));
        outcome
    }

    fn work(
        &self,
        next: &AtomicU64,
        finished: &mpsc::SyncSender<Result<Finished, Message>>,
    ) -> Result<(), Message> {
        let client = |entrant: &Entrant| match &entrant.kind {
            Kind::Bot(url) => Some(Client::new(url.clone())),
            _ => None,
        };
        let (runtime, mut clients) =
            (runtime().map_err(system_problem)?, Vec::from_iter(self.entrants.iter().map(client)));
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < self.games) {
            let Some(game) = runtime.block_on(referee::play(self, number, &mut clients)) else {
                break;
            };
            let _ = finished.send(Ok(game));
        }
        runtime.shutdown_background();
        Ok(())
    }
}
