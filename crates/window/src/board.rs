//! The board and all that is on it.

pub mod cells;
pub mod figures;
mod grid;
pub mod smooth;
mod sparks;

use std::time::Duration;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Painter, Pos2, Rect, StrokeKind, Ui, vec2};
use tanchishe_app::{Camera, Layer, Look, Phase, Picture, Preview, Shape, Stage};
use tanchishe_text::msg;

use self::grid::Fitted;
pub use self::grid::{Grid, unit};
use self::sparks::Sparks;
use crate::widgets::{Pen, announce, bold, colour};

/// Smaller cells than this have no space for curves and eyes.
const SMALLEST_SMOOTH_CELL: f32 = 9.0;
/// In less space than this, the board has a thinner margin.
const SMALL_SPACE: f32 = 440.0;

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
        space: Rect,
        stage: &Stage,
        now: Option<Duration>,
    ) -> Drawn {
        let picture = &stage.picture;
        let theme = pen.theme;
        let pixels = ui.pixels_per_point();
        let border = if theme.shape == Shape::Symbols { 1.0 } else { 0.0 };
        let margin = if space.size().min_elem() < SMALL_SPACE { 10.0 } else { 16.0 };
        let Fitted { mut grid, mut area } =
            Grid::fit(picture, border, space.shrink(margin), pixels, &mut self.camera);
        // What is placed around the board must not shake with it.
        let area_at_rest = area.expand(border * grid.cell);
        let head_at_rest = grid.centre(picture.focus);
        let shake = self.sparks.shake(now).round_to_pixels(pixels);
        grid.origin += shake;
        area = area.translate(shake);
        cells::ground(ui.painter(), grid, area, picture, theme);

        let is_smooth = theme.shape == Shape::Smooth && grid.cell >= SMALLEST_SMOOTH_CELL;
        let progress = match now {
            Some(now) if is_smooth => stage.glide.progress(now),
            _ => 1.0,
        };
        contents(
            &ui.painter().with_clip_rect(area),
            pen,
            grid,
            picture,
            is_smooth.then_some(progress),
        );
        far_prizes(ui, pen, grid, area, picture);
        name_tags(ui, pen, grid, area, stage);
        if let Some(count) = stage.count {
            let lone_head = stage.seats.is_empty().then(|| grid.centre(picture.focus));
            count_in(ui, pen, area, lone_head, count);
        }
        // Sparks from the last game must not show over a new one.
        let spark_time = if stage.phase == Phase::Ready { None } else { now };
        let sparkling = self.sparks.draw(ui, pen, grid, spark_time);
        Drawn { area: area_at_rest, head: head_at_rest, animating: sparkling || progress < 1.0 }
    }
}

/// A whole board, small and at rest, in its own theme.
pub fn thumbnail(ui: &Ui, pen: &Pen, space: Rect, Preview { picture, theme }: &Preview) {
    ui.painter().rect_filled(space, 6, colour(theme.background));
    let pen = Pen { theme, actions: Vec::new(), ..*pen };
    whole(ui, &pen, space.shrink(2.0), picture, 1.0);
}

/// A board with a thin border, as large as fits.
pub fn whole(ui: &Ui, pen: &Pen, space: Rect, picture: &Picture, progress: f32) {
    let all = vec2(picture.size.width.into(), picture.size.height.into());
    let cell = (space.size() / all).min_elem();
    let area = Rect::from_center_size(space.center(), all * cell);
    let grid = Grid { origin: area.min, cell };
    cells::ground(&ui.painter().with_clip_rect(area.expand(2.0)), grid, area, picture, pen.theme);
    let is_smooth = pen.theme.shape == Shape::Smooth && cell >= SMALLEST_SMOOTH_CELL / 2.0;
    contents(&ui.painter().with_clip_rect(area), pen, grid, picture, is_smooth.then_some(progress));
}

