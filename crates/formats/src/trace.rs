//! A game drawn in plain ASCII, for traces, reports and golden tests.

use std::ops::Range;

use tanchishe_engine::{Cell, Game, Size, Thing, ThingKind};

/// A bigger board is cut to this many cells a side, around the first snake's head.
const MAX_SIDE: u16 = 100;

/// `@` is the head and `o` the body. Other snakes are `B`, `C` and `D`, with bodies in lower case.
pub fn draw(game: &Game) -> String {
    draw_within(game, Size::new(MAX_SIDE, MAX_SIDE))
}

/// Draws as [`draw`] does, but only an area of size `most` around the first snake's head.
pub fn draw_within(game: &Game, most: Size) -> String {
    let board = game.board();
    let head = game.snakes()[0].head();
    let columns = around(head.x, board.size().width, most.width);
    let rows = around(head.y, board.size().height, most.height);
    let mut lines = vec![vec!['.'; columns.len()]; rows.len()];
    let mut put = |cell: Cell, mark| {
        if columns.contains(&cell.x) && rows.contains(&cell.y) {
            lines[usize::from(cell.y - rows.start)][usize::from(cell.x - columns.start)] = mark;
        }
    };
    // Warnings are drawn first, so that they hide nothing else.
    let is_warning = |thing: &Thing| matches!(thing.kind, ThingKind::Warning { .. });
    let things =
        game.things().filter(is_warning).chain(game.things().filter(|thing| !is_warning(thing)));
    for (cell, mark) in things.filter_map(|thing| Some((thing.cell, mark(thing.kind)?))) {
        put(cell, mark);
    }
    let marks = [('@', 'o'), ('B', 'b'), ('C', 'c'), ('D', 'd')];
    for (snake, (head, body)) in game.snakes().iter().zip(marks) {
        if snake.crash().is_none() || game.is_over() {
            for cell in snake.body() {
                put(cell, body);
            }
            put(snake.head(), head);
        }
    }
    let lights: Vec<_> = (0..game.snakes().len()).filter_map(|seat| game.light(seat)).collect();
    if !lights.is_empty() {
        for (y, line) in rows.clone().zip(&mut lines) {
            for (x, mark) in columns.clone().zip(line) {
                if *mark == '.' && !lights.iter().any(|light| light.reaches(Cell::new(x, y))) {
                    *mark = '-';
                }
            }
        }
    }

    let mut picture = String::new();
    if columns.len() * rows.len() < board.size().area() {
        picture += &format!(
            "x {}-{}, y {}-{}\n",
            columns.start,
            columns.end - 1,
            rows.start,
            rows.end - 1
        );
    }
    for line in lines {
        picture.extend(line);
        picture.push('\n');
    }
    picture
}

fn mark(kind: ThingKind) -> Option<char> {
    Some(match kind {
        ThingKind::Wall => '#',
        ThingKind::Portal { .. } => '%',
        ThingKind::Food => '*',
        ThingKind::Poison => '?',
        ThingKind::Lock { .. } => 'L',
        ThingKind::Key { .. } => 'k',
        ThingKind::Bonus { .. } => '$',
        ThingKind::Box => 'X',
        ThingKind::Mark => 'x',
        ThingKind::Mine { count } => char::from(b'0' + count),
        ThingKind::Stone => '&',
        ThingKind::Warning { .. } => '!',
        ThingKind::Warp { .. } | ThingKind::Wings { .. } | ThingKind::Spare | ThingKind::Crack => {
            return None;
        }
        _ => unreachable!("{kind:?} has no letter"),
    })
}

fn around(centre: u16, side: u16, most: u16) -> Range<u16> {
    let shown = side.min(most);
    let start = centre.saturating_sub(shown / 2).min(side - shown);
    start..start + shown
}
