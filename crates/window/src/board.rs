//! The board and all that is on it.

pub mod cells;
mod grid;
pub mod smooth;
mod sparks;

use std::time::Duration;

use eframe::egui::{Align2, Painter, Pos2, Rect, Ui, vec2};
use tanchishe_app::{Camera, Look, Phase, Picture, Shape, Stage};

pub use self::grid::{Grid, unit};
use self::sparks::Sparks;
use crate::widgets::{Pen, bold, colour};

/// Smaller cells than this have no room for curves and eyes.
const SMALLEST_SMOOTH_CELL: f32 = 9.0;

#[derive(Default)]
pub struct BoardPainter {
    pub sparks: Sparks,
    camera: Camera,
}

pub struct Drawn {
    pub area: Rect,
    pub head: Pos2,
    pub animating: bool,
}

impl BoardPainter {
    /// `now` is `None` when motion is switched off.
    pub fn draw(
        &mut self,
        ui: &Ui,
        pen: &Pen,
        room: Rect,
        stage: &Stage,
        now: Option<Duration>,
    ) -> Drawn {
        let (picture, theme) = (&stage.picture, pen.theme);
        let border = if theme.shape == Shape::Symbols { 1.0 } else { 0.0 };
        let (grid, area) = Grid::fit(
            picture.size,
            border,
            room.shrink(if room.size().min_elem() < 440.0 { 10.0 } else { 16.0 }),
            ui.pixels_per_point(),
            picture.focus,
            &mut self.camera,
        );
        cells::ground(ui.painter(), grid, area, picture, theme);

        let painter = ui.painter().with_clip_rect(area);
        let is_smooth = theme.shape == Shape::Smooth && grid.cell >= SMALLEST_SMOOTH_CELL;
        let now = now.filter(|_| is_smooth);
        let progress = now.map_or(1.0, |now| stage.glide.progress(now));
        for snake in &picture.snakes {
            match is_smooth {
                true => smooth::snake(&painter, grid, theme, snake, progress, theme.floor[0]),
                false => cells::snake(&painter, grid, theme, snake),
            }
        }
        food(&painter, pen, grid, area, picture, is_smooth);
        if stage.phase == Phase::Ready {
            name_tags(ui, pen, grid, area, stage);
        }
        let sparkling =
            self.sparks.draw(ui, pen, grid, now.filter(|_| stage.phase != Phase::Ready));
        Drawn {
            area: area.expand(border * grid.cell),
            head: grid.centre(picture.focus),
            animating: sparkling || progress < 1.0,
        }
    }
}

/// Before a round, each snake says whose it is.
fn name_tags(ui: &Ui, pen: &Pen, grid: Grid, area: Rect, stage: &Stage) {
    for ((_, fact), snake) in stage.seats.iter().zip(&stage.picture.snakes) {
        let at = grid.centre(snake.head)
            + unit(snake.heading) * (grid.cell + vec2(30.0, 6.0).dot(unit(snake.heading).abs()));
        pen.write(
            ui,
            area.shrink(12.0).clamp(at),
            Align2::CENTER_CENTER,
            &fact.label,
            bold(16.0, pen.theme.text),
        );
    }
}

/// Drawn last, since listed food may lie under the snake. Food out of view is marked on the edge.
fn food(painter: &Painter, pen: &Pen, grid: Grid, area: Rect, picture: &Picture, is_smooth: bool) {
    for cell in picture.cells_of(Look::Food) {
        let centre = grid.centre(cell);
        if !area.contains(centre) {
            let stroke = (2.0, colour(pen.theme.food));
            painter.circle_stroke(area.shrink(8.0).clamp(centre), 6.0, stroke);
        } else if is_smooth {
            smooth::fruit(painter, centre, grid.cell, pen.theme);
        } else {
            cells::food(painter, grid.square(cell), pen.theme);
        }
    }
}
