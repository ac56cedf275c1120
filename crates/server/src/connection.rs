//! One WebSocket: its greeting, and then messages to and from its room.

use std::net::IpAddr;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tanchishe_online::limits::MESSAGE_BYTES;
use tanchishe_online::protocol::{Hello, Refusal, ToClient, ToServer};
use tanchishe_online::{Code, ConnectionId, Job};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, Utf8Bytes};

use crate::allowance::Allowance;
use crate::gate::{Deed, Holding};
use crate::outbox::Outbox;
use crate::rooms::{self, Arrival, Door, Event};
use crate::workers::Usage;
use crate::{Limits, Shared};

/// A message that has the whole room told, or a round sent, counts as this many.
const HEAVY: u32 = 10;
const BURST: Duration = Duration::from_secs(2);
/// For a client to read why it was refused. Closing on unread input would lose that.
const FAREWELL: Duration = Duration::from_secs(1);

/// Why a connection ends: with a word, or with nobody left to hear one.
type End = Option<Refusal>;

struct Connection {
    shared: Rc<Shared>,
    socket: WebSocketStream<TokioIo<Upgraded>>,
    address: IpAddr,
    messages: Allowance,
}

pub async fn serve(stream: Upgraded, code: Code, address: IpAddr, shared: Rc<Shared>) {
    // The default buffers are 128 kB each, for messages of 30 bytes.
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(Some(MESSAGE_BYTES))
        .max_frame_size(Some(MESSAGE_BYTES));
    let socket = WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config));
    let mut connection = Connection {
        shared: shared.clone(),
        socket: socket.await,
        address,
        messages: Allowance::default(),
    };
    shared.metrics.connections.update(|count| count + 1);
    let end = connection.attend(code).await;
    shared.metrics.refusals.update(|count| count + u64::from(end.is_some()));
    let _ = timeout(FAREWELL, connection.close(end)).await;
    shared.metrics.connections.update(|count| count - 1);
}

impl Connection {
    fn now(&self) -> Duration {
        self.shared.start.elapsed()
    }

    async fn attend(&mut self, code: Code) -> End {
        let Shared { gate, config, .. } = &*self.shared;
        let limits = config.limits;
        let pass = gate.admit(self.address, Holding::Sockets, limits.connections, self.now());
        let hello = match timeout(limits.greeting_time, self.read_hello()).await.ok()? {
            Ok(hello) => hello,
            Err(end) => return end,
        };
        let barrier = self.barrier(pass.is_some());
        let door = match barrier {
            // Only the room knows its tokens. A stranger gets the same answer whether or not it exists.
            Some(refusal) if hello.token.is_some() => self.shared.rooms.find(code).ok_or(refusal),
            Some(refusal) => Err(refusal),
            None => self.door(code, &hello).await,
        };
        let door = match door {
            Ok(door) => door,
            Err(refusal) => return Some(refusal),
        };
        let id = self.shared.rooms.new_connection();
        let outbox = Rc::new(Outbox::new(self.shared.backlog.clone()));
        let arrival = Arrival { id, hello, outbox: outbox.clone(), barrier };
        door.send(Event::Enter(Box::new(arrival))).await.ok()?;
        let end = self.relay(id, &door, &outbox).await.err().flatten();
        let _ = door.send(Event::Lost(id)).await;
        end
    }

    async fn read_hello(&mut self) -> Result<Hello, End> {
        loop {
            if let Some(text) = self.read().await? {
                return Ok(Hello::parse(&text)?);
            }
        }
    }

    /// The limit, if any, that keeps out all but those who take a place back.
    fn barrier(&self, has_pass: bool) -> Option<Refusal> {
        let Shared { gate, metrics, config, .. } = &*self.shared;
        let Limits { all_connections, wrong_codes_a_minute, .. } = config.limits;
        if !has_pass {
            Some(Refusal::TooManyConnections)
        } else if metrics.connections.get() > all_connections as u64 {
            Some(Refusal::ServerFull)
        } else if !gate.allows(self.address, Deed::WrongCode, wrong_codes_a_minute, self.now()) {
            Some(Refusal::TooManyGuesses)
        } else {
            None
        }
    }

