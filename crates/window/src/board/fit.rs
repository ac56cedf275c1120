//! Fitting a board into the space that it has.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Rect, Vec2, vec2};
use tanchishe_app::{Camera, Picture, Shape, Theme};
use tanchishe_drawing::{Board, Grid, RIM};

/// A board that needs smaller cells than this is shown in part, following the head, unless
/// several players need to see it.
const SMALLEST_CELL: f32 = 4.0;
const LARGEST_CELL: f32 = 96.0;

/// In less space than this, the board has a thinner margin.
const SMALL_SPACE: f32 = 440.0;

/// `pixels` is the number of pixels in a point.
///
/// A cell is a whole number of pixels and starts on one, which keeps every edge crisp.
pub fn fit<'a>(
    picture: &'a Picture,
    theme: &'a Theme,
    space: Rect,
    pixels: f32,
    camera: &mut Camera,
) -> Board<'a> {
    let is_small = space.size().min_elem() < SMALL_SPACE;
    let (margin, rim_cells) = match theme.shape {
        // On a phone, a world's rim may touch the screen's edge.
        Shape::Smooth => (if is_small { 0.0 } else { 8.0 }, RIM),
        Shape::Symbols => (if is_small { 10.0 } else { 16.0 }, 1.0),
        _ => (if is_small { 10.0 } else { 16.0 }, 0.0),
    };
    let space = space.shrink(margin);
    let size = picture.size;
    let head = picture.focus;
    let smallest = if picture.is_shared { 0.0 } else { SMALLEST_CELL };
    let all = vec2(size.width.into(), size.height.into());
    let fitting = (space.size() / (all + Vec2::splat(2.0 * rim_cells))).min_elem();
    let cell = (fitting.clamp(smallest, LARGEST_CELL) * pixels).floor().max(1.0) / pixels;
    // The small excess keeps a rounding error from costing a whole row or column.
    let shown = (space.size() / cell + Vec2::splat(0.01)).floor().clamp(Vec2::splat(1.0), all);
    camera.follow((head.x, head.y), (shown.x as u16, shown.y as u16), (size.width, size.height));
    let corner = (space.center() - shown * cell / 2.0).round_to_pixels(pixels);
    let origin = corner - vec2(camera.x.into(), camera.y.into()) * cell;
    Board {
        picture,
        theme,
        grid: Grid { origin, cell },
        area: Rect::from_min_size(corner, shown * cell),
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Pos2;
    use tanchishe_app::World;
    use tanchishe_engine::Size;

    use super::*;
    use crate::{footer, hud};

    #[test]
    fn classic_turned_upright_has_more_than_55_percent_of_a_phone() {
        let screen = vec2(390.0, 720.0);
        let space =
            Rect::from_min_size(Pos2::ZERO, screen - vec2(0.0, hud::HEIGHT + footer::HEIGHT));
        let picture = Picture::empty(Size::new(15, 17));
        for pixels in [1.0, 2.0, 3.0] {
            let board = fit(&picture, World::Fields.theme(), space, pixels, &mut Camera::default());
            assert!(board.area.area() >= 0.55 * screen.x * screen.y, "{:?}", board.area);
        }
    }

    #[test]
    fn cells_lie_on_whole_pixels_at_any_density() {
        let picture = Picture::empty(Size::new(17, 15));
        for pixels in [1.0, 1.25, 1.5, 2.0, 3.0] {
            let space = Rect::from_min_size(Pos2::new(13.3, 71.7), vec2(801.0, 553.0));
            let Board { grid, area, .. } =
                fit(&picture, World::Fields.theme(), space, pixels, &mut Camera::default());
            assert!(space.expand(0.5).contains_rect(area) && area.height() > 0.9 * space.height());
            for length in [grid.cell, grid.origin.x, grid.origin.y].map(|points| points * pixels) {
                assert!((length - length.round()).abs() < 0.01, "{length} at {pixels}");
            }
        }
    }
}
