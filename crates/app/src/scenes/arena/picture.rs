//! A turn of the arena as a picture, whose rows count from the top.

use tanchishe_arena::{Point, Record, Settings, Snake};
use tanchishe_engine::{Cell, Direction, Size};

use crate::ui::figures::Emblem;
use crate::ui::picture::{Item, Look, Picture, Skin, SnakePicture};

fn cell(settings: &Settings, Point { x, y }: Point) -> Cell {
    Cell::new(x as u16, (settings.height - 1 - y) as u16)
}

fn way(settings: &Settings, from: Point, to: Point) -> Option<Direction> {
    settings.move_between(from, to).map(|way| Direction::ALL[way as usize])
}

/// `skins` are by seat.
pub fn picture(
    record: &Record,
    turn: usize,
    skins: &[Skin],
    is_gliding: bool,
    own_seat: Option<usize>,
) -> Picture {
    let (settings, board) = (&record.settings, &record.turns[turn].board);
    let before = &record.turns[turn.saturating_sub(1)].board;
    let items = |points: &[Point], look| {
        Vec::from_iter(points.iter().map(|&it| Item { cell: cell(settings, it), look }))
    };
    let hazards = items(&board.hazards, Look::Emblem(Emblem::Stripes { is_bright: false }));

    // One that has just died lies where it last lived, under the others.
    let dead = before.living().filter(|&(seat, _)| !board.snakes[seat].is_alive());
    let dead =
        dead.map(|(seat, it)| SnakePicture { crashed: true, ..snake(settings, it, skins[seat]) });
    let living = board.living().map(|(seat, it)| {
        let (old_tail, tail) =
            (before.snakes[seat].body.last().copied(), it.body[it.body.len() - 1]);
        let vacated = old_tail.filter(|&old| is_gliding && old != tail);
        SnakePicture {
            glides: is_gliding,
            vacated: vacated.map(|old| (cell(settings, old), way(settings, old, tail))),
            ..snake(settings, it, skins[seat])
        }
    });
    let followed = own_seat.map(|seat| &board.snakes[seat]).filter(|it| it.is_alive());
    let followed = followed.or(board.living().chain(before.living()).map(|(_, it)| it).next());
    Picture {
        size: Size::new(settings.width as u16, settings.height as u16),
        wraps: settings.ruleset.wraps(),
        items: [hazards, items(&board.food, Look::Food)].concat(),
        snakes: dead.chain(living).collect(),
        lights: Vec::new(),
        focus: followed.map_or(Cell::new(0, 0), |it| cell(settings, it.head())),
        is_shared: false,
    }
}

fn snake(settings: &Settings, snake: &Snake, skin: Skin) -> SnakePicture {
    let mut points = snake.body.clone();
    points.dedup();
    let body: Vec<_> =
        points.windows(2).map(|it| (cell(settings, it[1]), way(settings, it[1], it[0]))).collect();
    let heading = body.first().and_then(|&(_, way)| way).unwrap_or(Direction::Up);
    SnakePicture::new(skin, cell(settings, points[0]), heading, body)
}
