//! Reading and writing a format whose lines each start with a keyword, in a fixed order.

use std::fmt::{self, Display, Formatter};
use std::iter::{Enumerate, Peekable};
use std::ops::RangeInclusive;
use std::str::FromStr;

use tanchishe_engine::Cell;
use tanchishe_text::{Message, excerpt, msg};

use crate::source::{MAX_LIST, check_list};
use crate::value;

const CELLS_A_LINE: usize = 8;

pub struct Lines<'a> {
    lines: Peekable<Enumerate<std::str::Lines<'a>>>,
}

/// What is left of a line, to be taken a word at a time.
pub struct Line<'a> {
    number: usize,
    rest: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: text.lines().enumerate().peekable() }
    }

    fn peek(&mut self) -> Option<Line<'a>> {
        while self.lines.next_if(|(_, text)| text.trim().is_empty()).is_some() {}
        self.lines.peek().map(|&(index, text)| Line { number: index + 1, rest: text.trim() })
    }

    /// Reads the next line with `read` if it starts with these words, and wants nothing left of it.
    pub fn optional<T>(
        &mut self,
        keywords: &str,
        read: impl FnOnce(&mut Line<'a>) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let Some(mut line) = self.peek() else { return Ok(None) };
        if !keywords.split(' ').all(|keyword| line.word().eq_ignore_ascii_case(keyword)) {
            return Ok(None);
        }
        self.lines.next();
        let value = read(&mut line).and_then(|value| match line.rest {
            "" => Ok(value),
            extra => Err(msg!("error-unexpected", value = excerpt(extra))),
        });
        value.map(Some).map_err(|problem| line.place(problem))
    }

    pub fn required<T>(
        &mut self,
        keywords: &str,
        read: impl FnOnce(&mut Line<'a>) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.optional(keywords, read)?.ok_or_else(|| match self.peek() {
            Some(line) => line.place(expected(keywords, line.rest)),
            None => expected(keywords, ""),
        })
    }

    pub fn each(
        &mut self,
        keywords: &str,
        mut read: impl FnMut(&mut Line<'a>) -> Result<(), Message>,
    ) -> Result<(), Message> {
        while self.optional(keywords, &mut read)?.is_some() {}
        Ok(())
    }

    /// The cells of all the lines in a row that start with these words.
    pub fn cells(&mut self, keywords: &str) -> Result<Vec<Cell>, Message> {
        let mut cells = Vec::new();
        self.each(keywords, |line| {
            cells.extend(line.cells()?);
            check_list(cells.len())
        })?;
        Ok(cells)
    }

    pub fn finish(mut self) -> Result<(), Message> {
        match self.peek() {
            Some(line) => Err(line.place(msg!("error-unexpected", value = excerpt(line.rest)))),
            None => Ok(()),
        }
    }
}

fn expected(what: &str, found: &str) -> Message {
    msg!("error-expected", what = what, value = excerpt(found))
}

impl<'a> Line<'a> {
    fn place(&self, problem: Message) -> Message {
        problem.within(msg!("place-line", line = self.number))
    }

    /// Takes the next word, which is empty at the end of the line.
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        word
    }

    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, Message> {
        value::number(self.word(), range)
    }

    /// A number with its name before it, as in `score 12`.
    pub fn named<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, Message>
    where
        T: FromStr + PartialOrd + Display,
    {
        match self.word() {
            word if word.eq_ignore_ascii_case(name) => self.number(range),
            word => Err(expected(name, word)),
        }
    }

    pub fn flag(&mut self) -> Result<bool, Message> {
        value::flag(self.word())
    }

    /// The rest of the line, as cells written `x,y`.
    pub fn cells(&mut self) -> Result<Vec<Cell>, Message> {
        let cell = |word: &str| {
            let parsed = word
                .split_once(',')
                .and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)));
            parsed.ok_or_else(|| expected("x,y", word))
        };
        let words = self.rest().split_whitespace().take(MAX_LIST + 1);
        words.map(cell).collect()
    }
}

/// Writes the lines that [`Lines::cells`] reads.
pub fn write_cells(f: &mut Formatter, keyword: &str, cells: &[Cell]) -> fmt::Result {
    for line in cells.chunks(CELLS_A_LINE) {
        write!(f, "{keyword}")?;
        for cell in line {
            write!(f, " {},{}", cell.x, cell.y)?;
        }
        writeln!(f)?;
    }
    Ok(())
}
