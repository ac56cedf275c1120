//! The buttons of the pause and end panels: large ones, and chips that stand side by side.

use std::ops::Range;

use eframe::egui::{Align2, Rect, Ui, vec2};
use tanchishe_app::{Page, Rgb};
use tanchishe_drawing::icons;

use super::{CardColours, colours, interact};
use crate::buttons::{colour_of, neutral, raised};
use crate::paint;
use crate::widgets::{Pen, TextStyle, bold, plain};

pub const GAP: f32 = 8.0;

pub fn chip_style(ink: Rgb) -> TextStyle {
    bold(14.0, ink)
}

/// The first is the main one.
pub fn large(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, index: usize) {
    let area = area.shrink2(vec2(GAP / 2.0, GAP / 2.0));
    interact(ui, pen, area, page, index);
    let control = &page.controls[index];
    let CardColours { paper, ink: text } = colours(pen, page);
    let (fill, ink) = match control.icon.and_then(colour_of) {
        _ if control.action.is_none() => (neutral(paper, text), text.toward(paper, 35)),
        Some(own) if pen.scene.world.is_some() => (own, Rgb::WHITE),
        _ if index == 0 => (pen.theme.accent, pen.theme.background),
        _ => (neutral(paper, text), text),
    };
    let top = raised(ui, pen, area, fill, index == page.focus);
    let key = pen.write(
        ui,
        top.right_center() - vec2(12.0, 0.0),
        Align2::RIGHT_CENTER,
        &control.value,
        plain(12.0, ink),
    );
    let style = bold(if index == 0 { 21.0 } else { 17.0 }, ink);
    let style = pen.fit(ui, &control.label, style, top.width() - 2.0 * key.width() - 32.0);
    let label = pen.write(ui, top.center(), Align2::CENTER_CENTER, &control.label, style);
    if let Some(icon) = control.icon {
        paint::drawing(ui.painter(), label.left_center() + vec2(-16.0, 1.0), 18.0, |sheet| {
            icons::draw(sheet, icon, ink, fill);
        });
    }
}

pub fn chips(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, indices: Range<usize>) {
    let CardColours { paper, ink } = colours(pen, page);
    let pitch = area.width() / indices.len() as f32;
    for (column, index) in indices.enumerate() {
        let corner = area.min + vec2(column as f32 * pitch, 0.0);
        let place = Rect::from_min_size(corner, vec2(pitch, area.height())).shrink(GAP / 2.0);
        interact(ui, pen, place, page, index);
        let top = raised(ui, pen, place, neutral(paper, ink), index == page.focus);
        let label = &page.controls[index].label;
        pen.write(
            ui,
            top.center(),
            Align2::CENTER_CENTER,
            label,
            pen.fit(ui, label, chip_style(ink), top.width() - 8.0),
        );
    }
}
