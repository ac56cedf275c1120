//! Our own level format.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use tanchishe_engine::{Cell, Direction, Twists};
use tanchishe_text::{Message, excerpt, half_width, msg};

use super::map::{
    Rows, board, check_no_tabs, check_not_ragged, marks, measure, numbered, place_of, rows_of,
};
use super::model::{Level, Source};
use crate::source::{self, place};
use crate::twists::{self, TwistChoice};
use crate::value;

/// Version 2 added `twists`, and version 3 added `first`.
const VERSION: u32 = 3;
/// In the order of [`Direction::ALL`].
pub const START_MARKS: [char; 4] = ['^', 'v', '<', '>'];
/// Every letter but V, which is a start, and the digits.
pub const PORTAL_MARKS: &str = "ABCDEFGHIJKLMNOPQRSTUWXYZ0123456789";

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with([';', '；'])
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered(text).filter(|(_, line)| !line.is_empty() && !is_comment(line))
}

/// What follows `tanchishe level` on the first line.
fn version(line: &str) -> Option<String> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    words.strip_prefix("tanchishe level").map(String::from)
}

pub fn recognises(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| version(line).is_some())
}

pub fn parse(text: &str, mut name: String) -> Result<Level, Message> {
    let mut lines = lines(text);
    let (number, first) = lines.next().unwrap_or_default();
    let version = value::number(&version(first).unwrap_or_default(), 1..=u32::MAX);
    version
        .and_then(|found| value::check_version(found, VERSION))
        .map_err(|problem| problem.within(place(number, 1)))?;

    let mut goal = None;
    let mut wrap = false;
    let mut twists = Twists::default();
    let mut seen = Vec::new();
    let mut first_start = None;
    let map_line = loop {
        let (number, line) = lines.next().ok_or(msg!("level-no-map"))?;
        let (key, text) = line.split_once([':', '：']).unwrap_or((line, ""));
        let at_value = |problem: Message| {
            let column = line.chars().count() - text.trim_start().chars().count() + 1;
            problem.within(place(number, column))
        };
        let key =
            value::choice(key, &["name", "goal", "wrap", "twists", "first", "map"], |key| key);
        let key = key.map_err(|problem| problem.within(place(number, 1)))?;
        match key {
            _ if seen.contains(&key) => {
                return Err(msg!("level-twice", key = key).within(place(number, 1)));
            }
            "name" => name = value::name(text).map_err(at_value)?,
            "goal" => goal = Some(value::number(text.trim(), 1..=1 << 20).map_err(at_value)?),
            "wrap" => wrap = value::flag(text.trim()).map_err(at_value)?,
            "twists" => twists = twists::parse_set(text).map_err(at_value)?,
            "first" => first_start = Some(text.trim()),
            _ if text.is_empty() => break number,
            _ => return Err(at_value(msg!("error-unexpected", value = excerpt(text.trim())))),
        }
        seen.push(key);
    };
    let comments = numbered(text).filter(|(_, line)| is_comment(line)).map(|(_, line)| line.into());
    let below: Vec<_> =
        (1..).zip(text.lines()).skip(map_line).filter(|(_, line)| !is_comment(line)).collect();
    let mut level = map(&rows_of(&below), name, Source::Own(comments.collect()))?;
    if let Some(written) = first_start {
        let number = value::number(written, 1..=level.starts.len())
            .map_err(|problem| problem.within(source::place_of(text, written)))?;
        level.starts[..number].rotate_right(1);
    }
    Ok(Level { board: level.board.with_wrap(wrap), goal, twists, ..level })
}

/// Refuses a level that has no start. Only a draft may lack one.
pub fn with_a_start(level: Level) -> Result<Level, Message> {
    if level.starts.is_empty() { Err(msg!("level-no-start")) } else { Ok(level) }
}

fn is_space(mark: char) -> bool {
    half_width(mark) == ' '
}

/// A map typed as `. > .` would have twice the floor that its author sees.
fn check_not_spaced(rows: &Rows, indent: usize) -> Result<(), Message> {
    let is_spaced = |&(_, row): &(usize, &str)| {
        let mut marks = row.trim_end().chars().skip(indent).enumerate();
        marks.all(|(column, mark)| is_space(mark) == (column % 2 == 1))
    };
    let has_dots = rows.iter().any(|(_, row)| row.chars().any(|mark| half_width(mark) == '.'));
    if has_dots && rows.iter().all(is_spaced) {
        return Err(msg!("level-spaced").within(place(rows[0].0, indent + 2)));
    }
    Ok(())
}

