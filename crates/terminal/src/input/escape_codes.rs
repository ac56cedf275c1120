//! Keys from the bytes that a Unix terminal sends.
//!
//! crossterm's reader is not used here: it spins when the terminal closes, blocks for two seconds
//! on a terminal that does not report its cursor, and reads two quick Escapes as one.

use std::time::Duration;

use tanchishe_app::Key;
use tanchishe_engine::Direction;

use super::Input;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_H: u8 = 0x08;
const CTRL_L: u8 = 0x0c;
const CTRL_Z: u8 = 0x1a;
const CTRL_BACKSLASH: u8 = 0x1c;
const DELETE: u8 = 0x7f;
/// No code that a terminal sends is longer, so a longer one is noise.
const MAX_CODE: usize = 256;

/// How long an Escape waits to see whether it starts a longer code.
const ESCAPE_WAIT: Duration = Duration::from_millis(30);
/// How long the start of a longer code waits for its rest, which a slow line may hold up.
const CODE_WAIT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    /// A code may arrive in pieces; its start is kept for the next call.
    pub fn decode(&mut self, bytes: &[u8]) -> Vec<Input> {
        self.pending.extend(bytes);
        let mut inputs = Vec::new();
        let mut used = 0;
        while let Some(Code { length, input }) = first_input(&self.pending[used..]) {
            if let Some(input) = input {
                inputs.push(input);
            }
            used += length;
        }
        self.pending.drain(..used);
        inputs
    }

    /// How long to wait for more bytes before calling [`give_up`](Self::give_up).
    pub fn timeout(&self) -> Duration {
        match self.pending[..] {
            [] => Duration::MAX,
            [.., ESCAPE] => ESCAPE_WAIT,
            _ => CODE_WAIT,
        }
    }

    /// Call this when no more bytes have come. Escapes then count as the Escape key, and half a
    /// code is dropped.
    pub fn give_up(&mut self) -> Vec<Input> {
        let escapes = self.pending.iter().rev().take_while(|&&byte| byte == ESCAPE).count();
        self.pending.clear();
        vec![Input::Key(Key::Escape); escapes]
    }
}

/// The bytes of one key or report.
struct Code {
    length: usize,
    /// `None` if the code means nothing to the game.
    input: Option<Input>,
}

impl Code {
    fn new(length: usize, input: Input) -> Self {
        Self { length, input: Some(input) }
    }

    fn ignored(length: usize) -> Self {
        Self { length, input: None }
    }
}

/// `None` if the first code is not all there yet.
fn first_input(bytes: &[u8]) -> Option<Code> {
    let key = |length, key| Some(Code::new(length, Input::Key(key)));
    match *bytes {
        [] | [ESCAPE] | [ESCAPE, ESCAPE] | [ESCAPE, b'[', b'['] => None,
        // The Linux console's F1 to F5.
        [ESCAPE, b'[', b'[', last @ b'A'..=b'E', ..] => key(4, Key::Function(last - b'A' + 1)),
        [ESCAPE, b'[' | b'O', ..] => sequence(bytes),
        [ESCAPE, b']' | b'P' | b'_' | b'^', ..] => report(bytes),
        [ESCAPE, ESCAPE, b'[' | b'O', ..] => alt_chord(bytes),
        [ESCAPE, ESCAPE, ..] => key(1, Key::Escape),
        [ESCAPE, ..] => alt_chord(bytes),
        [b'\r' | b'\n', ..] => key(1, Key::Enter),
        [b'\t', ..] => key(1, Key::Tab),
        [CTRL_H | DELETE, ..] => key(1, Key::Backspace),
        [CTRL_C | CTRL_BACKSLASH, ..] => Some(Code::new(1, Input::Leave)),
        [CTRL_L, ..] => Some(Code::new(1, Input::Redraw)),
        [CTRL_Z, ..] => Some(Code::new(1, Input::Suspend)),
        [_, ..] => character(bytes),
    }
}

