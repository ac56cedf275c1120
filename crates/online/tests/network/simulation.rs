//! A room and its clients under a seeded network and a pretend clock.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use tanchishe_engine::SplitMix64;
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_online::protocol::{Hello, ToClient, ToServer};
use tanchishe_online::{
    Client, Closure, Code, Command, ConnectionId, Invitation, Live, NetEvent, Purpose, Room,
    RoomRules,
};

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// Each way, in milliseconds: the mean, and how far a message may be off it.
    pub delay: u64,
    pub jitter: u64,
    /// Of 100,000 messages: those that hold up the line for up to 4 s, and those that cut it.
    pub stalls: usize,
    pub drops: usize,
}

pub struct Peer {
    pub client: Client,
    pub finished: Vec<Replay>,
    /// While nothing gets through, either way.
    pub is_cut_off: bool,
    connection: Option<ConnectionId>,
    /// On their way, each with its time of arrival. `None` is the end of the connection.
    up: VecDeque<(Duration, ConnectionId, Option<String>)>,
    down: VecDeque<(Duration, NetEvent)>,
    pub bytes: usize,
}

pub struct Simulation {
    pub now: Duration,
    pub room: Room,
    pub peers: Vec<Peer>,
    pub weather: Weather,
    random: SplitMix64,
    connections: ConnectionId,
    /// By round: the turns that the server played at each tick, and its game's last checksum.
    pub played: BTreeMap<u32, (Vec<String>, u32)>,
    /// Each turn that was sent: its round, seat, tick and letter.
    pub sent_turns: Vec<(u32, usize, u64, char)>,
    pub syncs: usize,
}

impl Simulation {
    pub fn new(rules: &str, weather: Weather, seed: u64) -> Self {
        Self {
            now: Duration::ZERO,
            room: Room::new(RoomRules::parse(rules).unwrap(), seed, Duration::ZERO),
            peers: Vec::new(),
            weather,
            random: SplitMix64::new(seed),
            connections: 0,
            played: BTreeMap::new(),
            sent_turns: Vec::new(),
            syncs: 0,
        }
    }

    pub fn new_client(name: &str) -> Client {
        let server = Invitation::parse("example.org").unwrap().server;
        Client::new(server, Purpose::Enter(Code::of_chance(0)), name.into(), || 0)
    }

    /// Waits until they are in, or out.
    pub fn join(&mut self, name: &str, pilot: Option<Player>) -> usize {
        let client = pilot.into_iter().fold(Self::new_client(name), Client::piloted_by);
        let (up, down, index) = (VecDeque::new(), VecDeque::new(), self.peers.len());
        self.peers.push(Peer {
            client,
            finished: Vec::new(),
            is_cut_off: false,
            connection: None,
            up,
            down,
            bytes: 0,
        });
        self.until(|net| {
            net.peers[index].client.room().is_some() || net.peers[index].client.failure().is_some()
        });
        index
    }

    pub fn tell(&mut self, peer: usize, message: ToServer) {
        self.peers[peer].client.send(&message);
        self.wait(ms(1_000));
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.step(end);
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let end = self.now + Duration::from_secs(20_000);
        while !holds(self) {
            assert!(self.now < end, "it never came to pass");
            self.step(end);
        }
    }

    /// Does what is due now, and moves on to whatever is due next.
    fn step(&mut self, latest: Duration) {
        for index in 0..self.peers.len() {
            self.run_client(index);
            self.deliver_to_room(index);
        }
        self.room.advance(self.now);
        self.room.run_jobs(self.now);
        self.post();
        let of_peer = |peer: &Peer| {
            [
                peer.client.deadline(),
                peer.up.front().map(|(time, ..)| *time),
                peer.down.front().map(|(time, ..)| *time),
            ]
        };
        let room = (!self.room.is_closed()).then(|| self.room.deadline());
        let next =
            self.peers.iter().flat_map(of_peer).flatten().chain(room).fold(latest, Duration::min);
        self.now = self.now.max(next);
    }

    /// A message never overtakes the one before it.
    fn arrival(&mut self, last: Option<Duration>) -> Duration {
        let Weather { delay, jitter, stalls, .. } = self.weather;
        let trip = delay - jitter + self.random.below(2 * jitter as usize + 1) as u64;
        let stall = if self.random.below(100_000) < stalls { self.random.below(4_000) } else { 0 };
        (self.now + ms(trip + stall as u64)).max(last.unwrap_or_default())
    }

