//! A page cut into the parts of a card, each with its height.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::{Galley, Ui};
use tanchishe_app::{Control, Entry, Fact, Form, Gauge, Page, PageKind};

use super::{ROW, colours, panel_buttons, rows, tiles};
use crate::stage::is_on_its_side;
use crate::widgets::{Pen, TOUCH_TARGET, bold, plain};

const FACT_ROW: f32 = 26.0;
/// Rows are squeezed to no less than this share of their height.
const TIGHTEST: f32 = 0.62;
/// A card wider than this has six tiles in a row, and any other three.
const WIDE_CARD: f32 = 560.0;
/// More than these get a wide card, with six in a row.
const FEW_TILES: usize = 9;

pub enum Part<'a> {
    Text(Arc<Galley>),
    Gap,
    Fact(&'a Fact),
    Entry(&'a Entry),
    Gauge(&'a Gauge),
    /// The page's picture and its calendar, or its QR code.
    Illustration,
    /// Of a table's columns.
    Headings,
    /// Of a group of controls.
    Heading(&'a Fact),
    /// One row of tiles.
    Grid {
        indices: Range<usize>,
        columns: usize,
    },
    /// One, or two side by side in a low window.
    PanelButtons(Range<usize>),
    Chips(Range<usize>),
    /// With the line about it, for a player who cannot hover.
    Control(usize, Option<Arc<Galley>>),
    /// Small buttons side by side, as a dialog has them.
    Buttons,
}

/// Parts with their heights, measured before anything is drawn so that the card can be placed.
pub type Parts<'a> = Vec<(Part<'a>, f32)>;

/// Brings the rows closer together if that saves scrolling.
pub fn squeeze(parts: &mut Parts, space: f32) {
    let is_row = |part: &Part| matches!(part, Part::Fact(_) | Part::Control(..));
    let all: f32 = parts.iter().map(|(_, height)| height).sum();
    let rows: f32 = parts.iter().filter(|(part, _)| is_row(part)).map(|(_, height)| height).sum();
    let scale = 1.0 - (all - space + 1.0) / rows;
    if (TIGHTEST..1.0).contains(&scale) {
        for (part, height) in parts {
            if is_row(part) {
                *height *= scale;
            }
        }
    }
}

pub fn wanted_width(ui: &Ui, pen: &Pen, page: &Page) -> f32 {
    let width = |text| pen.width(ui, text, bold(16.0, pen.theme.text));
    if !page.headings.is_empty() {
        return 620.0;
    }
    let rows =
        page.controls.iter().filter(|control| control.form == Form::Row && !page.kind.is_panel());
    let rows = rows.map(|control| width(&control.label) + width(&control.value) + 96.0);
    let has_details =
        pen.by_touch && page.controls.iter().any(|control| !control.detail.is_empty());
    let tiles = page.controls.iter().filter(|control| control.form == Form::Tile).count();
    let least = if tiles > FEW_TILES {
        790.0
    } else if tiles > 0 || page.preview.is_some() {
        430.0
    } else if page.kind == PageKind::Pause {
        // This is narrow enough to stand beside the head on a phone that lies on its side.
        240.0
    } else if page.kind == PageKind::End && is_on_its_side(ui.ctx().content_rect()) {
        520.0
    } else if page.kind == PageKind::End {
        350.0
    } else if has_details || !page.facts.is_empty() {
        520.0
    } else {
        330.0
    };
    rows.fold(least, f32::max)
}

pub fn measure<'a>(ui: &Ui, pen: &Pen, page: &'a Page, width: f32, titled: bool) -> Parts<'a> {
    let mut parts = if titled { title_parts(ui, pen, page, width) } else { Vec::new() };
    if page.preview.is_some() || page.qr.is_some() {
        parts.push((Part::Illustration, 168.0));
    }
    if let Some(gauge) = &page.gauge {
        parts.push((Part::Gauge(gauge), 44.0));
    }
    for fact in &page.facts {
        parts.push((Part::Fact(fact), FACT_ROW));
    }
    if !page.facts.is_empty() {
        parts.push((Part::Gap, 10.0));
    }
    if let Some(entry) = &page.entry {
        let error = entry.error.as_deref().unwrap_or("");
        let error = pen.paragraph(ui, error, plain(14.0, pen.theme.warning), width);
        parts.push((Part::Entry(entry), row_height(pen)));
        parts.push((Part::Gap, 6.0));
        // The height is fixed, so that the card does not jump when an error appears.
        parts.push((Part::Text(error), 48.0));
        parts.push((Part::Buttons, row_height(pen)));
        return parts;
    }
    if !page.headings.is_empty() {
        parts.push((Part::Headings, FACT_ROW));
    }
    parts.extend(control_parts(ui, pen, page, width));
    parts
}

