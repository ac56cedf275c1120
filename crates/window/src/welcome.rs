//! The first screen: the game's name over a game that plays itself, and the main menu.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use tanchishe_app::{Demo, Page};

use crate::board;
use crate::page::{self, Spot};
use crate::widgets::{Pen, announce, bold, colour, plain};

/// On an upright screen, the menu leaves at least this much above it.
const BANNER: f32 = 84.0;

/// Returns whether the snake is between two cells. `now` is `None` when motion is switched off.
pub fn show(
    ui: &mut Ui,
    pen: &mut Pen,
    room: Rect,
    page: &Page,
    demo: &Demo,
    now: Option<Duration>,
) -> bool {
    let progress = now.map_or(1.0, |now| demo.glide.progress(now));
    let shape = f32::from(demo.picture.size.height) / f32::from(demo.picture.size.width);
    let is_wide = room.width() >= 600.0 && room.aspect_ratio() > 1.0;
    let room =
        Rect::from_center_size(room.center(), vec2(room.width().min(1_100.0), room.height()));
    let (left, right) = room.split_left_right_at_x(room.right() - (room.width() / 2.0).min(446.0));
    let ground = match is_wide {
        true => Rect::from_center_size(
            left.center() + vec2(6.0, 0.0),
            vec2(1.0, shape) * (left.width() - 28.0),
        ),
        false => Rect::from_min_size(room.min, vec2(1.0, shape) * room.width()),
    };
    board::whole(ui, pen, ground, &demo.picture, progress);
    ui.painter().rect_filled(
        ground.expand(2.0),
        0,
        colour(pen.theme.background).gamma_multiply(0.35),
    );

    let banner = if is_wide {
        page::card(ui, pen, right, page, Spot::Centre, false);
        ground
    } else {
        let card =
            page::card(ui, pen, room.with_min_y(room.top() + BANNER), page, Spot::Bottom, false);
        ground.with_max_y(card.top().min(ground.bottom()))
    };
    let size = (0.42 * banner.height()).min(72.0);
    let lines = [(&page.title, size, -0.2), (&page.paragraphs[0], 15.0, 0.65)];
    for (text, points, drop) in lines {
        let (at, ink) =
            (banner.center() + vec2(0.0, drop * size), if drop < 0.0 { bold } else { plain });
        let shadow = at + Vec2::splat((points / 24.0).max(1.0));
        pen.write(ui, shadow, Align2::CENTER_CENTER, text, ink(points, pen.theme.background));
        announce(
            ui,
            pen.write(ui, at, Align2::CENTER_CENTER, text, ink(points, pen.theme.text)),
            text,
        );
    }
    progress < 1.0
}
