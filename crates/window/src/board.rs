//! The board and all that is on it.

mod fit;

use std::time::Duration;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Id, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};
use tanchishe_app::{Camera, Look, Phase, Picture, Preview, Stage};
use tanchishe_drawing::{Board, Grid, Motion, RIM, scenery, unit};
use tanchishe_engine::Cell;
use tanchishe_text::msg;

use self::fit::fit;
use crate::paint;
use crate::widgets::{Pen, announce, bold, colour};

#[derive(Default)]
pub struct BoardPainter {
    pub motion: Motion,
    camera: Camera,
}

pub struct Drawn {
    /// With the rim.
    pub area: Rect,
    pub head: Pos2,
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
        let pixels = ui.pixels_per_point();
        let mut board = fit(picture, pen.scene, space, pixels, &mut self.camera);
        // What is placed around the board must not shake with it.
        let drawn = Drawn { area: board.area_with_rim(), head: board.grid.centre(picture.focus) };

        // Nothing stirs in a pause, and nothing from the last game may show over a new one.
        if now.is_none() || matches!(stage.phase, Phase::Ready | Phase::Paused) {
            self.motion.settle();
        }
        if let Some(now) = now {
            self.motion.follow(&board, &stage.glide, now);
        }
        let shake = self.motion.shake().round_to_pixels(pixels);
        board.grid.origin += shake;
        board.area = board.area.translate(shake);

        paint_board(ui.painter(), &board, &self.motion);
        far_prizes(ui, pen, board.grid, board.area, picture);
        name_tags(ui, pen, board.grid, board.area, stage);
        if let Some(count) = stage.count {
            let lone_head = stage.seats.is_empty().then_some(drawn.head);
            count_in(ui, pen, board.area, lone_head, count);
        }
        drawn
    }
}

/// The size, with its rim, that the board would have in this space.
pub fn size_in(ui: &Ui, pen: &Pen, space: Rect, picture: &Picture) -> Vec2 {
    fit(picture, pen.scene, space, ui.pixels_per_point(), &mut Camera::default())
        .area_with_rim()
        .size()
}

pub fn paint_board(painter: &Painter, board: &Board, motion: &Motion) {
    let picture = board.picture;
    let rising = motion.rising_walls();
    let walls: Vec<Cell> = picture.cells_of(Look::Wall).collect();
    let view = board.area.translate(-board.grid.origin.to_vec2()).round_ui();
    let looks = (board.theme.name(), board.grid.cell.to_bits(), paint::bits_of(view));
    let key = Id::unique((looks, picture.size, picture.wraps, walls, &rising));
    paint::kept(painter, key, board.grid.origin, || board.ground(&rising));
    paint::fill(&painter.with_clip_rect(board.clip()), board.contents(motion));
    paint::fill(painter, board.overlay(motion));
}

/// A whole board, small and at rest, in its own theme.
pub fn thumbnail(ui: &Ui, space: Rect, Preview { picture, theme }: &Preview) {
    ui.painter().rect_filled(space, 6, colour(scenery::surround_colour(theme)));
    let all = vec2(picture.size.width.into(), picture.size.height.into());
    let cell = (space.shrink(2.0).size() / (all + Vec2::splat(2.0 * RIM))).min_elem();
    let board =
        Board::whole(picture, theme, Grid { origin: space.center() - all * cell / 2.0, cell });
    let painter = ui.painter().with_clip_rect(board.area.expand((RIM * cell).max(2.0)));
    paint_board(&painter, &board, &Motion::default());
}

/// Before a round, each snake says whose it is.
fn name_tags(ui: &Ui, pen: &Pen, grid: Grid, area: Rect, stage: &Stage) {
    for (seat, snake) in stage.tags() {
        let (paper, ink) = if seat.is_you {
            (pen.scene.text, bold(16.0, pen.scene.background))
        } else {
            (pen.scene.panel, bold(16.0, pen.scene.text))
        };
        let half = vec2(pen.width(ui, &seat.tag, ink) / 2.0, 10.0);
        let ahead = unit(snake.heading) * (grid.cell + half.dot(unit(snake.heading).abs()));
        let at = grid.centre(snake.head) + ahead;
        let at = nearest_in(area.shrink2(half), at);
        let plate = Rect::from_center_size(at, 2.0 * half).expand2(vec2(6.0, 3.0));
        let rim = (2.0, colour(pen.scene.snake_colour(seat.skin, 1, 1)));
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

/// A prize out of view is marked on the edge.
fn far_prizes(ui: &Ui, pen: &Pen, grid: Grid, area: Rect, picture: &Picture) {
    for centre in picture.prizes(pen.scene).map(|cell| grid.centre(cell)) {
        if !area.contains(centre) {
            let at = nearest_in(area.shrink(8.0), centre);
            ui.painter().circle_stroke(at, 6.0, (2.0, colour(pen.scene.food)));
        }
    }
}

/// `Rect::clamp` panics on an area that has shrunk to less than nothing.
pub fn nearest_in(area: Rect, point: Pos2) -> Pos2 {
    point.min(area.max).max(area.min)
}
