//! A room: who is in it, who owns it, and what each of them is told.

mod contest;
mod history;
mod job;
mod matches;
mod names;

use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game, SplitMix64};

use self::contest::Contest;
use self::history::History;
pub use self::job::{Job, JobOutput, Lane};
use self::matches::Start;
use crate::RoomRules;
use crate::limits::{EMPTY_TIME, IDLE_TIME, LAPSE, RETURN_TIME, WATCHERS};
use crate::protocol::{self, Hello, MemberState, Refusal, RoomState, ToClient, ToServer};

pub type ConnectionId = u64;

/// A message, and the connections that it goes to. A refusal also closes them.
#[derive(Debug)]
pub struct Mail {
    pub to: Vec<ConnectionId>,
    pub message: ToClient,
}

struct Member {
    token: String,
    name: String,
    /// `None` while they are away.
    connection: Option<ConnectionId>,
    last_heard: Duration,
    watches: bool,
    rtt: u32,
}

pub struct Room {
    rules: RoomRules,
    members: Vec<Member>,
    contest: Option<Contest>,
    history: History,
    /// Rules that the owner has sent, until a job reads them.
    unread_rules: Option<(ConnectionId, String)>,
    /// Who is refused if the rules that are being read are bad.
    rules_sender: ConnectionId,
    /// A match that the owner has asked for, until its first round is set up.
    start: Option<Start>,
    /// Only one job is out at a time, so that outputs come back in order.
    has_job_out: bool,
    /// Whether the last match was stopped because nobody steered.
    was_stopped: bool,
    rounds_begun: u32,
    seeds: SplitMix64,
    /// When it closes, unless someone does something.
    expiry: Duration,
    is_stopping: bool,
    is_closed: bool,
    mail: Vec<Mail>,
}

impl Room {
    pub fn new(rules: RoomRules, chance: u64, now: Duration) -> Self {
        Self {
            rules,
            members: Vec::new(),
            contest: None,
            history: History::default(),
            unread_rules: None,
            rules_sender: 0,
            start: None,
            has_job_out: false,
            was_stopped: false,
            rounds_begun: 0,
            seeds: SplitMix64::new(chance),
            expiry: now + EMPTY_TIME,
            is_stopping: false,
            is_closed: false,
            mail: Vec::new(),
        }
    }

    /// Whether a greeting takes back a place that waits here.
    pub fn has_place_for(&self, hello: &Hello) -> bool {
        self.place_of(hello).is_some()
    }

    fn place_of(&self, hello: &Hello) -> Option<usize> {
        self.members.iter().position(|member| Some(&member.token) == hello.token.as_ref())
    }

    /// Lets someone in, or back in. `token` is a fresh secret, in case they are new.
    pub fn enter(&mut self, connection: ConnectionId, hello: Hello, token: String, now: Duration) {
        let index = match self.place_of(&hello) {
            _ if self.is_closed => return self.refuse(connection, Refusal::NoRoom),
            Some(index) => index,
            None if self.is_stopping => return self.refuse(connection, Refusal::Stopping),
            None if self.members.len() == SNAKES + WATCHERS => {
                return self.refuse(connection, Refusal::RoomFull);
            }
            None => {
                let name = self.free_name(&hello.name);
                self.members.push(Member {
                    token,
                    name,
                    connection: None,
                    last_heard: now,
                    watches: false,
                    rtt: 0,
                });
                self.members.len() - 1
            }
        };
        if let Some(old) = self.members[index].connection.replace(connection) {
            self.refuse(old, Refusal::Replaced);
        }
        self.members[index].last_heard = now;
        self.expiry = now + IDLE_TIME;
        let token = self.members[index].token.clone();
        self.send(connection, ToClient::Welcome { token: token.clone() });
        for round in self.history.missed_by(&token, hello.seen) {
            self.send(connection, ToClient::Round(round));
        }
        self.tell_room();
        self.tell_round(Some(connection), now);
    }

    /// The connection has answered a WebSocket ping, as a browser does even for a hidden tab.
    pub fn note_presence(&mut self, connection: ConnectionId, now: Duration) {
        if let Some(index) = self.index_of(connection) {
            self.members[index].last_heard = now;
        }
    }

