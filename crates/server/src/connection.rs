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
use tanchishe_online::{Code, ConnectionId, RoomRules};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use crate::Shared;
use crate::allowance::Allowance;
use crate::gate::{Deed, Holding};
use crate::outbox::Outbox;
use crate::rooms::{self, Door, Event};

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
        let limits = self.shared.config.limits;
        let pass =
            self.shared.gate.admit(self.address, Holding::Sockets, limits.connections, self.now());
        if pass.is_none() {
            return Some(Refusal::TooManyConnections);
        }
        let entry = match timeout(limits.greeting_time, self.read()).await.ok()? {
            Ok(text) => Hello::parse(&text).and_then(|hello| Ok((self.door(code, &hello)?, hello))),
            Err(end) => return end,
        };
        let (door, hello) = match entry {
            Ok(entry) => entry,
            Err(refusal) => return Some(refusal),
        };
        let (id, outbox) = (self.shared.rooms.new_connection(), Rc::new(Outbox::default()));
        door.send(Event::Enter(id, Box::new(hello), outbox.clone())).await.ok()?;
        let end = self.relay(id, &door, &outbox).await.err().flatten();
        let _ = door.send(Event::Lost(id)).await;
        end
    }

    /// The room that a greeting opens or asks for.
    fn door(&self, code: Code, hello: &Hello) -> Result<Door, Refusal> {
        let (Shared { gate, rooms, config, .. }, now) = (&*self.shared, self.now());
        let (guesses, new_rooms) =
            (config.limits.wrong_codes_a_minute, config.limits.new_rooms_a_minute);
        // Before the code is looked at, or the answer would still tell a right one.
        if !gate.allows(self.address, Deed::WrongCode, guesses, now) {
            return Err(Refusal::TooManyGuesses);
        }
        let wrong = |refusal| {
            gate.count(self.address, Deed::WrongCode, guesses, now);
            refusal
        };
        let Some(query) = &hello.open else {
            return rooms.find(code).ok_or_else(|| wrong(Refusal::NoRoom));
        };
        if rooms.is_stopping() {
            return Err(Refusal::Stopping);
        } else if rooms.count() >= config.limits.rooms {
            return Err(Refusal::ServerFull);
        } else if !gate.allows(self.address, Deed::NewRoom, new_rooms, now) {
            return Err(Refusal::TooManyRooms);
        }
        gate.count(self.address, Deed::NewRoom, new_rooms, now);
        if rooms.find(code).is_some() {
            return Err(wrong(Refusal::CodeTaken));
        }
        let rules = RoomRules::parse(query).map_err(|_| Refusal::BadRules)?;
        Ok(rooms::open(&self.shared, code, rules))
    }

    async fn relay(&mut self, id: ConnectionId, door: &Door, outbox: &Outbox) -> Result<(), End> {
        let silence = self.shared.config.limits.silence;
        let mut alarm = pin!(sleep(silence));
        loop {
            tokio::select! {
                text = self.read() => {
                    let message = ToServer::parse(&text?)?;
                    if !matches!(message, ToServer::Turn { .. } | ToServer::Ping { .. }) {
                        self.charge(HEAVY - 1)?;
                    }
                    door.send(Event::Message(id, message)).await.map_err(|_| None)?;
                    alarm.as_mut().reset(Instant::now() + silence);
                }
                text = outbox.next() => {
                    let Some(text) = text else { return Ok(()) };
                    self.shared.metrics.bytes_sent.update(|bytes| bytes + text.len() as u64);
                    tokio::select! {
                        biased;
                        sent = self.socket.send(Message::Text(text)) => sent.map_err(|_| None)?,
                        () = outbox.overflow() => return Ok(()),
                        () = &mut alarm => return Ok(()),
                    }
                }
                () = &mut alarm => return Ok(()),
            }
        }
    }

    async fn read(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let frame = self.socket.next().await.ok_or(None)?;
            self.charge(1)?;
            match frame {
                Ok(Message::Text(text)) => return Ok(text),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Binary(_)) | Err(Error::Utf8(_)) => {
                    return Err(Some(Refusal::BadMessage));
                }
                Err(Error::Capacity(_)) => return Err(Some(Refusal::TooLarge)),
                Ok(_) | Err(_) => return Err(None),
            }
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
