//! Who takes a seat, and how each kind is asked for its move.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hyper::StatusCode;
use tanchishe_arena::api::{self, Customizations, MoveReply};
use tanchishe_arena::{Game, Move, Record, Replies, Said, Strength};
use tanchishe_text::{Message, msg};

use crate::client::{Client, Endpoint, Reply, RequestError, Url};

/// A bot has at least this long to answer `GET /`, so that a slow one is not reported as absent.
const TIME_TO_GREET: Duration = Duration::from_secs(3);

pub enum Kind {
    Bot(Url),
    BuiltIn(Strength),
    /// Someone at a screen, which runs on another thread.
    Person {
        /// Gets the game so far whenever the person must move, and at its end.
        records: Sender<Arc<Record>>,
        moves: Mutex<Receiver<Move>>,
    },
}

/// The person's screen has closed, so the game cannot go on.
pub struct PersonLeft;

pub struct Entrant {
    pub name: String,
    pub kind: Kind,
    pub(crate) customizations: Customizations,
}

impl Entrant {
    pub fn new(name: String, kind: Kind) -> Self {
        Self { name, kind, customizations: Customizations::default() }
    }

    /// Checks that a bot answers `GET /`, and notes its customizations.
    pub(crate) async fn greet(&mut self, timeout: Duration) -> Result<(), Message> {
        let Kind::Bot(url) = &self.kind else { return Ok(()) };
        let time = timeout.max(TIME_TO_GREET);
        let cause = match Client::new(url.clone()).ask(Endpoint::About, String::new(), time).await {
            Ok(Reply { status, body }) => match api::read_customizations(&body) {
                Some(customizations) => {
                    self.customizations = customizations;
                    return Ok(());
                }
                None => msg!("arena-not-json", status = status.as_u16()),
            },
            Err(RequestError::TimedOut) => msg!("arena-silent", ms = time.as_millis()),
            Err(RequestError::Failed(error)) => msg!("verbatim", text = error),
        };
        Err(msg!("arena-absent", name = &self.name, url = &url.text, cause = cause))
    }
}

/// An entrant in one game.
pub struct Player<'a> {
    pub entrant: &'a Entrant,
    /// Only a bot has a client. It is borrowed, so that its connection outlives the game.
    pub client: Option<&'a mut Client>,
    /// This move is played again if a bot's reply is late or malformed.
    pub last_move: Move,
    pub said: Said,
    pub replies: Replies,
}

impl<'a> Player<'a> {
    pub fn new(entrant: &'a Entrant, client: Option<&'a mut Client>) -> Self {
        Self {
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

    pub async fn ask_bot(&mut self, request: String, timeout: Duration) {
        let Some(client) = &mut self.client else { return };
        let start = Instant::now();
        let result = client.ask(Endpoint::Move, request, timeout).await;
        let reply = match &result {
            Ok(reply) if reply.status == StatusCode::OK => api::read_move(&reply.body),
            _ => None,
        };
        if let Some(MoveReply { way, shout }) = reply {
            self.note_move(way, shout, start);
            return;
        }
        if matches!(result, Err(RequestError::TimedOut)) {
            self.replies.timeouts += 1;
        } else {
            self.replies.errors += 1;
        }
        self.note_move(self.last_move, String::new(), start);
    }

    pub fn ask_built_in(&mut self, game: &Game, seat: usize, seed: u64, timeout: Duration) {
        let Kind::BuiltIn(strength) = self.entrant.kind else { return };
        let start = Instant::now();
        let is_late = || start.elapsed() > timeout / 2;
        let way = strength.choose(&game.settings, &game.board, seat, seed, &is_late);
        self.note_move(way, String::new(), start);
    }

    /// Shows a person the game, and waits for their move with no time limit.
    pub fn ask_person(&mut self, record: &Record) -> Result<(), PersonLeft> {
        if let Kind::Person { records, moves } = &self.entrant.kind {
            records.send(Arc::new(record.clone())).map_err(|_| PersonLeft)?;
            let moves = moves.lock().map_err(|_| PersonLeft)?;
            self.last_move = moves.recv().map_err(|_| PersonLeft)?;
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
