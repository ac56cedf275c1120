//! Nothing that one connection does harms another room.

use std::io::{Read, Write};
use std::time::Duration;

use tanchishe_engine::SplitMix64;
use tanchishe_online::limits::MESSAGE_BYTES;
use tanchishe_online::protocol::{Refusal, ToClient, ToServer};
use tanchishe_server::{Config, Limits};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::Running;

#[test]
fn a_wrong_message_ends_only_its_own_connection() {
    let server = Running::with(Limits::default());
    let mut owner = server.open("ACE347", "").unwrap();
    for (message, refusal) in [
        (Message::text("{"), Refusal::BadMessage),
        (Message::text("[".repeat(MESSAGE_BYTES)), Refusal::BadMessage),
        (Message::text(r#"{"turn":{"round":1,"tick":-1,"way":"U"}}"#), Refusal::BadMessage),
        (Message::text(r#"{"turn":{"round":1,"tick":1,"way":"蛇"}}"#), Refusal::BadMessage),
        (Message::text(r#"{"hello":{"version":1}}"#), Refusal::BadMessage),
        (Message::binary(vec![1]), Refusal::BadMessage),
        (Message::text(r#"{"name":"\u001b[2J"}"#), Refusal::BadName),
        (Message::text(r#"{"name":"seventeen letters"}"#), Refusal::BadName),
        (Message::text(" ".repeat(MESSAGE_BYTES + 1)), Refusal::TooLarge),
    ] {
        assert_eq!(server.enter("ace347").unwrap().send(message).refusal(), Some(refusal));
    }
    owner.gets_a_pong();
}

#[test]
fn a_greeting_that_cannot_be_met_says_why() {
    let server = Running::with(Limits { rooms: 1, ..Limits::default() });
    for rules in ["size=101x100", "size=32768x32768&mode=puzzle", "speed=1", "level=/etc/passwd"] {
        assert_eq!(server.open("AAAAAA", rules).unwrap_err(), Refusal::BadRules);
    }
    let later = server.connect("AAAAAA").send(r#"{"hello":{"version":2}}"#).refusal();
    assert_eq!(later, Some(Refusal::Version { server: 1, client: 2 }));
    assert_eq!(server.enter("AAAAAA").unwrap_err(), Refusal::NoRoom);
    let _owner = server.open("AAAAAA", "size=100x100").unwrap();
    assert_eq!(server.open("CCCCCC", "").unwrap_err(), Refusal::ServerFull);
}

#[test]
fn a_flood_is_cut_off() {
    let server = Running::with(Limits { messages_a_second: 10, ..Limits::default() });
    let mut owner = server.open("ACE347", "").unwrap();
    let ping = ToServer::Ping { at: 0.into(), rtt: 0 }.text();
    for (message, count) in
        [(ping.into(), 500), (Message::Ping("".into()), 500), (ToServer::Sync.text().into(), 50)]
    {
        let mut guest = server.enter("ACE347").unwrap();
        for _ in 0..count {
            // The server may have closed the connection by now.
            let _ = guest.send(Message::clone(&message));
        }
        assert_eq!(guest.refusal(), Some(Refusal::TooFast));
    }
    owner.gets_a_pong();
}

#[test]
fn one_address_has_so_many_connections_new_rooms_and_wrong_codes() {
    let server = Running::with(Limits { connections: 2, ..Limits::default() });
    let (_owner, guest) = (server.open("ACE347", "").unwrap(), server.enter("ACE347").unwrap());
    assert_eq!(server.enter("ACE347").unwrap_err(), Refusal::TooManyConnections);
    drop(guest);
    server.until_metric("connections 1");
    assert!(server.enter("ACE347").is_ok());
    let mut idle: Vec<_> = (0..15).map(|_| server.stream()).collect();
    assert_eq!(idle[14].read(&mut [0]).unwrap(), 0);

    let server = Running::with(Limits {
        new_rooms_a_minute: 2,
        wrong_codes_a_minute: 2,
        ..Limits::default()
    });
    let _owner = server.open("AAAAAA", "").unwrap();
    assert_eq!(server.open("AAAAAA", "").unwrap_err(), Refusal::CodeTaken);
    assert_eq!(server.open("CCCCCC", "").unwrap_err(), Refusal::TooManyRooms);
    assert_eq!(server.enter("CCCCCC").unwrap_err(), Refusal::NoRoom);
    assert_eq!(server.enter("AAAAAA").unwrap_err(), Refusal::TooManyGuesses);
}

#[test]
fn a_token_gets_back_in_past_every_limit_and_tells_a_stranger_nothing() {
    let usual = Limits::default();
    for (limits, refusal) in [
        (Limits { wrong_codes_a_minute: 1, ..usual }, Refusal::TooManyGuesses),
        (Limits { connections: 2, ..usual }, Refusal::TooManyConnections),
        (Limits { all_connections: 2, ..usual }, Refusal::ServerFull),
    ] {
        let server = Running::with(limits);
        let (owner, _guest) = (server.open("ACE347", "").unwrap(), server.enter("ACE347").unwrap());
        assert!(server.enter("CCCCCC").is_err());
        for code in ["ACE347", "CCCCCC"] {
            assert_eq!(server.come_back(code, "a guess").unwrap_err(), refusal);
        }
        assert_eq!(server.come_back("ACE347", &owner.1).unwrap().1, owner.1);
    }
}

#[test]
fn a_class_of_sixty_behind_one_address_fits_the_defaults() {
    let server = Running::with(Limits::default());
    let _pages: Vec<_> = (0..60 * 6).map(|_| server.stream()).collect();
    let mut pupils = Vec::new();
    for number in 0..60 {
        let code = format!("AAAA{number:02}");
        if number % 2 == 0 {
            assert_eq!(server.enter(&code).unwrap_err(), Refusal::NoRoom);
        }
        pupils.push(server.open(&code, "").unwrap());
    }
    for pupil in &mut pupils {
        pupil.gets_a_pong();
    }
}

#[test]
fn a_browser_that_only_answers_pings_keeps_its_snake() {
    let silence = Duration::from_secs(2);
    let server = Running::with(Limits { quiet: silence / 10, silence, ..Limits::default() });
    let mut hidden = server.open("ACE347", "size=60x60&wrap&twist=peaceful&speed=100").unwrap();
    hidden.tell(ToServer::Start);
    // The count and these ticks outlast both the silence and the time after which a rival steers.
    loop {
        if let ToClient::Tick { n: 20, away, .. } = hidden.next().unwrap() {
            return assert!(away.is_empty());
        }
    }
}

#[test]
fn only_a_trusted_proxy_says_whose_address_it_is() {
    let limits = Limits { connections: 1, ..Limits::default() };
    for proxies in [vec![], vec![[127, 0, 0, 1].into()]] {
        let is_trusted = !proxies.is_empty();
        let server = Running::start(Config { limits, proxies, ..Config::default() });
        let _owner = server.connect_for("ACE347", "203.0.113.1").greet(Some("")).unwrap();
        assert_eq!(server.connect_for("ACE347", "203.0.113.2").greet(None).is_ok(), is_trusted);
        assert!(server.connect_for("ACE347", "203.0.113.3, 203.0.113.1").greet(None).is_err());
    }
}

#[test]
fn a_silent_connection_is_closed_at_every_stage() {
    let short = Duration::from_millis(500);
    let server = Running::with(Limits {
        greeting_time: short,
        quiet: short,
        silence: short,
        ..Limits::default()
    });
    let mut half_a_request = server.stream();
    half_a_request.write_all(b"GET / HT").unwrap();
    assert_eq!(server.connect("ACE347").refusal(), None);
    assert_eq!(server.open("ACE347", "").unwrap().refusal(), None);
    half_a_request.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_its_room_goes_on() {
    let limits = Limits {
        messages_a_second: 1_000_000,
        silence: Duration::from_secs(600),
        ..Limits::default()
    };
    let server = Running::with(limits);
    let mut owner = server.open("ACE347", "").unwrap();
    let _deaf: Vec<_> = (0..15).map(|_| server.enter("ACE347").unwrap()).collect();
    // Each message has the whole room told, until the system's buffers and then ours are full.
    for _ in 0..50_000 {
        owner.tell(ToServer::Watch(true));
        if matches!(owner.next(), Some(ToClient::Room(room)) if room.members.iter().any(|member| member.away))
        {
            return owner.gets_a_pong();
        }
    }
    panic!("it was never dropped");
}

#[test]
fn random_bytes_stop_nothing() {
    let server = Running::with(Limits::default().with_connections(10_000));
    let (mut owner, mut random) = (server.open("ACE347", "").unwrap(), SplitMix64::new(1));
    for round in 0..200 {
        let bytes: Vec<u8> = (0..random.below(300)).map(|_| random.next_u64() as u8).collect();
        let _ = match round % 2 {
            0 => server.stream().write_all(&bytes),
            _ => server.connect("ACE347").0.get_mut().write_all(&bytes),
        };
    }
    owner.gets_a_pong();
    server.until_metric("connections 1");
}
