//! Where cells are on the screen.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Pos2, Rect, Vec2, vec2};
use tanchishe_app::{Camera, Picture};
use tanchishe_engine::{Cell, Direction};

/// A board that needs smaller cells than this is shown in part, following the head, unless
/// several players need to see it.
const SMALLEST_CELL: f32 = 4.0;
const LARGEST_CELL: f32 = 96.0;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left corner of cell (0,0).
    pub origin: Pos2,
    pub cell: f32,
}

/// A board, fitted into the space that it has.
pub struct Fitted {
    pub grid: Grid,
    /// The part of the screen that the board takes.
    pub area: Rect,
}

impl Grid {
    /// `border` is in cells, and `pixels` is the number of pixels in a point.
    ///
    /// A cell is a whole number of pixels and starts on one, which keeps every edge crisp.
    pub fn fit(
        picture: &Picture,
        border: f32,
        space: Rect,
        pixels: f32,
        camera: &mut Camera,
    ) -> Fitted {
        let size = picture.size;
        let head = picture.focus;
        let smallest = if picture.is_shared { 0.0 } else { SMALLEST_CELL };
        let all = vec2(size.width.into(), size.height.into());
        let fitting = (space.size() / (all + Vec2::splat(2.0 * border))).min_elem();
        let cell = (fitting.clamp(smallest, LARGEST_CELL) * pixels).floor().max(1.0) / pixels;
        // The small excess keeps a rounding error from costing a whole row or column.
        let shown = (space.size() / cell + Vec2::splat(0.01)).floor().clamp(Vec2::splat(1.0), all);
        camera.follow(
            (head.x, head.y),
            (shown.x as u16, shown.y as u16),
            (size.width, size.height),
        );
        let corner = (space.center() - shown * cell / 2.0).round_to_pixels(pixels);
        let origin = corner - vec2(camera.x.into(), camera.y.into()) * cell;
        Fitted { grid: Self { origin, cell }, area: Rect::from_min_size(corner, shown * cell) }
    }

    pub fn square(self, cell: Cell) -> Rect {
        let corner = self.origin + vec2(cell.x.into(), cell.y.into()) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        self.square(cell).center()
    }

    /// The cell under a point that is on the board.
    pub fn cell_at(self, point: Pos2) -> Cell {
        let offset = (point - self.origin) / self.cell;
        Cell::new(offset.x as u16, offset.y as u16)
    }
}

pub fn unit(way: Direction) -> Vec2 {
    let (x, y) = way.offset();
    vec2(x.into(), y.into())
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Size;

    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_at_any_density() {
        let picture = Picture {
            size: Size::new(17, 15),
            wraps: false,
            items: Vec::new(),
            snakes: Vec::new(),
            lights: Vec::new(),
            focus: Cell::new(0, 0),
            is_shared: false,
        };
        for pixels in [1.0, 1.25, 1.5, 2.0, 3.0] {
            let space = Rect::from_min_size(Pos2::new(13.3, 71.7), vec2(801.0, 553.0));
            let Fitted { grid, area } =
                Grid::fit(&picture, 0.0, space, pixels, &mut Camera::default());
            assert!(space.expand(0.5).contains_rect(area) && area.height() > 0.95 * space.height());
            for length in [grid.cell, grid.origin.x, grid.origin.y].map(|points| points * pixels) {
                assert!((length - length.round()).abs() < 0.01, "{length} at {pixels}");
            }
        }
    }
}
