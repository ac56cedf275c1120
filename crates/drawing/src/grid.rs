//! Where cells are on the screen.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use tanchishe_engine::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The top left corner of cell (0,0).
    pub origin: Pos2,
    pub cell: f32,
}

impl Grid {
    pub fn square(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.cell))
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        self.origin + centre_of(cell).to_vec2() * self.cell
    }

    /// The area of a whole board.
    pub fn area(self, size: Size) -> Rect {
        Rect::from_min_size(self.origin, vec2(size.width.into(), size.height.into()) * self.cell)
    }

    /// The cell under a point that is on the board.
    pub fn cell_at(self, point: Pos2) -> Cell {
        let offset = (point - self.origin) / self.cell;
        Cell::new(offset.x as u16, offset.y as u16)
    }
}

/// A cell's centre, in cells from the board's top left corner.
pub(crate) fn centre_of(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

pub(crate) fn square_of(cell: Cell) -> Rect {
    Rect::from_center_size(centre_of(cell), Vec2::splat(1.0))
}

pub fn unit(way: Direction) -> Vec2 {
    let (x, y) = way.offset();
    vec2(x.into(), y.into())
}
