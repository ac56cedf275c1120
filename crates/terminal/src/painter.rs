//! Turns a frame into the fewest bytes that bring the screen up to date.
//!
//! ratatui's own backends trust every character's width and send the basic colours as 256-colour
//! codes. Neither holds on the terminals that we promise to work in.

use std::fmt::Write;
use std::ops::Range;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::draw::HALF_BLOCKS;

const ZERO_WIDTH_JOINER: char = '\u{200d}';

// The parameters of the escape code that sets colours.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
/// Added to either, this says that an indexed or an RGB colour follows.
const EXTENDED: u8 = 8;

/// The colours and attributes in which the terminal writes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

#[derive(Default)]
pub struct Painter {
    shown: Option<Buffer>,
    title: String,
    pen: Option<Pen>,
    cursor: Option<(usize, u16)>,
    output: String,
}

impl Painter {
    /// Nothing at all if the frame is the one on the screen.
    pub fn paint(&mut self, frame: Buffer, title: &str) -> String {
        if self.title != title {
            self.title = title.into();
            let _ = write!(self.output, "\x1b]0;{title}\x07");
        }
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                self.clear_screen();
                Buffer::empty(frame.area)
            }
        };
        let width = usize::from(frame.area.width.max(1));
        let rows = shown.content.chunks(width).zip(frame.content.chunks(width));
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            self.paint_row(y, old, new);
        }
        self.shown = Some(frame);
        std::mem::take(&mut self.output)
    }

    fn clear_screen(&mut self) {
        self.output.push_str("\x1b[0m\x1b[2J");
        self.pen = None;
        self.cursor = None;
    }

    fn paint_row(&mut self, y: u16, old: &[Cell], new: &[Cell]) {
        // Writing over either half of a wide character spoils the other half.
        let mut spoiled_until = 0;
        let mut x = 0;
        while x < new.len() {
            let end = x + span(new, x);
            if x < spoiled_until || old[x..end] != new[x..end] {
                for column in x..end {
                    spoiled_until = spoiled_until.max(column + span(old, column));
                }
                let symbol = new[x].symbol();
                if has_unknown_width(symbol) {
                    self.put_of_unknown_width(x..end, y, &new[x]);
                    // At its widest, the terminal draws each character apart, in two columns.
                    spoiled_until = spoiled_until.max(x + 2 * symbol.chars().count());
                } else if is_ambiguous(symbol) {
                    // The terminal may draw it in one column and leave the second as it was.
                    if end > x + 1 && (old[x + 1] != new[x + 1] || old[x].symbol().width() > 1) {
                        self.put(x + 1, y, &new[x + 1]);
                    }
                    self.put(x, y, &new[x]);
                    self.cursor = None;
                } else {
                    self.put(x, y, &new[x]);
                }
            }
            x = end;
        }
    }

    /// Clears the symbol's columns first, because the terminal may fill only some of them.
    fn put_of_unknown_width(&mut self, columns: Range<usize>, y: u16, cell: &Cell) {
        let mut copy = cell.clone();
        copy.set_symbol(" ");
        for x in columns.clone() {
            self.put(x, y, &copy);
        }
        // After a joiner at the end, tmux would pull the next character into this cell.
        copy.set_symbol(cell.symbol().trim_end_matches(ZERO_WIDTH_JOINER));
        self.put(columns.start, y, &copy);
        self.cursor = None;
    }

    fn put(&mut self, x: usize, y: u16, cell: &Cell) {
        if self.cursor != Some((x, y)) {
            let _ = write!(self.output, "\x1b[{};{}H", y + 1, x + 1);
        }
        let pen = Pen { fg: cell.fg, bg: cell.bg, modifier: cell.modifier };
        if self.pen != Some(pen) {
            self.set_pen(pen);
        }
        self.output.push_str(cell.symbol());
        self.cursor = Some((x + cell.symbol().width(), y));
    }

    fn set_pen(&mut self, pen: Pen) {
        self.pen = Some(pen);
        self.output.push_str("\x1b[0");
        if pen.modifier.contains(Modifier::BOLD) {
            self.output.push_str(";1");
        }
        if pen.modifier.contains(Modifier::REVERSED) {
            self.output.push_str(";7");
        }
        for (colour, base) in [(pen.fg, FOREGROUND), (pen.bg, BACKGROUND)] {
            // Writing to a string cannot fail.
            let _ = match colour {
                Color::Indexed(index @ 0..8) => write!(self.output, ";{}", base + index),
                Color::Indexed(index) => write!(self.output, ";{};5;{index}", base + EXTENDED),
                Color::Rgb(r, g, b) => write!(self.output, ";{};2;{r};{g};{b}", base + EXTENDED),
                _ => Ok(()),
            };
        }
        self.output.push('m');
    }
}

