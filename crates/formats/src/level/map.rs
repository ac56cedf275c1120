//! The map of a level file, which all three formats draw as rows of marks.

use tanchishe_engine::{Board, Cell, Size, limits};
use tanchishe_text::{Message, msg};

use crate::source::place;
use crate::value::explain;

/// The lines of a map, each with its number in the file.
pub type Rows<'a> = [(usize, &'a str)];

/// The size of a map. One that is too big is refused here, before a board is allocated for it.
pub fn measure(rows: &Rows) -> Result<Size, Message> {
    let min = usize::from(*limits::RANDOM_SIDE.start());
    let max = usize::from(*limits::RANDOM_SIDE.end());
    let wrong =
        |line, column| Err(msg!("setup-side", min = min, max = max).within(place(line, column)));
    let widest =
        rows.iter().map(|&(line, row)| (row.chars().count(), line)).max_by_key(|&(width, _)| width);
    let (width, line) = widest.ok_or(msg!("level-no-map"))?;
    match rows.get(max) {
        Some(&(line, _)) => wrong(line, 1),
        None if width > max => wrong(line, max + 1),
        None if width < min || rows.len() < min => wrong(line, 1),
        None => Ok(Size::new(width as u16, rows.len() as u16)),
    }
}

pub fn check_not_ragged(rows: &Rows, indent: usize) -> Result<(), Message> {
    let width = |row: &str| row.chars().count();
    let first = rows.first().map_or(0, |&(_, row)| width(row));
    for &(line, row) in rows {
        if width(row) != first {
            let problem = msg!(
                "level-ragged",
                width = width(row).saturating_sub(indent),
                first = first.saturating_sub(indent)
            );
            return Err(problem.within(place(line, width(row).min(first) + 1)));
        }
    }
    Ok(())
}

/// A tab has no one width, so the map would not be what its author saw.
pub fn check_no_tabs(rows: &Rows) -> Result<(), Message> {
    for &(line, row) in rows {
        if let Some(index) = row.chars().position(|mark| mark == '\t') {
            return Err(msg!("level-tab").within(place(line, index + 1)));
        }
    }
    Ok(())
}

/// Each mark of a map that [`measure`] has passed, with its cell.
pub fn marks<'a>(rows: &'a Rows) -> impl Iterator<Item = (Cell, char)> + 'a {
    (0..).zip(rows).flat_map(|(y, (_, row))| {
        (0..).zip(row.chars()).map(move |(x, mark)| (Cell::new(x, y), mark))
    })
}

pub fn place_of(rows: &Rows, cell: Cell) -> Message {
    place(rows[usize::from(cell.y)].0, usize::from(cell.x) + 1)
}

pub fn board(size: Size, walls: Vec<Cell>, portals: Vec<(Cell, Cell)>) -> Result<Board, Message> {
    Board::new(size)
        .and_then(|board| board.with_walls(walls)?.with_portals(portals))
        .map_err(explain)
}

/// The rows among the lines of a map. Spaces are floor as far as the map is wide, so a line of them
/// is a row if it reaches that far, and otherwise just a blank line.
pub fn rows_of<'a>(lines: &[(usize, &'a str)]) -> Vec<(usize, &'a str)> {
    let width = lines.iter().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    if width == 0 {
        return Vec::new();
    }
    let mut rows = Vec::new();
    for &(number, line) in lines {
        let end = line.char_indices().nth(width - 1).map(|(at, last)| at + last.len_utf8());
        let row = match end {
            Some(end) if !line[..end].contains('\t') => &line[..end],
            _ => line.trim_end(),
        };
        if !row.is_empty() {
            rows.push((number, row));
        }
    }
    rows
}

/// Each line with its number, and without the spaces at its end.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim_end))
}
