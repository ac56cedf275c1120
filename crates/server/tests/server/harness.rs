//! A server on loopback, and clients that say exactly what they are told to.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tanchishe_online::protocol::{Hello, Refusal, ToClient, ToServer, VERSION};
use tanchishe_server::{Config, Limits, Server, Stop, Stopper};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Running {
    pub address: SocketAddr,
    pub stopper: Stopper,
    pub thread: JoinHandle<()>,
}

impl Running {
    pub fn with(limits: Limits) -> Self {
        Self::start(Config { limits, ..Config::default() })
    }

    pub fn start(config: Config) -> Self {
        let server = Server::bind(([127, 0, 0, 1], 0).into(), config).unwrap();
        let (address, stopper) = (server.address().unwrap(), server.stopper());
        Self { address, stopper, thread: thread::spawn(|| server.run().unwrap()) }
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole answer.
    pub fn get(&self, path: &str, header: &str) -> String {
        String::from_utf8(self.get_from("localhost", path, header)).unwrap()
    }

    pub fn get_from(&self, host: &str, path: &str, header: &str) -> Vec<u8> {
        let (mut stream, mut answer) = (self.stream(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n{header}Connection: close\r\n\r\n")
            .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        answer
    }

    #[track_caller]
    pub fn until_metric(&self, line: &str) {
        let start = Instant::now();
        while !self.get("/metrics", "").contains(&format!("\ntanchishe_{line}\n")) {
            assert!(start.elapsed() < PATIENCE, "{line} in {}", self.get("/metrics", ""));
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn connect(&self, code: &str) -> Guest {
        self.connect_for(code, "203.0.113.1")
    }

    /// As a proxy would, for a client at this address.
    pub fn connect_for(&self, code: &str, forwarded: &str) -> Guest {
        self.connect_with(code, "x-forwarded-for", forwarded).unwrap()
    }

    /// `None` if the server will not open a WebSocket.
    pub fn connect_with(&self, code: &str, header: &'static str, value: &str) -> Option<Guest> {
        let mut request = format!("ws://localhost/ws?room={code}").into_client_request().unwrap();
        request.headers_mut().insert(header, value.parse().unwrap());
        Some(Guest(tungstenite::client(request, self.stream()).ok()?.0, String::new()))
    }

    pub fn open(&self, code: &str, rules: &str) -> Result<Guest, Refusal> {
        self.connect(code).greet(Some(rules))
    }

    pub fn enter(&self, code: &str) -> Result<Guest, Refusal> {
        self.connect(code).greet(None)
    }

    pub fn come_back(&self, code: &str, token: &str) -> Result<Guest, Refusal> {
        let hello = Hello { version: VERSION, token: Some(token.into()), ..Hello::default() };
        self.connect(code).say_hello(hello)
    }

    pub fn stop(&self) {
        self.stopper.stop(Stop::Soon);
    }
}

/// Its socket, and its token once it is in.
#[derive(Debug)]
pub struct Guest(pub WebSocket<TcpStream>, pub String);

impl Guest {
    pub fn greet(self, open: Option<&str>) -> Result<Self, Refusal> {
        self.say_hello(Hello { version: VERSION, open: open.map(String::from), ..Hello::default() })
    }

    fn say_hello(mut self, hello: Hello) -> Result<Self, Refusal> {
        match self.tell(ToServer::Hello(hello)).next() {
            Some(ToClient::Welcome { token }) => Ok(Self(self.0, token)),
            Some(ToClient::Refused(refusal)) => Err(refusal),
            other => panic!("{other:?}"),
        }
    }

    pub fn tell(&mut self, message: ToServer) -> &mut Self {
        self.send(message.text())
    }

    /// A server that has had enough may be gone already.
    pub fn send(&mut self, message: impl Into<Message>) -> &mut Self {
        let _ = self.0.send(message.into());
        self
    }

    /// `None` once the server has closed the connection.
    pub fn next(&mut self) -> Option<ToClient> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(ToClient::parse(&text).unwrap()),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server is silent")
                }
                _ => return None,
            }
        }
    }

    /// Reads to the end of the connection.
    pub fn refusal(&mut self) -> Option<Refusal> {
        match std::iter::from_fn(|| self.next()).last() {
            Some(ToClient::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    /// Shows that the room is alive.
    #[track_caller]
    pub fn gets_a_pong(&mut self) {
        self.tell(ToServer::Ping { at: 5.into(), rtt: 0 });
        while !matches!(self.next().unwrap(), ToClient::Pong { .. }) {}
    }
}
