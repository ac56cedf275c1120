//! A page as a card: a menu, a drop-down list, a dialog, or the pause or end panel.

mod calendar;
mod panel_buttons;
mod parts;
mod rows;
mod tiles;

use std::time::Duration;

use eframe::egui::scroll_area::{DragScroll, ScrollSource};
use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Id, Pos2, Rect, ScrollArea, Sense, Shadow, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2,
};
use tanchishe_app::{Action, Page, PageKind, Rgb};
use tanchishe_drawing::celebration;
use tanchishe_text::msg;

use self::parts::{Part, measure, squeeze, wanted_width};
use self::rows::{
    button_row, control_row, fact_row, gauge_row, heading_row, table_row, text_field,
};
pub use self::rows::{interact, legible_label};
use crate::buttons::neutral;
use crate::paint;
use crate::widgets::{Pen, announce, colour, place, plain};

const PADDING: f32 = 16.0;
const ROW: f32 = 38.0;
/// For the line about the control in focus. It is fixed, so that the card does not jump.
const FOOT: f32 = 40.0;
/// Between a panel and the head.
const CLEARANCE: f32 = 60.0;
const CARD_ROUNDING: f32 = 22.0;
/// The size of the middle star of a clear. The stars sit on the card's upper edge.
const STAR: f32 = 92.0;

#[derive(Clone, Copy)]
pub enum Placement {
    Centre,
    /// Dropped from a button of the bar.
    Under(Rect),
    /// Beside the board if there is room, and otherwise clear of the head, so that the player can see
    /// what happened.
    AwayFrom {
        head: Pos2,
        board: Rect,
    },
}

impl Placement {
    fn area(self, size: Vec2, space: Rect) -> Rect {
        let inside =
            |corner: Pos2| Rect::from_min_size(corner.min(space.max - size).max(space.min), size);
        let centred = Rect::from_center_size(space.center(), size);
        let head = match self {
            Self::Centre => return centred,
            Self::Under(button) => return inside(button.left_bottom()),
            Self::AwayFrom { board, .. } if board.right() + size.x <= space.right() => {
                return inside(pos2(board.right() + 16.0, centred.top()));
            }
            Self::AwayFrom { head, .. } => head,
        };
        let before = head - size - Vec2::splat(CLEARANCE);
        let after = head + Vec2::splat(CLEARANCE);
        let Pos2 { x, y } = centred.min;
        let corners =
            [pos2(x, y), pos2(x, before.y), pos2(x, after.y), pos2(before.x, y), pos2(after.x, y)];
        let areas = corners.map(inside);
        let clearance = |area: &Rect| area.signed_distance_to_pos(head).min(CLEARANCE - 1.0);
        // Take the first that is clear of the head, or else the furthest. `max_by` keeps the last of
        // equals, hence `rev`.
        areas
            .into_iter()
            .rev()
            .max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
            .unwrap_or(centred)
    }
}

/// Dims the board that a page lies over.
pub fn shade(ui: &Ui, space: Rect, page: &Page) {
    let opacity = if page.kind.is_panel() && page.stars.is_none() { 36 } else { 90 };
    ui.painter().rect_filled(space, 0, Color32::from_black_alpha(opacity));
}

/// `celebration` is the time since a clear's stars began to land, until they are at rest.
pub fn show(
    ui: &mut Ui,
    pen: &mut Pen,
    space: Rect,
    page: &Page,
    placement: Placement,
    celebration: Option<Duration>,
) {
    let closes = !page.kind.is_panel() && page.entry.is_none();
    let backdrop = ui.interact(
        space,
        Id::unique("backdrop"),
        if closes { Sense::CLICK } else { Sense::hover() },
    );
    let titled = !matches!(placement, Placement::Under(_));
    let star_size = if page.stars.is_some() { STAR.min(0.16 * space.height()) } else { 0.0 };
    let card =
        card(ui, pen, space.with_min_y(space.top() + 0.66 * star_size), page, placement, titled);
    if let Some(count) = page.stars {
        let CardColours { paper, ink } = colours(pen, page);
        let centre = card.center_top() - vec2(0.0, 0.2 * star_size);
        let unwon = neutral(paper, ink).toward(ink, 5);
        paint::drawing(ui.painter(), centre, star_size, |sheet| {
            celebration::stars(sheet, count, celebration, unwon);
        });
        let area = Rect::from_center_size(centre, Vec2::splat(star_size));
        announce(ui, area, &pen.lang.say(&msg!("level-stars", count = count, all = 3)));
    }
    if backdrop.clicked() && backdrop.interact_pointer_pos().is_some_and(|at| !card.contains(at)) {
        pen.actions.push(Action::Back);
    }
}

