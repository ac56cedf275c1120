//! A page cut into the parts of a card, each with its height.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::{Galley, Ui};
use tanchishe_app::{Control, Entry, Fact, Form, Gauge, Page, PageKind};

use super::{ROW, colours, rows, tiles};
use crate::widgets::{FINGER, Pen, bold, plain};

const FACT_ROW: f32 = 26.0;
const TIGHTEST: f32 = 0.62;
/// More than these get a wide card, with six in a row.
const FEW_TILES: usize = 9;

pub enum Part<'a> {
    Text(Arc<Galley>),
    Gap,
    Fact(&'a Fact),
    Entry(&'a Entry),
    Gauge(&'a Gauge),
    Stars(u8),
    /// The page's picture and its calendar, or its QR code.
    Illustration,
    /// Of a table's columns.
    Headings,
    /// Of a group of controls.
    Heading(&'a Fact),
    /// One row of tiles or of chips.
    Grid {
        indices: Range<usize>,
        columns: usize,
    },
    /// With the line about it, for a player who cannot hover.
    Control(usize, Option<Arc<Galley>>),
    /// Small buttons side by side, as a dialog has them.
    Buttons,
}

/// Parts with their heights, measured before anything is drawn so that the card can be placed.
pub type Parts<'a> = Vec<(Part<'a>, f32)>;

/// Brings the rows closer together if that saves scrolling.
pub fn squeeze(parts: &mut Parts, room: f32) {
    let is_row = |part: &Part| matches!(part, Part::Fact(_) | Part::Control(..));
    let all: f32 = parts.iter().map(|(_, height)| height).sum();
    let rows: f32 = parts.iter().filter(|(part, _)| is_row(part)).map(|(_, height)| height).sum();
    let scale = 1.0 - (all - room + 1.0) / rows;
    if (TIGHTEST..1.0).contains(&scale) {
        parts.iter_mut().filter(|(part, _)| is_row(part)).for_each(|(_, height)| *height *= scale);
    }
}

pub fn wanted_width(ui: &Ui, pen: &Pen, page: &Page) -> f32 {
    let width = |text| pen.width(ui, text, bold(16.0, pen.theme.text));
    if !page.headings.is_empty() {
        return 620.0;
    }
    let rows = page.controls.iter().filter(|control| control.form == Form::Row);
    let rows = rows.map(|control| width(&control.label) + width(&control.value) + 96.0);
    let has_details = pen.by_touch && page.controls.iter().any(|it| !it.detail.is_empty());
    let tiles = page.controls.iter().filter(|control| control.form == Form::Tile).count();
    let least = match page.kind {
        _ if tiles > FEW_TILES => 790.0,
        _ if tiles > 0 || page.preview.is_some() => 430.0,
        // Narrow enough to stand beside the head on a phone that lies on its side.
        PageKind::Pause => 200.0,
        _ if has_details || !page.facts.is_empty() => 520.0,
        _ => 330.0,
    };
    rows.fold(least, f32::max)
}

pub fn measure<'a>(ui: &Ui, pen: &mut Pen, page: &'a Page, width: f32, titled: bool) -> Parts<'a> {
    let theme = pen.theme;
    let (_, ink) = colours(pen, page);
    let text = |text: &str, ink, gap: f32| {
        let paragraph = pen.paragraph(ui, text, ink, width);
        let height = paragraph.size().y + gap;
        (Part::Text(paragraph), height)
    };
    let row = if pen.by_touch { FINGER } else { ROW };
    let mut parts = Vec::new();
    if titled {
        parts.push(text(&page.title, bold(24.0, ink), 8.0));
        let headline = page.headline.iter().map(|fact| format!("{} {}", fact.label, fact.value));
        parts.extend(headline.map(|line| text(&line, bold(32.0, theme.end_score), 4.0)));
        parts.extend(page.stars.map(|count| (Part::Stars(count), 44.0)));
        parts.extend(
            page.paragraphs.iter().map(|paragraph| text(paragraph, plain(15.0, ink), 10.0)),
        );
    }
    parts.extend(
        (page.preview.is_some() || page.qr.is_some()).then_some((Part::Illustration, 168.0)),
    );
    parts.extend(page.gauge.iter().map(|gauge| (Part::Gauge(gauge), 44.0)));
    parts.extend(page.facts.iter().map(|fact| (Part::Fact(fact), FACT_ROW)));
    parts.extend(page.facts.first().map(|_| (Part::Gap, 10.0)));
    if let Some(entry) = &page.entry {
        parts.extend([(Part::Entry(entry), row), (Part::Gap, 6.0)]);
        parts.push((
            text(entry.error.as_deref().unwrap_or(""), plain(14.0, theme.warning), 0.0).0,
            48.0,
        ));
        parts.push((Part::Buttons, row));
        return parts;
    }
    parts.extend(page.headings.first().map(|_| (Part::Headings, FACT_ROW)));
    let mut index = 0;
    while let Some(control) = page.controls.get(index) {
        parts.extend(control.heading.as_ref().map(|heading| (Part::Heading(heading), 32.0)));
        if control.form == Form::Row {
            let room = width - rows::indent(page) - 10.0;
            let detail = (pen.by_touch && !control.detail.is_empty())
                .then(|| pen.ragged(ui, &control.detail, plain(12.0, ink), room));
            let height = row + detail.as_ref().map_or(0.0, |detail| detail.size().y);
            parts.push((Part::Control(index, detail), height));
            index += 1;
            continue;
        }
        let columns = columns(ui, pen, page, control.form, width);
        let follows = |next: &&Control| next.form == control.form && next.heading.is_none();
        let count =
            1 + page.controls[index + 1..].iter().take(columns - 1).take_while(follows).count();
        let height = match control.form {
            Form::Tile => tiles::height(page, width / columns as f32),
            _ => row + tiles::GAP,
        };
        parts.push((Part::Grid { indices: index..index + count, columns }, height));
        index += count;
    }
    pen.columns = columns(ui, pen, page, Form::Tile, width);
    parts
}

fn columns(ui: &Ui, pen: &Pen, page: &Page, form: Form, width: f32) -> usize {
    if form == Form::Tile {
        return if width > 560.0 { 6 } else { 3 };
    }
    let chips = page.controls.iter().filter(|control| control.form == form);
    let widths = chips.map(|chip| pen.width(ui, &chip.label, plain(14.0, pen.theme.text)));
    ((width / (widths.fold(0.0, f32::max) + 14.0)) as usize).clamp(2, 4)
}

/// Whether the line about the control in focus stands at the card's foot. For a finger, a row has
/// its line under it, but a tile has no room for that.
pub fn has_foot(pen: &Pen, page: &Page) -> bool {
    let needs_it = |control: &Control| {
        let is_squeezed = control.form == Form::Tile && page.kind != PageKind::MainMenu;
        !control.detail.is_empty() && (!pen.by_touch || is_squeezed)
    };
    page.controls.iter().any(needs_it)
}
