//! A thousand ordinary rooms beside a bare echo server under the same traffic, and a server at rest.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tanchishe_online::protocol::{ToClient, ToServer};
use tokio::net::TcpListener;
use tokio::time::{interval, sleep};
use tokio_tungstenite::accept_async_with_config;

use crate::subject::{MEASURED, Socket, Subject, hear, small_buffers, tell};

const ROOMS: u64 = 1_000;
/// Nobody crashes here, so every room ticks all the time.
pub const RULES: &str = "size=30x30&speed=100&wrap&twist=peaceful";

/// Turns twice a second and pings once, as a person does.
async fn play(mut socket: Socket, seat: u64) {
    while let Some(message) = hear(&mut socket).await {
        let ToClient::Tick { n, .. } = message else {
            continue;
        };
        if (n + seat).is_multiple_of(5) {
            let way = ['U', 'R'][(n / 5 % 2) as usize];
            tell(&mut socket, ToServer::Turn { round: 1, tick: n + 2, way }).await;
        }
        if (n + seat) % 10 == 2 {
            tell(&mut socket, ToServer::Ping { at: n.into(), rtt: 1 }).await;
        }
    }
}

/// Has as many messages sent to it as a player has: ten ticks and a pong a second.
async fn be_echoed(mut socket: Socket) {
    let mut beat = interval(Duration::from_secs(1) / 11);
    loop {
        tokio::select! {
            _ = beat.tick() => tell(&mut socket, ToServer::Ping { at: 100_000.into(), rtt: 100 }).await,
            message = socket.next() => if !matches!(message, Some(Ok(_))) { return },
        }
    }
}

pub async fn echo() {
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

pub async fn under_load() {
    let server = Subject::start("serve-one-address");
    for room in 0..ROOMS {
        let mut sockets = Vec::new();
        for seat in 0..4 {
            sockets.push(server.enter(room, (seat == 0).then_some(RULES)).await.unwrap());
        }
        tell(&mut sockets[0], ToServer::Start).await;
        for (seat, socket) in (0..).zip(sockets) {
            tokio::spawn(play(socket, seat));
        }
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
        tokio::spawn(be_echoed(echo.connect(room).await.unwrap()));
    }
    let bare = echo.load().await;
    println!(
        "an echo server: {:.0}% of a core, {:.0} MB. Rooms take {:.2}x its time",
        100.0 * bare,
        echo.status("VmHWM:") / 1e3,
        load / bare
    );
}

pub async fn at_rest() {
    let server = Subject::start("serve-one-address");
    for rooms in [0..1_000, 1_000..11_000] {
        let count = rooms.end;
        for room in rooms {
            let mut socket = server.enter(room, Some(RULES)).await.unwrap();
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
