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
        let (mut inputs, mut used) = (Vec::new(), 0);
        while let Some((length, input)) = first_input(&self.pending[used..]) {
            inputs.extend(input);
            used += length;
        }
        self.pending.drain(..used);
        inputs
    }

    /// How long to wait for more bytes before calling [`give_up`](Self::give_up).
    pub fn patience(&self) -> Duration {
        match self.pending[..] {
            [] => Duration::MAX,
            [.., ESCAPE] => ESCAPE_WAIT,
            _ => CODE_WAIT,
        }
    }

    /// No more has come: Escapes were the Escape key, and half a code was nothing.
    pub fn give_up(&mut self) -> Vec<Input> {
        let escapes = self.pending.iter().rev().take_while(|&&byte| byte == ESCAPE).count();
        self.pending.clear();
        vec![Input::Key(Key::Escape); escapes]
    }
}

/// How many bytes a code takes, and what it means.
type Code = (usize, Option<Input>);

/// `None` if the first code is not all there yet.
fn first_input(bytes: &[u8]) -> Option<Code> {
    let key = |length, key| Some((length, Some(Input::Key(key))));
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
        [0x08 | 0x7f, ..] => key(1, Key::Backspace),
        [0x03 | 0x1c, ..] => Some((1, Some(Input::Leave))),
        [0x0c, ..] => Some((1, Some(Input::Redraw))),
        [0x1a, ..] => Some((1, Some(Input::Suspend))),
        [first, ..] => {
            let length = first.leading_ones().clamp(1, 4) as usize;
            match std::str::from_utf8(&bytes[..length.min(bytes.len())]) {
                Ok(text) => {
                    let c = text.chars().find(|c| !c.is_control());
                    Some((length, c.map(|c| Input::Key(Key::Char(c)))))
                }
                Err(error) => Some((error.error_len()?, None)),
            }
        }
    }
}

/// Alt sends an Escape before the key. It means nothing here, but it never hides Ctrl-C.
fn alt_chord(bytes: &[u8]) -> Option<Code> {
    let (length, input) = first_input(&bytes[1..])?;
    Some((1 + length, input.filter(|input| !matches!(input, Input::Key(_)))))
}

/// A terminal's answer to some earlier program. A space or a control character cuts it short.
fn report(bytes: &[u8]) -> Option<Code> {
    let end = 2 + bytes[2..].iter().take(MAX_CODE).take_while(|&&byte| byte > b' ').count();
    match bytes[end..] {
        [] | [ESCAPE] => None,
        [BELL, ..] => Some((end + 1, None)),
        [ESCAPE, b'\\', ..] => Some((end + 2, None)),
        _ => Some((end, None)),
    }
}

/// Numbers and then a letter. Anything else cuts it short, and is read as a key of its own.
fn sequence(bytes: &[u8]) -> Option<Code> {
    let is_parameter = |byte: &&u8| (b'0'..=b'?').contains(*byte);
    let end = 2 + bytes[2..].iter().take(MAX_CODE).take_while(is_parameter).count();
    Some(match *bytes.get(end)? {
        // rxvt ends its shifted keys with a dollar sign.
        last @ (b'$' | b'@'..=b'~') => (end + 1, meaning(bytes[1], &bytes[2..end], last)),
        _ => (end, None),
    })
}

fn meaning(opener: u8, parameters: &[u8], last: u8) -> Option<Input> {
    const ALT_OR_META: u8 = 0b1010;
    let mut numbers =
        std::str::from_utf8(parameters).ok()?.split(';').map(|n| n.parse::<u8>().ok());
    let (first, second) = (numbers.next().flatten(), numbers.next().flatten());
    let is_keypad = opener == b'O';
    let modifiers = second.or(first.filter(|_| is_keypad)).unwrap_or(1).saturating_sub(1);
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
        (b'~', Some(code @ 11..=15)) => Key::Function(code - 10),
        (b'~', Some(code @ 17..=21)) => Key::Function(code - 11),
        (b'~', Some(code @ 23..=24)) => Key::Function(code - 12),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests;
