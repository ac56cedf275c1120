//! GNOME Nibbles' levels: a bare map whose edges wrap, in an old alphabet or a new one.

use std::collections::BTreeMap;

use tanchishe_engine::Cell;
use tanchishe_engine::Direction::{Down, Left, Right, Up};
use tanchishe_text::{Message, msg};

use super::map::{board, check_no_tabs, check_not_ragged, marks, measure, numbered, place_of};
use super::model::{Level, Source};

const WIDTH: usize = 92;

pub fn recognises(text: &str) -> bool {
    numbered(text)
        .find(|(_, line)| !line.is_empty())
        .is_some_and(|(_, line)| line.chars().count() == WIDTH)
}

pub fn parse(text: &str, name: String) -> Result<Level, Message> {
    let rows: &[_] = &numbered(text).filter(|(_, line)| !line.is_empty()).collect::<Vec<_>>();
    let size = measure(rows)?;
    check_no_tabs(rows)?;
    check_not_ragged(rows, 0)?;
    let mut walls = Vec::new();
    let mut starts = Vec::new();
    let mut warps = BTreeMap::<char, Vec<Cell>>::new();
    for (cell, mark) in marks(rows) {
        match mark {
            'a' | '.' | '+' | 'r'..='z' => {}
            'b'..='l' | '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' =>
            {
                walls.push(cell);
            }
            'm' | '▲' => starts.push((cell, Up)),
            'n' | '◀' => starts.push((cell, Left)),
            'o' | '▼' => starts.push((cell, Down)),
            'p' | '▶' => starts.push((cell, Right)),
            'Q'..='Z' => warps.entry(mark).or_default().push(cell),
            _ => return Err(msg!("error-unexpected", value = mark).within(place_of(rows, cell))),
        }
    }
    if starts.is_empty() {
        return Err(msg!("level-no-start"));
    }

    let mut portals = Vec::new();
    let mut notes = Vec::new();
    for (mark, cells) in warps {
        let pairs = match cells[..] {
            [one, other] => warp_portals(one, other),
            _ => None,
        };
        let is_floor = |cell: &Cell| {
            walls.binary_search(cell).is_err() && starts.iter().all(|(start, _)| start != cell)
        };
        if let Some(pairs) = pairs
            && pairs.iter().all(|(one, other)| is_floor(one) && is_floor(other))
        {
            portals.extend(pairs);
            continue;
        }
        // A small letter marks where the warp with that capital letter comes out.
        let note = if text.contains(mark.to_ascii_lowercase()) {
            msg!("level-one-way-warp", mark = mark)
        } else {
            msg!("level-random-warp", mark = mark)
        };
        notes.push(note.within(place_of(rows, cells[0])));
    }
    let board = board(size, walls, portals)?.with_wrap(true);
    Ok(Level {
        name,
        board,
        starts,
        goal: None,
        twists: Default::default(),
        source: Source::Nibbles,
        notes,
    })
}

/// Two 2x2 warps, given by their bottom right cells, as four pairs of portals.
///
/// Each cell is paired with the next one clockwise in the other warp. The chains that this makes
/// bring a snake out of the far side in the lane that it went in by, from any direction.
fn warp_portals(one: Cell, other: Cell) -> Option<Vec<(Cell, Cell)>> {
    let clockwise = |Cell { x, y }| {
        let (left, top) = (x.checked_sub(1)?, y.checked_sub(1)?);
        Some([Cell::new(left, top), Cell::new(x, top), Cell::new(x, y), Cell::new(left, y)])
    };
    let one = clockwise(one)?;
    let mut other = clockwise(other)?;
    other.rotate_left(1);
    Some(one.into_iter().zip(other).collect())
}