/// A list that drops from a button is not `titled`.
fn card(
    ui: &mut Ui,
    pen: &mut Pen,
    space: Rect,
    page: &Page,
    placement: Placement,
    titled: bool,
) -> Rect {
    let space = space.shrink(8.0);
    let width = wanted_width(ui, pen, page).min(space.width());
    let mut parts = measure(ui, pen, page, width - 2.0 * PADDING, titled);
    let foot = if parts::has_foot(pen, page) { FOOT } else { 0.0 };
    if !pen.by_touch {
        squeeze(&mut parts, space.height() - 2.0 * PADDING - foot);
    }
    let height = parts.iter().map(|(_, height)| height).sum::<f32>() + 2.0 * PADDING + foot;
    let size = vec2(width, height.min(space.height()));
    let area = placement.area(size, space);

    let shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(80) };
    ui.painter().add(shadow.as_shape(area, CARD_ROUNDING));
    let CardColours { paper, ink } = colours(pen, page);
    let outline = (1.0, colour(paper.toward(ink, 16)));
    ui.painter().rect(area, CARD_ROUNDING, colour(paper), outline, StrokeKind::Inside);

    let foot_area = area.with_min_y(area.bottom() - foot - 6.0);
    let mut foot_drag = Vec2::ZERO;
    if foot > 0.0 {
        let ink = plain(13.0, pen.theme.muted);
        let detail =
            pen.paragraph(ui, &page.controls[page.focus].detail, ink, width - 2.0 * PADDING);
        place(ui, foot_area, detail);
        // A thumb often starts its drag down here.
        foot_drag = ui.interact(foot_area, Id::unique("foot"), Sense::DRAG).drag_delta();
    }

    // The scroll bar lies in the padding, and always shows that there is more.
    let inside = area.shrink(PADDING).with_max_x(area.right() - 3.0);
    let inside = inside.with_max_y(inside.bottom() - foot);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(inside));
    inner.spacing_mut().scroll = ScrollStyle { bar_width: 4.0, ..ScrollStyle::solid() };
    inner.visuals_mut().extreme_bg_color = colour(paper);
    inner.visuals_mut().widgets.inactive.bg_fill = colour(paper.toward(ink, 45));
    inner.spacing_mut().item_spacing = Vec2::ZERO;
    // egui would wait until it has seen a touch, and so miss the first drag.
    let drag = if pen.by_touch { DragScroll::Always } else { DragScroll::OnTouch };
    let scroll = ScrollArea::vertical().scroll_source(ScrollSource { drag, ..Default::default() });
    scroll.id_salt(&page.title).animated(false).show(&mut inner, |ui| {
        if foot_drag.y != 0.0 {
            ui.scroll_with_delta(vec2(0.0, foot_drag.y));
        }
        for (part, height) in parts {
            let (_, area) = ui.allocate_space(vec2(width - 2.0 * PADDING, height));
            draw_part(ui, pen, area, page, part);
        }
    });
    area
}

fn draw_part(ui: &mut Ui, pen: &mut Pen, area: Rect, page: &Page, part: Part) {
    match part {
        Part::Text(paragraph) => place(ui, area, paragraph),
        Part::Gap => {}
        Part::Fact(fact) => fact_row(ui, pen, area, fact),
        Part::Gauge(gauge) => gauge_row(ui, pen, area, gauge),
        Part::Entry(entry) => text_field(ui, pen, area, entry, &page.title),
        Part::Headings => table_row(ui, pen, area, &page.headings, plain(13.0, pen.theme.muted)),
        Part::Control(index, detail) => control_row(ui, pen, area, page, index, detail),
        Part::PanelButtons(indices) => panel_buttons::large_ones(ui, pen, area, page, indices),
        Part::Chips(indices) => panel_buttons::chips(ui, pen, area, page, indices),
        Part::Illustration => calendar::illustration(ui, pen, area, page),
        Part::Heading(heading) => heading_row(ui, pen, area, heading),
        Part::Grid { indices, columns } => tiles::row(ui, pen, area, page, indices, columns),
        Part::Buttons => button_row(ui, pen, area, &page.controls),
    }
}

/// The colours of a card's background and of its text.
struct CardColours {
    paper: Rgb,
    ink: Rgb,
}

fn colours(pen: &Pen, page: &Page) -> CardColours {
    match page.kind {
        PageKind::End => CardColours { paper: pen.theme.end_panel, ink: pen.theme.end_text },
        _ => CardColours { paper: pen.theme.panel, ink: pen.theme.text },
    }
}
