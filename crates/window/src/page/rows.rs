//! The rows that a card is made of.

use std::sync::Arc;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::text_edit::TextEditState;
use eframe::egui::{Align2, Frame, Galley, Id, Margin, Rect, Sense, TextEdit, Ui, Vec2, vec2};
use tanchishe_app::{
    AppRequest, Control, Entry, Fact, Form, Gauge, MenuAction, Page, PageKind, Rgb, Spot,
};
use tanchishe_text::msg;

use super::{CardColours, ROW, colours};
use crate::buttons;
use crate::widgets::{Pen, ROUNDING, TOUCH_TARGET, TextStyle, announce, bold, colour, plain};

const PRESETS_WIDTH: f32 = 196.0;
/// So much of the map is kept in view around the stop in focus.
const MAP_MARGIN: f32 = 130.0;
/// A table up to this width leaves its last column out.
const NARROW_TABLE: f32 = 500.0;

/// How far in a control's label begins. It leaves space for the dot of a choice.
pub fn indent(page: &Page) -> f32 {
    let has_dot = |control: &Control| control.chosen && control.form == Form::Row;
    if page.controls.iter().any(has_dot) { 28.0 } else { 14.0 }
}

pub fn fact_row(ui: &Ui, pen: &Pen, area: Rect, fact: &Fact) {
    let at = |offset| area.center() + vec2(offset - 0.08 * area.width(), 0.0);
    let label = pen.fit(ui, &fact.label, bold(14.0, pen.theme.best), at(-10.0).x - area.left());
    let value = pen.fit(ui, &fact.value, plain(14.0, pen.theme.text), area.right() - at(10.0).x);
    pen.write(ui, at(-10.0), Align2::RIGHT_CENTER, &fact.label, label);
    pen.write(ui, at(10.0), Align2::LEFT_CENTER, &fact.value, value);
    announce(ui, area, &format!("{} {}", fact.label, fact.value));
}

pub fn gauge_row(ui: &Ui, pen: &Pen, area: Rect, Gauge { percent, label }: &Gauge) {
    const NEARLY_FULL: u8 = 90;
    let track = Rect::from_min_size(area.min + vec2(8.0, 4.0), vec2(area.width() - 16.0, 8.0));
    let filled = (track.width() * f32::from(*percent) / 100.0).max(track.height());
    let ink = if *percent >= NEARLY_FULL { pen.theme.warning } else { pen.theme.accent };
    ui.painter().rect_filled(track, 4, colour(pen.theme.panel.toward(pen.theme.text, 16)));
    ui.painter().rect_filled(track.with_max_x(track.left() + filled), 4, colour(ink));
    let under = track.center_bottom() + vec2(0.0, 4.0);
    pen.write(ui, under, Align2::CENTER_TOP, label, plain(13.0, pen.theme.muted));
    announce(ui, area, label);
}

pub fn heading_row(ui: &Ui, pen: &Pen, area: Rect, Fact { label, value }: &Fact) {
    let area = area.shrink(4.0);
    let taken =
        pen.write(ui, area.left_bottom(), Align2::LEFT_BOTTOM, label, bold(15.0, pen.theme.best));
    let ink = pen.fit(ui, value, plain(13.0, pen.theme.muted), area.width() - taken.width() - 8.0);
    pen.write(ui, area.right_bottom(), Align2::RIGHT_BOTTOM, value, ink);
    announce(ui, area, &format!("{label} {value}"));
}

/// Makes `area` act as one of the page's controls, which takes the focus from a pointer or a finger.
pub fn interact(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, index: usize) {
    let control = &page.controls[index];
    let id = Id::unique(("control", &page.title, index));
    let response = pen.interact(ui, area, id, control, Sense::click());
    pen.spots.resize(page.controls.len(), Spot::default());
    pen.spots[index] = Spot { row: area.center().y as i32, x: area.left() };
    let focused = index == page.focus;
    let is_pointed_at = response.hovered()
        && ui.input(|input| input.pointer.delta() != Vec2::ZERO && !input.any_touches());
    if focused && !response.has_focus() {
        response.request_focus();
        // A page with one control is there to be read, from its top.
        if page.controls.len() > 1 {
            let margin = if page.kind == PageKind::Map { MAP_MARGIN } else { ROW };
            ui.scroll_to_rect_animation(area.expand(margin), None, ScrollAnimation::none());
        }
    } else if !focused && (is_pointed_at || (response.clicked() && control.form == Form::Tile)) {
        pen.actions.insert(0, AppRequest::Focus(index).into());
    }
}

pub fn legible_label<'a>(ui: &Ui, pen: &Pen, control: &'a Control) -> &'a str {
    let is_legible =
        control.fallback.is_empty() || pen.legible(ui, &control.label) == control.label;
    if is_legible { &control.label } else { &control.fallback }
}

/// The value, between two arrows that change it.
fn presets_row(ui: &Ui, pen: &mut Pen, area: Rect, control: &Control, ink: Rgb) {
    let sides = [(-1.0, "step-less"), (1.0, "step-more")];
    let actions: &[_] = match &control.steps {
        Some(steps) => steps.as_slice(),
        None => &[],
    };
    for ((side, name), action) in sides.into_iter().zip(actions) {
        let centre = area.center() + vec2(side * (area.width() - TOUCH_TARGET) / 2.0, 0.0);
        let label = pen.lang.say(&msg!(name, what = &control.label));
        let arrow = Control {
            label,
            value: String::new(),
            action: Some(action.clone()),
            ..control.clone()
        };
        let target = Rect::from_center_size(centre, vec2(TOUCH_TARGET, area.height()));
        pen.interact(ui, target, Id::unique(&arrow.label), &arrow, Sense::CLICK);
        let chevron =
            [(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)].map(|(x, y)| centre + vec2(side * x, y));
        ui.painter().line(chevron.into(), (2.0, colour(ink)));
    }
    let ink =
        pen.fit(ui, &control.value, plain(14.0, ink), area.width() - 2.0 * TOUCH_TARGET + 12.0);
    pen.write(ui, area.center(), Align2::CENTER_CENTER, &control.value, ink);
}

