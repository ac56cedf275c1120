//! A game's rules, in a place of their own beside the board or under it.
//!
//! Before the first move they are written out if there is room. At any other time each twist is a
//! small sign, and a tap on it opens the rules.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Galley, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use tanchishe_app::{Card, Emblem, Phase, Stage};
use tanchishe_drawing::things;

use crate::paint;
use crate::widgets::{Pen, TOUCH_TARGET, announce, bold, plain};

const WIDEST: f32 = 560.0;
const NARROW: f32 = 170.0;
const PADDING: f32 = 9.0;
const EMBLEM: f32 = 24.0;
const INDENT: f32 = EMBLEM + 16.0;
const NAME_HEIGHT: f32 = 19.0;
const BETWEEN_CARDS: f32 = 7.0;

/// The height of the rules when they are written out in this width.
pub fn full_height(ui: &Ui, pen: &Pen, width: f32, cards: &[Card]) -> f32 {
    let height = |card| NAME_HEIGHT + line(ui, pen, width, card).size().y + BETWEEN_CARDS;
    cards.iter().map(height).sum::<f32>() - BETWEEN_CARDS + 2.0 * PADDING
}

fn line(ui: &Ui, pen: &Pen, width: f32, card: &Card) -> Arc<Galley> {
    pen.left_aligned(
        ui,
        &card.line,
        plain(13.0, pen.scene.text),
        width.min(WIDEST) - line_indent(width) - 2.0 * PADDING,
    )
}

/// In a narrow column, a rule goes under its emblem and not beside it.
fn line_indent(width: f32) -> f32 {
    if width < NARROW { 2.0 } else { INDENT }
}

/// It stands at the top of `area`, in the middle.
pub fn show(ui: &Ui, pen: &mut Pen, area: Rect, stage: &Stage) {
    if stage.cards.is_empty() {
        return;
    }
    let is_new = stage.phase == Phase::Ready;
    let plate = if is_new && full_height(ui, pen, area.width(), &stage.cards) <= area.height() + 1.0
    {
        in_full(ui, pen, area, &stage.cards)
    } else {
        // A level's tip is no rule, and is not needed in play.
        let twists: Vec<&Card> =
            stage.cards.iter().filter(|card| card.emblem != Emblem::Flag).collect();
        if twists.is_empty() {
            return;
        }
        as_signs(ui, pen, area, &twists)
    };
    let response = ui
        .interact(plate, Id::unique("legend"), Sense::CLICK)
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, pen.lang.text("menu-help")));
    if response.clicked() {
        pen.actions.push(stage.help.clone());
    }
}

fn emblem(ui: &Ui, pen: &Pen, centre: Pos2, card: &Card) {
    paint::drawing(ui.painter(), centre, EMBLEM, |sheet| {
        things::emblem(sheet, card.emblem, pen.scene);
    });
}

fn in_full(ui: &Ui, pen: &Pen, area: Rect, cards: &[Card]) -> Rect {
    let name_ink = bold(15.0, pen.scene.best);
    let width_of =
        |card| line(ui, pen, area.width(), card).size().x.max(pen.width(ui, &card.name, name_ink));
    let width = (cards.iter().map(width_of).fold(0.0, f32::max) + INDENT + 2.0 * PADDING + 6.0)
        .min(area.width());
    let plate = Align2::CENTER_TOP
        .anchor_size(area.center_top(), vec2(width, full_height(ui, pen, area.width(), cards)));
    pen.plate(ui, plate);
    let mut corner = plate.min + Vec2::splat(PADDING);
    for card in cards {
        let line = line(ui, pen, area.width(), card);
        let height = NAME_HEIGHT + line.size().y;
        let beside = if area.width() < NARROW { NAME_HEIGHT - 2.0 } else { height };
        emblem(ui, pen, corner + vec2(INDENT / 2.0 - 2.0, beside / 2.0), card);
        let ink = pen.fit(ui, &card.name, name_ink, width - INDENT - 2.0 * PADDING);
        let name = pen.write(
            ui,
            corner + vec2(INDENT, NAME_HEIGHT / 2.0 - 1.0),
            Align2::LEFT_CENTER,
            &card.name,
            ink,
        );
        announce(ui, name, &format!("{}: {}", card.name, card.line));
        ui.painter().galley(
            corner + vec2(line_indent(area.width()), NAME_HEIGHT),
            line,
            Color32::PLACEHOLDER,
        );
        corner.y += height + BETWEEN_CARDS;
    }
    plate
}

/// In a grid, with their names if those fit. What does not fit even without them is left to the help.
fn as_signs(ui: &Ui, pen: &Pen, area: Rect, cards: &[&Card]) -> Rect {
    let ink = bold(15.0, pen.scene.text);
    let row_height = TOUCH_TARGET - PADDING;
    let rows_that_fit = ((area.height() - PADDING) / row_height).max(1.0) as usize;
    let columns_of =
        |pitch: f32| (((area.width() - 2.0 * PADDING) / pitch) as usize).min(cards.len());
    let named_pitch =
        cards.iter().map(|card| pen.width(ui, &card.name, ink)).fold(0.0, f32::max) + INDENT + 6.0;
    let has_names = columns_of(named_pitch) * rows_that_fit >= cards.len();
    let pitch = vec2(if has_names { named_pitch } else { EMBLEM + 12.0 }, row_height);
    let columns = columns_of(pitch.x).max(1);
    let rows = cards.len().div_ceil(columns).min(rows_that_fit);

    let size = vec2(columns as f32, rows as f32) * pitch + vec2(2.0 * PADDING, PADDING);
    let plate = Align2::CENTER_TOP.anchor_size(area.center_top(), size);
    pen.plate(ui, plate);
    for (index, card) in cards.iter().take(columns * rows).enumerate() {
        let corner = plate.min
            + vec2(PADDING, PADDING / 2.0)
            + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let sign = Rect::from_min_size(corner, pitch);
        emblem(ui, pen, sign.left_center() + vec2(EMBLEM / 2.0 + 6.0, 0.0), card);
        if has_names {
            pen.write(
                ui,
                sign.left_center() + vec2(INDENT - 2.0, -1.0),
                Align2::LEFT_CENTER,
                &card.name,
                ink,
            );
        }
        announce(ui, sign, &format!("{}: {}", card.name, card.line));
    }
    plate
}