    pub fn receive(&mut self, connection: ConnectionId, message: ToServer, now: Duration) {
        let Some(index) = self.index_of(connection) else { return };
        self.members[index].last_heard = now;
        if !matches!(message, ToServer::Ping { .. }) {
            self.expiry = now + IDLE_TIME;
        }
        if let Err(refusal) = self.obey(index, connection, message, now) {
            self.refuse(connection, refusal);
            self.lose(connection, now);
        }
    }

    /// What its sender may not ask for, or asks for too late, is passed over.
    fn obey(
        &mut self,
        index: usize,
        connection: ConnectionId,
        message: ToServer,
        now: Duration,
    ) -> Result<(), Refusal> {
        let has_the_say = index == self.owner() && self.contest.is_none() && self.start.is_none();
        let member = &mut self.members[index];
        match message {
            ToServer::Hello(_) => return Err(Refusal::BadMessage),
            ToServer::Turn { round, tick, way } => {
                let way = Direction::from_letter(way).ok_or(Refusal::BadMessage)?;
                if let Some(contest) = &mut self.contest {
                    contest.turn(&member.token, round, tick, way);
                }
            }
            ToServer::Ping { at, rtt } => {
                member.rtt = rtt.min(9_999);
                let rtts = self.members.iter().map(|member| member.rtt).collect();
                self.send(connection, ToClient::Pong { at, rtts });
            }
            ToServer::Name(name) => {
                let name = protocol::name(&name).map_err(|_| Refusal::BadName)?;
                member.name.clear();
                self.members[index].name = self.free_name(&name);
                self.tell_room();
            }
            ToServer::Watch(watches) => {
                member.watches = watches;
                self.tell_room();
            }
            ToServer::Rules(query) if has_the_say => self.unread_rules = Some((connection, query)),
            ToServer::Start if has_the_say => self.start = Some(Start::Asked),
            ToServer::Rules(_) | ToServer::Start => {}
            ToServer::Skip => {
                if let Some(contest) = &mut self.contest {
                    contest.skip();
                }
            }
            ToServer::Sync => {
                let token = member.token.clone();
                let current = self.contest.as_ref().map(|contest| contest.round(now));
                if let Some(round) = current.as_ref().or(self.history.last()) {
                    let round = round.seen_by(&token);
                    self.send(connection, ToClient::Round(round));
                }
            }
            ToServer::Leave => {
                self.remove(index);
                self.is_closed = self.members.is_empty();
                self.linger_if_empty(now);
            }
        }
        Ok(())
    }

    /// The connection is gone. Its member may come back.
    pub fn lose(&mut self, connection: ConnectionId, now: Duration) {
        let Some(index) = self.index_of(connection) else { return };
        self.members[index].connection = None;
        self.members[index].last_heard = now;
        self.linger_if_empty(now);
        self.tell_room();
    }

    fn linger_if_empty(&mut self, now: Duration) {
        if self.connections().is_empty() {
            self.expiry = now + EMPTY_TIME;
        }
    }

    /// Closes the room once the round that is running has ended.
    pub fn stop(&mut self) {
        self.is_stopping = true;
        if !self.game().is_some_and(|game| game.ticks() > 0 && !game.is_over()) {
            self.close(Refusal::Stopping);
        }
    }

    pub fn close(&mut self, why: Refusal) {
        self.mail.push(Mail { to: self.connections(), message: ToClient::Refused(why) });
        self.contest = None;
        self.start = None;
        self.is_closed = true;
        self.members.clear();
    }

    /// Plays at most one tick, so that no room keeps another waiting.
    pub fn advance(&mut self, now: Duration) {
        while let Some(index) = self.expired_place(now) {
            self.remove(index);
        }
        if now >= self.expiry {
            return self.close(Refusal::Idle);
        }
        let members = &self.members;
        let steers = |token: &str| {
            let member = members.iter().find(|member| member.token == token);
            member.is_some_and(|member| {
                member.connection.is_some() && now < member.last_heard + LAPSE
            })
        };
        if let Some(contest) = &mut self.contest {
            let progress = contest.advance(now, steers);
            self.tell_progress(progress, now);
        }
    }

