//! A server in a process of its own, and what /proc and its metrics say of it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use tanchishe_online::Code;
use tanchishe_online::protocol::{Hello, ToClient, ToServer, VERSION};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub const MEASURED: Duration = Duration::from_secs(20);

pub type Socket = WebSocketStream<TcpStream>;

pub fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0))
}

pub struct Subject(Child, pub SocketAddr);

impl Subject {
    pub fn start(role: &str) -> Self {
        let mut child = Command::new("taskset")
            .args(["-c", "0"])
            .arg(env::current_exe().unwrap())
            .arg(role)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, line.parse().unwrap())
    }

    pub fn status(&self, name: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        number_after(&status, name)
    }

    /// Of all its threads.
    fn busy_seconds(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let stats =
            threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")));
        stats.map(|stat| number_after(&stat.unwrap(), "") / 1e9).sum()
    }

    pub fn metrics(&self) -> String {
        let (mut stream, mut text) = (std::net::TcpStream::connect(self.1).unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut text).unwrap();
        text
    }

    /// Ticks, and those of them that were at most 10 ms late.
    pub fn ticks(&self) -> [f64; 2] {
        let text = self.metrics();
        ["count", "bucket{le=\"0.01\"}"]
            .map(|name| number_after(&text, &format!("tanchishe_tick_lateness_seconds_{name}")))
    }

    /// The share of a core that it uses.
    pub async fn load(&self) -> f64 {
        let before = self.busy_seconds();
        sleep(MEASURED).await;
        (self.busy_seconds() - before) / MEASURED.as_secs_f64()
    }

    pub async fn connect(&self, room: u64) -> Option<Socket> {
        let stream = TcpStream::connect(self.1).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let url = format!("ws://localhost/ws?room={}", Code::of_chance(room));
        Some(client_async_with_config(url, stream, small_buffers()).await.ok()?.0)
    }

    /// With rules, it opens the room. `None` if it is refused.
    pub async fn enter(&self, room: u64, rules: Option<&str>) -> Option<Socket> {
        let mut socket = self.connect(room).await?;
        let hello = Hello { version: VERSION, open: rules.map(String::from), ..Hello::default() };
        tell(&mut socket, ToServer::Hello(hello)).await;
        matches!(hear(&mut socket).await?, ToClient::Welcome { .. }).then_some(socket)
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn number_after(text: &str, name: &str) -> f64 {
    let rest = text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

pub async fn tell(socket: &mut Socket, message: ToServer) {
    let _ = socket.send(Message::text(message.text())).await;
}

/// The next message, past any WebSocket ping. `None` at the end of the connection.
pub async fn hear(socket: &mut Socket) -> Option<ToClient> {
    loop {
        if let Message::Text(text) = socket.next().await?.ok()? {
            return ToClient::parse(&text);
        }
    }
}
