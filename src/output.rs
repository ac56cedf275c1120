//! Standard output for commands that print.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use tanchishe_host::files;
use tanchishe_text::{Message, is_unprintable};

const BUFFER_BYTES: usize = 64 << 10;

pub type Output = BufWriter<StdoutLock<'static>>;

/// Why a command stopped early.
pub enum Stop {
    BadInput(Message),
    Output(io::Error),
}

impl From<Message> for Stop {
    fn from(problem: Message) -> Self {
        Self::BadInput(problem)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs a command with buffered output. A reader that stops early, as `head` does, is no error.
pub fn print(command: impl FnOnce(&mut Output) -> Result<(), Stop>) -> Result<ExitCode, Message> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let result = command(&mut output);
    match result.and(output.flush().map_err(Stop::Output)) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            Ok(ExitCode::SUCCESS)
        }
        Err(Stop::Output(error)) => Err(files::explain(error)),
        Err(Stop::BadInput(problem)) => Err(problem),
    }
}

pub fn json(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *output, Printable))?;
    writeln!(output)
}

/// Prints text that is already JSON, on one line.
pub fn json_text(output: &mut Output, text: &str) -> io::Result<()> {
    Printable.write_string_fragment(output, text)?;
    writeln!(output)
}

/// JSON allows characters in a string that a terminal must not get, so they are escaped too.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for c in text.chars() {
            if is_unprintable(c) {
                write!(out, "\\u{:04x}", u32::from(c))?;
            } else {
                out.write_all(c.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
        }
        Ok(())
    }
}

/// Drawn on standard error if that is a terminal, and wiped when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:40}] {pos}/{len} {eta}").expect("a valid template");
    ProgressBar::new(length).with_style(style.progress_chars("=> "))
}
