//! One person's side of a room: getting in, staying in, and what the server has said.

mod live;
mod pace;

use std::collections::VecDeque;
use std::time::Duration;

use tanchishe_engine::{Direction, Event};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_text::{Message, msg};

pub use self::live::Live;
use crate::limits::{EMPTY_TIME, PING_INTERVAL, SILENCE};
use crate::protocol::{self, Hello, Refusal, RoomState, RoundState, ToClient, ToServer, VERSION};
use crate::{Address, Code, RoomRules};

/// A server that has not answered for this long is taken to be out of reach.
const PATIENCE: Duration = Duration::from_secs(6);
/// The longest that a place can wait, counted from the moment that its connection failed.
const RETRY_TIME: Duration = EMPTY_TIME.saturating_add(SILENCE);
const MOST_REDIRECTS: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// Round trips that are remembered. The slowest says how far ahead to draw.
const ROUND_TRIPS: usize = 12;
/// Pings go this often until there are a few round trips to judge by.
const FIRST_PINGS: Duration = Duration::from_millis(200);

/// For whoever holds the socket. There is at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// In place of any other connection, of which nothing more must be heard.
    Connect(String),
    Send(String),
    /// After what has been sent.
    Close,
}

/// From whoever holds the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    Opened,
    Text(String),
    Closed(Closure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closure {
    /// The machine is there, and no server on it.
    Refused,
    /// With the system's words for it, if it has any.
    Failed(String),
    /// The answer was a redirect to this URL.
    Moved(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open(Box<RoomRules>),
    Enter(Code),
}

/// What takes a place in a room back after a reload or a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub token: String,
    /// The number of the last round that was seen to end.
    pub seen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Link {
    /// Until the next try.
    Down(Duration),
    Connecting,
    Up,
    Ended(Option<Message>),
}

pub struct Client {
    server: Address,
    code: Code,
    /// Until the room is open.
    opens: Option<Box<RoomRules>>,
    chance: fn() -> u64,
    name: String,
    /// A rival that steers in place of keys.
    pilot: Option<Player>,
    ticket: Option<Ticket>,
    link: Link,
    /// Since when an answer is owed. Silence alone proves nothing, because a hidden tab may have
    /// asked nothing for a minute.
    asked_at: Option<Duration>,
    redirects: u32,
    /// While the connection is being made again.
    lost_at: Option<Duration>,
    next_ping: Duration,
    round_trips: VecDeque<Duration>,
    room: Option<(RoomState, RoomRules)>,
    rtts: Vec<u32>,
    live: Option<Live>,
    awaits_round: bool,
    commands: Vec<Command>,
    news: Vec<Event>,
    finished: Vec<Replay>,
}

impl Client {
    /// `chance` is the system's randomness, for a new room's code. It connects at the first
    /// [`advance`](Self::advance).
    pub fn new(server: Address, purpose: Purpose, name: String, chance: fn() -> u64) -> Self {
        let (code, opens) = match purpose {
            Purpose::Open(rules) => (Code::of_chance(chance()), Some(rules)),
            Purpose::Enter(code) => (code, None),
        };
        Self {
            server,
            code,
            opens,
            chance,
            name,
            pilot: None,
            ticket: None,
            link: Link::Down(Duration::ZERO),
            asked_at: None,
            redirects: 0,
            lost_at: None,
            next_ping: Duration::ZERO,
            round_trips: VecDeque::new(),
            room: None,
            rtts: Vec::new(),
            live: None,
            awaits_round: false,
            commands: Vec::new(),
            news: Vec::new(),
            finished: Vec::new(),
        }
    }

    #[must_use]
    pub fn with_ticket(self, ticket: Option<Ticket>) -> Self {
        Self { ticket, ..self }
    }

    #[must_use]
    pub fn piloted_by(self, rival: Player) -> Self {
        Self { pilot: Some(rival), ..self }
    }

    pub fn link(&self) -> String {
        self.server.link(self.code)
    }

    pub fn server(&self) -> &Address {
        &self.server
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// `None` once the place has been given up or lost.
    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref()
    }

    /// Once it has been let in.
    pub fn room(&self) -> Option<(&RoomState, &RoomRules)> {
        self.room.as_ref().map(|(state, rules)| (state, rules))
    }

    /// A member's round trip in milliseconds, once it is known.
    pub fn rtt(&self, member: usize) -> Option<u32> {
        self.rtts.get(member).copied().filter(|&rtt| rtt > 0)
    }

    /// The round that is on, or else the last.
    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    pub fn is_reconnecting(&self) -> bool {
        self.lost_at.is_some()
    }

    /// Why it is out of the room for good, unless it left.
    pub fn failure(&self) -> Option<&Message> {
        if let Link::Ended(why) = &self.link { why.as_ref() } else { None }
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// Meals, twists and endings, once the server has committed them.
    pub fn take_news(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.news)
    }

    /// The rounds that have ended, each once.
    pub fn take_finished(&mut self) -> Vec<Replay> {
        std::mem::take(&mut self.finished)
    }

    pub fn send(&mut self, message: &ToServer) {
        if let ToServer::Name(name) = message {
            self.name.clone_from(name);
        }
        if self.link == Link::Up {
            self.commands.push(Command::Send(message.text()));
        }
    }

    pub fn steer(&mut self, way: Direction, now: Duration) {
        if let Some(live) = &mut self.live
            && self.link == Link::Up
        {
            live.steer(way, now);
            self.send_turns();
        }
    }

    /// Gives the place up.
    pub fn leave(&mut self) {
        self.send(&ToServer::Leave);
        self.end(None);
    }

    /// Closes the connection and keeps the ticket. The place waits for it, as after any drop.
    pub fn disconnect(&mut self) {
        let ticket = self.ticket.take();
        self.end(None);
        self.ticket = ticket;
    }

    pub fn hear(&mut self, event: NetEvent, now: Duration) {
        // Until the welcome, an answer is still owed.
        self.asked_at = Some(now);
        match event {
            _ if matches!(self.link, Link::Down(_) | Link::Ended(_)) => {}
            NetEvent::Opened => self.greet(),
            NetEvent::Text(text) => {
                let read = ToClient::parse(&text).map(|message| self.read(message, now));
                if let Some(Err(problem)) = read {
                    self.send(&ToServer::Leave);
                    self.end(Some(problem));
                }
            }
            NetEvent::Closed(closure) => self.lose(&closure, now),
        }
        if self.link == Link::Up {
            self.asked_at = None;
        }
    }

    pub fn advance(&mut self, now: Duration) {
        match self.link {
            Link::Down(retry) if retry <= now => {
                self.commands.push(Command::Connect(self.server.socket(self.code)));
                self.link = Link::Connecting;
                self.asked_at = Some(now);
            }
            Link::Connecting | Link::Up if self.patience_end().is_some_and(|end| end <= now) => {
                self.commands.push(Command::Close);
                self.lose(&Closure::Failed(String::new()), now);
            }
            Link::Up => self.keep_up(now),
            _ => {}
        }
    }

    /// When [`advance`](Self::advance) next has work.
    pub fn deadline(&self) -> Option<Duration> {
        match self.link {
            Link::Down(retry) => Some(retry),
            Link::Connecting => self.patience_end(),
            Link::Up => {
                let tick = self.live.as_ref().and_then(Live::deadline);
                [tick, self.patience_end(), Some(self.next_ping)].into_iter().flatten().min()
            }
            Link::Ended(_) => None,
        }
    }

    fn patience_end(&self) -> Option<Duration> {
        Some(self.asked_at? + PATIENCE)
    }

    fn keep_up(&mut self, now: Duration) {
        if now >= self.next_ping {
            let is_early = self.round_trips.len() < ROUND_TRIPS / 2;
            self.next_ping = now + if is_early { FIRST_PINGS } else { PING_INTERVAL };
            let rtt = self.round_trips.back().map_or(0, |rtt| (rtt.as_millis() as u32).max(1));
            self.send(&ToServer::Ping { at: (now.as_millis() as u64).into(), rtt });
            self.asked_at.get_or_insert(now);
        }
        let slowest = self.round_trips.iter().max().copied().unwrap_or_default();
        if let Some(live) = &mut self.live {
            live.advance(slowest, now);
        }
        self.send_turns();
    }

    fn send_turns(&mut self) {
        for turn in self.live.as_mut().map(Live::take_unsent).unwrap_or_default() {
            self.send(&turn);
        }
    }

    fn greet(&mut self) {
        let hello = Hello {
            version: VERSION,
            name: self.name.clone(),
            open: self.opens.as_ref().map(|rules| rules.query().into()),
            token: self.ticket.as_ref().map(|ticket| ticket.token.clone()),
            seen: self.ticket.as_ref().map_or(0, |ticket| ticket.seen),
        };
        self.commands.push(Command::Send(ToServer::Hello(hello).text()));
    }

    fn read(&mut self, message: ToClient, now: Duration) -> Result<(), Message> {
        match message {
            ToClient::Welcome { token } => {
                // With another token, the old place is gone, and so is the round that was played in it.
                let old = self.ticket.take().filter(|ticket| ticket.token == token);
                self.live = self.live.take().filter(|live| old.is_some() && live.game().is_over());
                self.ticket = old.or(Some(Ticket { token, seen: 0 }));
                self.link = Link::Up;
                self.opens = None;
                self.lost_at = None;
                self.next_ping = now;
            }
            ToClient::Refused(Refusal::CodeTaken) if self.opens.is_some() => {
                self.code = Code::of_chance((self.chance)());
                self.link = Link::Down(now + FIRST_PINGS);
            }
            ToClient::Refused(Refusal::NoRoom) if self.room.is_some() => {
                return Err(msg!("room-closed"));
            }
            // Others on the same network can cause these, and they pass.
            ToClient::Refused(Refusal::TooManyGuesses | Refusal::TooManyConnections)
                if self.is_reconnecting() =>
            {
                self.commands.push(Command::Close);
                self.lose(&Closure::Failed(String::new()), now);
            }
            ToClient::Refused(refusal) => return Err(refusal.message()),
            ToClient::Room(state) => self.read_room(state)?,
            ToClient::Round(state) => self.read_round(&state, now)?,
            ToClient::Tick { n, turns, sum, away } => self.read_tick(n, &turns, sum, away, now),
            ToClient::Pong { at, rtts } => {
                if self.round_trips.len() == ROUND_TRIPS {
                    self.round_trips.pop_front();
                }
                let sent = at.as_u64().map_or(now, Duration::from_millis);
                self.round_trips.push_back(now.saturating_sub(sent));
                self.rtts = rtts;
            }
        }
        Ok(())
    }

    fn read_room(&mut self, state: RoomState) -> Result<(), Message> {
        let names_are_text =
            state.members.iter().all(|member| protocol::name(&member.name).is_ok());
        if !names_are_text || state.you.max(state.owner) >= state.members.len() {
            return Err(msg!("room-server-wrong"));
        }
        let rules = RoomRules::parse(&state.rules)?;
        if self.room.as_ref().is_some_and(|(old, _)| old.members.len() != state.members.len()) {
            self.rtts.clear();
        }
        self.room = Some((state, rules));
        Ok(())
    }

    fn read_round(&mut self, state: &RoundState, now: Duration) -> Result<(), Message> {
        let live = Live::new(state, self.pilot, now).ok_or(msg!("room-server-wrong"))?;
        self.live = Some(live);
        self.awaits_round = false;
        self.note_if_finished();
        Ok(())
    }

    fn read_tick(
        &mut self,
        n: u64,
        turns: &str,
        sum: Option<u32>,
        away: Vec<usize>,
        now: Duration,
    ) {
        let Some(live) = &mut self.live else { return };
        if self.awaits_round {
            return;
        }
        live.note_away(away);
        if live.commit(n, turns, sum, now, &mut self.news) {
            self.note_if_finished();
        } else {
            self.awaits_round = true;
            self.send(&ToServer::Sync);
        }
    }

    fn note_if_finished(&mut self) {
        if let (Some(live), Some(ticket)) = (&self.live, &mut self.ticket)
            && live.game().is_over()
            && live.number() > ticket.seen
        {
            ticket.seen = live.number();
            self.finished.push(live.replay());
        }
    }

    fn lose(&mut self, closure: &Closure, now: Duration) {
        if let Closure::Moved(location) = closure
            && self.follow_redirect(location)
        {
            self.link = Link::Down(now);
            return;
        }
        let was_up = self.link == Link::Up;
        let since = *self.lost_at.get_or_insert(now);
        match closure {
            Closure::Failed(cause) if self.room.is_none() && !cause.is_empty() => {
                self.end(Some(msg!("room-no-server-cause", server = &self.server, cause = cause)));
            }
            _ if self.room.is_none() => {
                self.end(Some(msg!("room-no-server", server = &self.server)));
            }
            Closure::Refused => self.end(Some(msg!("room-server-gone"))),
            _ if now >= since + RETRY_TIME => self.end(Some(msg!("room-out-of-reach"))),
            _ => self.link = Link::Down(now + if was_up { FIRST_PINGS } else { RETRY_PAUSE }),
        }
    }

    /// Only on the way in. Later, a redirect comes from something like a hotel's login page.
    fn follow_redirect(&mut self, location: &str) -> bool {
        let Some(server) = Address::of_redirect(location) else { return false };
        if self.room.is_some() || self.redirects == MOST_REDIRECTS {
            return false;
        }
        self.server = server;
        self.redirects += 1;
        true
    }

    fn end(&mut self, why: Option<Message>) {
        if !matches!(self.link, Link::Ended(_)) {
            self.commands.push(Command::Close);
            self.link = Link::Ended(why);
            self.lost_at = None;
            self.ticket = None;
        }
    }
}