    /// The room that a greeting opens or asks for.
    async fn door(&self, code: Code, hello: &Hello) -> Result<Door, Refusal> {
        let Shared { gate, rooms, config, workers, .. } = &*self.shared;
        let Some(query) = &hello.open else {
            return rooms.find(code).ok_or_else(|| self.wrong_code(Refusal::NoRoom));
        };
        let new_rooms = config.limits.new_rooms_a_minute;
        if !gate.allows(self.address, Deed::NewRoom, new_rooms, self.now()) {
            return Err(Refusal::TooManyRooms);
        }
        gate.count(self.address, Deed::NewRoom, new_rooms, self.now());
        let answer = workers.submit(Job::read_rules(query.clone()), Usage::default()).await;
        let rules = answer.ok().and_then(|(output, _)| output.into_rules());
        // These come after the wait, in which another connection may have opened a room.
        if rooms.is_stopping() {
            Err(Refusal::Stopping)
        } else if rooms.count() >= config.limits.rooms {
            Err(Refusal::ServerFull)
        } else if rooms.find(code).is_some() {
            Err(self.wrong_code(Refusal::CodeTaken))
        } else {
            Ok(rooms::open(&self.shared, code, rules.ok_or(Refusal::BadRules)?))
        }
    }

    fn wrong_code(&self, refusal: Refusal) -> Refusal {
        let guesses = self.shared.config.limits.wrong_codes_a_minute;
        self.shared.gate.count(self.address, Deed::WrongCode, guesses, self.now());
        refusal
    }

    /// Carries messages between the socket and its room until either ends, or the client falls silent
    /// or behind. `Ok(())` and `Err(None)` both close it with no refusal to send.
    async fn relay(&mut self, id: ConnectionId, door: &Door, outbox: &Outbox) -> Result<(), End> {
        let Limits { quiet, silence, .. } = self.shared.config.limits;
        let mut last_heard = Instant::now();
        let mut alarm = pin!(sleep(quiet));
        loop {
            let message = tokio::select! {
                text = self.read() => {
                    let event = self.event_of(id, text?)?;
                    door.send(event).await.map_err(|_| None)?;
                    last_heard = Instant::now();
                    alarm.as_mut().reset(last_heard + quiet);
                    continue;
                }
                text = outbox.next() => {
                    let Some(text) = text else { return Ok(()) };
                    self.shared.metrics.bytes_sent.update(|bytes| bytes + text.len() as u64);
                    Message::Text(text)
                }
                () = &mut alarm => {
                    if last_heard.elapsed() >= silence {
                        return Ok(());
                    }
                    alarm.as_mut().reset(Instant::now() + quiet);
                    // A browser answers this by itself, even while it runs none of the page's timers.
                    Message::Ping(Bytes::new())
                }
            };
            tokio::select! {
                biased;
                sent = self.socket.send(message) => sent.map_err(|_| None)?,
                () = outbox.overflow() => return Ok(()),
                () = sleep_until(last_heard + silence) => return Ok(()),
            }
        }
    }

    fn event_of(&mut self, id: ConnectionId, text: Option<Utf8Bytes>) -> Result<Event, Refusal> {
        let Some(text) = text else { return Ok(Event::Present(id)) };
        let message = ToServer::parse(&text)?;
        if !matches!(message, ToServer::Turn { .. } | ToServer::Ping { .. }) {
            self.charge(HEAVY - 1)?;
        }
        Ok(Event::Message(id, message))
    }

    /// A WebSocket ping or pong has no text.
    async fn read(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let frame = self.socket.next().await.ok_or(None)?;
        self.charge(1)?;
        match frame {
            Ok(Message::Text(text)) => Ok(Some(text)),
            Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Ok(Message::Binary(_)) | Err(Error::Utf8(_)) => Err(Some(Refusal::BadMessage)),
            Err(Error::Capacity(_)) => Err(Some(Refusal::TooLarge)),
            Ok(_) | Err(_) => Err(None),
        }
    }

    fn charge(&mut self, messages: u32) -> Result<(), Refusal> {
        let each = Duration::from_secs(1) / self.shared.config.limits.messages_a_second;
        self.messages.spend(each * messages, self.now());
        if self.messages.debt(self.now()) > BURST { Err(Refusal::TooFast) } else { Ok(()) }
    }

    async fn close(&mut self, end: End) -> Result<(), Error> {
        if let Some(refusal) = end {
            self.socket.send(Message::text(ToClient::Refused(refusal).text())).await?;
        }
        self.socket.close(None).await?;
        self.socket.get_mut().shutdown().await?;
        tokio::io::copy(self.socket.get_mut(), &mut tokio::io::sink()).await?;
        Ok(())
    }
}
