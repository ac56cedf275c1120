//! A WebSocket to a server, on a thread of its own.

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tanchishe_online::limits::SERVER_MESSAGE_BYTES;
use tanchishe_online::{Closure, Command, NetEvent};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// A server that sends faster than this program reads has to wait.
const WAITING_EVENTS: usize = 1_024;
/// The client gives up sooner. This only lets the thread end.
const CONNECT_TIME: Duration = Duration::from_secs(20);
/// For the last message to leave.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Socket {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Dropping it closes the connection.
    outgoing: Option<UnboundedSender<String>>,
    events: Option<Receiver<NetEvent>>,
}

impl Socket {
    /// `wake` is called whenever there is something for [`take_events`](Self::take_events).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), outgoing: None, events: None }
    }

    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::Connect(url) => self.connect(url),
            // A connection that has ended says so itself.
            Command::Send(text) => _ = self.outgoing.as_ref().map(|outgoing| outgoing.send(text)),
            Command::Close => self.outgoing = None,
        }
    }

    pub fn take_events(&self) -> Vec<NetEvent> {
        match &self.events {
            Some(events) if self.outgoing.is_some() => {
                events.try_iter().take(WAITING_EVENTS).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Waits a moment for what has been sent to leave.
    pub fn finish(&mut self) {
        self.outgoing = None;
        let Some(events) = self.events.take() else { return };
        // The socket's thread drops its sender once the connection has closed.
        let end = Instant::now() + FAREWELL;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            if events.recv_timeout(left).is_err() {
                break;
            }
        }
    }

    fn connect(&mut self, url: String) {
        let ((outgoing, to_send), (heard, events)) =
            (unbounded_channel(), mpsc::sync_channel(WAITING_EVENTS));
        (self.outgoing, self.events) = (Some(outgoing), Some(events));
        let wake = self.wake.clone();
        thread::spawn(move || {
            let tell = |event| heard.send(event).map(|()| wake()).unwrap_or_default();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let talked = runtime
                .map_err(Error::Io)
                .and_then(|runtime| runtime.block_on(talk(&url, to_send, &tell)));
            tell(NetEvent::Closed(closure(talked)));
        });
    }
}

fn closure(talked: Result<(), Error>) -> Closure {
    match talked {
        Err(Error::Io(error)) if error.kind() == ErrorKind::ConnectionRefused => Closure::Refused,
        Err(Error::Io(error)) => Closure::Failed(error.to_string()),
        Err(Error::Http(response)) if response.status().is_redirection() => {
            let location = response.headers().get("location").and_then(|value| value.to_str().ok());
            Closure::Moved(location.unwrap_or_default().into())
        }
        Err(error) => Closure::Failed(error.to_string()),
        Ok(()) => Closure::Failed(String::new()),
    }
}

async fn talk(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    tell: &impl Fn(NetEvent),
) -> Result<(), Error> {
    let most = Some(SERVER_MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .max_message_size(most)
        .max_frame_size(most);
    let connected = timeout(CONNECT_TIME, connect_async_with_config(url, Some(config), true)).await;
    let (mut socket, _) = connected.map_err(|elapsed| Error::Io(elapsed.into()))??;
    tell(NetEvent::Opened);
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => break,
            },
            frame = socket.next() => match frame.transpose()? {
                Some(Message::Text(text)) => tell(NetEvent::Text(text.as_str().into())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
    socket.close(None).await?;
    // Closing on unread input would reset the connection, and could lose what was sent.
    let _ = timeout(FAREWELL, socket.count()).await;
    Ok(())
}