/// All that lies on the ground. `progress` is that of a smooth snake's glide, if snakes are smooth.
pub fn contents(
    painter: &Painter,
    pen: &Pen,
    grid: Grid,
    picture: &Picture,
    progress: Option<f32>,
) {
    let area = painter.clip_rect();
    let theme = pen.theme;
    let shown = picture.figures(theme, |cell| area.contains(grid.centre(cell)));
    let draw_layer = |layer, is_lit: Option<bool>| {
        for (cell, figure) in shown.iter().filter(|(_, figure)| figure.layer == layer) {
            if is_lit.is_none_or(|is_lit| is_lit == picture.is_lit(*cell)) {
                figures::draw(painter, pen, grid.centre(*cell), grid.cell, figure);
            }
        }
    };
    draw_layer(Layer::Floor, Some(true));
    draw_layer(Layer::Solid, None);
    let heads = picture.snakes.iter().map(|snake| match progress {
        Some(progress) => smooth::snake(painter, grid, theme, snake, progress, theme.floor[0]),
        None => cells::snake(painter, grid, theme, snake),
    });
    let heads: Vec<Pos2> = heads.collect();
    draw_layer(Layer::Skin, None);
    for (snake, head) in picture.snakes.iter().zip(heads) {
        if let Some(badge) = snake.badge {
            figures::draw(painter, pen, head, grid.cell, &badge.figure(theme));
        }
    }
    figures::night(painter, grid, area, picture, theme);
    // These glow in the dark, so they are drawn over it.
    draw_layer(Layer::Floor, Some(false));
    food(painter, pen, grid, picture, progress.is_some());
    draw_layer(Layer::Prize, None);
    draw_layer(Layer::Glow, None);
}

/// Before a round, each snake says whose it is.
fn name_tags(ui: &Ui, pen: &Pen, grid: Grid, area: Rect, stage: &Stage) {
    for (seat, snake) in stage.tags() {
        let (paper, ink) = if seat.is_you {
            (pen.theme.text, bold(16.0, pen.theme.background))
        } else {
            (pen.theme.panel, bold(16.0, pen.theme.text))
        };
        let half = vec2(pen.width(ui, &seat.tag, ink) / 2.0, 10.0);
        let ahead = unit(snake.heading) * (grid.cell + half.dot(unit(snake.heading).abs()));
        let at = grid.centre(snake.head) + ahead;
        let at = nearest_in(area.shrink2(half), at);
        let plate = Rect::from_center_size(at, 2.0 * half).expand2(vec2(6.0, 3.0));
        let rim = (2.0, colour(pen.theme.snake_colour(seat.skin, 1, 1)));
        ui.painter().rect(plate, 8, colour(paper), rim, StrokeKind::Inside);
        pen.write(ui, plate.center(), Align2::CENTER_CENTER, &seat.tag, ink);
    }
}

/// Draws the countdown in the half of the board away from a lone `head`, or else in the middle.
fn count_in(ui: &Ui, pen: &Pen, area: Rect, head: Option<Pos2>, count: u32) {
    let down = match head {
        None => 0.5,
        Some(head) if head.y > area.center().y => 0.25,
        Some(_) => 0.75,
    };
    let at = area.lerp_inside(vec2(0.5, down));
    ui.painter().circle_filled(at, 36.0, colour(pen.theme.accent));
    let ink = bold(44.0, pen.theme.background);
    let written = pen.write(ui, at, Align2::CENTER_CENTER, &count.to_string(), ink);
    announce(ui, written, &pen.lang.say(&msg!("count-in", count = count)));
}

/// Listed food may lie under the snake, so it is drawn later.
fn food(painter: &Painter, pen: &Pen, grid: Grid, picture: &Picture, is_smooth: bool) {
    let area = painter.clip_rect();
    for cell in picture.cells_of(Look::Food).filter(|&cell| area.contains(grid.centre(cell))) {
        if is_smooth {
            smooth::fruit(painter, grid.centre(cell), grid.cell, pen.theme);
        } else {
            cells::food(painter, grid.square(cell), pen.theme);
        }
    }
}

/// A prize out of view is marked on the edge.
fn far_prizes(ui: &Ui, pen: &Pen, grid: Grid, area: Rect, picture: &Picture) {
    for centre in picture.prizes(pen.theme).map(|cell| grid.centre(cell)) {
        if !area.contains(centre) {
            let at = nearest_in(area.shrink(8.0), centre);
            ui.painter().circle_stroke(at, 6.0, (2.0, colour(pen.theme.food)));
        }
    }
}

/// `Rect::clamp` panics on an area that has shrunk to less than nothing.
pub fn nearest_in(area: Rect, point: Pos2) -> Pos2 {
    point.min(area.max).max(area.min)
}
