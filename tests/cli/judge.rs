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

#[test]
#[cfg(target_os = "linux")]
fn no_child_is_left_running() {
    for script in ["sleep 600 & echo $! >> pids; wait", "sleep 600 & echo $! >> pids"] {
        let home = Home::new();
        verdict(&home, script);
        for pid in std::fs::read_to_string(home.0.path().join("pids")).unwrap().lines() {
            let has_ended = |_| {
                std::thread::sleep(std::time::Duration::from_millis(20));
                std::fs::read_to_string(format!("/proc/{pid}/stat"))
                    .map_or(true, |stat| stat.contains(") Z"))
            };
            assert!((0..500).any(has_ended), "{script}");
        }
    }
}

#[test]
fn a_command_that_cannot_start_is_bad_input() {
    Home::new().run("judge -- ./missing").refuses("cannot start ./missing");
}
