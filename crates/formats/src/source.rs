//! From bytes to text, and from a spot in the text to a place that a person can find.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tanchishe_text::{Message, msg};

use crate::value::check_version;

/// The largest file of any kind that is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The most items of any list in a file, such as its foods.
pub const MAX_LIST: usize = 5_000_000;

pub(crate) fn check_list(items: usize) -> Result<(), Message> {
    if items > MAX_LIST { Err(msg!("error-long-list", max = MAX_LIST)) } else { Ok(()) }
}

/// Reads UTF-8, or UTF-16 with a byte order mark, and names the line where it is neither.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed && text.contains('\0') {
        return Err(msg!("error-not-text"));
    }
    let text = with_line_feeds(text);
    if malformed && let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(msg!("error-encoding").within(place_at(&text, offset)));
    }
    Ok(text)
}

/// Reads a program's text. Bytes that are not UTF-8 do no harm there, in its comments.
pub fn decode_program(bytes: &[u8]) -> String {
    // A web page indents with spaces that do not break, which compilers refuse.
    with_line_feeds(encoding_rs::UTF_8.decode(bytes).0).replace('\u{a0}', " ")
}

/// Classic Mac OS ended lines with a carriage return alone, and an editor may have mixed them.
pub(crate) fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_alone = |(at, _)| text.as_bytes().get(at + 1) != Some(&b'\n');
    if !text.match_indices('\r').any(is_alone) {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// A JSON object with a `version` of at most `known`.
pub(crate) fn parse_json<T: DeserializeOwned>(bytes: &[u8], known: u32) -> Result<T, Message> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = decode(bytes)?;
    let explain = |error: serde_json::Error| {
        let cause = if error.is_eof() { "error-cut-short" } else { "error-damaged" };
        msg!(cause).within(place(error.line(), error.column()))
    };
    let Versioned { version } = serde_json::from_str(&text).map_err(explain)?;
    check_version(version, known)?;
    serde_json::from_str(&text).map_err(explain)
}

/// Lines and columns count from 1.
pub fn place(line: usize, column: usize) -> Message {
    msg!("place-line-column", line = line, column = column)
}

pub(crate) fn place_at(text: &str, offset: usize) -> Message {
    let before = &text[..offset];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    place(before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

/// The place of `part`, which is a slice of `text`.
pub(crate) fn place_of(text: &str, part: &str) -> Message {
    place_at(text, part.as_ptr().addr() - text.as_ptr().addr())
}
