//! A process that the judge has started: a compiler, or a class under its driver.
//!
//! A driver answers once when it has loaded the class, and then once for each line that it reads:
//!
//! | request | what it does |
//! |---|---|
//! | `new WIDTH HEIGHT ROW COLUMN ...` | starts a game, and keeps the one before it too |
//! | `move LETTERS` | makes the moves, up to the first that scores -1 |
//! | `swap` | goes over to the other game |
//!
//! An answer is `MARK`, the nanoseconds that the class took, and any scores, to the end of the line.
//! All other output is the solution's own. Both share one pipe, so they stay in order.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tanchishe_engine::Direction;
use tanchishe_formats::case::Case;
use tanchishe_text::excerpt;

use crate::Fault;
use crate::process::{POLL_INTERVAL, Process};

const MARK: &str = "<<tanchishe>> ";

/// The most that a solution may print in one game.
const MOST_PRINTED: usize = 16 << 20;

/// A solution that times out after printing this much is reported as printing in a loop.
const SUSPECT_PRINTED: usize = 1 << 20;

/// How many lines of output may wait to be read before the program is made to wait.
const LINES_BUFFERED: usize = 64;

pub struct Answer {
    pub time: Duration,
    pub scores: Vec<i64>,
}

pub struct Driver {
    process: Process,
    requests: Sender<String>,
    lines: Receiver<String>,
    pub printed: String,
}

impl Driver {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (output, sink) = io::pipe()?;
        command.stdout(sink.try_clone()?).stderr(sink);
        let mut process = Process::start(command)?;
        let mut input = process.child.stdin.take().expect("it is piped");

        // These threads are never joined, since a process that has left the group may hold a pipe
        // open.
        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (read, lines) = mpsc::sync_channel(LINES_BUFFERED);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| read.send(line))
        });
        Ok(Self { process, requests, lines, printed: String::new() })
    }

    pub fn new_game(&mut self, case: &Case, deadline: Instant) -> Result<Answer, Fault> {
        let food: String = case.food.iter().map(|cell| format!(" {} {}", cell.y, cell.x)).collect();
        self.ask(format!("new {} {}{food}\n", case.size.width, case.size.height), deadline)
    }

    pub fn play(&mut self, moves: &[Direction], deadline: Instant) -> Result<Answer, Fault> {
        let letters: String = moves.iter().map(|way| way.letter()).collect();
        self.ask(format!("move {letters}\n"), deadline)
    }

    pub fn swap_games(&mut self, deadline: Instant) -> Result<Answer, Fault> {
        self.ask("swap\n".into(), deadline)
    }

    /// Sends lines without waiting for their answers.
    pub fn send(&self, requests: String) {
        // If the program has gone, waiting for the answer reports that.
        let _ = self.requests.send(requests);
    }

    fn ask(&mut self, request: String, deadline: Instant) -> Result<Answer, Fault> {
        self.send(request);
        self.answer(deadline)
    }

    /// Waits for the next answer. If the program ends first, that is a crash, whatever its status.
    pub fn answer(&mut self, deadline: Instant) -> Result<Answer, Fault> {
        while Instant::now() < deadline {
            match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => {
                    if let Some((unfinished_line, answer)) = line.rsplit_once(MARK) {
                        if !unfinished_line.is_empty() {
                            self.printed.push_str(unfinished_line);
                            self.printed.push('\n');
                        }
                        return parse(answer);
                    }
                    if self.printed.len() > MOST_PRINTED {
                        return Err(Fault::Flood);
                    }
                    self.printed += &line;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.process.wait_until(deadline);
                    return Err(status.map_or(Fault::Hang, Fault::Crash));
                }
                Err(RecvTimeoutError::Timeout) => self.process.end_group_if_exited(),
            }
        }
        Err(if self.printed.len() > SUSPECT_PRINTED { Fault::Flood } else { Fault::Hang })
    }
}

/// Reads a line. A very long one is returned in pieces, so that it cannot fill the memory.
fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    output.take(SUSPECT_PRINTED as u64).read_until(b'\n', &mut line).ok()?;
    (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into())
}

fn parse(answer: &str) -> Result<Answer, Fault> {
    let number = |word: &str| word.parse().map_err(|_| Fault::NotANumber(excerpt(word)));
    let mut numbers = answer.split_whitespace().map(number);
    let nanos: i64 = numbers.next().unwrap_or(Ok(0))?;
    let scores = numbers.collect::<Result<_, _>>()?;
    Ok(Answer { time: Duration::from_nanos(nanos.unsigned_abs()), scores })
}
