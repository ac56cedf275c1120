//! The arena, with bots that behave and bots that do not.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};

use serde_json::{Value, json};

use crate::bots::{Bot, reply};
use crate::program::Home;

fn going(way: &'static str) -> Bot {
    let answer = json!({ "move": way, "shout": "蛇\u{9b}2J" }).to_string();
    Bot::start(move |stream, _| reply(stream, "200 OK", &answer))
}

/// The same JSON with each value replaced by its type, and each list by its first item.
fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), shape(field))).collect()
        }
        Value::Array(items) => items.iter().take(1).map(shape).collect(),
        Value::String(_) => json!(""),
        Value::Number(_) => json!(0),
        other => other.clone(),
    }
}

fn lines(home: &Home, name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(home.0.path().join(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn requests_and_the_log_have_the_official_shape_and_each_request_can_be_had_again() {
    let home = Home::new();
    let bot = going("up");
    let flags = "-W 9 -H 9 -g royale -r -3 -t 9000 --foodSpawnChance 0 --minimumFood 2 \
        --hazardDamagePerTurn 5 --shrinkEveryNTurns 1 -o game.jsonl";
    let told =
        home.run(&format!("arena -n a -u {}/a/?key=1 -n b -u medium {flags}", bot.url)).success();
    assert!(told.starts_with("a died of its move on turn") && told.contains("b wins"), "{told}");

    let moves = bot.heard("POST /a/move?key=1 ");
    assert_eq!(
        ["GET /a/?key=1 ", "POST /a/start?", "POST /a/end?"].map(|start| bot.heard(start).len()),
        [1; 3]
    );
    let point = json!({ "x": 0, "y": 0 });
    let second: Value = serde_json::from_str(&moves[1]).unwrap();
    let snake = json!({ "id": "", "name": "", "latency": "", "health": 0, "body": [point], "head": point,
        "length": 0, "shout": "", "squad": "", "customizations": { "color": "", "head": "", "tail": "" } });
    let squad = json!({ "allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false });
    let settings = json!({ "foodSpawnChance": 0, "minimumFood": 2, "hazardDamagePerTurn": 5, "hazardMap": "",
        "hazardMapAuthor": "", "royale": { "shrinkEveryNTurns": 1 }, "squad": squad });
    let game = json!({ "id": "", "map": "", "timeout": 0, "source": "",
        "ruleset": { "name": "", "version": "", "settings": shape(&settings) } });
    let board =
        json!({ "height": 0, "width": 0, "snakes": [snake], "food": [point], "hazards": [point] });
    assert_eq!(shape(&second), json!({ "game": game, "turn": 0, "board": board, "you": snake }));
    assert_eq!(second["game"]["ruleset"]["settings"], settings);
    assert_eq!(
        (&second["you"]["shout"], &second["you"]["customizations"]["color"]),
        (&json!("蛇\u{9b}2J"), &json!("#102030"))
    );

    let log = lines(&home, "game.jsonl");
    assert_eq!(
        (log.len(), &log[0], &log[2]["board"]),
        (moves.len() + 3, &second["game"], &second["board"])
    );
    let winner = &log[log.len() - 2]["board"]["snakes"][0]["id"];
    assert_eq!(
        log[log.len() - 1],
        json!({ "winnerId": winner, "winnerName": "b", "isDraw": false })
    );
    for (flags, sent) in [("--turn 0 -n a", &moves[0]), ("", &moves[moves.len() - 1])] {
        let printed = home.run(&format!("arena request game.jsonl {flags}")).success();
        assert_eq!(printed.trim_end(), sent.replace('\u{9b}', "\\u009b"));
    }
}

#[test]
fn a_bad_reply_repeats_the_last_move_and_is_counted() {
    let elsewhere = going("up");
    let redirect = format!("307 Temporary Redirect\r\nLocation: {}/move", elsewhere.url);
    let endless = |stream: &mut TcpStream| {
        let _ = stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n");
        while stream.write_all(&[b' '; 4_096]).is_ok() {}
    };
    let hang_up = |stream: &mut TcpStream| {
        let _ = stream.shutdown(Shutdown::Both);
    };
    let not_http = |stream: &mut TcpStream| {
        let _ = stream.write_all(b"\x00\x01 no HTTP\r\n\r\n");
    };
    let silent = |stream: &mut TcpStream| {
        let _ = stream.read(&mut [0]);
    };
    type BadReply = Box<dyn Fn(&mut TcpStream) + Send + Sync>;
    let bad_replies: [(&str, BadReply); 7] = [
        ("errors", Box::new(|stream| reply(stream, "200 OK", "down"))),
        ("errors", Box::new(|stream| reply(stream, "500 Oops", r#"{"move":"down"}"#))),
        ("errors", Box::new(move |stream| reply(stream, &redirect, ""))),
        ("errors", Box::new(hang_up)),
        ("errors", Box::new(not_http)),
        ("errors", Box::new(endless)),
        ("timeouts", Box::new(silent)),
    ];
    for (count, bad_reply) in bad_replies {
        // The bot moves towards the middle column, replies badly once, and then goes up to the
        // wall.
        let bot = Bot::start(move |stream, request| {
            if request["turn"] == 1 {
                bad_reply(stream);
                return;
            }
            let way = if request["turn"] != 0 {
                "up"
            } else if request["you"]["body"][2]["x"].as_i64() < Some(3) {
                "right"
            } else {
                "left"
            };
            reply(stream, "200 OK", &json!({ "move": way }).to_string());
        });
        let home = Home::new();
        let table =
            home.run(&format!("arena -u {} -W 7 -H 7 -t 1500 --json -o log", bot.url)).json();
        let row = &table["players"][0];
        assert_eq!((&row[count], &row["deaths"]), (&json!(1), &json!({ "wall-collision": 1 })));
        let heads: Vec<Value> =
            lines(&home, "log")[1..4].iter().map(|line| line["you"]["head"]["y"].clone()).collect();
        assert_eq!(heads[0], heads[2]);
    }
    assert!(elsewhere.heard("").is_empty());
}

#[test]
fn many_games_are_the_same_on_any_number_of_threads_and_balance_the_seats() {
    let home = Home::new();
    let run = |flags: &str| {
        let mut table =
            home.run(&format!("arena -u easy -u medium --games 40 -r 1 --json {flags}")).json();
        for row in table["players"].as_array_mut().unwrap() {
            row.as_object_mut().unwrap().retain(|key, _| !key.ends_with("_ms"));
        }
        table
    };
    let table = run("--jobs 3 --keep games");
    assert_eq!(table, run("--jobs 1"));
    assert_eq!(
        (&table["games"], &table["players"][0]["name"], &table["too_close"]),
        (&json!(40), &json!("medium"), &json!([]))
    );

    let mut kept: Vec<_> = std::fs::read_dir(home.0.path().join("games"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    kept.sort();
    let [one, other] =
        [0, 1].map(|at| lines(&home, kept[at].to_str().unwrap())[1]["board"]["snakes"].clone());
    assert_eq!(
        (kept.len(), &one[0]["body"], &one[0]["name"]),
        (40, &other[0]["body"], &other[1]["name"])
    );
    home.run("arena -u easy --keep games").refuses("has games already");
    assert!(home.run("arena -u easy -u easy --games 4").success().contains("too small to tell"));
}

#[test]
fn an_opponent_is_offered_as_a_server_in_every_ruleset() {
    let home = Home::new();
    let mut server = home.command("arena serve medium --port 0").spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap();
    assert!(url.starts_with("http://127.0.0.1:"));
    for ruleset in ["standard", "solo", "wrapped", "constrictor", "wrapped_constrictor", "royale"] {
        let table = home
            .run(&format!("arena -u {url} -u {url} -W 7 -H 7 -t 9000 -g {ruleset} --json"))
            .json();
        assert!(
            table["players"][0]["moves"].as_u64() > Some(2) && table["players"][0]["errors"] == 0,
            "{table}"
        );
    }
    let mut stream =
        TcpStream::connect(url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    stream.write_all(b"POST /move HTTP/1.0\r\nContent-Length: 2\r\n\r\n{}").unwrap();
    assert!(BufReader::new(stream).lines().next().unwrap().unwrap().contains("400"));
    server.kill().and_then(|()| server.wait()).unwrap();
    home.run(&format!("arena -n gone -u {url}")).refuses(&format!("gone is not there at {url}"));
}

#[test]
#[cfg(unix)]
fn interrupting_keeps_the_results_so_far() {
    let home = Home::new();
    let bot = going("up");
    let arena = home
        .command(&format!("arena -u {} --games 1000000 --jobs 1 --json", bot.url))
        .spawn()
        .unwrap();
    while bot.heard("POST /start").len() < 4 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&arena),
        rustix::process::Signal::INT,
    )
    .unwrap();
    let output = arena.wait_with_output().unwrap();
    let table: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &table["interrupted"]), (Some(130), &json!(true)));
    assert!(table["games"].as_u64() >= Some(3));
}

#[test]
fn the_frozen_sample_opens_and_wrong_flags_are_named() {
    let home = Home::new();
    home.write("game.jsonl", include_str!("../../crates/arena/tests/samples/game-v1.jsonl"));
    home.write("notes.txt", "mine");
    assert_eq!(home.run("arena request game.jsonl -n 小青 --turn 3").json()["you"]["name"], "小青");
    for (flags, said) in [
        ("", "--url"),
        ("-u hrad", "--url: 'hrad' is not easy"),
        ("-u easy -n a -n b", "--name: 'b' has no --url"),
        ("-u easy -m arcade_maze", "--map: 'arcade_maze'"),
        ("-u easy -g squad", "--gametype: 'squad'"),
        ("-u easy -W 51", "--width"),
        ("-u easy --shrinkEveryNTurns 0", "--shrinkEveryNTurns"),
        ("-W 3 -H 3 -u easy -u easy -u easy -u easy -u easy", "5 snakes do not fit on 3x3"),
        ("-u easy --games 2 -o log", "use --keep"),
        ("-u easy -o notes.txt", "notes.txt: this is not a log"),
        ("-u easy -o missing/log", "missing: no such file"),
        ("request notes.txt", "notes.txt: this is not a log of a Battlesnake game"),
        ("request game.jsonl -n adder", "--name: 'adder' is not one of"),
        ("request game.jsonl --turn 9999", "--turn"),
    ] {
        home.run(&format!("arena {flags}")).refuses(said);
    }
}
