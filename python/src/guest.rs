//! A policy's place in a room. Python holds the socket and the clock.

use std::sync::Arc;
use std::time::Duration;

use numpy::PyArray1;
use pyo3::exceptions::{PyConnectionError, PyValueError};
use pyo3::prelude::*;
use tanchishe_engine::Direction;
use tanchishe_formats::replay::Replay;
use tanchishe_online::protocol::{self, ToServer};
use tanchishe_online::{Client, Closure, Command, Invitation, NetEvent, Purpose, RoomRules};
use tanchishe_text::{Lang, Message, msg};

use crate::config::{Config, value_error};
use crate::games::{Games, Sight, observation};
use crate::marks::Marks;
use crate::observation::{Observation, Observer};

#[pyclass(module = "tanchishe_gym._native", unsendable)]
pub struct Guest {
    config: Arc<Config>,
    client: Client,
    start_at: usize,
    /// When it may next ask the server to start.
    next_start: Duration,
    has_played: bool,
    shown: Shown,
}

/// The position that the client shows.
#[derive(Default)]
struct Shown {
    round: u32,
    tick: u64,
    since: Duration,
    /// Whether the policy has been asked about it.
    was_asked: bool,
}

/// How long the room's owner waits before it asks the server to start again.
const START_RETRY: Duration = Duration::from_secs(1);

fn new_client(
    config: &Config,
    address: &str,
    name: &str,
    start_at: usize,
) -> Result<Client, Message> {
    let Invitation { server, code } = Invitation::parse(address)?;
    let purpose = match code {
        Some(code) => Purpose::Enter(code),
        None => {
            let rules = RoomRules::new(&config.options)?;
            if start_at > rules.capacity() {
                return Err(msg!("room-too-few-seats", count = rules.capacity()).within("start_at"));
            }
            Purpose::Open(Box::new(rules))
        }
    };
    let name = protocol::name(name).map_err(|problem| problem.within("name"))?;
    Ok(Client::new(server, purpose, name, random_u64))
}

fn random_u64() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

#[pymethods]
impl Guest {
    /// A link enters its room. A server's address opens one, with the environment's own rules.
    #[new]
    fn new(games: &Games, address: &str, name: &str, start_at: usize) -> PyResult<Self> {
        let client = new_client(&games.config, address, name, start_at)
            .map_err(|problem| value_error(&problem))?;
        Ok(Self {
            config: games.config.clone(),
            client,
            start_at,
            next_start: Duration::ZERO,
            has_played: false,
            shown: Shown::default(),
        })
    }

    /// The room's link, once the guest has entered it.
    fn link(&self) -> Option<String> {
        self.client.room().map(|_| self.client.link())
    }

    fn opened(&mut self, now: Duration) {
        self.client.hear(NetEvent::Opened, now);
    }

    fn heard(&mut self, text: String, now: Duration) {
        self.client.hear(NetEvent::Text(text), now);
    }

    /// `cause` is `None` where no server listens.
    fn closed(&mut self, cause: Option<String>, now: Duration) {
        self.client.hear(NetEvent::Closed(cause.map_or(Closure::Refused, Closure::Failed)), now);
    }

    /// Each is `connect` with an address, `send` with a text, or `close`.
    fn commands(&mut self) -> Vec<(&'static str, String)> {
        let plain = |command| match command {
            Command::Connect(address) => ("connect", address),
            Command::Send(text) => ("send", text),
            Command::Close => ("close", String::new()),
        };
        self.client.take_commands().into_iter().map(plain).collect()
    }

    /// Does what is due, and returns whether a match is still to be played out.
    fn advance(&mut self, now: Duration) -> PyResult<bool> {
        self.client.advance(now);
        self.client.take_news();
        if let Some(problem) = self.client.failure() {
            return Err(PyConnectionError::new_err(Lang::En.say(problem)));
        }
        let Some((room, _)) = self.client.room() else { return Ok(true) };
        let people = room.members.iter().filter(|member| member.seat.is_some()).count();
        let has_seat = room.members[room.you].seat.is_some();
        if self.has_played {
            return Ok(room.playing);
        }
        if room.playing {
            self.has_played = has_seat;
        } else if room.you == room.owner && people >= self.start_at && now >= self.next_start {
            self.next_start = now + START_RETRY;
            self.client.send(&ToServer::Start);
        }
        Ok(true)
    }

    /// The position that the policy should answer now, if there is one.
    fn question<'py>(&mut self, py: Python<'py>, now: Duration) -> PyResult<Option<Sight<'py>>> {
        let Some(live) = self.client.live() else { return Ok(None) };
        let Some(seat) = live.seat() else { return Ok(None) };
        let game = live.shown();
        if live.number() != self.shown.round || game.ticks() != self.shown.tick {
            self.shown =
                Shown { round: live.number(), tick: game.ticks(), since: now, was_asked: false };
        }
        // The tick on show guesses the others' turns. It waits half a tick for the real ones.
        let is_known = live.game().ticks() == game.ticks();
        let is_due = now >= self.shown.since + game.tick_length().unwrap_or_default() / 2;
        if self.shown.was_asked || !game.snakes()[seat].is_running() || !(is_known || is_due) {
            return Ok(None);
        }
        self.shown.was_asked = true;
        let observer = self.config.observer;
        let is_whole_board = matches!(observer.kind, Observation::Grid | Observation::Planes);
        let has_new_twists = !observer.has_twists && !game.rules().twists.is_empty();
        if is_whole_board && (observer.size != game.board().size() || has_new_twists) {
            let problem = "the room has another size than the environment, or twists that it lacks";
            return Err(PyValueError::new_err(problem));
        }
        let observer = Observer { size: game.board().size(), ..observer };
        let marks = Marks::new(game, &observer, seat);
        let seen = observation(py, &observer, |out| observer.observe(game, &marks, out))?;
        let mask = PyArray1::from_slice(py, &marks.safe_ways(game).map(i8::from));
        Ok(Some((seen, mask, game.snakes()[seat].score() as i64)))
    }

    fn answer(&mut self, action: usize, now: Duration) {
        self.client.steer(Direction::ALL[action & 3], now);
    }

    /// How each round that has ended since the last call ended for the policy, and its score.
    fn rounds(&mut self) -> Vec<(&'static str, u64)> {
        let own = |round: Replay| {
            let standing = round.seats[round.own_seat?].standing;
            Some((standing.outcome.name(), standing.score))
        };
        self.client.take_finished().into_iter().filter_map(own).collect()
    }

    fn leave(&mut self) {
        self.client.leave();
    }
}
