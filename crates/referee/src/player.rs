//! Who takes a seat, and how each kind is asked for its move.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hyper::StatusCode;
use tanchishe_arena::api::{self, Customizations};
use tanchishe_arena::{Game, Move, Record, Replies, Said, Strength};
use tanchishe_text::{Message, msg};

use crate::client::{Client, Endpoint, Trouble, Url};

/// A bot that is slow is not absent, so it has at least this long to say that it is there.
const TIME_TO_GREET: Duration = Duration::from_secs(3);

pub enum Kind {
    Bot(Url),
    BuiltIn(Strength),
    /// The other ends of a [`Chair`](tanchishe_arena::Chair)'s lines.
    Person(Sender<Arc<Record>>, Mutex<Receiver<Move>>),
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

    pub(crate) async fn greet(&mut self, timeout: Duration) -> Result<(), Message> {
        let Kind::Bot(url) = &self.kind else { return Ok(()) };
        let time = timeout.max(TIME_TO_GREET);
        let cause = match Client::new(url.clone()).ask(Endpoint::About, String::new(), time).await {
            Ok((status, body)) => match api::read_customizations(&body) {
                Some(customizations) => {
                    self.customizations = customizations;
                    return Ok(());
                }
                None => msg!("arena-not-json", status = status.as_u16()),
            },
            Err(Trouble::Late) => msg!("arena-silent", ms = time.as_millis()),
            Err(Trouble::Failed(error)) => msg!("verbatim", text = error),
        };
        Err(msg!("arena-absent", name = &self.name, url = &url.text, cause = cause))
    }
}

/// An entrant in one game.
pub struct Player<'a> {
    pub entrant: &'a Entrant,
    /// A bot's, which outlives the game.
    pub client: Option<&'a mut Client>,
    /// A bad reply repeats it.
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
        let answer = match client.ask(Endpoint::Move, request, timeout).await {
            Ok((StatusCode::OK, body)) => api::read_move(&body).ok_or(&mut self.replies.errors),
            Ok(_) | Err(Trouble::Failed(_)) => Err(&mut self.replies.errors),
            Err(Trouble::Late) => Err(&mut self.replies.timeouts),
        };
        let answer = answer.unwrap_or_else(|count| {
            *count += 1;
            (self.last_move, String::new())
        });
        self.note(answer, start);
    }

    pub fn ask_built_in(&mut self, game: &Game, seat: usize, whim: u64, timeout: Duration) {
        let Kind::BuiltIn(strength) = self.entrant.kind else { return };
        let start = Instant::now();
        let way = strength
            .choose(&game.settings, &game.board, seat, whim, &|| start.elapsed() > timeout / 2);
        self.note((way, String::new()), start);
    }

    /// Waits for as long as it takes. `None` if they have left.
    pub fn ask_person(&mut self, record: &Record) -> Option<()> {
        if let Kind::Person(shown, made) = &self.entrant.kind {
            shown.send(Arc::new(record.clone())).ok()?;
            self.last_move = made.lock().ok()?.recv().ok()?;
        }
        Some(())
    }

    pub fn show_end(&self, record: &Record) {
        if let Kind::Person(shown, _) = &self.entrant.kind {
            let _ = shown.send(Arc::new(record.clone()));
        }
    }

    fn note(&mut self, (way, shout): (Move, String), start: Instant) {
        (self.last_move, self.said) =
            (way, Said { latency_ms: start.elapsed().as_millis() as u32, shout });
        self.replies.note(self.said.latency_ms);
    }
}
