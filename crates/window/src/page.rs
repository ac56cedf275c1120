//! A page as a card: a menu, a drop-down list, a dialog, or the pause or end panel.

use std::sync::Arc;

use eframe::egui::style::{ScrollAnimation, ScrollStyle};
use eframe::egui::{
    Align2, Color32, Frame, Galley, Id, Margin, Pos2, Rect, ScrollArea, Sense, Shadow, StrokeKind,
    TextEdit, Ui, UiBuilder, Vec2, pos2, vec2,
};
use tanchishe_app::{Action, Control, Entry, Fact, Page, PageKind, Rgb};

use crate::buttons;
use crate::widgets::{Ink, Pen, ROUNDING, announce, bold, colour, place, plain};

const PADDING: f32 = 16.0;
const ROW: f32 = 38.0;
const FACT_ROW: f32 = 26.0;
const TIGHTEST: f32 = 0.62;

#[derive(Clone, Copy)]
pub enum Spot {
    Centre,
    /// Dropped from a button of the bar.
    Under(Rect),
    /// Clear of the head, so that the player can see what happened.
    AwayFrom(Pos2),
}

enum Part<'a> {
    Text(Arc<Galley>),
    Gap,
    Fact(&'a Fact),
    Entry(&'a Entry),
    Headings,
    Control(usize),
    /// Small buttons side by side, as a dialog has them.
    Buttons,
}

/// Parts with their heights, measured before anything is drawn so that the card can be placed.
type Parts<'a> = Vec<(Part<'a>, f32)>;

pub fn show(ui: &mut Ui, pen: &mut Pen, room: Rect, page: &Page, spot: Spot, over_board: bool) {
    if over_board {
        let shade = Color32::from_black_alpha(if page.kind == PageKind::End { 30 } else { 90 });
        ui.painter().rect_filled(room, 0, shade);
    }
    let closes = !page.kind.is_panel() && page.entry.is_none();
    let backdrop = ui.interact(
        room,
        Id::unique("backdrop"),
        if closes { Sense::CLICK } else { Sense::hover() },
    );
    let titled = !matches!(spot, Spot::Under(_));
    let card = card(ui, pen, room, page, spot, titled);
    if backdrop.clicked() && backdrop.interact_pointer_pos().is_some_and(|at| !card.contains(at)) {
        pen.actions.push(Action::Back);
    }
}

/// Without `titled`, the page's title and paragraphs are left to the caller.
pub fn card(ui: &mut Ui, pen: &mut Pen, room: Rect, page: &Page, spot: Spot, titled: bool) -> Rect {
    let room = room.shrink(8.0);
    let width = wanted_width(ui, pen, page).min(room.width());
    let mut parts = measure(ui, pen, page, width - 2.0 * PADDING, titled);
    let height = squeeze(&mut parts, room.height() - 2.0 * PADDING) + 2.0 * PADDING;
    let size = vec2(width, height.min(room.height()));
    let centred = Rect::from_center_size(room.center(), size);
    let wanted = match spot {
        Spot::Under(button) => Rect::from_min_size(button.left_bottom(), size),
        Spot::AwayFrom(head) if centred.expand(60.0).contains(head) => {
            let side = if head.y > room.center().y { -1.0 } else { 1.0 };
            Rect::from_center_size(
                pos2(room.center().x, head.y + side * (size.y / 2.0 + 60.0)),
                size,
            )
        }
        _ => centred,
    };
    let area = Rect::from_min_size(wanted.min.min(room.max - size).max(room.min), size);

    let shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(80) };
    ui.painter().add(shadow.as_shape(area, 16));
    let (paper, ink) = colours(pen, page);
    let outline = (1.0, colour(paper.toward(ink, 16)));
    ui.painter().rect(area, 16, colour(paper), outline, StrokeKind::Inside);

    // The scroll bar lies in the padding, and always shows that there is more.
    let inside = area.shrink(PADDING).with_max_x(area.right() - 3.0);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(inside));
    inner.spacing_mut().scroll = ScrollStyle { bar_width: 4.0, ..ScrollStyle::solid() };
    inner.visuals_mut().extreme_bg_color = colour(paper);
    inner.visuals_mut().widgets.inactive.bg_fill = colour(paper.toward(ink, 45));
    inner.spacing_mut().item_spacing = Vec2::ZERO;
    ScrollArea::vertical().id_salt(&page.title).animated(false).show(&mut inner, |ui| {
        for (part, height) in parts {
            let (_, area) = ui.allocate_space(vec2(width - 2.0 * PADDING, height));
            match part {
                Part::Text(paragraph) => place(ui, area, paragraph),
                Part::Gap => {}
                Part::Fact(fact) => fact_row(ui, pen, area, fact),
                Part::Entry(entry) => text_field(ui, pen, area, entry, &page.title),
                Part::Headings => {
                    table_row(ui, pen, area, &page.headings, plain(13.0, pen.theme.muted))
                }
                Part::Control(index) => control_row(ui, pen, area, page, index),
                Part::Buttons => button_row(ui, pen, area, &page.controls),
            }
        }
    });
    area
}

