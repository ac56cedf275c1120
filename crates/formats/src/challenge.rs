//! A challenge: one finished solo run, packed into a link. See `docs/challenges.md`.
//!
//! Whether the run is true is for `tanchishe_playback::challenge` to say.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::DateTime;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use tanchishe_text::{Message, msg};

use crate::link::MAX_CHARS;
use crate::replay::Replay;
use crate::value;

const VERSION: u32 = 1;
/// The name of the value in a link's query, and of the flag.
pub const OPTION: &str = "challenge";
/// A link or a file may have words around the challenge, up to this many bytes in all.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;
const MAX_UNPACKED_BYTES: usize = 256 << 10;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its one seat has the sender's name, which may be empty.
    pub run: Arc<Replay>,
    /// Whether it answers a challenge.
    pub is_answer: bool,
}

impl Challenge {
    /// A friend needs to know who played, and not when or for how long.
    pub fn new(run: &Replay, name: &str, is_answer: bool) -> Self {
        let mut run = Replay {
            date: DateTime::UNIX_EPOCH,
            began: None,
            played: Duration::ZERO,
            ..run.clone()
        };
        run.seats[0].name = name.into();
        Self { run: Arc::new(run), is_answer }
    }

    pub fn name(&self) -> &str {
        &self.run.seats[0].name
    }

    /// The query of its link.
    pub fn query(&self) -> Result<String, Message> {
        let kind = if self.is_answer { "answer" } else { "challenge" };
        let text = format!("{kind}\n{}", self.run);
        if text.len() > MAX_UNPACKED_BYTES {
            return Err(too_long());
        }
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), 9));
        let query = format!("{OPTION}={VERSION}.{packed}.{}", checksum(&packed));
        if query.len() >= MAX_CHARS {
            return Err(too_long());
        }
        Ok(query)
    }

    /// Reads a link, the command that does the same, or the value alone.
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text.len() as u64 > MAX_TEXT_BYTES {
            return Err(too_long());
        }
        let text = unpack(&value_in(text))?;
        let (is_answer, replay) = match text.split_once('\n') {
            Some(("challenge", replay)) => (false, replay),
            Some(("answer", replay)) => (true, replay),
            _ => return Err(msg!("challenge-changed")),
        };
        let run = Replay::parse(replay.as_bytes())?;
        if run.seats.len() > 1 || !run.is_finished() {
            return Err(msg!("challenge-not-solo"));
        }
        Ok(Self { run: Arc::new(run), is_answer })
    }
}

/// Whether a text has a link to a challenge in it, or the command for one.
pub fn is_in(text: &str) -> bool {
    after_option(text).is_some()
}

fn after_option(text: &str) -> Option<&str> {
    let markers = [format!("{OPTION}="), format!("--{OPTION}")];
    markers.iter().find_map(|marker| Some(text.rsplit_once(marker)?.1))
}

/// Mail programs and terminals break a long link into lines, so white space is skipped.
fn value_in(text: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || "'\"\u{feff}".contains(c);
    let is_of_value = |c: &char| c.is_ascii_alphanumeric() || "-_.".contains(*c);
    after_option(text)
        .unwrap_or(text)
        .chars()
        .filter(|&c| !is_padding(c))
        .take_while(is_of_value)
        .collect()
}

fn unpack(value: &str) -> Result<String, Message> {
    let (version, rest) = value.split_once('.').unwrap_or((value, ""));
    let version: u32 = version.parse().map_err(|_| msg!("challenge-not-one"))?;
    value::check_version(version, VERSION)?;
    if value.len() > MAX_CHARS {
        return Err(too_long());
    }
    // The checksum comes last, so a link that lacks it was cut. Words may follow it.
    let (packed, end) = rest.split_once('.').unwrap_or((rest, ""));
    let stated = end.get(..CHECKSUM_DIGITS).ok_or(msg!("challenge-cut-short"))?;
    if stated != checksum(packed) {
        return Err(msg!("challenge-changed"));
    }
    let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| msg!("challenge-changed"))?;
    match decompress_to_vec_with_limit(&compressed, MAX_UNPACKED_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| msg!("challenge-changed")),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_long()),
        Err(_) => Err(msg!("challenge-changed")),
    }
}

fn checksum(packed: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(packed.as_bytes()))
}

fn too_long() -> Message {
    msg!("challenge-too-long", max = MAX_CHARS, kib = MAX_UNPACKED_BYTES >> 10)
}
