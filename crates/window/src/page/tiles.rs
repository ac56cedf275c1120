//! Tiles with pictures, side by side.

use std::ops::Range;

use eframe::egui::{Align2, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};
use tanchishe_app::{Control, Form, Page};
use tanchishe_drawing::{icons, things};
use tanchishe_text::msg;

use super::rows;
use crate::widgets::{Pen, ROUNDING, announce, bold, colour, plain};
use crate::{board, paint};

pub const GAP: f32 = 6.0;
const LINE: f32 = 17.0;
/// A picture's height, as a share of its tile's width.
const PICTURE_RATIO: f32 = 0.66;

pub fn height(page: &Page, pitch: f32) -> f32 {
    let says_more = |control: &Control| {
        control.form == Form::Tile && (control.stars.is_some() || !control.value.is_empty())
    };
    // Switching a tile on must not move the others.
    let has_second_line = page.controls.iter().any(|control| says_more(control) && !control.chosen);
    PICTURE_RATIO * (pitch - GAP) + if has_second_line { 2.0 * LINE } else { LINE } + 6.0 + GAP
}

pub fn row(
    ui: &mut Ui,
    pen: &mut Pen,
    area: Rect,
    page: &Page,
    indices: Range<usize>,
    columns: usize,
) {
    let pitch = (area.width() + GAP) / columns as f32;
    for (column, index) in indices.enumerate() {
        let corner = area.min + vec2(column as f32 * pitch, GAP / 2.0);
        let area = Rect::from_min_size(corner, vec2(pitch - GAP, area.height() - GAP));
        rows::interact(ui, pen, area, page, index);
        if ui.is_rect_visible(area) {
            tile(ui, pen, area, &page.controls[index], index == page.focus);
        }
    }
}

fn tile(ui: &Ui, pen: &Pen, area: Rect, control: &Control, is_focused: bool) {
    let theme = pen.theme;
    let (fill, text) = if control.chosen {
        (theme.accent, theme.background)
    } else {
        (theme.panel.toward(theme.text, if is_focused { 16 } else { 7 }), theme.text)
    };
    ui.painter().rect_filled(area, ROUNDING, colour(fill));
    let (top, caption) = area.split_top_bottom_at_y(area.top() + PICTURE_RATIO * area.width());
    if let Some(preview) = &control.preview {
        board::thumbnail(ui, top.shrink(4.0), preview);
    }
    if let Some(emblem) = control.emblem {
        let centre = top.left_top() + Vec2::splat(15.0);
        ui.painter().circle_filled(centre, 13.0, colour(pen.scene.floor[0]));
        paint::drawing(ui.painter(), centre, 18.0, |sheet| {
            things::emblem(sheet, emblem, pen.scene);
        });
    }
    let line = |row: f32| caption.center_top() + vec2(0.0, (row + 0.5) * LINE);
    let name = rows::legible_label(ui, pen, control);
    let ink = pen.fit(ui, name, bold(13.0, text), area.width() - 6.0);
    pen.write(ui, line(0.0), Align2::CENTER_CENTER, name, ink);
    match control.stars {
        Some(count) => stars(ui, pen, line(1.0), count),
        None if caption.height() > 2.0 * LINE => {
            let ink = plain(12.0, if control.chosen { text } else { theme.best });
            let ink = pen.fit(ui, &control.value, ink, area.width() - 6.0);
            pen.write(ui, line(1.0), Align2::CENTER_CENTER, &control.value, ink);
        }
        None => {}
    }
    if control.action.is_none() {
        ui.painter().rect_filled(area, ROUNDING, colour(theme.panel).gamma_multiply(0.6));
    }
    if is_focused {
        let outline = (2.0, colour(if control.chosen { theme.text } else { theme.accent }));
        ui.painter().rect_stroke(area, ROUNDING, outline, StrokeKind::Inside);
    }
}

/// Those that have not been won are faint.
fn stars(ui: &Ui, pen: &Pen, centre: Pos2, count: u8) {
    const SIZE: f32 = 15.0;
    let unwon = pen.theme.panel.toward(pen.theme.text, 14);
    for star in 0..3 {
        let at = centre + vec2((f32::from(star) - 1.0) * 1.1 * SIZE, 2.0);
        paint::drawing(ui.painter(), at, SIZE, |sheet| icons::star(sheet, star < count, unwon));
    }
    let area = Rect::from_center_size(centre, Vec2::splat(SIZE));
    announce(ui, area, &pen.lang.say(&msg!("level-stars", count = count, all = 3)));
}
