//! Runs whose verdict can be trusted: fair, honest about bad replies, and able to go on.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::Value;

use crate::bots::{Bot, reply};
use crate::program::Home;

const UP: &str = r#"{"move":"up"}"#;

fn names_in(home: &Home, folder: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(home.0.path().join(folder)).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.ends_with(ending)).collect();
    names.sort();
    names
}

#[test]
fn a_url_gets_one_request_at_a_time_even_in_two_seats_unless_jobs_says_otherwise() {
    for (flags, is_alone) in [("", true), ("--jobs 1", false), ("--jobs 1 -s", true)] {
        let most = Arc::new(AtomicUsize::new(0));
        let (at_once, seen) = (AtomicUsize::new(0), most.clone());
        let bot = Bot::start(move |stream, _| {
            seen.fetch_max(at_once.fetch_add(1, Ordering::SeqCst) + 1, Ordering::SeqCst);
            std::thread::sleep(Duration::from_millis(20));
            at_once.fetch_sub(1, Ordering::SeqCst);
            reply(stream, "200 OK", UP);
        });
        Home::new()
            .run(&format!("arena -u {0} -u {0} --games 4 -t 9000 {flags}", bot.url))
            .success();
        assert_eq!(most.load(Ordering::SeqCst) == 1, is_alone, "{flags}");
    }
}

