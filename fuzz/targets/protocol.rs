#![no_main]

use std::time::Duration;

use tanchishe_online::protocol::{Hello, ToServer};
use tanchishe_online::{Client, Code, Invitation, NetEvent, Purpose, Room, RoomRules};

// Lines as in the protocol's sample: `<` goes to a client, and any other mark is a room's connection.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut now = Duration::ZERO;
    let mut room = Room::new(RoomRules::parse("size=8x8&strength=easy").unwrap(), 0, now);
    let server = Invitation::parse("example.org").unwrap().server;
    let mut client = Client::new(server, Purpose::Enter(Code::of_chance(0)), String::new(), || 0);
    for (mark, message) in text.lines().filter_map(|line| line.split_once(' ')) {
        now += Duration::from_millis(700);
        client.advance(now);
        room.advance(now);
        room.run_jobs(now);
        let connection = mark.len() as u64;
        if mark == "<" {
            client.hear(NetEvent::Text(message.into()), now);
            client.steer(tanchishe_engine::Direction::ALL[message.len() % 4], now);
        } else if let Ok(hello) = Hello::parse(message) {
            let _ = hello.open.as_deref().map(RoomRules::parse);
            room.lose(connection, now);
            room.enter(connection, hello, format!("{now:?}"), now);
        } else if let Ok(message) = ToServer::parse(message) {
            room.receive(connection, message, now);
        }
    }
});
