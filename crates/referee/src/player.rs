//! Who takes a seat, and how each kind is asked for its move.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hyper::StatusCode;
use tanchishe_arena::api::{self, Customizations, MoveReply};
use tanchishe_arena::{
    Allowance, Effort, Game, Lapse, Move, Reason, Record, Replies, Said, Strength, TestPosition,
    limits,
};
use tanchishe_text::{Message, msg};

use crate::Halt;
use crate::client::{Client, Endpoint, Reply, RequestError, Url};

/// A bot has at least this long to answer `GET /`, so that a slow one is not reported as absent.
const TIME_TO_GREET: Duration = Duration::from_secs(3);

const GREETING_PAUSE: Duration = Duration::from_millis(50);

pub enum Kind {
    /// One URL, or one for each job.
    Bot(Vec<Url>),
    BuiltIn(Strength, Effort),
    /// Someone at a screen, which runs on another thread.
    Person {
        /// Gets the game so far whenever the person must move, and at its end.
        records: Sender<Arc<Record>>,
        moves: Mutex<Receiver<Move>>,
    },
}

pub struct Entrant {
    pub name: String,
    pub kind: Kind,
    pub(crate) customizations: Customizations,
}

impl Entrant {
    pub fn new(name: String, kind: Kind) -> Self {
        Self { name, kind, customizations: Customizations::default() }
    }

    pub(crate) fn client(&self, job: usize) -> Option<Client> {
        let Kind::Bot(urls) = &self.kind else { return None };
        Some(Client::new(urls[job % urls.len()].clone()))
    }

    /// Checks that a bot answers `GET /`, and notes its customizations.
    pub(crate) async fn greet(&mut self, timeout: Duration) -> Result<(), Message> {
        let Kind::Bot(urls) = &mut self.kind else { return Ok(()) };
        for url in urls {
            let greeted = greet(url, timeout.max(TIME_TO_GREET)).await;
            self.customizations = greeted.map_err(|cause| {
                msg!("arena-absent", name = &self.name, url = &url.text, cause = cause)
            })?;
        }
        Ok(())
    }

    /// Its move in a position of a suite, as if that were a game of one turn.
    pub fn answer(
        &mut self,
        position: &TestPosition,
        timeout: Duration,
    ) -> Result<Result<Move, Lapse>, Halt> {
        let TestPosition { record, request, .. } = position;
        let turn = record.last();
        let game = Game::from_position(record.settings, turn.board.clone(), turn.number, 0);
        let runtime = crate::runtime()?;
        let answered = runtime.block_on(async {
            self.greet(timeout).await.map_err(Halt::Problem)?;
            let mut client = self.client(0);
            let mut player = Player::new(0, self, client.as_mut());
            player.tell(Endpoint::Start, request.clone(), timeout).await;
            player.ask_built_in(
                &game,
                record.own_seat.unwrap_or(0),
                0,
                timeout,
                &AtomicBool::new(false),
            );
            player.ask_bot(request.clone(), turn.number, timeout).await;
            player.check_presence().await?;
            player.tell(Endpoint::End, request.clone(), timeout).await;
            Ok(player.lapse.map_or(Ok(player.last_move), Err))
        });
        runtime.shutdown_background();
        answered
    }
}

/// A bot that was started a moment ago is waited for.
async fn greet(url: &mut Url, time: Duration) -> Result<Customizations, Message> {
    let silent = || msg!("arena-silent", ms = time.as_millis());
    let start = Instant::now();
    while let Err(error) =
        tokio::time::timeout(time, url.find_address()).await.map_err(|_| silent())?
    {
        if error.kind() != std::io::ErrorKind::ConnectionRefused || start.elapsed() > TIME_TO_GREET
        {
            return Err(msg!("verbatim", text = error));
        }
        tokio::time::sleep(GREETING_PAUSE).await;
    }
    match Client::new(url.clone()).ask(Endpoint::About, String::new(), time).await {
        Ok(Reply { status, body }) => {
            api::read_customizations(&body).ok_or(msg!("arena-not-json", status = status.as_u16()))
        }
        Err(RequestError::TimedOut) => Err(silent()),
        Err(RequestError::Failed(error)) => Err(msg!("verbatim", text = error)),
    }
}