/// Brings the rows closer together if that saves scrolling. Returns the height of it all.
fn squeeze(parts: &mut Parts, room: f32) -> f32 {
    let is_row = |part: &Part| matches!(part, Part::Fact(_) | Part::Control(_));
    let all: f32 = parts.iter().map(|(_, height)| height).sum();
    let rows: f32 = parts.iter().filter(|(part, _)| is_row(part)).map(|(_, height)| height).sum();
    let scale = 1.0 - (all - room + 1.0) / rows;
    if !(TIGHTEST..1.0).contains(&scale) {
        return all;
    }
    parts.iter_mut().filter(|(part, _)| is_row(part)).for_each(|(_, height)| *height *= scale);
    room
}

/// The card's paper and ink.
fn colours(pen: &Pen, page: &Page) -> (Rgb, Rgb) {
    match page.kind {
        PageKind::End => (pen.theme.end_panel, pen.theme.end_text),
        _ => (pen.theme.panel, pen.theme.text),
    }
}

fn wanted_width(ui: &Ui, pen: &Pen, page: &Page) -> f32 {
    let width = |text| pen.width(ui, text, bold(16.0, pen.theme.text));
    if !page.headings.is_empty() {
        return 620.0;
    }
    let rows =
        page.controls.iter().map(|control| width(&control.label) + width(&control.value) + 96.0);
    rows.fold(if page.facts.is_empty() { 330.0 } else { 520.0 }, f32::max)
}

fn measure<'a>(ui: &Ui, pen: &Pen, page: &'a Page, width: f32, titled: bool) -> Parts<'a> {
    let theme = pen.theme;
    let (_, ink) = colours(pen, page);
    let text = |text: &str, ink, gap: f32| {
        let paragraph = pen.paragraph(ui, text, ink, width);
        let height = paragraph.size().y + gap;
        (Part::Text(paragraph), height)
    };
    let mut parts = Vec::new();
    if titled {
        parts.push(text(&page.title, bold(24.0, ink), 8.0));
        let headline = page.headline.iter().map(|fact| format!("{} {}", fact.label, fact.value));
        parts.extend(headline.map(|line| text(&line, bold(32.0, theme.end_score), 4.0)));
        parts.extend(
            page.paragraphs.iter().map(|paragraph| text(paragraph, plain(15.0, ink), 10.0)),
        );
    }
    parts.extend(page.facts.iter().map(|fact| (Part::Fact(fact), FACT_ROW)));
    parts.extend(page.facts.first().map(|_| (Part::Gap, 10.0)));
    if let Some(entry) = &page.entry {
        parts.extend([(Part::Entry(entry), ROW), (Part::Gap, 6.0)]);
        parts.push((
            text(entry.error.as_deref().unwrap_or(""), plain(14.0, theme.warning), 0.0).0,
            48.0,
        ));
        parts.push((Part::Buttons, ROW));
        return parts;
    }
    parts.extend(page.headings.first().map(|_| (Part::Headings, FACT_ROW)));
    parts.extend((0..page.controls.len()).map(|index| (Part::Control(index), ROW)));
    if page.controls.iter().any(|control| !control.detail.is_empty()) {
        // A fixed height, so that the card does not jump as the focus moves.
        let (detail, _) = text(&page.controls[page.focus].detail, plain(13.0, theme.muted), 0.0);
        parts.extend([(Part::Gap, 8.0), (detail, 38.0)]);
    }
    parts
}

