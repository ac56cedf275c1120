use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

use crate::pty::{Pty, emulator};

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    Pty::play("play").see("Press").send(" \x03").exits_cleanly();
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut pty = Pty::play("play");
        assert!(!pty.see("Press").is_given_back());
        pty.signal(signal).exits_cleanly();
    }
}

#[test]
fn ctrl_z_gives_it_back_to_a_shell_and_the_game_returns_paused() {
    let mut pty = Pty::spawn(Path::new("/bin/sh"), "-i", (80, 24), &[]);
    pty.send(&format!("'{}' play --speed 5000\n", env!("CARGO_BIN_EXE_tanchishe")));
    assert!(pty.see("Press").send(" \x1a").see("Stopped").is_given_back());
    assert!(!pty.send("fg\n").see("Paused").is_given_back());
    pty.send("q").until("the terminal given back", Pty::is_given_back);
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_bring_it_back() {
    let mut pty = Pty::play("play --speed 5000");
    pty.see("Press").send(" \x1a").see("Paused").send("q").exits_cleanly();
}

#[test]
fn a_terminal_with_one_screen_is_cleared_on_the_way_in_and_out() {
    let mut pty = Pty::play("play");
    pty.see("Press").send("q").exits_cleanly();
    let written = String::from_utf8_lossy(&pty.written).replace("\x1b[?1049", "\x1b[?9999");
    let (playing, leaving) = written.split_at(written.rfind("\x1b[?1004l").unwrap());
    pty.parser = emulator((80, 24));
    pty.parser.process(["$ ls\r\nnotes.txt", playing].concat().as_bytes());
    assert!(!pty.text().contains("notes.txt"));
    pty.parser.process(leaving.as_bytes());
    assert_eq!(pty.text().trim(), "");
}

#[test]
fn it_exits_when_the_terminal_closes_without_a_signal() {
    let home = tempfile::TempDir::new().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tanchishe"));
    command.env("TANCHISHE_HOME", home.path());
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pty);
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < Duration::from_secs(20), "still running");
        std::thread::sleep(Duration::from_millis(10));
    }
}
