//! Keys from the bytes that a Unix terminal sends.
//!
//! crossterm's reader is not used here: it spins when the terminal closes, blocks for two seconds
//! on a terminal that does not report its cursor, and reads two quick Escapes as one.

use tanchishe_app::Key;
use tanchishe_engine::Direction;

use super::Input;

const ESCAPE: u8 = 0x1b;
/// No key's code is longer, so a longer one is noise.
const MAX_CODE: usize = 32;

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

    /// Whether the Escape key was pressed, unless more of a code follows at once.
    pub fn holds_escape(&self) -> bool {
        self.pending == [ESCAPE]
    }

    pub fn release_escape(&mut self) -> Input {
        self.pending.clear();
        Input::Key(Key::Escape)
    }
}

/// How many bytes the first code takes, and what it means. `None` if it is not all there yet.
fn first_input(bytes: &[u8]) -> Option<(usize, Option<Input>)> {
    let key = |length, key| Some((length, Some(Input::Key(key))));
    match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'[', b'['] => None,
        // The Linux console's F1 to F5.
        [ESCAPE, b'[', b'[', last @ b'A'..=b'E', ..] => key(4, Key::Function(last - b'A' + 1)),
        [ESCAPE, b'[' | b'O', ..] => {
            let is_parameter = |byte: &&u8| (0x20..0x40).contains(*byte);
            let end = 2 + bytes[2..].iter().take(MAX_CODE).take_while(is_parameter).count();
            match *bytes.get(end)? {
                last @ 0x40..0x7f => Some((end + 1, sequence(&bytes[2..end], last))),
                _ => Some((end, None)),
            }
        }
        [ESCAPE, ..] => key(1, Key::Escape),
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

fn sequence(parameters: &[u8], last: u8) -> Option<Input> {
    let mut numbers =
        std::str::from_utf8(parameters).ok()?.split(';').map(|n| n.parse::<u8>().ok());
    let (first, second) = (numbers.next().flatten(), numbers.next().flatten());
    Some(Input::Key(match (last, first) {
        (b'A', _) => Key::Arrow(Direction::Up),
        (b'B', _) => Key::Arrow(Direction::Down),
        (b'C', _) => Key::Arrow(Direction::Right),
        (b'D', _) => Key::Arrow(Direction::Left),
        (b'Z', _) => Key::BackTab,
        (b'R', Some(_)) => return second.map(|column| Input::CursorColumn(column.into())),
        (b'P'..=b'S', _) => Key::Function(last - b'P' + 1),
        (b'~', Some(code @ 11..=15)) => Key::Function(code - 10),
        (b'~', Some(code @ 17..=21)) => Key::Function(code - 11),
        (b'~', Some(code @ 23..=24)) => Key::Function(code - 12),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_read_the_same_however_they_are_cut() {
        let bytes = "\x1b[A\x1bOD\x1bOR\x1b[13~\x1b[[Cｗ\x1b\x1b[1;5B\x1b[200~\r".as_bytes();
        let arrow = Key::Arrow;
        let f3 = Key::Function(3);
        let keys = [arrow(Direction::Up), arrow(Direction::Left), f3, f3, f3, Key::Char('ｗ')];
        let keys = keys.into_iter().chain([Key::Escape, arrow(Direction::Down), Key::Enter]);
        let expected: Vec<_> = keys.map(Input::Key).collect();
        for size in 1..bytes.len() {
            let mut decoder = Decoder::default();
            let inputs: Vec<_> =
                bytes.chunks(size).flat_map(|piece| decoder.decode(piece)).collect();
            assert_eq!(inputs, expected, "pieces of {size}");
        }
    }

    #[test]
    fn noise_never_swallows_ctrl_c() {
        for noise in [&b"\x1b[12"[..], b"\xe4\xb8", b"\xff", b"\x1bO"] {
            assert_eq!(Decoder::default().decode(&[noise, b"\x03"].concat()), [Input::Leave]);
        }
    }
}
