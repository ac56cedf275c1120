//! The open rooms, each a task around a [`Room`].

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::future::pending;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use tanchishe_online::protocol::{Hello, Refusal, ToClient, ToServer};
use tanchishe_online::{Code, ConnectionId, JobOutput, Mail, Room, RoomRules};
use tokio::sync::Notify;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::task::{spawn_local, yield_now};
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::allowance::Allowance;
use crate::outbox::Outbox;
use crate::workers::{Answer, Usage};
use crate::{Shared, chance};

/// A room gets one part in this many of the ticking thread's time, and is slowed down past it.
const SHARES: u32 = 10;
const WORK_BURST: Duration = Duration::from_secs(2);
/// Past these, a slowed room's connections are not read until it has caught up.
const WAITING_EVENTS: usize = 32;

pub struct Arrival {
    pub id: ConnectionId,
    pub hello: Hello,
    pub outbox: Rc<Outbox>,
    /// Why they are refused unless they take a place back.
    pub barrier: Option<Refusal>,
}

pub enum Event {
    Enter(Box<Arrival>),
    /// The connection has sent a WebSocket ping or pong.
    Present(ConnectionId),
    Message(ConnectionId, ToServer),
    Lost(ConnectionId),
    Stop,
    Close,
}

pub type Door = Sender<Event>;

#[derive(Default)]
pub struct Rooms {
    doors: RefCell<HashMap<Code, Door>>,
    connections_seen: Cell<ConnectionId>,
    is_stopping: Cell<bool>,
    one_closed: Notify,
}

impl Rooms {
    pub fn count(&self) -> usize {
        self.doors.borrow().len()
    }

    pub fn is_stopping(&self) -> bool {
        self.is_stopping.get()
    }

    pub fn find(&self, code: Code) -> Option<Door> {
        self.doors.borrow().get(&code).cloned()
    }

    pub fn new_connection(&self) -> ConnectionId {
        self.connections_seen.update(|count| count + 1);
        self.connections_seen.get()
    }

    pub fn stop(&self) {
        self.is_stopping.set(true);
        self.tell_all(|| Event::Stop);
    }

    pub fn close(&self) {
        self.tell_all(|| Event::Close);
    }

    fn tell_all(&self, event: fn() -> Event) {
        for door in self.doors.borrow().values() {
            let door = door.clone();
            spawn_local(async move { _ = door.send(event()).await });
        }
    }

    pub async fn emptied(&self) {
        while self.count() > 0 {
            self.one_closed.notified().await;
        }
    }
}

pub fn open(shared: &Rc<Shared>, code: Code, rules: RoomRules) -> Door {
    let (door, events) = mpsc::channel(WAITING_EVENTS);
    shared.rooms.doors.borrow_mut().insert(code, door.clone());
    shared.metrics.rooms_opened.update(|count| count + 1);
    let room = Room::new(rules, chance(), shared.start.elapsed());
    let host = Host {
        shared: shared.clone(),
        code,
        room,
        events,
        outboxes: HashMap::new(),
        job: None,
        usage: Usage::default(),
    };
    spawn_local(host.run());
    door
}

struct Host {
    shared: Rc<Shared>,
    code: Code,
    room: Room,
    events: Receiver<Event>,
    outboxes: HashMap<ConnectionId, Rc<Outbox>>,
    /// The answer to the job that is out.
    job: Option<Answer>,
    usage: Usage,
}

/// What a room's task wakes for.
enum Cause {
    Event(Event),
    JobDone(Box<JobOutput>),
    JobFailed,
    Alarm,
}

async fn output_of(job: &mut Option<Answer>, usage: &mut Usage) -> Cause {
    let Some(answer) = job else { return pending().await };
    let answered = answer.await;
    *job = None;
    let Ok((output, used)) = answered else { return Cause::JobFailed };
    *usage = used;
    Cause::JobDone(Box::new(output))
}

impl Host {
    async fn run(mut self) {
        let (start, mut work) = (self.shared.start, Allowance::default());
        let mut alarm = pin!(sleep_until(start));
        while !self.room.is_closed() {
            let due = self.room.deadline();
            if alarm.deadline() != start + due {
                alarm.as_mut().reset(start + due);
            }
            // Turns go first: one that has come must not miss a tick that is due.
            let cause = tokio::select! {
                biased;
                Some(event) = self.events.recv() => Cause::Event(event),
                cause = output_of(&mut self.job, &mut self.usage) => cause,
                () = &mut alarm => Cause::Alarm,
            };
            let now = start.elapsed();
            let tick_due = self.room.tick_due();
            match cause {
                Cause::Event(event) => self.take(event, now),
                Cause::JobDone(output) => self.room.finish_job(*output, now),
                Cause::JobFailed => self.room.close(Refusal::Other),
                Cause::Alarm => self.room.advance(now),
            }
            self.post(now.saturating_sub(tick_due.unwrap_or(now)));
            if let Some(job) = self.room.take_job() {
                self.job = Some(self.shared.workers.submit(job, self.usage));
            }
            work.spend((start.elapsed() - now) * SHARES, now);
            if work.debt(now) > WORK_BURST {
                sleep(work.debt(now) - WORK_BURST).await;
            } else if self.room.deadline() <= now {
                yield_now().await;
            }
        }
    }

    fn take(&mut self, event: Event, now: Duration) {
        match event {
            Event::Enter(arrival) => self.admit(*arrival, now),
            Event::Present(id) => self.room.note_presence(id, now),
            Event::Message(id, message) => self.room.receive(id, message, now),
            Event::Lost(id) => {
                self.outboxes.remove(&id);
                self.room.lose(id, now);
            }
            Event::Stop => self.room.stop(),
            Event::Close => self.room.close(Refusal::Stopping),
        }
    }

    fn admit(&mut self, Arrival { id, hello, outbox, barrier }: Arrival, now: Duration) {
        if let Some(refusal) = barrier
            && !self.room.has_place_for(&hello)
        {
            return self.turn_away(&outbox, refusal);
        }
        self.outboxes.insert(id, outbox);
        self.room.enter(id, hello, format!("{:016x}{:016x}", chance(), chance()), now);
    }

    fn turn_away(&self, outbox: &Outbox, refusal: Refusal) {
        self.shared.metrics.refusals.update(|count| count + 1);
        outbox.push(ToClient::Refused(refusal).text().into(), &self.shared.config.limits);
        outbox.close();
    }

    fn post(&mut self, late: Duration) {
        let Shared { metrics, config, .. } = &*self.shared;
        for Mail { to, message } in self.room.take_mail() {
            if matches!(message, ToClient::Tick { .. }) {
                metrics.note_tick(late);
            }
            let text = Utf8Bytes::from(message.text());
            for outbox in to.iter().filter_map(|id| self.outboxes.get(id)) {
                outbox.push(text.clone(), &config.limits);
                if matches!(message, ToClient::Refused(_)) {
                    metrics.refusals.update(|count| count + 1);
                    outbox.close();
                }
            }
        }
    }
}

/// Here, so that even a room that panicked gives up its code and its connections.
impl Drop for Host {
    fn drop(&mut self) {
        self.shared.rooms.doors.borrow_mut().remove(&self.code);
        self.shared.rooms.one_closed.notify_one();
        for outbox in self.outboxes.values() {
            outbox.close();
        }
        while let Ok(event) = self.events.try_recv() {
            if let Event::Enter(arrival) = event {
                self.turn_away(&arrival.outbox, arrival.barrier.unwrap_or(Refusal::NoRoom));
            }
        }
    }
}
