//! One run of a solution on one case.

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tanchishe_formats::case::Case;

use crate::process::{POLL_INTERVAL, Process};
use crate::{Failure, Fault, answer, cases};

/// How much of the end of a solution's error output is kept.
const ERROR_BYTES: usize = 2_000;

/// How long a solution may take to finish dying, once its output has shown a fault.
const GRACE: Duration = Duration::from_millis(200);

pub struct Solution<'a> {
    pub command: &'a [OsString],
    pub timeout: Duration,
}

/// A solution's scores, and what is wrong with them, if anything.
struct Output {
    scores: Vec<i64>,
    fault: Option<Fault>,
}

/// A solution that is working on a case.
struct Running {
    process: Process,
    /// Gets the output once, when all of it has been read.
    output: Receiver<Output>,
    /// Gets the end of the error output once, when that is closed.
    errors: Receiver<String>,
}

impl Solution<'_> {
    /// `None` if the solution is right, or if the case is not a fair one.
    pub fn try_case(&self, case: &Case) -> io::Result<Option<Failure>> {
        let Some(expected) = cases::answer(case) else { return Ok(None) };
        let mut running = self.start(case.judge_input(), expected.len())?;
        let Output { scores: actual, fault } =
            running.check(&expected, Instant::now() + self.timeout);
        // Ending the process closes its error output.
        drop(running.process);
        let Some(fault) = fault else { return Ok(None) };
        let printed = running.errors.recv_timeout(GRACE).unwrap_or_default();
        Ok(Some(Failure { case: case.clone(), fault, expected, actual, printed }))
    }

    fn start(&self, input: String, most_scores: usize) -> io::Result<Running> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::start(command)?;
        let mut stdin = process.child.stdin.take().expect("it is piped");
        let stdout = process.child.stdout.take().expect("it is piped");
        let stderr = process.child.stderr.take().expect("it is piped");

        // These threads are never joined, since a process that has left the group may hold a pipe
        // open.
        let (output_sender, output) = mpsc::channel();
        let (errors_sender, errors) = mpsc::channel();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        thread::spawn(move || output_sender.send(read_scores(stdout, most_scores)));
        thread::spawn(move || errors_sender.send(read_end(stderr)));
        Ok(Running { process, output, errors })
    }
}

impl Running {
    /// Waits for the output, and holds it and the way the process ends against `expected`.
    fn check(&mut self, expected: &[i64], deadline: Instant) -> Output {
        let Some(output) = self.wait_for_output(deadline) else {
            // Ending the process closes its output, so the scores so far arrive.
            self.process.end_group();
            let scores = self.output.recv_timeout(GRACE).map_or(Vec::new(), |output| output.scores);
            return Output { scores, fault: Some(Fault::Hang) };
        };
        if output.fault.is_some() {
            self.process.wait_until(Instant::now() + GRACE);
            return output;
        }
        let scores = output.scores;
        let fault = if scores.last() == Some(&-1) {
            // The game is over, so it does not matter how the process ends.
            (scores != expected).then_some(Fault::Wrong)
        } else {
            match self.process.wait_until(deadline) {
                None => Some(Fault::Hang),
                Some(status) if !status.success() => Some(Fault::Crash(status)),
                Some(_) if !expected.starts_with(&scores) => Some(Fault::Wrong),
                Some(_) => (scores != expected).then_some(Fault::TooFew),
            }
        };
        Output { scores, fault }
    }

    /// Returns `None` if the output has not ended by the deadline.
    fn wait_for_output(&mut self, deadline: Instant) -> Option<Output> {
        loop {
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(output) => return Some(output),
                Err(RecvTimeoutError::Timeout) if Instant::now() < deadline => {
                    self.process.end_group_if_exited();
                }
                Err(_) => return None,
            }
        }
    }
}

fn read_scores(output: impl Read, most: usize) -> Output {
    let (scores, fault) = answer::read(BufReader::new(output).bytes().map_while(Result::ok), most);
    Output { scores, fault }
}

/// Reads all of the error output, and keeps its last `ERROR_BYTES`.
fn read_end(mut errors: impl Read) -> String {
    let mut kept = Vec::new();
    let mut buffer = [0; 8_192];
    while let Ok(length @ 1..) = errors.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(ERROR_BYTES));
    }
    String::from_utf8_lossy(&kept).into()
}