#[test]
fn a_death_with_no_valid_reply_is_told_as_that_with_the_reply_and_in_the_kept_game() {
    let home = Home::new();
    let bot = Bot::start(|stream, request| {
        reply(stream, "200 OK", if request["turn"] == 0 { UP } else { "{\"move\":\"UP\"}\x1b" });
    });
    let told = home
        .run(&format!("arena -n a -u {} -W 25 -H 25 -r 2 -t 9000 --keep one", bot.url))
        .success();
    assert!(
        told.starts_with(r#"a gave no valid reply from turn 1 (no move in '{"move":"UP"}\u{1b}')"#),
        "{told}"
    );
    let kept = fs::read(home.0.path().join("one/1-draw.jsonl")).unwrap();
    assert_eq!(tanchishe_arena::Record::parse(&kept).unwrap().lapses[0].as_ref().unwrap().turn, 1);
    let told = home
        .run(&format!("arena -n a -u {} -W 25 -H 25 -r 2 -t 9000 --games 2", bot.url))
        .success();
    assert!(
        told.contains("a died of: no valid reply") && told.contains("The first bad reply of a"),
        "{told}"
    );
}

#[test]
fn late_replies_are_the_first_thing_that_a_verdict_says() {
    let bot = Bot::start(|_, _| {});
    let told = Home::new()
        .run(&format!("arena -n slow -u {} -u medium -t 20 --games 2 -r 1", bot.url))
        .success();
    assert!(told.starts_with("Late replies may have decided this: slow"), "{told}");
}

#[test]
fn a_name_gives_away_no_secret_of_its_url() {
    let home = Home::new();
    let [one, other] = [(); 2].map(|()| Bot::start(|stream, _| reply(stream, "200 OK", UP)));
    let told = home
        .run(&format!("arena -u {}/SECRET?key=SECRET -u {} -o log", one.url, other.url))
        .success();
    let shared = [
        told,
        other.heard("POST").concat(),
        fs::read_to_string(home.0.path().join("log")).unwrap(),
    ];
    assert!(
        shared
            .iter()
            .all(|text| !text.contains("SECRET") && text.contains(&one.url["http://".len()..]))
    );
}

#[test]
fn a_test_ends_with_its_verdict_and_a_gauntlet_meets_each_opponent_alone() {
    let home = Home::new();
    for (seats, verdict) in [("-u medium -u easy", "better"), ("-u easy -u medium", "not better")] {
        let table = home.run(&format!("arena {seats} --sprt 0,20 -r 1 --json")).json();
        assert!(
            table["sprt"]["verdict"] == verdict && table["games"].as_u64() < Some(200),
            "{table}"
        );
    }
    assert_eq!(
        home.run("arena -u easy -u easy --sprt -5,5 --games 4 --json").json()["sprt"]["verdict"],
        "undecided"
    );

    let table =
        home.run("arena -u medium -u easy -u easy --gauntlet --games 20 -r 1 --json").json();
    assert_eq!(
        [&table["games"], &table["players"][0]["games"], &table["players"][1]["games"]],
        [40, 40, 20]
    );
    assert!(
        table["duels"][1]["second"] == "easy 2"
            && table["duels"][1]["interval"][0].as_f64() > Some(0.0)
    );
}

#[test]
fn the_official_runners_habits_work_and_wrong_flags_are_named() {
    let home = Home::new();
    let boards = home.run("arena -u easy -u medium -W 7 -H 7 -r 1 -v -s -d 1 -D 1").success();
    assert!(
        boards.starts_with("Turn 0\n 6 ")
            && boards.contains(" A easy: 100/100, 3\n")
            && boards.contains("Turn 1\n")
    );
    assert!(home.run("arena -u easy -W 3 -H 3 -r 1 -c").success().contains("\x1b[1;34mA\x1b[0m"));
    for (flags, said) in [
        ("-u easy --browser", "arena watch"),
        ("-u easy -u easy --sprt 20,0", "--sprt: '20,0'"),
        ("-u easy -u easy --sprt nan,1", "--sprt"),
        ("-u easy --sprt 0,20", "exactly two"),
        ("-u easy --gauntlet", "at least one opponent"),
        ("-u easy -d -1", "--delay"),
        ("-u easy --turn 3", "--from"),
    ] {
        home.run(&format!("arena {flags}")).refuses(said);
    }
}

#[test]
fn the_frozen_run_goes_on() {
    let home = Home::new();
    home.write(
        "games/.unfinished",
        include_str!("../../crates/arena/tests/samples/unfinished-v1.txt"),
    );
    home.write(
        "games/1-medium.jsonl",
        include_str!("../../crates/arena/tests/samples/game-v2.jsonl"),
    );
    let run = |flags: &str| {
        home.run(&format!("arena -u medium -u easy -W 7 -H 7 --games 4 --json {flags}"))
    };
    run("--keep games -r 6").refuses("other snakes, rules or seed");
    let resumed = run("--keep games");
    assert!(resumed.stderr.contains("Games that it has played: 1"), "{resumed:?}");
    let resumed: Value = serde_json::from_str(&resumed.stdout).unwrap();
    let whole = run("-r 5").json();
    assert_eq!(
        [&resumed["duels"], &resumed["players"][0]["moves"]],
        [&whole["duels"], &whole["players"][0]["moves"]]
    );
    assert_eq!(names_in(&home, "games", "").len(), 4);
    assert_eq!(home.run("arena request games/1-medium.jsonl --turn 0").json()["turn"], 0);
    run("--keep games").refuses("has games already");
}

#[cfg(unix)]
mod with_processes {
    use std::net::TcpStream;
    use std::process::Child;

    use rustix::process::{Pid, Signal, kill_process};
    use serde_json::json;

    use super::*;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_tanchishe");

    #[track_caller]
    fn eventually(holds: impl Fn() -> bool) {
        assert!((0..3_000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            holds()
        }));
    }

    fn signal(child: &Child, signal: Signal) {
        kill_process(Pid::from_child(child), signal).unwrap();
    }

    fn ports(home: &Home) -> Vec<u16> {
        let text = fs::read_to_string(home.0.path().join("ports")).unwrap_or_default();
        text.lines().map(|port| port.parse().unwrap()).collect()
    }

    fn is_listening(&port: &u16) -> bool {
        TcpStream::connect(("127.0.0.1", port)).is_ok()
    }

    fn arena_with_started_bot(home: &Home, flags: &str, then: &str) -> Child {
        let bot = format!(
            "echo $PORT >>ports; '{PROGRAM}' --lang en arena serve medium --port {{port}} {then}"
        );
        home.command(&format!("arena -t 9000 -n ours -n mine -u easy {flags}"))
            .args(["--start", &bot])
            .spawn()
            .unwrap()
    }

    #[test]
    fn each_job_has_its_own_copy_whose_output_is_kept_and_which_ends_with_the_run() {
        let home = Home::new();
        let output =
            arena_with_started_bot(&home, "--games 4 -r 1 --jobs 2 --keep games --json", "")
                .wait_with_output()
                .unwrap();
        let table: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!([&table["duels"][0]["second"], &table["games"]], [&json!("mine"), &json!(4)]);
        assert_eq!(names_in(&home, "games", ".log"), ["2-mine.1.log", "2-mine.2.log"]);
        assert!(
            fs::read_to_string(home.0.path().join("games/2-mine.2.log"))
                .unwrap()
                .contains("is listening")
        );
        assert_eq!(ports(&home).len(), 2);
        eventually(|| !ports(&home).iter().any(is_listening));
    }

    #[test]
    fn bots_end_even_if_the_arena_is_killed_outright() {
        let home = Home::new();
        let mut arena = arena_with_started_bot(&home, "--games 100000 --jobs 1", "");
        eventually(|| ports(&home).iter().any(is_listening));
        signal(&arena, Signal::KILL);
        arena.wait().unwrap();
        eventually(|| !ports(&home).iter().any(is_listening));
    }

    #[test]
    fn a_bot_that_exits_stops_the_run_with_its_last_words_and_the_table_so_far() {
        let home = Home::new();
        let then = "& until [ -e stop ]; do sleep 0.1; done; kill $!; echo last words; exit 3";
        let arena = arena_with_started_bot(&home, "--games 100000 --jobs 1 --keep games", then);
        eventually(|| names_in(&home, "games", ".jsonl").len() >= 2);
        home.write("stop", "");
        let output = arena.wait_with_output().unwrap();
        let [table, trouble] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(2));
        assert!(
            trouble.contains("mine has exited (exit status: 3)")
                && trouble.contains("  last words"),
            "{trouble}"
        );
        assert!(table.contains("Stopped early") && !table.contains("no valid reply"), "{table}");

        let broken = home
            .command("arena")
            .args(["--start", "echo no such module >&2; exit 1"])
            .output()
            .unwrap();
        assert!(
            broken.status.code() == Some(2)
                && String::from_utf8_lossy(&broken.stderr).contains("no such module")
        );
    }

    #[test]
    fn an_interrupt_does_not_wait_for_a_bot_at_a_breakpoint() {
        let bot = Bot::start(|_, _| {});
        let home = Home::new();
        let mut arena =
            home.command(&format!("arena -u {} -t 60000 --keep games", bot.url)).spawn().unwrap();
        eventually(|| !bot.heard("POST /move").is_empty());
        signal(&arena, Signal::INT);
        assert_eq!(arena.wait().unwrap().code(), Some(130));
        assert_eq!(
            (bot.heard("POST /move").len(), names_in(&home, "games", ".part").len()),
            (1, 0)
        );
    }

    #[test]
    fn a_log_stays_private_and_may_lie_beside_the_kept_game() {
        use std::os::unix::fs::PermissionsExt;

        let home = Home::new();
        let log = home.write("games/log", "");
        fs::set_permissions(&log, PermissionsExt::from_mode(0o600)).unwrap();
        home.run("arena -u easy -u medium -r 1 -o games/log --keep games").success();
        assert_eq!(log.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let kept = log.with_file_name(&names_in(&home, "games", ".jsonl")[0]);
        let [log, kept] = [log, kept].map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(kept.strip_prefix(&log).unwrap().lines().count(), 1);
    }

    #[test]
    fn too_many_jobs_for_the_limit_on_open_files_are_named() {
        let home = Home::new();
        let line = format!(
            "ulimit -n 1024; exec '{PROGRAM}' --lang en arena -u easy --games 999 --jobs 256"
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &line])
            .env("TANCHISHE_HOME", home.0.path())
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("--jobs: only 1024 files"),
            "{output:?}"
        );
    }
}
