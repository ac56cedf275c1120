//! A class behind one address, against the default limits.

use std::fs;
use std::time::Duration;

use futures_util::future::join_all;
use tanchishe_engine::SplitMix64;
use tanchishe_online::protocol::{ToClient, ToServer};
use tanchishe_server::Site;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::load::RULES;
use crate::subject::{Socket, Subject, hear, tell};

const PUPILS: u64 = 60;
/// As many as a browser opens to one server.
const PAGE_CONNECTIONS: usize = 6;
const PAGE_BYTES: usize = 400_000;
const PATIENCE: Duration = Duration::from_secs(20);

/// Six fetches of this page are about as large as the compressed game.
pub fn site() -> Site {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SplitMix64::new(1));
    let page: Vec<u8> = (0..PAGE_BYTES).map(|_| random.next_u64() as u8).collect();
    fs::write(folder.path().join("index.html"), page).unwrap();
    Site::read(folder.path()).unwrap()
}

/// The connection stays open afterwards, as a browser's does.
async fn fetch(server: &Subject) -> Option<TcpStream> {
    let mut stream = TcpStream::connect(server.1).await.ok()?;
    stream.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await.ok()?;
    stream.read_exact(&mut vec![0; PAGE_BYTES]).await.ok()?;
    Some(stream)
}

async fn load_page(server: &Subject) -> Option<Vec<TcpStream>> {
    join_all((0..PAGE_CONNECTIONS).map(|_| fetch(server))).await.into_iter().collect()
}

/// Whether it gets a seat and twenty ticks.
async fn plays(socket: &mut Socket) -> bool {
    let mut has_seat = false;
    while let Some(message) = hear(socket).await {
        match message {
            ToClient::Round(round) => has_seat = round.seat.is_some(),
            ToClient::Tick { n: 20, .. } => return has_seat,
            _ => {}
        }
    }
    false
}

pub async fn sixty_browsers() {
    let server = Subject::start("serve");
    let pages = join_all((0..PUPILS).map(|_| load_page(&server))).await;
    let mut sockets = Vec::new();
    for (pupil, page) in (0..).zip(&pages) {
        if page.is_some() {
            sockets.extend(server.enter(pupil / 4, (pupil % 4 == 0).then_some(RULES)).await);
        }
    }
    for socket in &mut sockets {
        tell(socket, ToServer::Start).await;
    }
    let verdicts =
        join_all(sockets.iter_mut().map(|socket| timeout(PATIENCE, plays(socket)))).await;
    let playing = verdicts.into_iter().filter(|verdict| *verdict == Ok(true)).count();
    println!("{PUPILS} browsers behind one address, with the default limits: {playing} play");
}
