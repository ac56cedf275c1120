//! Reading files within a limit, with errors that name them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use tanchishe_app::App;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::{Argument, Message, msg};

/// Reads a file, or standard input for `-`, and parses it. Any problem names the file.
pub fn load<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&[u8]) -> Result<T, Message>,
) -> Result<T, Message> {
    read(path, limit).and_then(|bytes| parse(&bytes)).map_err(|problem| problem.within(name(path)))
}

/// Gives the app the file whose path the player has typed.
pub fn open_in(app: &mut App, path: &str, now: Duration) {
    // Standard input, a pipe or a device would hold the screen up.
    let file = Path::new(path);
    let bytes = if file.is_file() && path != "-" {
        read(file, MAX_FILE_BYTES)
    } else {
        Err(msg!("error-not-found"))
    };
    app.open_file(path, bytes, now);
}

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let too_big = || msg!("error-too-big", mib = limit >> 20);
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(explain)?;
        if file.metadata().is_ok_and(|about| about.len() > limit) {
            return Err(too_big());
        }
        Box::new(file)
    };
    // A pipe or a device has no length to check first.
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(explain)?;
    if bytes.len() as u64 > limit { Err(too_big()) } else { Ok(bytes) }
}

pub fn name(path: &Path) -> Argument {
    if path == Path::new("-") { msg!("place-standard-input").into() } else { path.display().into() }
}

pub fn explain(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("error-not-found"),
        _ => msg!("verbatim", text = error),
    }
}
