//! A room: who is in it, who owns it, and what each of them is told.

mod contest;

use std::collections::VecDeque;
use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game, SplitMix64};

use self::contest::{Contest, Progress};
use crate::RoomRules;
use crate::limits::{EMPTY_TIME, IDLE_TIME, LAPSE, NAME_CHARS, RETURN_TIME, WATCHERS};
use crate::protocol::{
    self, Hello, MemberState, Refusal, RoomState, RoundState, ToClient, ToServer,
};

/// For a player who comes back. No more than these can end while a seat waits.
const PAST_ROUNDS: usize = 8;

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

/// A round, with the token of each seat's person.
struct SeatedRound {
    state: RoundState,
    tokens: Vec<String>,
}

impl SeatedRound {
    fn seen_by(&self, token: &str) -> RoundState {
        RoundState { seat: self.tokens.iter().position(|it| it == token), ..self.state.clone() }
    }
}

pub struct Room {
    rules: RoomRules,
    members: Vec<Member>,
    contest: Option<Contest>,
    past_rounds: VecDeque<SeatedRound>,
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
            past_rounds: VecDeque::new(),
            rounds_begun: 0,
            seeds: SplitMix64::new(chance),
            expiry: now + EMPTY_TIME,
            is_stopping: false,
            is_closed: false,
            mail: Vec::new(),
        }
    }

    /// Lets someone in, or back in. `token` is a fresh secret, in case they are new.
    pub fn enter(&mut self, connection: ConnectionId, hello: Hello, token: String, now: Duration) {
        let known = self.members.iter().position(|it| Some(&it.token) == hello.token.as_ref());
        let index = match known {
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
        (self.members[index].last_heard, self.expiry) = (now, now + IDLE_TIME);
        let token = self.members[index].token.clone();
        self.send(connection, ToClient::Welcome { token: token.clone() });
        let missed = self.past_rounds.iter().filter(|round| round.state.number > hello.seen);
        let missed = missed.map(|round| round.seen_by(&token)).filter(|round| round.seat.is_some());
        for round in missed.collect::<Vec<_>>() {
            self.send(connection, ToClient::Round(round));
        }
        self.tell_room();
        self.tell_round(Some(connection), now);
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
        let has_the_say = index == self.owner() && self.contest.is_none();
        let member = &mut self.members[index];
        match message {
            ToServer::Hello(_) => return Err(Refusal::BadMessage),
            ToServer::Turn { round, tick, way } => {
                let way = Direction::from_letter(way).ok_or(Refusal::BadMessage)?;
                self.contest
                    .iter_mut()
                    .for_each(|contest| contest.turn(&member.token, round, tick, way));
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
            ToServer::Rules(query) if has_the_say => {
                self.rules = RoomRules::parse(&query).map_err(|_| Refusal::BadRules)?;
                self.tell_room();
            }
            ToServer::Start if has_the_say => self.start(now)?,
            ToServer::Rules(_) | ToServer::Start => {}
            ToServer::Skip => self.contest.iter_mut().for_each(|contest| contest.skip(now)),
            ToServer::Sync => {
                let token = member.token.clone();
                let current = self.contest.as_ref().map(|contest| contest.round(now));
                if let Some(round) = current.as_ref().or(self.past_rounds.back()) {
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
        (self.members[index].connection, self.members[index].last_heard) = (None, now);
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
        (self.contest, self.is_closed) = (None, true);
        self.members.clear();
    }

    /// Plays at most one tick, so that no room keeps another waiting.
    pub fn advance(&mut self, now: Duration) {
        while let Some(index) =
            self.members.iter().position(|it| self.place_expiry(it).is_some_and(|end| end <= now))
        {
            self.remove(index);
        }
        if now >= self.expiry {
            return self.close(Refusal::Idle);
        }
        let members = &self.members;
        let steers = |token: &str| {
            let is_there = |it: &Member| it.connection.is_some() && now < it.last_heard + LAPSE;
            members.iter().any(|member| member.token == token && is_there(member))
        };
        let Some(contest) = &mut self.contest else { return };
        match contest.advance(now, steers) {
            Progress::None => return,
            Progress::Tick(tick) => self.mail.push(Mail { to: self.connections(), message: tick }),
            Progress::Skipped => self.tell_round(None, now),
            Progress::WantsNextRound => {
                self.rounds_begun += 1;
                contest.next_round(self.rounds_begun, self.seeds.next_u64(), now);
                self.tell_round(None, now);
            }
        }
        if self.game().is_some_and(Game::is_over) {
            self.finish_round(now);
        }
    }

    /// When [`advance`](Self::advance) next has work.
    pub fn deadline(&self) -> Duration {
        let seats = self.members.iter().filter_map(|member| self.place_expiry(member));
        seats.chain(self.contest.iter().map(Contest::deadline)).fold(self.expiry, Duration::min)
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

    fn start(&mut self, now: Duration) -> Result<(), Refusal> {
        let people = self.next_players().map(|it| (it.token.clone(), it.name.clone())).collect();
        self.rounds_begun += 1;
        let contest =
            Contest::new(&self.rules, people, self.rounds_begun, self.seeds.next_u64(), now);
        self.contest = Some(contest.map_err(|_| Refusal::BadRules)?);
        self.tell_room();
        self.tell_round(None, now);
        if self.game().is_some_and(Game::is_over) {
            self.finish_round(now);
        }
        Ok(())
    }

    fn finish_round(&mut self, now: Duration) {
        let Some(contest) = &mut self.contest else { return };
        if self.past_rounds.len() == PAST_ROUNDS {
            self.past_rounds.pop_front();
        }
        self.past_rounds.push_back(contest.round(now));
        if self.is_stopping {
            self.close(Refusal::Stopping);
        } else if !contest.rest(now) {
            self.contest = None;
            self.tell_room();
        }
    }

    fn remove(&mut self, index: usize) {
        let member = self.members.remove(index);
        self.contest.iter_mut().for_each(|contest| contest.give_up_seat(&member.token));
        if self.members.is_empty() {
            self.contest = None;
            self.is_closed |= self.is_stopping;
        }
        self.tell_room();
    }

    /// Longer between matches, when one who is away holds nobody up and may be sending the link.
    fn place_expiry(&self, member: &Member) -> Option<Duration> {
        let time = if self.contest.is_some() { RETURN_TIME } else { EMPTY_TIME };
        member.connection.is_none().then(|| member.last_heard + time)
    }

    /// A name that is taken gets a number. None becomes `P1` and so on, the same in every language.
    fn free_name(&self, wish: &str) -> String {
        let stem: String = wish.chars().take(NAME_CHARS - " 20".len()).collect();
        let mut names = (1..).map(|number| match number {
            _ if wish.is_empty() => format!("P{number}"),
            1 => wish.into(),
            _ => format!("{} {number}", stem.trim_end()),
        });
        names.find(|name| self.members.iter().all(|it| it.name != *name)).unwrap_or_default()
    }

    /// Those who would play in a match that began now.
    fn next_players(&self) -> impl Iterator<Item = &Member> {
        let willing = self.members.iter().filter(|it| it.connection.is_some() && !it.watches);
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
        };
        for (you, member) in self.members.iter().enumerate() {
            let message = ToClient::Room(RoomState { you, ..state.clone() });
            self.mail.extend(member.connection.map(|to| Mail { to: vec![to], message }));
        }
    }

    /// To one connection, or to all.
    fn tell_round(&mut self, only: Option<ConnectionId>, now: Duration) {
        let Some(round) = self.contest.as_ref().map(|contest| contest.round(now)) else { return };
        for member in self.members.iter().filter(|it| only.is_none() || it.connection == only) {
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
