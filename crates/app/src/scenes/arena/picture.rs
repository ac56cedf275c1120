//! A turn of the arena as a picture, whose rows count from the top.

use tanchishe_arena::{Point, Record, Settings, Snake};
use tanchishe_engine::{Cell, Direction, Size};

use crate::ui::coat::Coat;
use crate::ui::figures::Emblem;
use crate::ui::picture::{Item, Look, Picture, SnakePicture};
use crate::ui::skin::Skin;

fn cell(settings: &Settings, Point { x, y }: Point) -> Cell {
    Cell::new(x as u16, (settings.height - 1 - y) as u16)
}

fn way(settings: &Settings, from: Point, to: Point) -> Option<Direction> {
    settings.move_between(from, to).map(|way| Direction::ALL[way as usize])
}

/// How a snake is told from the others. Only those beyond the first four have a coat.
pub type Dress = (Skin, Option<Coat>);

/// `dresses` are by seat.
pub fn picture(
    record: &Record,
    turn: usize,
    dresses: &[Dress],
    is_gliding: bool,
    own_seat: Option<usize>,
) -> Picture {
    let settings = &record.settings;
    let board = &record.turns[turn].board;
    let before = &record.turns[turn.saturating_sub(1)].board;
    let items = |points: &[Point], look| {
        // Some maps list hazards that lie off the board.
        let on_board = points.iter().filter(|&&point| settings.contains(point));
        Vec::from_iter(on_board.map(|&point| Item { cell: cell(settings, point), look }))
    };
    let hazards = items(&board.hazards, Look::Emblem(Emblem::Stripes { is_bright: false }));

    // A snake that has just died lies where it last lived, under the others.
    let dead = before.living().filter(|&(seat, _)| !board.snakes[seat].is_alive());
    let dead = dead.map(|(seat, snake)| SnakePicture {
        crashed: true,
        ..snake_picture(settings, snake, dresses[seat])
    });
    let living = board.living().map(|(seat, snake)| {
        let old_tail = before.snakes[seat].body.last().copied();
        let tail = snake.body[snake.body.len() - 1];
        let vacated = old_tail.filter(|&old| is_gliding && old != tail);
        SnakePicture {
            glides: is_gliding,
            vacated: vacated.map(|old| (cell(settings, old), way(settings, old, tail))),
            ..snake_picture(settings, snake, dresses[seat])
        }
    });
    let followed = own_seat.map(|seat| &board.snakes[seat]).filter(|snake| snake.is_alive());
    let followed =
        followed.or(board.living().chain(before.living()).map(|(_, snake)| snake).next());
    Picture {
        wraps: settings.ruleset.wraps(),
        items: [hazards, items(&board.food, Look::Food)].concat(),
        snakes: dead.chain(living).collect(),
        focus: followed.map_or(Cell::new(0, 0), |snake| cell(settings, snake.head())),
        ..Picture::empty(Size::new(settings.width as u16, settings.height as u16))
    }
}

fn snake_picture(settings: &Settings, snake: &Snake, (skin, coat): Dress) -> SnakePicture {
    let mut points = snake.body.clone();
    points.dedup();
    let body: Vec<_> = points
        .windows(2)
        .map(|pair| (cell(settings, pair[1]), way(settings, pair[1], pair[0])))
        .collect();
    let heading = body.first().and_then(|&(_, way)| way).unwrap_or(Direction::Up);
    SnakePicture { coat, ..SnakePicture::new(skin, cell(settings, points[0]), heading, body) }
}
