//! The board and all that is on it.

pub mod cells;
mod grid;
pub mod smooth;
mod sparks;

use std::time::Duration;

use eframe::egui::{Align2, Painter, Pos2, Rect, Ui, vec2};
use tanchishe_app::{Camera, Look, Phase, Picture, Shape, Stage};
use tanchishe_text::msg;

pub use self::grid::{Grid, unit};
use self::sparks::Sparks;
use crate::widgets::{Pen, announce, bold, colour};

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
            picture,
            border,
            room.shrink(if room.size().min_elem() < 440.0 { 10.0 } else { 16.0 }),
            ui.pixels_per_point(),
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
        if let Some(count) = stage.count {
            count_in(ui, pen, area, grid.centre(picture.focus), count);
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
    for (seat, snake) in stage.seats.iter().zip(&stage.picture.snakes) {
        let ink = bold(16.0, pen.theme.text);
        let half = vec2(pen.width(ui, &seat.tag, ink) / 2.0, 10.0);
        let ahead = unit(snake.heading) * (grid.cell + half.dot(unit(snake.heading).abs()));
        let at = grid.centre(snake.head) + ahead;
        let within = area.shrink2(half.min(area.size() / 2.0));
        pen.write(ui, within.clamp(at), Align2::CENTER_CENTER, &seat.tag, ink);
    }
}

/// Three, two, one: in the half of the board that the head is not in.
fn count_in(ui: &Ui, pen: &Pen, area: Rect, head: Pos2, count: u32) {
    let at = area.lerp_inside(vec2(0.5, if head.y > area.center().y { 0.25 } else { 0.75 }));
    ui.painter().circle_filled(at, 36.0, colour(pen.theme.accent));
    let ink = bold(44.0, pen.theme.background);
    let written = pen.write(ui, at, Align2::CENTER_CENTER, &count.to_string(), ink);
    announce(ui, written, &pen.lang.say(&msg!("count-in", count = count)));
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
