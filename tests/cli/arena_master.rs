//! `master`, in the arena and as a server.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::program::Home;

fn boards(home: &Home, flags: &str) -> Vec<Value> {
    let log = home.write("game.jsonl", "");
    home.run(&format!("arena -u master -u medium -W 7 -H 7 -o game.jsonl {flags}")).success();
    let lines = std::fs::read_to_string(log).unwrap();
    let bodies = |line: &str| {
        let request: Value = serde_json::from_str(line).unwrap();
        Some(
            request["board"]["snakes"]
                .as_array()?
                .iter()
                .map(|snake| snake["body"].clone())
                .collect(),
        )
    };
    lines.lines().filter_map(bodies).collect()
}

#[test]
fn with_a_count_of_positions_a_seed_repeats_its_game_whatever_the_timeout() {
    let home = Home::new();
    let game = boards(&home, "--positions 3000 -r 5");
    assert_eq!(game, boards(&home, "--positions 3000 -r 5 -t 1"));
    assert_ne!(game, boards(&home, "--positions 30 -r 5"));
}

#[test]
fn it_plays_as_a_server_and_on_several_threads() {
    let home = Home::new();
    let mut server = home.command("arena serve master --positions 500 --port 0").spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap();
    let served =
        home.run(&format!("arena -n served -u {url} -u easy -t 9000 -r 1 --games 4 --json"));
    server.kill().and_then(|()| server.wait()).unwrap();
    let best = &served.json()["players"][0];
    assert_eq!(
        [&best["name"], &best["wins"], &best["errors"]],
        [&Value::from("served"), &4.into(), &0.into()]
    );

    let table =
        home.run("arena -u master -u easy -W 7 -H 7 --threads 2 -t 6 -r 1 --games 6 --json");
    assert_eq!(table.json()["players"][0]["name"], "master");
}

#[test]
fn its_flags_are_refused_where_they_would_do_nothing() {
    let home = Home::new();
    for (command, said) in [
        ("-u hard -u easy --positions 9", "--positions: this is for master"),
        ("serve --threads 2", "--threads: this is for master"),
        ("-u master --positions 0", "--positions: '0'"),
        ("-u master --threads 257", "--threads: '257'"),
        ("-u master --threads 2 --positions 9", "--positions"),
    ] {
        home.run(&format!("arena {command}")).refuses(said);
    }
}
