//! The judge's verdicts on programs that misbehave. `python/tests` tries it on real mistakes.

use crate::program::Home;

fn verdict(home: &Home, script: &str) -> String {
    home.write("solution.sh", script);
    let finished = home.run("judge --timeout 1 -- sh solution.sh");
    assert_eq!(finished.code, Some(1), "{finished:?}");
    finished.stdout
}

#[test]
fn each_kind_of_misbehaviour_has_its_verdict() {
    for (script, said) in [
        ("echo 0", "expected: -1\nactual:   0\n"),
        ("echo 0", "tanchishe simulate --size 1x1 --food '[]' --moves U"),
        ("printf 'oops\\033[2J' >&2; exit 3", "crashed (exit status: 3)"),
        ("printf 'oops\\033[2J' >&2; exit 3", r"oops\u{1b}[2J"),
        ("true", "Too little output"),
        ("yes 0", "Too much output"),
        ("yes ''", "Too much output"),
        ("echo debug", "'debug' is not a score"),
        ("yes >&2", "Timed out"),
    ] {
        let verdict = verdict(&Home::new(), script);
        assert!(verdict.contains(said), "{script}: {verdict}");
    }
}

#[cfg(target_os = "linux")]
fn ends_soon(pid: &str) -> bool {
    (0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .map_or(true, |stat| stat.contains(") Z"))
    })
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_is_left_running() {
    for script in ["sleep 600 & echo $! >> pids; wait", "sleep 600 & echo $! >> pids"] {
        let home = Home::new();
        verdict(&home, script);
        for pid in std::fs::read_to_string(home.0.path().join("pids")).unwrap().lines() {
            assert!(ends_soon(pid), "{script}");
        }
    }
}

#[test]
fn a_command_that_cannot_start_is_bad_input() {
    Home::new().run("judge -- ./missing").refuses("cannot start ./missing");
}

/// Rust is the one language that every machine with these tests has.
const CLASS: &str = include_str!("../../python/tests/solutions/bare.rs");
const EXAMPLE: &str = r#"{"width":3,"height":2,"food":[[1,2],[0,1]],"moves":"RDRULU"}"#;

#[test]
fn a_class_is_followed_move_by_move_with_what_it_prints() {
    let home = Home::new();
    let printing = CLASS.replace("match direction", "print!(\"at {row}\"); match direction");
    let saved = format!("\u{feff}{printing}").replace("    ", "\u{a0}").replace('\n', "\r\n");
    home.write("蛇.RS", saved);
    home.write("case.txt", EXAMPLE);
    for flags in [format!("蛇.RS --case {EXAMPLE}"), "--case case.txt 蛇.RS --seed 1".into()] {
        let shown = home.run(&format!("judge {flags}")).success();
        assert!(
            shown.contains("     3 R  [1,2]               1        1\n          at 1\n"),
            "{shown}"
        );
        assert!(shown.ends_with("every move agrees with the reference.\n"));
    }
}

#[test]
fn a_file_that_cannot_be_judged_is_bad_input() {
    let home = Home::new();
    home.write("empty.go", "");
    home.write("notes.txt", CLASS);
    home.write("game.rs", CLASS);
    home.write("big.rs", " ".repeat(2 << 20));
    for (flags, said) in [
        ("missing.py", "missing.py: no such file"),
        ("empty.go", "empty.go: no class to judge. It needs this shape: func Constructor"),
        ("./notes.txt", "./notes.txt: a class's file must end in .py"),
        ("snake.cs", "snake.cs: C# is not supported"),
        ("snake", "snake: a class's file must end in"),
        ("big.rs", "1 MiB"),
        ("", "missing <FILE | -- COMMAND>"),
        ("game.rs other.rs", "unexpected 'other.rs'"),
        ("python3 game.py", "A command goes after --"),
        ("game.rs -- sh", "unexpected 'game.rs'"),
        ("game.rs --cas x", "--case"),
        ("game.rs --case {\"width\":0}", "--case: line 1, column 1"),
        ("--case x -- game.rs", "--case: a class's file"),
    ] {
        home.run(&format!("judge {flags}")).refuses(said);
    }
    let without_tools = home.command("judge game.rs").env("PATH", "").output().unwrap();
    assert!(String::from_utf8_lossy(&without_tools.stderr).contains("Rust needs rustc"));
}

#[test]
#[cfg(unix)]
fn a_script_is_a_command_only_after_two_dashes() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let script = home.write("run.js", "#!/bin/sh\necho \"$2\"");
    std::fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
    assert!(home.run("judge -- ./run.js --seed 7").stdout.contains("actual:   7"));
    home.run("judge ./run.js --seed 7").refuses("./run.js: no class to judge");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_judge_leaves_no_process_and_no_folder() {
    let home = Home::new();
    let folder = home.write("tmp/kept", "").with_file_name("");
    let pid_file = home.0.path().join("pid");
    let hang = format!("std::fs::write({pid_file:?}, std::process::id().to_string()); loop {{}}");
    home.write("game.rs", CLASS.replace("match direction", &format!("{hang} match direction")));
    let mut judge =
        home.command("judge --timeout 60 game.rs").env("TMPDIR", &folder).spawn().unwrap();
    let pid = loop {
        assert_eq!(judge.try_wait().unwrap(), None);
        match std::fs::read_to_string(&pid_file) {
            Ok(pid) if !pid.is_empty() => break pid,
            _ => std::thread::sleep(std::time::Duration::from_millis(20)),
        }
    };
    let judges_pid = rustix::process::Pid::from_child(&judge);
    rustix::process::kill_process(judges_pid, rustix::process::Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(ends_soon(&pid));
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn the_javac_of_a_mac_with_no_jdk_is_a_missing_compiler() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let stub =
        home.write("javac", "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2; exit 1");
    std::fs::set_permissions(stub, PermissionsExt::from_mode(0o755)).unwrap();
    home.write("Game.java", "class SnakeGame {}");
    let finished = home.command("judge Game.java").env("PATH", home.0.path()).output().unwrap();
    assert_eq!(finished.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&finished.stderr).contains("Java needs javac"));
}
