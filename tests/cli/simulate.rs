use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::program::Home;

const CASE: &str = "simulate --size 3x2 --food [[1,2],[0,1]]";

fn scores(arguments: &str) -> String {
    Home::new().run(arguments).success().lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn prints_a_score_a_move_and_stops_at_the_end() {
    assert_eq!(scores(&format!("{CASE} --moves RDRUL")), "0 0 1 1 2");
    assert_eq!(scores(&format!("{CASE} --moves r,d,r,u,l,u,u")), "0 0 1 1 2 -1");
    assert_eq!(scores("simulate --mode classic --size 2x2 --seed 1 --moves ULDRULDR"), "1 2");
    assert_eq!(scores("simulate --mode console --seed 1 --moves -.+."), "0 0");
}

#[test]
fn json_describes_the_last_position() {
    let expected = json!({
        "scores": [0, 0, 1, 1, 2, -1], "score": 2, "ticks": 6, "outcome": "wall",
        "snake": [[1, 0], [2, 0], [2, 1]], "food": [],
    });
    assert_eq!(Home::new().run(&format!("{CASE} --moves RDRULU --json")).json(), expected);
}

#[test]
fn a_case_is_answered_in_its_own_form() {
    let home = Home::new();
    home.write("a.json", r#"{"width": 3, "height": 2, "food": [[1,2],[0,1]], "moves": "RDRULU"}"#);
    assert_eq!(home.run("simulate a.json").success(), "0\n0\n1\n1\n2\n-1\n");
    let calls = br#"["SnakeGame","move","move","move"] [[2,1,[[0,1]]],["R"],["R"],["L"]]"#;
    assert_eq!(home.feed("simulate -", calls).success(), "[null,1,-1,-1]\n");
}

#[test]
fn streamed_moves_are_answered_as_they_come() {
    let home = Home::new();
    let mut child = home.command(&format!("{CASE} --moves -")).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (step, score) in [("\u{feff}R\r\n", "0"), ("d", "0"), ("R", "1"), ("R", "-1")] {
        input.write_all(step.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), score);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_reader_that_stops_early_ends_it_quietly() {
    let home = Home::new();
    let mut child = home.command("simulate --size 2x2 --moves -").spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all("RDLU".repeat(100_000).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn bad_input_is_named_with_its_place() {
    let home = Home::new();
    home.write("deep.json", "[".repeat(100_000));
    home.write("empty.json", "");
    home.write("keyless.json", r#"{"width": 3, "food": [], "moves": "R"}"#);
    for (arguments, saying) in [
        ("--size 3x2 --moves RX", "--moves: line 1, column 2: move 2 is 'X'"),
        ("--size 3x2 --moves R\x1b", r"move 2 is '\u{1b}'"),
        ("--size 3x2 --food [[2]] --moves R", "--food: line 1, column"),
        ("keyless.json", "no 'height'"),
        ("--size 0x2 --moves R", "--size: '0' is not"),
        ("--size 40000x2 --moves R", "--size: '40000' is not"),
        ("--mode classic --size 2000x2 --moves R", "--size 2000x2: each side"),
        ("--mode snail --moves R", "--mode: 'snail' is not one of classic"),
        ("--mode worm --seed -1 --moves R", "--seed: '-1'"),
        ("--size 3x2 --foods 2 --moves R", "one food at a time"),
        ("--moves R", "give --size"),
        ("--size 3x2", "--moves"),
        ("--bogus\x1b[2J", "--bogus"),
        ("missing.json", "missing.json: no such file"),
        ("empty.json", "empty.json: the case is empty"),
        ("deep.json", "deep.json: line 1, column 100000: broken JSON"),
        ("--lang zh-CN --size 3x2 --moves X", "第 1 步是“X”"),
        ("--lang xx", "--lang: 'xx' is not one of en, zh-CN, zh-TW"),
    ] {
        home.run(&format!("simulate {arguments}")).refuses(saying);
    }
    home.feed("simulate --size 3x2 --moves -", b"R\n\xff")
        .refuses("standard input: line 2, column 1");
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let home = Home::new();
    let file = std::fs::File::create(home.write("huge.json", "")).unwrap();
    file.set_len((256 << 20) + 1).unwrap();
    home.run("simulate huge.json").refuses("huge.json: larger than the limit of 256 MiB");
}

#[test]
fn the_game_needs_a_terminal() {
    let finished = Home::new().run("play");
    assert_eq!(finished.stderr.lines().count(), 1);
    finished.refuses("needs a terminal");
}

#[test]
fn the_quotes_that_cmd_exe_leaves_on_are_taken_off() {
    assert_eq!(Home::new().run("simulate --size 2x1 --food '[[0,1]]' --moves R").success(), "1\n");
}

#[test]
fn food_off_the_board_is_warned_of_and_the_rest_is_played() {
    let finished = Home::new().run("simulate --size 3x2 --food [[0,1],[2,0]] --moves RD");
    assert_eq!((finished.code, &*finished.stdout), (Some(0), "1\n1\n"));
    assert!(finished.stderr.contains("food 2, [2,0]"));
}

#[test]
fn a_whole_pasted_example_is_answered_and_its_output_is_checked() {
    let example = "Example 1:\rInput\r['SnakeGame','move','move'],\r[[3,2,[(0,1),]],['R'],['D'],]\r\
                   Output\r[null, 1, SECOND]\rExplanation\rsnakeGame.move(\"R\"); // return [1]";
    for (second, warning) in [("1", ""), ("2", "has 2 after move 2, but the right score is 1")] {
        for line_end in ["\r", " "] {
            let example = example.replace("SECOND", second).replace('\r', line_end);
            let finished = Home::new().feed("simulate -", example.as_bytes());
            assert_eq!((finished.code, &*finished.stdout), (Some(0), "[null,1,1]\n"));
            assert_eq!(finished.stderr.is_empty(), warning.is_empty());
            assert!(finished.stderr.contains(warning), "{}", finished.stderr);
        }
    }
}