fn row_height(pen: &Pen) -> f32 {
    if pen.by_touch { TOUCH_TARGET } else { ROW }
}

/// The title, the headline and the paragraphs.
fn title_parts<'a>(ui: &Ui, pen: &Pen, page: &'a Page, width: f32) -> Parts<'a> {
    let ink = colours(pen, page).ink;
    let text = |text: &str, ink, gap: f32| {
        let paragraph = pen.paragraph(ui, text, ink, width);
        let height = paragraph.size().y + gap;
        (Part::Text(paragraph), height)
    };
    let mut parts = Vec::new();
    if page.stars.is_some() {
        // The stars reach down into the card.
        parts.push((Part::Gap, 18.0));
    }
    parts.push(text(&page.title, bold(26.0, ink), 4.0));
    if let Some(fact) = &page.headline {
        let line = format!("{} {}", fact.label, fact.value);
        parts.push(text(&line, bold(28.0, pen.theme.end_score), 2.0));
    }
    for paragraph in &page.paragraphs {
        parts.push(text(paragraph, plain(15.0, ink), 4.0));
    }
    parts.push((Part::Gap, 6.0));
    parts
}

/// A part for each row of controls, and for each heading among them.
fn control_parts<'a>(ui: &Ui, pen: &Pen, page: &'a Page, width: f32) -> Parts<'a> {
    let ink = colours(pen, page).ink;
    let mut parts = Vec::new();
    let mut index = 0;
    while let Some(control) = page.controls.get(index) {
        if let Some(heading) = &control.heading {
            parts.push((Part::Heading(heading), 32.0));
        }
        let like_it = 1 + page.controls[index + 1..]
            .iter()
            .take_while(|next| next.form == control.form && next.heading.is_none())
            .count();
        let mut count = 1;
        parts.push(match control.form {
            Form::Row if page.kind.is_panel() => {
                if page.kind == PageKind::End && is_on_its_side(ui.ctx().content_rect()) {
                    count = like_it.min(2);
                }
                let extra = if index == 0 { 12.0 } else { 4.0 };
                (
                    Part::PanelButtons(index..index + count),
                    row_height(pen) + panel_buttons::GAP + extra,
                )
            }
            Form::Row => {
                let space = width - rows::indent(page) - 10.0;
                let detail = (pen.by_touch && !control.detail.is_empty())
                    .then(|| pen.left_aligned(ui, &control.detail, plain(12.0, ink), space));
                let height =
                    row_height(pen) + detail.as_ref().map_or(0.0, |detail| detail.size().y);
                (Part::Control(index, detail), height)
            }
            Form::Tile => {
                let columns = if width > WIDE_CARD { 6 } else { 3 };
                count = like_it.min(columns);
                (
                    Part::Grid { indices: index..index + count, columns },
                    tiles::height(page, width / columns as f32),
                )
            }
            Form::Chip => {
                count = chips_in_a_row(ui, pen, &page.controls[index..index + like_it], width);
                (Part::Chips(index..index + count), row_height(pen) + panel_buttons::GAP)
            }
        });
        index += count;
    }
    parts
}

/// As many of the first chips as fit side by side, in equal shares of the width.
fn chips_in_a_row(ui: &Ui, pen: &Pen, chips: &[Control], width: f32) -> usize {
    let width_of = |chip: &Control| {
        pen.width(ui, &chip.label, panel_buttons::chip_style(pen.theme.text)) + 14.0
    };
    let fit =
        |&count: &usize| chips[..count].iter().all(|chip| width_of(chip) <= width / count as f32);
    (2..=chips.len().min(4)).rfind(fit).unwrap_or(chips.len().min(2))
}

/// Whether the line about the control in focus stands at the card's foot. For a finger, a row has
/// its line under it, but a tile has no space for that.
pub fn has_foot(pen: &Pen, page: &Page) -> bool {
    let needs_it = |control: &Control| {
        !control.detail.is_empty() && (!pen.by_touch || control.form == Form::Tile)
    };
    page.controls.iter().any(needs_it)
}
