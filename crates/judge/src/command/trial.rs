//! One run of a solution on one case.

use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tanchishe_formats::case::Case;

use crate::process::Process;
use crate::{Failure, Fault, answer, cases};

/// How much of the end of a solution's error output is kept.
const ERROR_BYTES: usize = 2_000;

/// How long a solution may take to finish dying, once its output has shown a fault.
const GRACE: Duration = Duration::from_millis(200);

pub struct Solution<'a> {
    pub command: &'a [OsString],
    pub timeout: Duration,
}

impl Solution<'_> {
    /// `None` if the solution is right, or if the case is not a fair one.
    pub fn try_case(&self, case: &Case) -> io::Result<Option<Failure>> {
        let Some(expected) = cases::answer(case) else { return Ok(None) };
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::start(command)?;
        let deadline = Instant::now() + self.timeout;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (process.0.stdin.take(), process.0.stdout.take(), process.0.stderr.take())
        else {
            unreachable!("all three are piped")
        };

        // Never joined: a pipe may be held open by a process that has left the group.
        let ((words_out, words), (errors_out, errors)) = (mpsc::channel(), mpsc::channel());
        let (input, most) = (case.judge_input(), expected.len());
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        thread::spawn(move || words_out.send(read_scores(stdout, most)));
        thread::spawn(move || errors_out.send(read_end(stderr)));

        let read = loop {
            match words.recv_timeout(Duration::from_millis(20)) {
                Err(RecvTimeoutError::Timeout) if Instant::now() >= deadline => break None,
                // What it left in the background would keep the pipe open.
                Err(RecvTimeoutError::Timeout) if matches!(process.0.try_wait(), Ok(Some(_))) => {
                    process.end_group()
                }
                Err(RecvTimeoutError::Timeout) => {}
                read => break read.ok(),
            }
        };
        let (actual, fault) = match read {
            None => {
                process.end_group();
                (
                    words.recv_timeout(GRACE).map(|(actual, _)| actual).unwrap_or_default(),
                    Some(Fault::Hang),
                )
            }
            Some((actual, None)) if actual.last() == Some(&-1) => {
                (actual.clone(), (actual != expected).then_some(Fault::Wrong))
            }
            Some((actual, Some(fault))) => {
                process.wait_until(Instant::now() + GRACE);
                (actual, Some(fault))
            }
            Some((actual, None)) => {
                let fault = match process.wait_until(deadline) {
                    None => Some(Fault::Hang),
                    Some(status) if !status.success() => Some(Fault::Crash(status)),
                    Some(_) if !expected.starts_with(&actual) => Some(Fault::Wrong),
                    Some(_) => (actual != expected).then_some(Fault::TooFew),
                };
                (actual, fault)
            }
        };
        drop(process);
        let errors = || errors.recv_timeout(GRACE).unwrap_or_default();
        Ok(fault.map(|fault| Failure {
            case: case.clone(),
            fault,
            expected,
            actual,
            printed: errors(),
        }))
    }
}

fn read_scores(output: impl Read, most: usize) -> (Vec<i64>, Option<Fault>) {
    answer::read(BufReader::new(output).bytes().map_while(Result::ok), most)
}

fn read_end(mut errors: impl Read) -> String {
    let (mut kept, mut buffer) = (Vec::new(), [0; 8_192]);
    while let Ok(length @ 1..) = errors.read(&mut buffer) {
        kept.extend(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(ERROR_BYTES));
    }
    String::from_utf8_lossy(&kept).into()
}