    /// When [`advance`](Self::advance) next has work. The output of a job can bring that forward.
    pub fn deadline(&self) -> Duration {
        let seats = self.members.iter().filter_map(|member| self.place_expiry(member));
        let tick = self.contest.as_ref().and_then(Contest::deadline);
        seats.chain(tick).fold(self.expiry, Duration::min)
    }

    pub fn take_mail(&mut self) -> Vec<Mail> {
        std::mem::take(&mut self.mail)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// That of the round that is on.
    pub fn game(&self) -> Option<&Game> {
        self.contest.as_ref().map(Contest::game)
    }

    fn remove(&mut self, index: usize) {
        self.members.remove(index);
        self.give_up_empty_seats();
        if self.members.is_empty() {
            self.contest = None;
            self.start = None;
            self.is_closed |= self.is_stopping;
        }
        self.tell_room();
    }

    fn give_up_empty_seats(&mut self) {
        if let Some(contest) = &mut self.contest {
            contest.keep_seats_of(|token| self.members.iter().any(|member| member.token == token));
        }
    }

    /// A place waits longer when it holds nobody up: between matches, or with nobody else there.
    fn place_expiry(&self, member: &Member) -> Option<Duration> {
        if member.connection.is_some() {
            return None;
        }
        let is_anyone_in = self.members.iter().any(|other| other.connection.is_some());
        let time = if self.contest.is_some() && is_anyone_in { RETURN_TIME } else { EMPTY_TIME };
        Some(member.last_heard + time)
    }

    fn expired_place(&self, now: Duration) -> Option<usize> {
        let has_expired = |member| self.place_expiry(member).is_some_and(|end| end <= now);
        self.members.iter().position(has_expired)
    }

    fn free_name(&self, wish: &str) -> String {
        names::free_name(wish, self.members.iter().map(|member| &*member.name))
    }

    /// Those who would play in a match that began now.
    fn next_players(&self) -> impl Iterator<Item = &Member> {
        let willing =
            self.members.iter().filter(|member| member.connection.is_some() && !member.watches);
        willing.take(self.rules.capacity())
    }

    /// The first who is there, so one who was only reloading gets the room back.
    fn owner(&self) -> usize {
        self.members.iter().position(|member| member.connection.is_some()).unwrap_or(0)
    }

    fn index_of(&self, connection: ConnectionId) -> Option<usize> {
        self.members.iter().position(|member| member.connection == Some(connection))
    }

    fn connections(&self) -> Vec<ConnectionId> {
        self.members.iter().filter_map(|member| member.connection).collect()
    }

    fn tell_room(&mut self) {
        let describe = |member: &Member| MemberState {
            name: member.name.clone(),
            seat: match &self.contest {
                Some(contest) => contest.seat_of(&member.token),
                None => self.next_players().position(|player| player.token == member.token),
            },
            watches: member.watches,
            away: member.connection.is_none(),
        };
        let state = RoomState {
            rules: self.rules.query().into(),
            members: self.members.iter().map(describe).collect(),
            you: 0,
            owner: self.owner(),
            playing: self.contest.is_some(),
            stopped: self.was_stopped,
        };
        for (you, member) in self.members.iter().enumerate() {
            let message = ToClient::Room(RoomState { you, ..state.clone() });
            self.mail.extend(member.connection.map(|to| Mail { to: vec![to], message }));
        }
    }

    /// To one connection, or to all.
    fn tell_round(&mut self, only: Option<ConnectionId>, now: Duration) {
        let Some(round) = self.contest.as_ref().map(|contest| contest.round(now)) else { return };
        for member in
            self.members.iter().filter(|member| only.is_none() || member.connection == only)
        {
            let message = ToClient::Round(round.seen_by(&member.token));
            self.mail.extend(member.connection.map(|to| Mail { to: vec![to], message }));
        }
    }

    fn send(&mut self, to: ConnectionId, message: ToClient) {
        self.mail.push(Mail { to: vec![to], message });
    }

    fn refuse(&mut self, to: ConnectionId, why: Refusal) {
        self.send(to, ToClient::Refused(why));
    }
}