    fn send_up(&mut self, index: usize, text: Option<String>) {
        let time = self.arrival(self.peers[index].up.back().map(|(time, ..)| *time));
        let peer = &mut self.peers[index];
        if let Some(id) = peer.connection
            && !peer.is_cut_off
        {
            peer.up.push_back((time, id, text));
        }
    }

    fn send_down(&mut self, index: usize, event: NetEvent) {
        let time = self.arrival(self.peers[index].down.back().map(|(time, ..)| *time));
        let peer = &mut self.peers[index];
        if !peer.is_cut_off {
            peer.down.push_back((time, event));
        }
    }

    /// What is on its way is lost. Each end may be told, or left to find out.
    fn drop_connection(&mut self, index: usize) {
        self.peers[index].up.clear();
        self.peers[index].down.clear();
        if self.random.below(2) == 0 {
            self.send_up(index, None);
        }
        if self.random.below(2) == 0 {
            self.send_down(index, NetEvent::Closed(Closure::Failed(String::new())));
        }
        self.peers[index].connection = None;
    }

    fn run_client(&mut self, index: usize) {
        let (now, peer) = (self.now, &mut self.peers[index]);
        while let Some((_, event)) = peer.down.pop_front_if(|(time, _)| *time <= now) {
            peer.client.hear(event, now);
        }
        peer.client.advance(now);
        peer.finished.extend(peer.client.take_finished());
        let seat = peer.client.live().and_then(Live::seat);
        for command in peer.client.take_commands() {
            match command {
                Command::Send(text) => {
                    match ToServer::parse(&text).unwrap() {
                        ToServer::Turn { round, tick, way } => {
                            self.sent_turns.push((round, seat.unwrap(), tick, way));
                        }
                        ToServer::Sync => self.syncs += 1,
                        _ => {}
                    }
                    self.peers[index].bytes += text.len();
                    self.send_up(index, Some(text));
                }
                Command::Close | Command::Connect(_) => {
                    self.send_up(index, None);
                    self.peers[index].down.clear();
                    self.connections += 1;
                    self.peers[index].connection =
                        (command != Command::Close).then_some(self.connections);
                    if command != Command::Close {
                        self.send_down(index, NetEvent::Opened);
                    }
                }
            }
        }
    }

    fn deliver_to_room(&mut self, index: usize) {
        let now = self.now;
        while let Some((_, id, text)) = self.peers[index].up.pop_front_if(|(time, ..)| *time <= now)
        {
            match text.map(|text| (ToServer::parse(&text).unwrap(), text)) {
                Some((ToServer::Hello(_), text)) => {
                    self.room.enter(id, Hello::parse(&text).unwrap(), format!("token {id}"), now);
                }
                Some((message, _)) => self.room.receive(id, message, now),
                None => self.room.lose(id, now),
            }
        }
    }

    fn post(&mut self) {
        for mail in self.room.take_mail() {
            match &mail.message {
                ToClient::Round(round) => _ = self.played.entry(round.number).or_default(),
                ToClient::Tick { n, turns, sum, .. } => {
                    // A round that begins while everyone is away is announced to nobody.
                    let (&last, (ticks, _)) = self.played.last_key_value().unwrap();
                    if *n == 1 && !ticks.is_empty() {
                        self.played.entry(last + 1).or_default();
                    }
                    let (ticks, last_sum) = self.played.values_mut().next_back().unwrap();
                    ticks.push(turns.clone());
                    *last_sum = sum.unwrap_or(*last_sum);
                }
                _ => {}
            }
            let text = mail.message.text();
            for index in 0..self.peers.len() {
                if !self.peers[index].connection.is_some_and(|id| mail.to.contains(&id)) {
                    continue;
                } else if self.random.below(100_000) < self.weather.drops {
                    self.drop_connection(index);
                } else {
                    self.peers[index].bytes += text.len();
                    self.send_down(index, NetEvent::Text(text.clone()));
                }
            }
        }
    }

    /// Of the turns that were sent for a tick that was played: how many were played on it, of how many.
    pub fn turns_on_time(&self) -> (usize, usize) {
        let was_on_time = |&(round, seat, tick, way): &(u32, usize, u64, char)| {
            Some(self.played[&round].0.get(tick as usize - 1)?.chars().nth(seat) == Some(way))
        };
        let verdicts: Vec<bool> = self.sent_turns.iter().filter_map(was_on_time).collect();
        (verdicts.iter().filter(|&&is_on_time| is_on_time).count(), verdicts.len())
    }

    /// Has the first peer start a match, and waits until the room has played it.
    pub fn play_match(&mut self) {
        self.peers[0].client.send(&ToServer::Start);
        self.until(|net| net.room.game().is_some());
        self.until(|net| net.room.game().is_none());
    }
}
