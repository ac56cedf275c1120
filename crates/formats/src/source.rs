//! From bytes to text, and from a spot in the text to a place that a person can find.

use std::borrow::Cow;

use tanchishe_text::{Message, msg};

/// The largest file of any kind that is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// Reads UTF-8, or UTF-16 with a byte order mark, and names the line where it is neither.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // Classic Mac OS ended lines with a carriage return alone.
    let is_classic = text.contains('\r') && !text.contains('\n');
    let text = if is_classic { text.replace('\r', "\n").into() } else { text };
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(offset) => Err(msg!("error-encoding").within(place_at(&text, offset))),
        None => Ok(text),
    }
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