fn fact_row(ui: &Ui, pen: &Pen, area: Rect, fact: &Fact) {
    let at = |offset| area.center() + vec2(offset - 0.08 * area.width(), 0.0);
    let label = pen.fit(ui, &fact.label, bold(14.0, pen.theme.best), at(-10.0).x - area.left());
    let value = pen.fit(ui, &fact.value, plain(14.0, pen.theme.text), area.right() - at(10.0).x);
    pen.write(ui, at(-10.0), Align2::RIGHT_CENTER, &fact.label, label);
    pen.write(ui, at(10.0), Align2::LEFT_CENTER, &fact.value, value);
    announce(ui, area, &format!("{} {}", fact.label, fact.value));
}

fn control_row(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, index: usize) {
    let (theme, control) = (pen.theme, &page.controls[index]);
    let id = Id::unique(("control", &page.title, index));
    let response = pen.interact(ui, area, id, control, Sense::click());
    let focused = index == page.focus;
    if focused && !response.has_focus() {
        response.request_focus();
        // A page with one control is there to be read, from its top.
        if page.controls.len() > 1 {
            ui.scroll_to_rect_animation(area.expand(ROW), None, ScrollAnimation::none());
        }
    } else if !focused
        && response.hovered()
        && ui.input(|input| input.pointer.delta() != Vec2::ZERO && !input.any_touches())
    {
        pen.actions.insert(0, Action::Focus(index));
    }

    let (paper, text) = colours(pen, page);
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
    if control.chosen {
        let dot = if focused { theme.background } else { theme.accent };
        ui.painter().circle_filled(area.left_center() + vec2(15.0, 0.0), 4.0, colour(dot));
    }
    if !control.cells.is_empty() {
        return table_row(ui, pen, area, &control.cells, label);
    }
    let is_legible =
        control.fallback.is_empty() || pen.legible(ui, &control.label) == control.label;
    let name = if is_legible { &control.label } else { &control.fallback };
    let indent = if page.controls.iter().any(|control| control.chosen) { 28.0 } else { 14.0 };
    let room = area.width() - indent - 24.0;
    let value = pen.fit(ui, &control.value, plain(14.0, value), room / 2.0);
    let end = area.right_center() - vec2(14.0, 0.0);
    let taken = pen.write(ui, end, Align2::RIGHT_CENTER, &control.value, value).width();
    let label = pen.fit(ui, name, label, room - taken);
    pen.write(ui, area.left_center() + vec2(indent, 0.0), Align2::LEFT_CENTER, name, label);
}

/// Each cell ends at a fixed share of the width. A narrow card leaves the last one out.
fn table_row(ui: &Ui, pen: &Pen, area: Rect, cells: &[String], ink: Ink) {
    let ends: &[f32] = if area.width() > 500.0 {
        &[0.08, 0.21, 0.34, 0.46, 0.67, 0.98]
    } else {
        &[0.1, 0.28, 0.47, 0.66, 0.97]
    };
    for (cell, &end) in cells.iter().zip(ends) {
        pen.write(ui, area.lerp_inside(vec2(end, 0.5)), Align2::RIGHT_CENTER, cell, ink);
    }
}

fn button_row(ui: &Ui, pen: &mut Pen, area: Rect, controls: &[Control]) {
    let pitch = (area.width() + 8.0) / controls.len() as f32;
    for (index, control) in controls.iter().enumerate() {
        let corner = area.min + vec2(index as f32 * pitch, 0.0);
        let area = Rect::from_min_size(corner, vec2(pitch - 8.0, area.height()));
        buttons::button(ui, pen, area, Id::unique(("button", index)), control, index == 0);
    }
}

/// The only widget that switches the input method on.
fn text_field(ui: &mut Ui, pen: &mut Pen, area: Rect, entry: &Entry, name: &str) {
    let theme = pen.theme;
    ui.visuals_mut().text_cursor.blink = false;
    ui.visuals_mut().text_cursor.stroke.color = colour(theme.accent);
    let frame = Frame::new().fill(colour(theme.background)).stroke((1.5, colour(theme.accent)));
    let mut text = entry.text.clone();
    let field = TextEdit::singleline(&mut text)
        .id(Id::unique("entry"))
        .font(pen.font(plain(17.0, theme.text)))
        .text_color(colour(theme.text))
        .frame(frame.corner_radius(ROUNDING).inner_margin(Margin::symmetric(12, 5)));
    let response = ui.place(area, field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    if !response.has_focus() {
        response.request_focus();
    }
    if text != entry.text {
        pen.actions.insert(0, Action::Type(text));
    }
}
