//! `serve`, and `join` with no screen.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout};

use serde_json::Value;

use crate::program::Home;

struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn new(mut child: Child) -> Self {
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn start(home: &Home, arguments: &str) -> Self {
        Self::new(home.command(arguments).spawn().unwrap())
    }

    fn json(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.lines.next()?.unwrap()).unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Starts a server, and returns it with its URL.
fn serve(home: &Home) -> (Running, String) {
    let mut server = Running::start(home, "serve --port 0");
    let line = server.lines.next().unwrap().unwrap();
    let url = line[line.find("http://127.0.0.1:").expect("it listens on loopback")..].into();
    (server, url)
}

#[test]
fn two_headless_players_play_a_match_and_keep_its_rounds() {
    let home = Home::new();
    let (_server, url) = serve(&home);
    let mut owner = Running::start(
        &home,
        &format!(
            "join {url} --headless --name 小明 --size 8x8 --growth 5 --speed 20 --seed 1 --strength hard"
        ),
    );
    let link = owner.json().unwrap()["link"].as_str().unwrap().to_lowercase();
    let guest = home.run(&format!("join {link} --headless --strength easy")).success();

    let rounds: Vec<Value> =
        guest.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    for theirs in &rounds {
        let ours = owner.json().unwrap();
        assert_eq!(
            (&ours["seat"], &theirs["seat"], &ours["snakes"]),
            (&0.into(), &1.into(), &theirs["snakes"])
        );
        let kept = home
            .command("replay verify --json")
            .arg(theirs["replay"].as_str().unwrap())
            .output()
            .unwrap();
        let kept: Value = serde_json::from_slice(&kept.stdout).unwrap();
        assert_eq!((&kept["scores"], &kept["ticks"]), (&ours["scores"], &ours["ticks"]));
    }
    let wins = |seat: usize| {
        rounds.iter().filter(|round| round["snakes"][seat]["outcome"] == "won").count()
    };
    assert_eq!(wins(0).max(wins(1)), 3);
    assert!(owner.json().is_none() && owner.child.wait().unwrap().success());
}

#[test]
fn a_server_that_goes_leaves_a_sentence_and_the_finished_rounds() {
    let home = Home::new();
    let (server, url) = serve(&home);
    home.run(&format!("join {url}?room=ACE347 --headless")).refuses("No room has this code");
    home.run(&format!("serve --port {}", url.rsplit(':').next().unwrap().trim_end_matches('/')))
        .refuses("127.0.0.1:");

    let mut player = Running::start(
        &home,
        &format!("join {url} --headless --start-at 1 --size 6x6 --growth 9 --speed 10"),
    );
    player.json().expect("the room's link");
    let round = player.json().unwrap();
    drop(server);
    assert_eq!(player.child.wait().unwrap().code(), Some(2));
    let said = std::io::read_to_string(player.child.stderr.take().unwrap()).unwrap();
    assert_eq!(said, "tanchishe: The server has gone, and the room with it.\n");
    assert!(std::path::Path::new(round["replay"].as_str().unwrap()).is_file());
}

#[test]
fn bad_flags_are_named_before_anything_is_reached() {
    let home = Home::new();
    for (arguments, saying) in [
        ("join ftp://127.0.0.1", "is not an address"),
        ("join 127.0.0.1:0/?room=ACE", "room: 'ACE' is not a room's code"),
        ("join 127.0.0.1:0/?room=ACE347 --wrap", "leave the game flags out"),
        ("join 127.0.0.1:0 --size 200x9", "--size 200x9: a room's board is at most 100x100"),
        ("join 127.0.0.1:0 --name abcdefghijklmnopq", "--name: a name has at most 16"),
        ("join 127.0.0.1:0 --start-at 2", "--headless"),
        ("join 127.0.0.1:0 --headless --start-at 5", "--start-at: '5'"),
        ("join 127.0.0.1:0 --headless", "No Tanchishe server answers at http://127.0.0.1:0/"),
        ("serve --port 70000", "--port: '70000'"),
        ("serve --bind here", "--bind: 'here' is not an IP address"),
        ("serve --port 0 --web nowhere", "nowhere: this folder has no index.html"),
    ] {
        home.run(arguments).refuses(saying);
    }
}

#[test]
fn a_code_alone_joins_on_the_server_of_the_settings() {
    let home = Home::new();
    home.run("join RWREM9 --headless").refuses("no server is set");
    let (_server, url) = serve(&home);
    let mut owner = Running::start(&home, &format!("join {url} --headless"));
    let link = owner.json().unwrap();
    home.write("settings.toml", format!("server = \"{url}\"\n"));
    let code = link["link"].as_str().unwrap().rsplit('=').next().unwrap();
    let guest = home.command("join --headless").arg(format!(" {code} ")).spawn().unwrap();
    assert_eq!(Running::new(guest).json(), Some(link));
}

#[cfg(unix)]
#[test]
fn a_server_under_nohup_outlives_a_hang_up() {
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let folder = tempfile::tempdir().unwrap();
    let child = Command::new("nohup")
        .args([env!("CARGO_BIN_EXE_tanchishe"), "serve", "--port", "0", "--lang", "en"])
        .env("TANCHISHE_HOME", folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut server = Running::new(child);
    let line = server.lines.next().unwrap().unwrap();
    kill_process(Pid::from_child(&server.child), Signal::HUP).unwrap();
    let url = line.rsplit(' ').next().unwrap();
    let mut player = Running::start(&home, &format!("join {url} --headless"));
    assert!(player.json().is_some());
}
