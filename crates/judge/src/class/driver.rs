//! A running program of the judge's making: a compiler, or a class under its driver.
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
use crate::process::Process;

const MARK: &str = "<<tanchishe>> ";

/// The most that a solution may print in one game.
const MOST_PRINTED: usize = 16 << 20;

/// One that runs out of time after printing this much was in a loop that prints.
const SUSPECT_PRINTED: usize = 1 << 20;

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
        let mut input = process.0.stdin.take().expect("it is piped");

        // Never joined: a pipe may be held open by a process that has left the group.
        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (read, lines) = mpsc::sync_channel(64);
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

    fn ask(&mut self, request: String, deadline: Instant) -> Result<Answer, Fault> {
        // If nobody is left to read it, the wait for an answer finds that out.
        let _ = self.requests.send(request);
        self.answer(deadline)
    }

    /// Any end of the program is a crash, with its status.
    pub fn answer(&mut self, deadline: Instant) -> Result<Answer, Fault> {
        while Instant::now() < deadline {
            match self.lines.recv_timeout(Duration::from_millis(20)) {
                Ok(line) => match line.rsplit_once(MARK) {
                    Some(("", answer)) => return parse(answer),
                    Some((unfinished, answer)) => {
                        self.printed.extend([unfinished, "\n"]);
                        return parse(answer);
                    }
                    None if self.printed.len() > MOST_PRINTED => return Err(Fault::Flood),
                    None => self.printed += &line,
                },
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self
                        .process
                        .wait_until(deadline)
                        .map_or(Fault::Hang, Fault::Crash));
                }
                // What it left in the background would keep the pipe open.
                Err(_) if matches!(self.process.0.try_wait(), Ok(Some(_))) => {
                    self.process.end_group()
                }
                Err(_) => {}
            }
        }
        Err(if self.printed.len() > SUSPECT_PRINTED { Fault::Flood } else { Fault::Hang })
    }
}

/// An endless line comes in pieces.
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
