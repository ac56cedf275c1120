//! A server under load, beside a bare echo server under the same traffic. Linux only, as it reads
//! /proc. Each server is this program again, held to one core by `taskset`, and the clients are
//! held to another. Left alone, Linux wakes each on the other's core.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use tanchishe_online::Code;
use tanchishe_online::protocol::{Hello, ToClient, ToServer, VERSION};
use tanchishe_server::{Config, Limits, Server};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config, client_async_with_config};

const ROOMS: u64 = 1_000;
const MEASURED: Duration = Duration::from_secs(20);
/// Nobody crashes here, so every room ticks all the time.
const RULES: &str = "size=30x30&speed=100&wrap&twist=peaceful";

type Socket = WebSocketStream<TcpStream>;

fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0))
}

struct Subject(Child, SocketAddr);

impl Subject {
    fn start(role: &str) -> Self {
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

    fn status(&self, name: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        number_after(&status, name)
    }

    fn busy_seconds(&self) -> f64 {
        number_after(&fs::read_to_string(format!("/proc/{}/schedstat", self.0.id())).unwrap(), "")
            / 1e9
    }

    /// Ticks, and those of them that were at most 10 ms late.
    fn ticks(&self) -> [f64; 2] {
        let (mut stream, mut text) = (std::net::TcpStream::connect(self.1).unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut text).unwrap();
        ["count", "bucket{le=\"0.01\"}"]
            .map(|name| number_after(&text, &format!("tanchishe_tick_lateness_seconds_{name}")))
    }

    /// The share of a core that it uses.
    async fn load(&self) -> f64 {
        let before = self.busy_seconds();
        sleep(MEASURED).await;
        (self.busy_seconds() - before) / MEASURED.as_secs_f64()
    }

    async fn connect(&self, room: u64) -> Socket {
        let stream = TcpStream::connect(self.1).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://x/ws?room={}", Code::of_chance(room));
        client_async_with_config(url, stream, small_buffers()).await.unwrap().0
    }

    async fn enter(&self, room: u64, opens: bool) -> Socket {
        let mut socket = self.connect(room).await;
        let hello =
            Hello { version: VERSION, open: opens.then(|| RULES.into()), ..Hello::default() };
        tell(&mut socket, ToServer::Hello(hello)).await;
        assert!(socket.next().await.unwrap().unwrap().to_text().unwrap().contains("welcome"));
        socket
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn number_after(text: &str, name: &str) -> f64 {
    let rest = text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

async fn tell(socket: &mut Socket, message: ToServer) {
    let _ = socket.send(Message::text(message.text())).await;
}

/// Turns twice a second and pings once, as a person does.
async fn play(mut socket: Socket, seat: u64) {
    while let Some(Ok(message)) = socket.next().await {
        let Some(ToClient::Tick { n, .. }) = ToClient::parse(message.to_text().unwrap()) else {
            continue;
        };
        if (n + seat).is_multiple_of(5) {
            let way = ['U', 'R'][(n / 5 % 2) as usize];
            tell(&mut socket, ToServer::Turn { round: 1, tick: n + 2, way }).await;
        }
        if (n + seat) % 10 == 2 {
            tell(&mut socket, ToServer::Ping { at: n, rtt: 1 }).await;
        }
    }
}

/// Has as many messages sent to it as a player has: ten ticks and a pong a second.
async fn be_echoed(mut socket: Socket) {
    let mut beat = interval(Duration::from_secs(1) / 11);
    loop {
        tokio::select! {
            _ = beat.tick() => tell(&mut socket, ToServer::Ping { at: 100_000, rtt: 100 }).await,
            message = socket.next() => if !matches!(message, Some(Ok(_))) { return },
        }
    }
}

async fn echo() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        tokio::spawn(async {
            let mut socket = accept_async_with_config(stream, small_buffers()).await.unwrap();
            while let Some(Ok(message)) = socket.next().await {
                let _ = socket.send(message).await;
            }
        });
    }
}

async fn under_load() {
    let server = Subject::start("serve");
    for room in 0..ROOMS {
        let mut sockets = Vec::new();
        for seat in 0..4 {
            sockets.push(server.enter(room, seat == 0).await);
        }
        tell(&mut sockets[0], ToServer::Start).await;
        (0..).zip(sockets).for_each(|(seat, socket)| _ = tokio::spawn(play(socket, seat)));
    }
    sleep(Duration::from_secs(4)).await;
    let (before, load, after) = (server.ticks(), server.load().await, server.ticks());
    let (ticks, in_time) = (after[0] - before[0], after[1] - before[1]);
    println!(
        "{ROOMS} rooms of four: {:.0} ticks a second, {:.2}% at most 10 ms late, {:.0}% of a core, {:.0} MB",
        ticks / MEASURED.as_secs_f64(),
        100.0 * in_time / ticks,
        100.0 * load,
        server.status("VmHWM:") / 1e3,
    );
    drop(server);

    let echo = Subject::start("echo");
    for room in 0..4 * ROOMS {
        tokio::spawn(be_echoed(echo.connect(room).await));
    }
    let bare = echo.load().await;
    println!(
        "an echo server: {:.0}% of a core, {:.0} MB. Rooms take {:.2}x its time",
        100.0 * bare,
        echo.status("VmHWM:") / 1e3,
        load / bare
    );
}

async fn at_rest() {
    let server = Subject::start("serve");
    for rooms in [0..1_000, 1_000..11_000] {
        let count = rooms.end;
        for room in rooms {
            let mut socket = server.enter(room, true).await;
            tell(&mut socket, ToServer::Leave).await;
            socket.count().await;
        }
        println!("after {count} rooms opened and closed: {:.1} MB", server.status("VmRSS:") / 1e3);
    }
    sleep(Duration::from_secs(2)).await;
    let before = server.status("voluntary_ctxt_switches:");
    sleep(MEASURED).await;
    println!(
        "idle for {MEASURED:?}: {} wake-ups",
        server.status("voluntary_ctxt_switches:") - before
    );
}

fn main() {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    match env::args().nth(1).as_deref() {
        Some("serve") => {
            let config = Config {
                limits: Limits::default().with_connections(1_000_000),
                ..Config::default()
            };
            let server = Server::bind(([127, 0, 0, 1], 0).into(), config).unwrap();
            println!("{}", server.address().unwrap());
            server.run().unwrap();
        }
        Some("echo") => runtime().block_on(echo()),
        _ => {
            let own = std::process::id().to_string();
            assert!(
                Command::new("taskset").args(["-pc", "1", &own]).output().unwrap().status.success()
            );
            runtime().block_on(under_load());
            runtime().block_on(at_rest());
        }
    }
}
