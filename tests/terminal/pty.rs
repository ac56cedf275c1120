//! A pretend terminal with a program in it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(20);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Pty {
    pub master: Box<dyn MasterPty>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    _home: TempDir,
}

impl Pty {
    pub fn play(arguments: &str) -> Self {
        Self::start(arguments, (80, 24), &[])
    }

    pub fn start(arguments: &str, size: (u16, u16), variables: &[(&str, &str)]) -> Self {
        Self::spawn(Path::new(env!("CARGO_BIN_EXE_tanchishe")), arguments, size, variables)
    }

    pub fn spawn(
        program: &Path,
        arguments: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("HOME", home.path());
        command.env("TANCHISHE_HOME", home.path());
        for (name, value) in
            [("TERM", "xterm-256color"), ("LANG", "en_US.UTF-8")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let pty = native_pty_system().openpty(pty_size(size)).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        let parser = emulator(size);
        Self { master: pty.master, child, parser, written: Vec::new(), keys, output, _home: home }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in one piece of output, and returns its length; 0 if none came in time.
    pub fn read(&mut self, timeout: Duration) -> usize {
        let bytes = self.output.recv_timeout(timeout).unwrap_or_default();
        self.parser.process(&bytes);
        self.written.extend(&bytes);
        bytes.len()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < TIMEOUT, "never saw {what}:\n{}", self.text());
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    /// Waits for a line that has both, such as a label and its value.
    #[track_caller]
    pub fn see_row(&mut self, label: &str, value: &str) -> &mut Self {
        let has_both =
            |line: &str| line.split_once(label).is_some_and(|(_, rest)| rest.contains(value));
        self.until(label, |pty| pty.text().lines().any(has_both))
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(pty_size((columns, rows))).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn is_given_back(&mut self) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        let screen = self.parser.screen();
        modes.contains("ICANON") && !screen.alternate_screen() && !screen.hide_cursor()
    }

    #[track_caller]
    pub fn exits_cleanly(&mut self) {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
        self.until("the terminal given back", Self::is_given_back);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

pub fn emulator((columns, rows): (u16, u16)) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}
