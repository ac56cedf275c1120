use serde_json::json;

use crate::program::Home;

const SOLO: &str = include_str!("../../crates/formats/tests/samples/solo-v1.replay");

#[test]
fn verify_gives_what_simulate_gives_for_the_same_moves() {
    let home = Home::new();
    home.write("a.replay", SOLO);
    assert!(home.run("replay verify a.replay").success().contains("wall, score 24"));
    let mut report = home.run("replay verify a.replay --json").json();
    let moves = report.as_object_mut().unwrap().remove("moves").unwrap();
    let simulate = format!(
        "simulate --mode console --size 7x3 --seed 3 --json --moves {}",
        moves.as_str().unwrap()
    );
    assert_eq!(report, home.run(&simulate).json());
}

#[test]
fn a_false_result_is_exit_1_and_a_cut_file_exit_2() {
    let home = Home::new();
    home.write("lie.replay", SOLO.replace("score 24", "score 99"));
    let finished = home.run("replay verify lie.replay");
    assert!(
        finished.code == Some(1) && finished.stderr.contains("lie.replay: it says"),
        "{finished:?}"
    );
    home.write("cut.replay", &SOLO[..200]);
    for command in ["verify", "watch", "export"] {
        home.run(&format!("replay {command} cut.replay"))
            .refuses("cut.replay: the file is cut short");
    }
}

#[test]
fn export_writes_a_frame_for_each_tick() {
    let home = Home::new();
    home.write("a.replay", SOLO);
    home.run("replay export a.replay").success();
    let gif = gif::Decoder::new(std::fs::File::open(home.0.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!(gif.into_iter().map(Result::unwrap).count(), 12);
    home.run("replay export a.replay -o a.replay").refuses("a.replay: this file is not a GIF");
}

#[test]
fn export_replaces_a_gif_only_when_told_to() {
    let home = Home::new();
    home.write("a.replay", SOLO);
    let unrelated = home.write("a.gif", "GIF89a, a holiday");
    assert_eq!(home.run("replay export a.replay").success(), "wrote a~2.gif\n");
    assert_eq!(std::fs::read(&unrelated).unwrap(), b"GIF89a, a holiday");
    home.run("replay export a.replay -o a.gif").success();
    assert!(std::fs::read(&unrelated).unwrap().len() > 100);
}

#[test]
fn scores_lists_the_good_games_and_names_the_bad() {
    let home = Home::new();
    assert_eq!(home.run("scores --json").json(), json!([]));
    let good = home.write("games/table/24_a.replay", SOLO);
    home.write("games/table/99_b.replay", SOLO.replace("replay 1", "replay 7"));
    let finished = home.run("scores --json");
    assert_eq!(finished.stderr.matches("99_b.replay: this is format version 7").count(), 1);
    let games: serde_json::Value = serde_json::from_str(&finished.stdout).unwrap();
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(
        [&games[0]["mode"], &games[0]["score"], &games[0]["replay"]],
        [&json!("console"), &json!(24), &json!(good)]
    );
    assert!(home.run("scores").stdout.starts_with("Console, 7x3\n  #  Score  Length  Time"));
}
