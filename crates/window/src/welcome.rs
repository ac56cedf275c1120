//! The first screen: the game's name over a game that plays itself, and the main menu.

use std::time::Duration;

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};
use tanchishe_app::{Demo, Page, Rgb};

use crate::board;
use crate::page::{self, Placement};
use crate::widgets::{Pen, TextStyle, announce, bold, colour, plain};

/// On an upright screen, the menu leaves at least this much above it.
const BANNER: f32 = 84.0;
/// From this width on, the menu stands beside the game.
const WIDE: f32 = 600.0;
const MAX_WIDTH: f32 = 1_100.0;
const MAX_MENU_WIDTH: f32 = 446.0;

/// Returns whether the snake is between two cells. `now` is `None` when motion is switched off.
pub fn show(
    ui: &mut Ui,
    pen: &mut Pen,
    space: Rect,
    page: &Page,
    demo: &Demo,
    now: Option<Duration>,
) -> bool {
    let progress = now.map_or(1.0, |now| demo.glide.progress(now));
    let shape = f32::from(demo.picture.size.height) / f32::from(demo.picture.size.width);
    let is_wide = space.width() >= WIDE && space.aspect_ratio() > 1.0;
    let space =
        Rect::from_center_size(space.center(), vec2(space.width().min(MAX_WIDTH), space.height()));
    let (left, right) =
        space.split_left_right_at_x(space.right() - (space.width() / 2.0).min(MAX_MENU_WIDTH));
    let ground = if is_wide {
        Rect::from_center_size(
            left.center() + vec2(6.0, 0.0),
            vec2(1.0, shape) * (left.width() - 28.0),
        )
    } else {
        Rect::from_min_size(space.min, vec2(1.0, shape) * space.width())
    };
    board::whole(ui, pen, ground, &demo.picture, progress);
    ui.painter().rect_filled(
        ground.expand(2.0),
        0,
        colour(pen.theme.background).gamma_multiply(0.35),
    );

    let banner = if is_wide {
        page::card(ui, pen, right, page, Placement::Centre, false);
        ground
    } else {
        let card = page::card(
            ui,
            pen,
            space.with_min_y(space.top() + BANNER),
            page,
            Placement::Bottom,
            false,
        );
        ground.with_max_y(card.top().min(ground.bottom()))
    };
    let size = (0.42 * banner.height()).min(72.0);
    let title_at = banner.center() - vec2(0.0, 0.2 * size);
    let subtitle_at = banner.center() + vec2(0.0, 0.65 * size);
    shadowed_line(ui, pen, title_at, &page.title, size, bold);
    shadowed_line(ui, pen, subtitle_at, &page.paragraphs[0], 15.0, plain);
    progress < 1.0
}

/// The shadow keeps the text legible over the game.
fn shadowed_line(
    ui: &Ui,
    pen: &Pen,
    at: Pos2,
    text: &str,
    size: f32,
    style: fn(f32, Rgb) -> TextStyle,
) {
    let shadow_at = at + Vec2::splat((size / 24.0).max(1.0));
    pen.write(ui, shadow_at, Align2::CENTER_CENTER, text, style(size, pen.theme.background));
    let written = pen.write(ui, at, Align2::CENTER_CENTER, text, style(size, pen.theme.text));
    announce(ui, written, text);
}
