//! A wide board is shown turned on an upright screen. The game itself never knows.

use tanchishe_engine::{Cell, Direction, Light, Size};

use super::figures::Emblem;
use super::picture::{Link, Look, Picture, SnakePicture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    AsItIs,
    /// A quarter turn clockwise, of a board of this size.
    Turned(Size),
}

fn clockwise(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}

impl Orientation {
    /// The direction on the board that a swipe or a key on the screen means.
    pub fn way_on_board(self, on_screen: Direction) -> Direction {
        match self {
            Self::AsItIs => on_screen,
            Self::Turned(_) => clockwise(on_screen).opposite(),
        }
    }

    pub fn cell_on_screen(self, cell: Cell) -> Cell {
        match self {
            Self::AsItIs => cell,
            Self::Turned(size) => Cell::new(size.height - 1 - cell.y, cell.x),
        }
    }

    pub fn picture_on_screen(self, mut picture: Picture) -> Picture {
        let Self::Turned(size) = self else { return picture };
        picture.size = Size::new(size.height, size.width);
        picture.focus = self.cell_on_screen(picture.focus);
        for item in &mut picture.items {
            item.cell = self.cell_on_screen(item.cell);
            if let Look::Emblem(Emblem::Wings { drift }) = &mut item.look {
                let [horizontal, vertical] = *drift;
                *drift = [clockwise(vertical), clockwise(horizontal)];
            }
        }
        for snake in picture.snakes.iter_mut().chain(&mut picture.ghost) {
            self.turn_snake(snake);
        }
        for Light { centre, wrap, .. } in &mut picture.lights {
            *centre = self.cell_on_screen(*centre);
            if let Some(wrap) = wrap {
                *wrap = picture.size;
            }
        }
        picture
    }

    fn turn_snake(self, snake: &mut SnakePicture) {
        let turned = |(cell, way): Link| (self.cell_on_screen(cell), way.map(clockwise));
        snake.head = self.cell_on_screen(snake.head);
        snake.heading = clockwise(snake.heading);
        snake.gaze = clockwise(snake.gaze);
        for link in snake.body.iter_mut().chain(&mut snake.vacated) {
            *link = turned(*link);
        }
    }
}
