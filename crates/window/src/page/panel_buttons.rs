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

/// Each control's index, with its equal share of the area's width.
fn side_by_side(area: Rect, indices: Range<usize>) -> impl Iterator<Item = (usize, Rect)> {
    let size = vec2(area.width() / indices.len() as f32, area.height());
    indices.enumerate().map(move |(column, index)| {
        let corner = area.min + vec2(column as f32 * size.x, 0.0);
        (index, Rect::from_min_size(corner, size).shrink(GAP / 2.0))
    })
}

pub fn large_ones(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, indices: Range<usize>) {
    for (index, place) in side_by_side(area, indices) {
        large(ui, pen, place, page, index);
    }
}

/// The page's first is the main one.
fn large(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, index: usize) {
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
    let style = pen.fit(ui, &control.label, style, top.width() - 2.0 * key.width() - 60.0);
    let label = pen.write(ui, top.center(), Align2::CENTER_CENTER, &control.label, style);
    if let Some(icon) = control.icon {
        paint::drawing(ui.painter(), label.left_center() + vec2(-16.0, 1.0), 18.0, |sheet| {
            icons::draw(sheet, icon, ink, fill);
        });
    }
}

pub fn chips(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, indices: Range<usize>) {
    let CardColours { paper, ink } = colours(pen, page);
    for (index, place) in side_by_side(area, indices) {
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
