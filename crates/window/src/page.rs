//! A page as a card: a menu, a drop-down list, a dialog, or the pause or end panel.

mod rows;

use std::sync::Arc;

use eframe::egui::scroll_area::{DragScroll, ScrollSource};
use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Galley, Id, Pos2, Rect, ScrollArea, Sense, Shadow, StrokeKind, Ui, UiBuilder, Vec2,
    pos2, vec2,
};
use tanchishe_app::{Action, Entry, Fact, Page, PageKind, Rgb};

use self::rows::{button_row, control_row, fact_row, table_row, text_field};
use crate::widgets::{FINGER, Pen, bold, colour, place, plain};

const PADDING: f32 = 16.0;
const ROW: f32 = 38.0;
const FACT_ROW: f32 = 26.0;
const TIGHTEST: f32 = 0.62;
/// Between a panel and the head.
const CLEARANCE: f32 = 60.0;

#[derive(Clone, Copy)]
pub enum Spot {
    Centre,
    /// Dropped from a button of the bar.
    Under(Rect),
    /// Clear of the head, so that the player can see what happened.
    AwayFrom(Pos2),
}

impl Spot {
    fn area(self, size: Vec2, room: Rect) -> Rect {
        let inside =
            |corner: Pos2| Rect::from_min_size(corner.min(room.max - size).max(room.min), size);
        let centred = Rect::from_center_size(room.center(), size);
        let head = match self {
            Self::Centre => return centred,
            Self::Under(button) => return inside(button.left_bottom()),
            Self::AwayFrom(head) => head,
        };
        let (before, after) = (head - size - Vec2::splat(CLEARANCE), head + Vec2::splat(CLEARANCE));
        let Pos2 { x, y } = centred.min;
        let corners =
            [pos2(x, y), pos2(x, before.y), pos2(x, after.y), pos2(before.x, y), pos2(after.x, y)];
        let areas = corners.map(inside);
        let clearance = |area: &Rect| area.signed_distance_to_pos(head).min(CLEARANCE - 1.0);
        // Of those that are clear of it, the first.
        areas
            .into_iter()
            .rev()
            .max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
            .unwrap_or(centred)
    }
}

enum Part<'a> {
    Text(Arc<Galley>),
    Gap,
    Fact(&'a Fact),
    Entry(&'a Entry),
    Headings,
    /// With the line about it, for a player who cannot hover.
    Control(usize, Option<Arc<Galley>>),
    /// Small buttons side by side, as a dialog has them.
    Buttons,
}

/// Parts with their heights, measured before anything is drawn so that the card can be placed.
type Parts<'a> = Vec<(Part<'a>, f32)>;

pub fn show(ui: &mut Ui, pen: &mut Pen, room: Rect, page: &Page, spot: Spot, over_board: bool) {
    if over_board {
        let shade = Color32::from_black_alpha(if page.kind.is_panel() { 30 } else { 90 });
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
    if !pen.by_touch {
        squeeze(&mut parts, room.height() - 2.0 * PADDING);
    }
    let height = parts.iter().map(|(_, height)| height).sum::<f32>() + 2.0 * PADDING;
    let size = vec2(width, height.min(room.height()));
    let area = spot.area(size, room);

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
    // egui would wait until it has seen a touch, and so miss the first drag.
    let drag = if pen.by_touch { DragScroll::Always } else { DragScroll::OnTouch };
    let scroll = ScrollArea::vertical().scroll_source(ScrollSource { drag, ..Default::default() });
    scroll.id_salt(&page.title).animated(false).show(&mut inner, |ui| {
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
                Part::Control(index, detail) => control_row(ui, pen, area, page, index, detail),
                Part::Buttons => button_row(ui, pen, area, &page.controls),
            }
        }
    });
    area
}

/// Brings the rows closer together if that saves scrolling.
fn squeeze(parts: &mut Parts, room: f32) {
    let is_row = |part: &Part| matches!(part, Part::Fact(_) | Part::Control(..));
    let all: f32 = parts.iter().map(|(_, height)| height).sum();
    let rows: f32 = parts.iter().filter(|(part, _)| is_row(part)).map(|(_, height)| height).sum();
    let scale = 1.0 - (all - room + 1.0) / rows;
    if (TIGHTEST..1.0).contains(&scale) {
        parts.iter_mut().filter(|(part, _)| is_row(part)).for_each(|(_, height)| *height *= scale);
    }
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
    let has_details = pen.by_touch && page.controls.iter().any(|it| !it.detail.is_empty());
    let least = match page.kind {
        // Narrow enough to stand beside the head on a phone that lies on its side.
        PageKind::Pause => 200.0,
        _ if has_details || !page.facts.is_empty() => 520.0,
        _ => 330.0,
    };
    rows.fold(least, f32::max)
}

fn measure<'a>(ui: &Ui, pen: &Pen, page: &'a Page, width: f32, titled: bool) -> Parts<'a> {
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
        parts.extend(
            page.paragraphs.iter().map(|paragraph| text(paragraph, plain(15.0, ink), 10.0)),
        );
    }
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
    for (index, control) in page.controls.iter().enumerate() {
        let room = width - rows::indent(page) - 10.0;
        let detail = (pen.by_touch && !control.detail.is_empty())
            .then(|| pen.ragged(ui, &control.detail, plain(12.0, ink), room));
        let height = row + detail.as_ref().map_or(0.0, |detail| detail.size().y);
        parts.push((Part::Control(index, detail), height));
    }
    if !pen.by_touch && page.controls.iter().any(|control| !control.detail.is_empty()) {
        // A fixed height, so that the card does not jump as the focus moves.
        let (detail, _) = text(&page.controls[page.focus].detail, plain(13.0, theme.muted), 0.0);
        parts.extend([(Part::Gap, 8.0), (detail, 38.0)]);
    }
    parts
}