/// `detail` goes under the label.
pub fn control_row(
    ui: &mut Ui,
    pen: &mut Pen,
    area: Rect,
    page: &Page,
    index: usize,
    detail: Option<Arc<Galley>>,
) {
    let theme = pen.theme;
    let control = &page.controls[index];
    let focused = index == page.focus;
    let presets = control.steps.is_some().then(|| area.with_min_x(area.right() - PRESETS_WIDTH));
    interact(
        ui,
        pen,
        presets.map_or(area, |all| all.shrink2(vec2(TOUCH_TARGET, 0.0))),
        page,
        index,
    );

    let CardColours { paper, ink: text } = colours(pen, page);
    let quiet = text.toward(paper, 35);
    let (label, value) = match control.action {
        Some(_) if focused => (bold(16.0, theme.background), theme.background),
        Some(_) => (plain(16.0, text), quiet),
        None => (plain(16.0, quiet), quiet),
    };
    if focused {
        let fill = if control.action.is_some() { theme.accent } else { paper.toward(text, 10) };
        ui.painter().rect_filled(area.shrink2(vec2(0.0, 1.0)), ROUNDING, colour(fill));
    }
    let indent = indent(page);
    let mut area = area;
    if let Some(detail) = detail {
        area.max.y -= detail.size().y;
        let corner = area.left_bottom() + vec2(indent, -7.0);
        announce(ui, Rect::from_min_size(corner, detail.size()), detail.text());
        ui.painter().galley_with_override_text_color(corner, detail, colour(value));
    }
    if control.chosen {
        let dot = if focused { theme.background } else { theme.accent };
        ui.painter().circle_filled(area.left_center() + vec2(15.0, 0.0), 4.0, colour(dot));
    }
    if !control.cells.is_empty() {
        table_row(ui, pen, area, &control.cells, label);
        return;
    }
    let name = legible_label(ui, pen, control);
    let space = area.width() - indent - 24.0;
    let taken = if let Some(presets) = presets {
        presets_row(ui, pen, presets, control, if focused { value } else { text });
        PRESETS_WIDTH - 24.0
    } else {
        let value = pen.fit(ui, &control.value, plain(14.0, value), space / 2.0);
        let end = area.right_center() - vec2(14.0, 0.0);
        pen.write(ui, end, Align2::RIGHT_CENTER, &control.value, value).width()
    };
    let label = pen.fit(ui, name, label, space - taken);
    pen.write(ui, area.left_center() + vec2(indent, 0.0), Align2::LEFT_CENTER, name, label);
}

/// Each cell ends at a fixed share of the width. A narrow card leaves the last one out.
pub fn table_row(ui: &Ui, pen: &Pen, area: Rect, cells: &[String], ink: TextStyle) {
    let ends: &[f32] = if area.width() > NARROW_TABLE {
        &[0.08, 0.21, 0.34, 0.46, 0.67, 0.98]
    } else {
        &[0.1, 0.28, 0.47, 0.66, 0.97]
    };
    for (cell, &end) in cells.iter().zip(ends) {
        pen.write(ui, area.lerp_inside(vec2(end, 0.5)), Align2::RIGHT_CENTER, cell, ink);
    }
}

pub fn button_row(ui: &Ui, pen: &mut Pen, area: Rect, controls: &[Control]) {
    let pitch = (area.width() + 8.0) / controls.len() as f32;
    for (index, control) in controls.iter().enumerate() {
        let corner = area.min + vec2(index as f32 * pitch, 0.0);
        let area = Rect::from_min_size(corner, vec2(pitch - 8.0, area.height()));
        buttons::button(ui, pen, area, Id::unique(("button", index)), control, index == 0);
    }
}

/// The only widget that switches the input method on.
pub fn text_field(ui: &mut Ui, pen: &mut Pen, area: Rect, entry: &Entry, name: &str) {
    let theme = pen.theme;
    ui.visuals_mut().text_cursor.blink = false;
    ui.visuals_mut().text_cursor.stroke.color = colour(theme.accent);
    let frame = Frame::new().fill(colour(theme.background)).stroke((1.5, colour(theme.accent)));
    let id = Id::unique("entry");
    let had_focus = ui.memory(|memory| memory.has_focus(id));
    if !had_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    if entry.selected && !had_focus {
        let mut state = TextEditState::default();
        let end = CCursor::new(entry.text.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
        state.store(ui.ctx(), id);
    }
    ui.visuals_mut().selection.bg_fill = colour(theme.accent);
    ui.visuals_mut().selection.stroke.color = colour(theme.background);
    let mut text = entry.text.clone();
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .font(pen.font(plain(17.0, theme.text)))
        .text_color(colour(theme.text))
        .frame(frame.corner_radius(ROUNDING).inner_margin(Margin::symmetric(12, 5)));
    let response = ui.place(area, field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    if text != entry.text {
        pen.actions.insert(0, MenuAction::Type(text).into());
    }
}