/// Terminals disagree about a cluster of several characters, such as a flag or a family. They also
/// disagree about characters newer than their tables, which are nearly all beyond U+FFFF.
fn has_unknown_width(symbol: &str) -> bool {
    symbol.encode_utf16().count() > 1
}

/// Half blocks are only used once they are believed to be narrow.
fn is_ambiguous(symbol: &str) -> bool {
    !symbol.is_ascii() && symbol.width() != symbol.width_cjk() && !HALF_BLOCKS.contains(&symbol)
}

/// The columns that the character at `x` owns. An ambiguous one owns the blank after it.
fn span(row: &[Cell], x: usize) -> usize {
    let symbol = row[x].symbol();
    let is_before_blank = row.get(x + 1).is_some_and(|next| next.symbol() == " ");
    let least = if is_before_blank && is_ambiguous(symbol) { 2 } else { 1 };
    symbol.width().max(least).min(row.len() - x)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn update(before: &str, after: &str) -> String {
        let mut painter = Painter::default();
        painter.paint(Buffer::with_lines([before]), "");
        painter.paint(Buffer::with_lines([after]), "")
    }

    #[test]
    fn an_unchanged_frame_writes_nothing() {
        assert_eq!(update("a蛇● ", "a蛇● "), "");
    }

    #[test]
    fn the_cursor_is_placed_again_after_a_symbol_of_unknown_width() {
        assert_eq!(update("x    ", "x● ★ "), "●\x1b[1;4H★");
    }

    /// One line of a terminal that gives `width` columns to each character that is not ASCII.
    /// Such characters show as `?`.
    fn line_after(output: &str, width: usize) -> String {
        let mut line = vec![' '; 20];
        let mut x = 0;
        for piece in output.split("\x1b[").skip(1) {
            let (code, text) = piece.split_at(piece.find(char::is_alphabetic).unwrap() + 1);
            if let Some(place) = code.strip_suffix('H') {
                x = place.split_once(';').unwrap().1.parse::<usize>().unwrap() - 1;
            }
            for character in text.chars() {
                let (shown, columns) =
                    if character.is_ascii() { (character, 1) } else { ('?', width) };
                for _ in 0..columns {
                    // The game turns wrapping off, so the cursor stops in the last column.
                    line[x.min(19)] = shown;
                    x += 1;
                }
            }
        }
        line.into_iter().collect()
    }

    #[test]
    fn a_line_stays_whole_whatever_width_the_terminal_gives_a_cluster() {
        let letters = "abcdefghijklmnopqrst";
        let name = "a👨\u{200d}👩\u{200d}👧❤\u{fe0f}🇨🇳h🫨klmnopqrst";
        for width in 0..=2 {
            let mut painter = Painter::default();
            let mut output = painter.paint(Buffer::with_lines([letters]), "");
            output += &painter.paint(Buffer::with_lines([name]), "");
            assert_eq!(line_after(&output, width).replace('?', " "), "a      h  klmnopqrst");
            output += &painter.paint(Buffer::with_lines([letters]), "");
            assert_eq!(line_after(&output, width), letters);
        }
    }

    #[test]
    fn both_halves_of_a_wide_character_are_cleared() {
        assert_eq!(update("● x", "  x"), "\x1b[1;1H  ");
        assert_eq!(update("蛇x", "a x"), "\x1b[1;1Ha ");
    }
}
