//! `arena why`, on one game and on a folder.

use serde_json::{Value, json};

use crate::bots::{Bot, reply};
use crate::program::Home;

/// Its first snake can go right, or left into a pocket of two cells.
fn beside_a_pocket(home: &Home) {
    let snake = |id: &str, body: &[(u8, u8)]| {
        let body: Vec<Value> = body.iter().map(|(x, y)| json!({"x": x, "y": y})).collect();
        json!({"id": id, "health": 90, "body": body})
    };
    let own = snake("a", &[(2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)]);
    let snakes = [own.clone(), snake("b", &[(7, 7), (7, 8), (8, 8)])];
    let request = json!({"game": {}, "turn": 10, "board": {"width": 9, "height": 9, "snakes": snakes}, "you": own});
    home.write("start.json", request.to_string());
}

fn going(way: &'static str) -> Bot {
    Bot::start(move |stream, _| reply(stream, "200 OK", &json!({ "move": way }).to_string()))
}

fn lose_in_the_pocket(home: &Home, flags: &str) -> Bot {
    let left = going("left");
    beside_a_pocket(home);
    home.run(&format!(
        "arena --from start.json -n mine -u {} -u medium -t 9000 -r 1 {flags}",
        left.url
    ))
    .success();
    left
}

#[test]
fn it_draws_the_turn_that_lost_and_saves_it_for_a_test() {
    let home = Home::new();
    let left = lose_in_the_pocket(&home, "-o game.jsonl");
    let told = home.run("arena why game.jsonl --save suite").success();
    for part in [
        "mine died of its move on turn 12: wall.\nIt went wrong on turn 10.\n",
        " 1 a a a . . . . . .\n 0 . x A + . . . . .\n",
        "Played (x): left\nSaving (+): right, whatever the others do. Turns looked ahead: ",
        "Turns: 3.\n A left  left ",
        "no new food",
        "which allows only: right",
    ] {
        assert!(told.contains(part), "{part:?} is not in:\n{told}");
    }
    let why = home.run("arena why game.jsonl --name mine --json --save suite").json();
    assert_eq!(
        [&why["turn"], &why["played"], &why["saving"]],
        [&json!(10), &json!("left"), &json!(["right"])]
    );

    home.run("arena test suite -u master --positions 500").success();
    let failed =
        home.command(&format!("arena test suite -t 9000 -u {}", left.url)).output().unwrap();
    assert_eq!(failed.status.code(), Some(1));
}

#[test]
fn a_bad_reply_is_told_from_a_bad_move() {
    let home = Home::new();
    // It goes wrong on turn 3, by a repeated move, and answers again before it dies.
    let mute = Bot::start(|stream, request| match request["turn"].as_u64() {
        Some(3) => reply(stream, "500 Oops", "{}"),
        _ => reply(stream, "200 OK", r#"{"move":"up"}"#),
    });
    home.run(&format!("arena -n mute -u {} -u hard -t 9000 -r 1 -W 7 -H 7 --keep games", mute.url))
        .success();
    assert!(
        home.run("arena why games/1-hard.jsonl").success().contains("its reply was late or bad")
    );
    assert_eq!(home.run("arena why games/1-hard.jsonl --json").json()["finding"], "no-reply");
}

#[test]
fn a_folder_is_summed_up_for_each_bot() {
    let home = Home::new();
    home.run("arena -u easy -u hard -W 7 -H 7 -t 20 --games 4 -r 1 --keep games").success();
    let told = home.run("arena why games --save suite").success();
    assert!(
        told.contains("easy died in 4 of 4 games.") && told.contains("hard died in 0 of 4"),
        "{told}"
    );
    let summary = home.run("arena why games -n easy --json").json();
    let [easy] = &summary["players"].as_array().unwrap()[..] else { panic!("{summary}") };
    let mistakes = &easy["findings"]["mistake"];
    assert!(told.contains(&format!("Positions saved in suite: {mistakes}.")), "{told}");
    let passed = home.run("arena test suite -u master --positions 100000").success();
    assert!(passed.contains(&format!("{mistakes} of {mistakes}")), "{passed}");
    home.run("arena why games -n nobody").refuses("--name: 'nobody' plays in none");
    home.run("arena why suite").refuses("files that end in .jsonl");
}

#[test]
fn a_game_with_no_such_death_is_refused() {
    let home = Home::new();
    lose_in_the_pocket(&home, "-o game.jsonl");
    home.run("arena why game.jsonl -n medium").refuses("game.jsonl: medium does not die");
    home.run("arena why game.jsonl -n other").refuses("--name: 'other'");
    home.run("arena why start.json").refuses("does not die");
    home.write("notes.txt", "no game");
    home.run("arena why notes.txt").refuses("notes.txt: this is not a log");
}
