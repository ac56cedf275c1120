use std::io::Read;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

use crate::pty::Pty;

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
#[cfg(target_os = "linux")]
fn ctrl_z_gives_it_back_and_the_game_returns_paused() {
    let mut pty = Pty::play("play --speed 5000");
    let stat = format!("/proc/{}/stat", pty.child.process_id().unwrap());
    pty.see("Press").send(" \x1a").until("the terminal given back", Pty::is_given_back);
    pty.until("the stop", |_| std::fs::read_to_string(&stat).unwrap().contains(") T"));
    assert!(!pty.signal(Signal::CONT).see("Paused").is_given_back());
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
