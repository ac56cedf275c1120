//! The level editor.

mod viewport;

use eframe::egui::{Align2, Id, Rect, Ui, vec2};
use tanchishe_app::Canvas;

pub use self::viewport::Viewport;
use crate::buttons;
use crate::widgets::{Pen, TOUCH_TARGET, colour, place, plain};

const ROW: f32 = TOUCH_TARGET + 8.0;
/// A narrower window has twice as many rows of buttons.
const WIDE_TOOLBAR: f32 = 560.0;
/// How much a zoom button enlarges.
const ZOOM_STEP: f32 = 1.6;

/// Under a dialog it is drawn but not `active`.
pub fn show(
    ui: &Ui,
    pen: &mut Pen,
    window: Rect,
    canvas: &Canvas,
    viewport: &mut Viewport,
    active: bool,
) {
    ui.painter().rect_filled(window, 0, colour(pen.theme.background));
    let rest = window.with_min_y(toolbar(ui, pen, window, canvas));
    let (space, foot) = rest.split_top_bottom_at_y(rest.bottom() - ROW);
    let (hint_area, zooms) = foot.shrink(4.0).split_left_right_at_x(foot.right() - 2.0 * ROW);
    let hint = pen.paragraph(ui, &canvas.hint, plain(13.0, pen.theme.muted), hint_area.width());
    place(ui, Align2::CENTER_CENTER.anchor_size(hint_area.center(), hint.size()), hint);
    let buttons = [("-", "editor-zoom-out", 1.0 / ZOOM_STEP), ("+", "editor-zoom-in", ZOOM_STEP)];
    for (index, (sign, name, factor)) in buttons.into_iter().enumerate() {
        let corner = zooms.min + vec2(index as f32 * ROW, 0.0);
        let area = Rect::from_min_size(corner, vec2(TOUCH_TARGET, TOUCH_TARGET));
        if buttons::is_clicked(ui, pen, area, sign, name) {
            viewport.zoom_by(factor, vec2(0.0, 0.0));
        }
    }
    viewport.show(ui, pen, space, canvas, active);
}

/// Returns its lower edge. A narrow window has half as many buttons in a row.
fn toolbar(ui: &Ui, pen: &mut Pen, window: Rect, canvas: &Canvas) -> f32 {
    let rows_each = if window.width() < WIDE_TOOLBAR { 2 } else { 1 };
    let bottom = window.top() + 2.0 * rows_each as f32 * ROW + 8.0;
    ui.painter().rect_filled(window.with_max_y(bottom), 0, colour(pen.theme.panel));
    let slot = |first_row: usize, index: usize, count: usize| {
        let columns = count.div_ceil(rows_each);
        let pitch = vec2((window.width() - 8.0) / columns as f32, ROW);
        let place = vec2((index % columns) as f32, (first_row + index / columns) as f32);
        Rect::from_min_size(window.min + vec2(8.0, 8.0) + place * pitch, pitch - vec2(8.0, 8.0))
    };
    for (index, tool) in canvas.tools.iter().enumerate() {
        let area = slot(0, index, canvas.tools.len());
        buttons::button(ui, pen, area, Id::unique(("edit", index)), tool, tool.chosen);
    }
    for (index, property) in canvas.properties.iter().enumerate() {
        let area = slot(rows_each, index, canvas.properties.len());
        buttons::drop_down(ui, pen, area, &property.label, property);
    }
    bottom
}