/// One character of UTF-8. Bytes that are not valid are skipped.
fn character(bytes: &[u8]) -> Option<Code> {
    // The first byte has as many leading ones as the character has bytes, or none for ASCII.
    let length = bytes[0].leading_ones().clamp(1, 4) as usize;
    match std::str::from_utf8(&bytes[..length.min(bytes.len())]) {
        Ok(text) => {
            let printable = text.chars().find(|c| !c.is_control());
            Some(Code { length, input: printable.map(|c| Input::Key(Key::Char(c))) })
        }
        Err(error) => error.error_len().map(Code::ignored),
    }
}

/// Alt sends an Escape before the key. It means nothing here, but it never hides Ctrl-C.
fn alt_chord(bytes: &[u8]) -> Option<Code> {
    let Code { length, input } = first_input(&bytes[1..])?;
    Some(Code { length: 1 + length, input: input.filter(|input| !matches!(input, Input::Key(_))) })
}

/// A terminal's answer to some earlier program. A space or a control character cuts it short.
fn report(bytes: &[u8]) -> Option<Code> {
    let end = 2 + bytes[2..].iter().take(MAX_CODE).take_while(|&&byte| byte > b' ').count();
    match bytes[end..] {
        [] | [ESCAPE] => None,
        [BELL, ..] => Some(Code::ignored(end + 1)),
        [ESCAPE, b'\\', ..] => Some(Code::ignored(end + 2)),
        _ => Some(Code::ignored(end)),
    }
}

/// Numbers and then a letter. Anything else cuts it short, and is read as a key of its own.
fn sequence(bytes: &[u8]) -> Option<Code> {
    let is_parameter = |byte: &&u8| (b'0'..=b'?').contains(*byte);
    let end = 2 + bytes[2..].iter().take(MAX_CODE).take_while(is_parameter).count();
    Some(match *bytes.get(end)? {
        // rxvt ends its shifted keys with a dollar sign.
        last @ (b'$' | b'@'..=b'~') => {
            Code { length: end + 1, input: meaning(bytes[1], &bytes[2..end], last) }
        }
        _ => Code::ignored(end),
    })
}

fn meaning(opener: u8, parameters: &[u8], last: u8) -> Option<Input> {
    const ALT_OR_META: u8 = 0b1010;
    let mut numbers =
        std::str::from_utf8(parameters).ok()?.split(';').map(|n| n.parse::<u8>().ok());
    let first = numbers.next().flatten();
    let second = numbers.next().flatten();
    let is_keypad = opener == b'O';
    // The modifiers come as one more than their bits. A keypad code may have no number before them.
    let modifier_number = if is_keypad { second.or(first) } else { second };
    let modifiers = modifier_number.unwrap_or(1).saturating_sub(1);
    Some(Input::Key(match (last, first) {
        (b'R', Some(_)) => return second.map(|column| Input::CursorColumn(column.into())),
        (b'O', None) if !is_keypad => return Some(Input::FocusLost),
        _ if modifiers & ALT_OR_META != 0 => return None,
        (b'A', _) => Key::Arrow(Direction::Up),
        (b'B', _) => Key::Arrow(Direction::Down),
        (b'C', _) => Key::Arrow(Direction::Right),
        (b'D', _) => Key::Arrow(Direction::Left),
        (b'Z', _) => Key::BackTab,
        (b'P'..=b'S', _) => Key::Function(last - b'P' + 1),
        (b'M', _) if is_keypad => Key::Enter,
        // The keypad's signs and digits, when it sends codes.
        (b'j'..=b'y', _) if is_keypad => Key::Char(char::from(last - b'@')),
        // These are F1 to F12. Their numbers skip 16 and 22.
        (b'~', Some(code @ 11..=15)) => Key::Function(code - 10),
        (b'~', Some(code @ 17..=21)) => Key::Function(code - 11),
        (b'~', Some(code @ 23..=24)) => Key::Function(code - 12),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests;
