use crate::program::Home;

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut summary = Home::new()
            .run(&format!("solve --size 7x5 --games 30 --json --threads {threads}"))
            .json();
        summary.as_object_mut().unwrap().remove("seconds");
        summary
    });
    assert_eq!(one, three);
    assert_eq!(
        (&one["games"], &one["won"], &one["guaranteed"]),
        (&30.into(), &30.into(), &true.into())
    );
}

#[test]
fn recorded_games_verify_and_game_i_has_the_seed_plus_i() {
    let home = Home::new();
    home.run("solve --size 6x6 --seed 5 --games 2 --record out").success();
    let replay = home.run("replay verify out/classic-6x6-autopilot-6.replay --json").json();
    let alone = home.run("solve --size 6x6 --seed 6 --games 1 --json").json();
    assert_eq!(
        (replay["ticks"].as_f64(), &replay["outcome"]),
        (alone["mean_ticks"].as_f64(), &"won".into())
    );
}

#[test]
fn it_ends_and_says_so_where_nothing_is_proven() {
    for flags in [
        "--mode sprint --size 9x9",
        "--mode puzzle",
        "--mode puzzle --size 1x1",
        "--level city",
        "--size 5x5 --growth 4",
        "--bots 3",
    ] {
        assert!(
            Home::new().run(&format!("solve --games 3 {flags}")).success().contains("no guarantee"),
            "{flags}"
        );
    }
    assert!(Home::new().run("solve --agent greedy --games 3").success().starts_with("won 0 of 3"));
    Home::new().run("solve --games 0").refuses("--games: '0'");
}

#[test]
#[cfg(target_os = "linux")]
fn the_autopilot_needs_no_gigabytes_on_the_largest_board() {
    let home = Home::new();
    let program = env!("CARGO_BIN_EXE_tanchishe");
    let flags = "--mode classic --size 32768x32768 --food [[16384,16386]] --autopilot --moves ..";
    let output = std::process::Command::new("sh")
        .args(["-fc", &format!("ulimit -v 1000000; \"$0\" simulate {flags}"), program])
        .env("TANCHISHE_HOME", home.0.path())
        .output();
    assert_eq!(output.unwrap().stdout, b"0\n1\n");
}