fn read_reply(result: Result<Reply, RequestError>, turn: u32) -> Result<MoveReply, Lapse> {
    let lapse = |reason, text: &str| Lapse {
        turn,
        reason,
        text: text.chars().take(limits::SHOUT).collect(),
    };
    match result {
        Ok(Reply { status: StatusCode::OK, body }) => api::read_move(&body)
            .ok_or_else(|| lapse(Reason::NoMove, &String::from_utf8_lossy(&body))),
        Ok(Reply { status, body }) => {
            Err(lapse(Reason::Status(status.as_u16()), &String::from_utf8_lossy(&body)))
        }
        Err(RequestError::TimedOut) => Err(lapse(Reason::Late, "")),
        Err(RequestError::Failed(error)) => Err(lapse(Reason::Connection, &error.to_string())),
    }
}

/// An entrant in one game.
pub struct Player<'a> {
    /// Its place among the entrants.
    pub index: usize,
    pub entrant: &'a Entrant,
    /// Only a bot has a client. It is borrowed, so that its connection outlives the game.
    pub client: Option<&'a mut Client>,
    /// This move is played again if a bot's reply is late or malformed.
    pub last_move: Move,
    /// The first of the bad replies since its last good one.
    pub lapse: Option<Lapse>,
    has_lost_connection: bool,
    pub said: Said,
    pub replies: Replies,
}

impl<'a> Player<'a> {
    pub fn new(index: usize, entrant: &'a Entrant, client: Option<&'a mut Client>) -> Self {
        Self {
            index,
            lapse: None,
            has_lost_connection: false,
            entrant,
            client,
            last_move: Move::Up,
            said: Said::default(),
            replies: Replies::default(),
        }
    }

    pub async fn tell(&mut self, endpoint: Endpoint, request: String, timeout: Duration) {
        if let Some(client) = &mut self.client {
            let _ = client.ask(endpoint, request, timeout).await;
        }
    }

    pub async fn ask_bot(&mut self, request: String, turn: u32, timeout: Duration) {
        let Some(client) = &mut self.client else { return };
        let start = Instant::now();
        let lapse = match read_reply(client.ask(Endpoint::Move, request, timeout).await, turn) {
            Ok(MoveReply { way, shout }) => {
                self.note_move(way, shout, start);
                self.lapse = None;
                self.has_lost_connection = false;
                return;
            }
            Err(lapse) => lapse,
        };
        self.note_move(self.last_move, String::new(), start);
        self.has_lost_connection = lapse.reason == Reason::Connection;
        if lapse.reason == Reason::Late {
            self.replies.timeouts += 1;
        } else {
            self.replies.errors += 1;
            self.replies.first_error.get_or_insert(lapse.clone());
        }
        self.lapse.get_or_insert(lapse);
    }

    /// A bot that gives bad replies plays on, and one that has exited ends the run.
    pub async fn check_presence(&self) -> Result<(), Halt> {
        match &self.client {
            Some(client) if self.has_lost_connection && client.is_gone().await => {
                Err(Halt::Gone { entrant: self.index })
            }
            _ => Ok(()),
        }
    }

    pub fn ask_built_in(
        &mut self,
        game: &Game,
        seat: usize,
        seed: u64,
        timeout: Duration,
        stop: &AtomicBool,
    ) {
        let Kind::BuiltIn(strength, effort) = self.entrant.kind else { return };
        let start = Instant::now();
        let time = strength.thinking_time(timeout);
        // With a count of positions, a seed must repeat a game however slow the machine is.
        let is_timed = strength != Strength::Master || effort.positions().is_none();
        let is_late = || (is_timed && start.elapsed() > time) || stop.load(Ordering::Relaxed);
        let allowance = Allowance { effort, is_late: &is_late };
        let way = strength.choose(&game.settings, &game.board, seat, seed, &allowance);
        self.note_move(way, String::new(), start);
    }

    /// Shows a person the game, and waits for their move with no time limit.
    pub fn ask_person(&mut self, record: &Record) -> Result<(), Halt> {
        if let Kind::Person { records, moves } = &self.entrant.kind {
            records.send(Arc::new(record.clone())).map_err(|_| Halt::Stopped)?;
            let moves = moves.lock().map_err(|_| Halt::Stopped)?;
            self.last_move = moves.recv().map_err(|_| Halt::Stopped)?;
        }
        Ok(())
    }

    pub fn show_end(&self, record: &Record) {
        if let Kind::Person { records, .. } = &self.entrant.kind {
            // The person may have left already.
            let _ = records.send(Arc::new(record.clone()));
        }
    }

    fn note_move(&mut self, way: Move, shout: String, asked_at: Instant) {
        let latency_ms = asked_at.elapsed().as_millis() as u32;
        self.last_move = way;
        self.said = Said { latency_ms, shout };
        self.replies.note(latency_ms);
    }
}
