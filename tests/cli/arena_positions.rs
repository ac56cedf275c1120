//! Single positions: printing one, playing on from one, and a suite of them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::bots::{Bot, reply};
use crate::program::Home;

/// Frozen. Its snake has the wall above it, and a map's hazard lies off the board.
const POSITION: &str = include_str!("../../crates/arena/tests/samples/position-v1.json");

fn going(way: &'static str) -> Bot {
    Bot::start(move |stream, _| reply(stream, "200 OK", &json!({ "move": way }).to_string()))
}

fn position() -> Value {
    serde_json::from_str(POSITION).unwrap()
}

#[test]
fn a_game_goes_on_from_a_request_with_its_turn_its_map_and_its_hazards() {
    let home = Home::new();
    let bot = going("left");
    home.write("turn.json", format!("\u{feff}{:#}", position()).replace('\n', "\r\n"));
    assert_eq!(
        home.run("arena request turn.json").json()["board"]["hazards"],
        position()["board"]["hazards"]
    );

    home.run(&format!("arena --from turn.json -u {} -u medium -o game.jsonl", bot.url)).success();
    let heard: Vec<Value> =
        bot.heard("POST /move").iter().map(|text| serde_json::from_str(text).unwrap()).collect();
    assert_eq!(
        [&heard[0]["turn"], &heard[0]["game"]["map"], &heard[0]["you"]["body"]],
        [&json!(40), &json!("own_maze"), &position()["you"]["body"]]
    );
    assert_eq!(heard[1]["board"]["hazards"], json!([{ "x": 3, "y": 3 }]));
    assert_eq!(
        home.run("arena request game.jsonl --turn 41 -n medium").json()["board"],
        heard[1]["board"]
    );
    assert_eq!(
        home.run("arena --from game.jsonl --turn 41 -u easy -u easy --games 2 --json").json()["games"],
        2
    );
    for (flags, said) in [
        ("turn.json -u easy", "the position has 2 snakes"),
        ("turn.json -u easy -u easy -W 9", "--width"),
        ("game.jsonl --turn 3 -u easy -u easy", "--turn: '3'"),
    ] {
        home.run(&format!("arena --from {flags}")).refuses(said);
    }
}

#[test]
fn a_lost_turn_is_saved_into_a_suite_which_draws_each_failure() {
    let home = Home::new();
    let [up, left] = ["up", "left"].map(going);
    home.write("suite/wall.json", POSITION);
    home.run(&format!("arena -n mine -u {} -r 1 -o game.jsonl", up.url)).success();
    assert!(
        home.run("arena request game.jsonl --save suite").success().contains("which forbids: up")
    );
    home.run("arena request game.jsonl --save suite").success();
    home.run("arena request game.jsonl --save suite --forbid left").refuses("suite");

    let failed = home.run(&format!("arena test suite -u {}", up.url));
    assert_eq!(failed.code, Some(1));
    let drawn = "wall.json: snake B answered: up. Right: left, right.\n 6 . . B . . . .\n 5 . . b . . . .\n";
    assert!(failed.stdout.contains(drawn) && failed.stdout.ends_with("0 of 2.\n"), "{failed:?}");
    assert!(!up.heard("POST /move").concat().contains(r#""allow""#));
    for bot in [&left.url, "medium"] {
        assert_eq!(
            home.run(&format!("arena test suite -u {bot}")).success(),
            "Positions passed: 2 of 2.\n"
        );
    }
}

#[test]
fn a_position_that_cannot_be_tested_is_named_with_its_field() {
    for (old, new, said) in [
        (r#""allow""#, r#""alow""#, r#"needs "allow" or "forbid""#),
        (r#""left""#, r#""west""#, "allow: 'west'"),
        (r#""version":1"#, r#""version":2"#, "version 2"),
        (r#""width":7"#, r#""width":"wide""#, "board.width"),
    ] {
        let home = Home::new();
        home.write("suite/a.json", POSITION.replacen(old, new, 1));
        home.run("arena test suite -u easy").refuses(said);
    }
}

#[test]
fn an_opponents_server_takes_nulls_and_names_a_wrong_field() {
    let home = Home::new();
    let mut server = home.command("arena serve medium --port 0").spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.rsplit("//").next().unwrap().trim_end_matches('/');
    let answers = [
        ("/game/ruleset/settings/royale", Value::Null),
        ("/board/food", json!(7)),
        ("/you/id", json!("x")),
    ]
    .map(|(pointer, value)| {
        let mut request = position();
        *request.pointer_mut(pointer).unwrap() = value;
        let mut stream = TcpStream::connect(address).unwrap();
        let body = request.to_string();
        write!(stream, "POST /move HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    for (answer, said) in
        answers.iter().zip([r#"{"move":"#, r#"{"error":"board.food: "#, r#"{"error":"you.id: "#])
    {
        assert!(answer.contains(said), "{answer}");
    }
}
