//! nsnake's levels: `key = value` lines, and a map between the lines `start` and `end`.

use tanchishe_engine::{Cell, Direction};
use tanchishe_text::{Message, msg};

use super::map::{board, check_no_tabs, marks, measure, place_of, rows_of};
use super::model::{Level, Source};
use crate::value;

fn is_word(line: &str, word: &str) -> bool {
    line.trim().eq_ignore_ascii_case(word)
}

pub fn recognises(text: &str) -> bool {
    text.lines().any(|line| is_word(line, "start"))
}

pub fn parse(text: &str, name: String) -> Result<Level, Message> {
    let lines: Vec<_> = (1..).zip(text.lines()).collect();
    let first = 1 + lines
        .iter()
        .position(|(_, line)| is_word(line, "start"))
        .ok_or(msg!("level-no-map"))?;
    let count = lines[first..]
        .iter()
        .position(|(_, line)| is_word(line, "end"))
        .ok_or(msg!("level-no-end"))?;
    let rows = &rows_of(&lines[first..first + count]);
    let size = measure(rows)?;
    check_no_tabs(rows)?;

    let cells_of =
        |wanted| marks(rows).filter(move |&(_, mark)| mark == wanted).map(|(cell, _)| cell);
    let board = board(size, cells_of('#').collect(), Vec::new())?;
    let start = cells_of('@').last().unwrap_or(Cell::new(1, 1));
    if board.is_wall(start) {
        return Err(msg!("level-no-start").within(place_of(rows, start)));
    }
    let mut settings = lines[..first]
        .iter()
        .chain(&lines[first + count..])
        .filter_map(|(_, line)| line.split_once('='));
    let given =
        settings.find(|(key, _)| is_word(key, "name")).and_then(|(_, name)| value::name(name).ok());
    let starts = vec![(start, Direction::Right)];
    Ok(Level {
        name: given.unwrap_or(name),
        board,
        starts,
        goal: None,
        twists: Default::default(),
        source: Source::Nsnake,
        notes: Vec::new(),
    })
}
