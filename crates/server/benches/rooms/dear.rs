//! An ordinary room beside the dearest that the limits allow, and the memory of a server full of those.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tanchishe_content::level_file;
use tanchishe_formats::link;
use tanchishe_online::protocol::{ToClient, ToServer};
use tanchishe_server::Limits;
use tokio::time::{sleep, timeout};

use crate::subject::{MEASURED, Socket, Subject, hear, number_after, tell};

/// It has a rival, so it needs a worker for every tick, as the dear rooms do.
const ORDINARY: &str = "speed=100&wrap&twist=peaceful&bots=1";
const TICK: Duration = Duration::from_millis(100);
const LATE: Duration = Duration::from_millis(10);
const HARD_RIVALS: &str = "size=100x100&speed=10&bots=3&strength=hard&wrap";
/// Rooms that are being filled at one time.
const AT_ONCE: usize = 50;
const UNIT: &str = include_str!("../../../../packaging/server/tanchishe@.service");

/// Each of its thousand foods is locked, and needs a search of the maze for its key.
fn maze_rules() -> String {
    let mut map = String::from("tanchishe level 1\nname: maze\nmap:\n");
    for y in 0..100 {
        let gap = if y % 8 == 3 { 99 } else { 0 };
        for x in 0..100 {
            map.push(match (x, y) {
                (5, 1) => '>',
                _ if y % 4 == 3 && x != gap => '#',
                _ => '.',
            });
        }
        map.push('\n');
    }
    let level = link::of_level(&level_file::parse(map.as_bytes(), "").unwrap()).unwrap();
    format!("{level}&foods=1000&twist=keys&speed=10&bots=3&strength=hard")
}

/// Starts a match whenever there is none. Only the owner's word counts.
async fn keep_playing(mut socket: Socket) {
    while let Some(message) = hear(&mut socket).await {
        if matches!(message, ToClient::Room(room) if !room.playing && room.you == room.owner) {
            tell(&mut socket, ToServer::Start).await;
        }
    }
}

/// When each tick of an ordinary room arrives. The dear rooms start just after its first.
async fn arrivals_beside(dear_rooms: u64, rules: &str) -> Vec<Instant> {
    let server = Subject::start("serve");
    let mut dear = Vec::new();
    for room in 1..=dear_rooms {
        dear.push(server.enter(room, Some(rules)).await.unwrap());
    }
    let mut ordinary = server.enter(0, Some(ORDINARY)).await.unwrap();
    tell(&mut ordinary, ToServer::Start).await;
    while !matches!(hear(&mut ordinary).await.unwrap(), ToClient::Tick { .. }) {}
    let mut arrivals = vec![Instant::now()];
    for socket in dear {
        tokio::spawn(keep_playing(socket));
    }
    let listen = async {
        while let Some(message) = hear(&mut ordinary).await {
            if matches!(message, ToClient::Tick { .. }) {
                arrivals.push(Instant::now());
            }
        }
    };
    let _ = timeout(MEASURED + TICK / 2, listen).await;
    arrivals
}

/// A tick's time is taken from the one that came soonest for its number.
fn report(beside: &str, arrivals: &[Instant]) {
    let starts: Vec<Instant> = (0..).zip(arrivals).map(|(n, &time)| time - TICK * n).collect();
    let earliest = *starts.iter().min().unwrap();
    let in_time = starts.iter().filter(|&&start| start - earliest < LATE).count();
    let gap = arrivals.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(MEASURED);
    println!(
        "an ordinary room beside {beside}: {} of {} ticks, {:.1}% under {LATE:?} late, longest gap {} ms at {TICK:?} a tick",
        arrivals.len() - 1,
        MEASURED.as_millis() / TICK.as_millis(),
        100.0 * in_time as f64 / arrivals.len() as f64,
        gap.as_millis(),
    );
}

pub async fn beside_rivals() {
    report("25 rooms of hard rivals", &arrivals_beside(25, HARD_RIVALS).await);
    report("25 mazes with keys", &arrivals_beside(25, &maze_rules()).await);
}

pub async fn beside_starts() {
    report("ten mazes that start", &arrivals_beside(10, &maze_rules()).await);
}

/// Every room and every connection that the defaults allow, each room in a round.
pub async fn memory() {
    let server = Subject::start("serve-one-address");
    let Limits { rooms, all_connections, .. } = Limits::default();
    let rules = format!("{HARD_RIVALS}&foods=1000");
    let fill = async |room| {
        let mut sockets = vec![server.enter(room, Some(&rules)).await.unwrap()];
        while sockets.len() < all_connections / rooms {
            sockets.push(server.enter(room, None).await.unwrap());
        }
        sockets
    };
    let mut filled = stream::iter(0..rooms as u64).map(fill).buffer_unordered(AT_ONCE);
    while let Some(sockets) = filled.next().await {
        for socket in sockets {
            tokio::spawn(keep_playing(socket));
        }
    }
    sleep(2 * MEASURED).await;
    println!(
        "{rooms} rooms of hard rivals, {:.0} connections and {:.0} ticks: {:.0} MB, against {}",
        number_after(&server.metrics(), "tanchishe_connections "),
        server.ticks()[0],
        server.status("VmHWM:") / 1e3,
        UNIT.lines().find(|line| line.starts_with("MemoryMax")).unwrap(),
    );
}
