//! Moves as letters: `UDLR` turn, `.` goes straight on, and `+` and `-` shift gear.

use tanchishe_engine::{Direction, Shift};
use tanchishe_text::{Message, half_width, msg};

use crate::source::place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Tick(Option<Direction>),
    /// Takes no time.
    Shift(Shift),
}

impl Move {
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Tick(None)),
            '+' => Some(Self::Shift(Shift::Up)),
            '-' => Some(Self::Shift(Shift::Down)),
            _ => Direction::from_letter(letter).map(|way| Self::Tick(Some(way))),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Tick(turn) => turn.map_or('.', Direction::letter),
            Self::Shift(Shift::Up) => '+',
            Self::Shift(Shift::Down) => '-',
        }
    }
}

/// Reads moves a character at a time, so that a stream of any length needs no memory.
pub struct MoveReader {
    turns_only: bool,
    moves: u64,
    line: usize,
    column: usize,
}

impl MoveReader {
    /// `turns_only` is for the puzzle, whose snake has no heading to keep and no gears.
    pub fn new(turns_only: bool) -> Self {
        Self { turns_only, moves: 0, line: 1, column: 0 }
    }

    /// The move that `c` stands for, or `None` for a separator.
    #[inline]
    pub fn read(&mut self, c: char) -> Result<Option<Move>, Message> {
        self.read_unplaced(c).map_err(|problem| problem.within(place(self.line, self.column)))
    }

    #[inline]
    pub(crate) fn read_unplaced(&mut self, c: char) -> Result<Option<Move>, Message> {
        if c == '\n' {
            self.line += 1;
            self.column = 0;
        } else {
            self.column += 1;
        }
        let plain = half_width(c);
        if plain == ',' || plain.is_whitespace() {
            return Ok(None);
        }
        self.moves += 1;
        match Move::from_letter(plain) {
            Some(step) if !self.turns_only || matches!(step, Move::Tick(Some(_))) => Ok(Some(step)),
            _ => {
                let known = if self.turns_only { "U D L R" } else { "U D L R . + -" };
                Err(msg!("error-move", number = self.moves, value = c, known = known))
            }
        }
    }

    pub fn read_all(mut self, text: &str) -> Result<Vec<Move>, Message> {
        text.chars().filter_map(|c| self.read(c).transpose()).collect()
    }
}

/// Reads moves from bytes that arrive in pieces, in UTF-8 or in UTF-16 with a byte order mark.
pub struct MoveStream {
    reader: MoveReader,
    decoder: encoding_rs::Decoder,
    text: String,
}

impl MoveStream {
    pub fn new(reader: MoveReader) -> Self {
        Self { reader, decoder: encoding_rs::UTF_8.new_decoder(), text: String::new() }
    }

    /// The moves in the next piece. An empty piece ends the stream.
    pub fn feed(&mut self, bytes: &[u8]) -> impl Iterator<Item = Result<Move, Message>> + use<'_> {
        self.text.clear();
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        // Bytes that are not text become a replacement character, which is no move. The text has
        // room for the whole piece, so the decoder has nothing else to report.
        let (_result, _bytes_read, _had_errors) =
            self.decoder.decode_to_string(bytes, &mut self.text, bytes.is_empty());
        self.text.chars().filter_map(|c| self.reader.read(c).transpose())
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;

    #[test]
    fn case_and_separators_do_not_matter() {
        let moves = MoveReader::new(false).read_all("\u{feff}r, d\r\nＬ，.+ -\tU").unwrap();
        assert_eq!(moves.into_iter().map(Move::letter).collect::<String>(), "RDL.+-U");
    }

    #[test]
    fn an_unknown_move_is_named_with_its_place() {
        let error = MoveReader::new(true).read_all("RD\nR.").unwrap_err();
        assert_eq!(Lang::En.say(&error), "line 2, column 2: move 4 is '.', not one of U D L R");
    }
}
