//! Any number of games, several at a time.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use futures_util::future::select;
use tanchishe_arena::Record;
use tanchishe_text::{Message, msg};

use crate::client::Client;
use crate::{Entrant, Finished, Kind, Schedule, referee, runtime};

/// A game that waits for a bot looks this often whether it was stopped.
const STOP_POLL: Duration = Duration::from_millis(25);

pub type ShowTurn = Box<dyn Fn(&Record) + Sync>;

pub struct Tournament {
    pub schedule: Schedule,
    pub entrants: Vec<Entrant>,
    pub games: u64,
    /// How many are played at once, each on a thread and with its own connections.
    pub jobs: usize,
    pub pacing: Pacing,
    /// Whether a record has every turn, or only the last.
    pub keeps_turns: bool,
    /// Each game's log is written into each of these, as it is played.
    pub log_folders: Vec<PathBuf>,
    /// It is called at each turn.
    pub show_turn: Option<ShowTurn>,
    /// Once it is set, the games in progress are dropped.
    pub stop: Arc<AtomicBool>,
}

pub struct Pacing {
    /// Whether the bots of a game are asked one after another.
    pub asks_in_turn: bool,
    /// Between two turns.
    pub delay: Duration,
    pub least_turn: Duration,
}

/// Why a run ended before its last game.
pub enum Halt {
    /// It was asked to, or its person left.
    Stopped,
    /// Nothing listens at this bot's address any more.
    Gone {
        entrant: usize,
    },
    System(io::Error),
    Problem(Message),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Tournament {
    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_millis(self.schedule.settings.timeout_ms.into())
    }

    pub(crate) fn check_not_stopped(&self) -> Result<(), Halt> {
        if self.stop.load(Ordering::Relaxed) { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Running out of files halfway would look like a bot's bad reply, so it is ruled out first.
    #[cfg(unix)]
    pub fn check_open_files(&self) -> Result<(), Message> {
        const FOR_THE_PROGRAM: u64 = 32;
        const FOR_A_THREAD: usize = 4;
        // A bot has its connection and, if the arena started it, a pipe.
        let bots = self.entrants.iter().filter(|entrant| matches!(entrant.kind, Kind::Bot(_)));
        let for_a_job = (FOR_A_THREAD + 2 * bots.count() + 2 * self.log_folders.len()) as u64;
        let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
        match limit.map(|limit| (limit, limit.saturating_sub(FOR_THE_PROGRAM) / for_a_job)) {
            Some((limit, most)) if most < self.jobs as u64 => {
                Err(msg!("arena-too-many-jobs", limit = limit, most = most).within("--jobs"))
            }
            _ => Ok(()),
        }
    }

    #[cfg(not(unix))]
    pub fn check_open_files(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Checks that every bot answers. An error names the first that does not.
    pub fn greet(&mut self) -> Result<(), Message> {
        let runtime = runtime().map_err(|error| msg!("verbatim", text = error))?;
        let timeout = self.timeout();
        let mut entrants = self.entrants.iter_mut();
        let greeted = entrants.try_for_each(|entrant| runtime.block_on(entrant.greet(timeout)));
        // A DNS lookup cannot be cancelled, and dropping the runtime would wait for it.
        runtime.shutdown_background();
        greeted
    }

    /// Whether two seats are played by one server. The bots must have been greeted.
    pub fn has_shared_server(&self) -> bool {
        let mut urls = Vec::new();
        for entrant in &self.entrants {
            if let Kind::Bot(own) = &entrant.kind {
                urls.push(&own[0]);
            }
        }
        (0..urls.len())
            .any(|index| urls[..index].iter().any(|other| other.is_same_server(urls[index])))
    }

    /// Plays the games whose numbers are not in `played`, and calls `on_finished` with each as it
    /// ends. The first reason to halt stops the others, and is returned.
    pub fn run(
        &self,
        played: &BTreeSet<u64>,
        mut on_finished: impl FnMut(Finished) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let numbers = &Mutex::new((0..self.games).filter(|number| !played.contains(number)));
        let next_number = move || numbers.lock().ok()?.next();
        let (sender, games) = mpsc::sync_channel(0);
        std::thread::scope(|scope| {
            for job in 0..self.jobs {
                let sender = sender.clone();
                scope.spawn(move || {
                    if let Err(halt) = self.play_games(job, next_number, &sender) {
                        let _ = sender.send(Err(halt));
                    }
                });
            }
            drop(sender);
            let outcome = games.into_iter().try_for_each(|game| on_finished(game?));
            self.stop.store(true, Ordering::Relaxed);
            outcome
        })
    }

    /// One thread's work: it takes the next game's number and plays that game, until none is left.
    fn play_games(
        &self,
        job: usize,
        next_number: impl Fn() -> Option<u64>,
        finished: &mpsc::SyncSender<Result<Finished, Halt>>,
    ) -> Result<(), Halt> {
        let runtime = runtime()?;
        let mut clients: Vec<Option<Client>> =
            self.entrants.iter().map(|entrant| entrant.client(job)).collect();
        for client in clients.iter_mut().flatten() {
            client.keeps_connection = !(self.pacing.asks_in_turn && self.has_shared_server());
        }
        while let Some(number) = next_number() {
            let game = runtime.block_on(async {
                let playing = pin!(referee::play(self, number, &mut clients));
                select(playing, pin!(self.until_stopped())).await.factor_first().0
            })?;
            finished.send(Ok(game)).map_err(|_| Halt::Stopped)?;
        }
        Ok(())
    }

    async fn until_stopped(&self) -> Result<Finished, Halt> {
        loop {
            tokio::time::sleep(STOP_POLL).await;
            self.check_not_stopped()?;
        }
    }
}