fn map<'a>(rows: &Rows<'a>, name: String, source: Source) -> Result<Level, Message> {
    let indent =
        rows.iter().filter_map(|(_, row)| row.chars().position(|mark| !is_space(mark))).min();
    let indent = indent.unwrap_or(0);
    let after_indent =
        |row: &'a str| &row[row.char_indices().nth(indent).map_or(row.len(), |(at, _)| at)..];
    let unindented: Vec<_> = rows.iter().map(|&(line, row)| (line, after_indent(row))).collect();
    let size = measure(&unindented)?;
    check_no_tabs(rows)?;
    check_not_spaced(rows, indent)?;
    check_not_ragged(rows, indent)?;
    let place_of =
        |cell: Cell| place_of(rows, Cell::new(cell.x.saturating_add(indent as u16), cell.y));
    let mut walls = Vec::new();
    let mut starts = Vec::new();
    let mut ends = BTreeMap::<char, Vec<Cell>>::new();
    for (cell, written) in marks(&unindented) {
        let mark = half_width(written).to_ascii_uppercase();
        let start = START_MARKS.iter().position(|start| start.eq_ignore_ascii_case(&mark));
        match (mark, start) {
            ('.' | ' ', _) => {}
            ('#', _) => walls.push(cell),
            (_, Some(way)) => starts.push((cell, Direction::ALL[way])),
            _ if PORTAL_MARKS.contains(mark) => ends.entry(mark).or_default().push(cell),
            _ => return Err(msg!("level-mark", value = written).within(place_of(cell))),
        }
    }
    let pair = |(mark, cells): (char, Vec<Cell>)| match cells[..] {
        [one, other] => Ok((one, other)),
        [odd] | [_, _, odd, ..] => {
            Err(msg!("level-portal", mark = mark, count = cells.len()).within(place_of(odd)))
        }
        [] => unreachable!("a mark is listed with its first cell"),
    };
    let portals = ends.into_iter().map(pair).collect::<Result<_, _>>()?;
    Ok(Level {
        name,
        board: board(size, walls, portals)?,
        starts,
        goal: None,
        twists: Twists::default(),
        source,
        notes: Vec::new(),
    })
}

impl Level {
    /// The mark of each cell, in row-major order.
    pub fn marks(&self) -> Vec<char> {
        let size = self.board.size();
        let mut marks: Vec<char> =
            size.cells().map(|cell| if self.board.is_wall(cell) { '#' } else { '.' }).collect();
        for ((one, other), mark) in self.board.portals().zip(PORTAL_MARKS.chars().cycle()) {
            marks[size.index(one)] = mark;
            marks[size.index(other)] = mark;
        }
        for &(cell, heading) in &self.starts {
            marks[size.index(cell)] = START_MARKS[heading as usize];
        }
        marks
    }

    /// The place of the first snake's start in reading order, from 1.
    fn first_start_number(&self) -> usize {
        let Some(&(first, _)) = self.starts.first() else { return 1 };
        1 + self.starts.iter().filter(|&&(cell, _)| cell < first).count()
    }

    pub fn drawing(&self) -> String {
        let marks = self.marks();
        marks
            .chunks(self.board.size().width.into())
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect()
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "tanchishe level {VERSION}")?;
        if let Source::Own(comments) = &self.source {
            for comment in comments {
                writeln!(f, "{comment}")?;
            }
        }
        writeln!(f, "name: {}", self.name)?;
        if let Some(goal) = self.goal {
            writeln!(f, "goal: {goal}")?;
        }
        if !self.twists.is_empty() {
            writeln!(f, "twists: {}", TwistChoice::from(self.twists).text())?;
        }
        let first_start = self.first_start_number();
        if first_start > 1 {
            writeln!(f, "first: {first_start}")?;
        }
        writeln!(f, "wrap: {}", value::flag_name(self.board.wraps()))?;
        write!(f, "map:\n{}", self.drawing())
    }
}
