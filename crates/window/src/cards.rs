//! The rules that are shown before the first move.

use eframe::egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, pos2, vec2};
use tanchishe_app::Card;

use crate::board::{Drawn, figures};
use crate::widgets::{Pen, announce, bold, colour, plain};

const WIDEST: f32 = 560.0;
/// With this much room beside the board, the cards go there.
const NARROWEST: f32 = 190.0;
const PADDING: f32 = 10.0;
const EMBLEM: f32 = 26.0;
const INDENT: f32 = EMBLEM + 12.0;
const NAME_HEIGHT: f32 = 19.0;
const NAME_COLUMN: f32 = 112.0;

pub fn show(ui: &Ui, pen: &Pen, room: Rect, board: &Drawn, cards: &[Card]) {
    if cards.is_empty() {
        return;
    }
    let room = room.shrink(6.0);
    let beside = room.right() - board.area.right() - 16.0;
    let is_beside = beside >= NARROWEST;
    let width = if is_beside { beside } else { room.width() }.min(WIDEST) - 2.0 * PADDING;
    let line =
        |card: &Card| pen.ragged(ui, &card.line, plain(13.0, pen.theme.text), width - INDENT);
    let mut heights: Vec<f32> =
        cards.iter().map(|card| NAME_HEIGHT + line(card).size().y + 6.0).collect();
    // Too many would hide the board, so they are then only named.
    let is_in_full =
        heights.iter().sum::<f32>() < room.height() * if is_beside { 0.95 } else { 0.46 };
    let columns = if is_in_full { 1 } else { ((width / NAME_COLUMN) as usize).max(1) };
    if !is_in_full {
        heights = vec![EMBLEM + 4.0; cards.len().div_ceil(columns)];
    }
    let widest = cards.iter().map(|card| INDENT + line(card).size().x).fold(NAME_COLUMN, f32::max);
    let size = vec2(if is_in_full { widest } else { width }, heights.iter().sum::<f32>() - 4.0);
    let area = place(size + Vec2::splat(2.0 * PADDING), room, board, is_beside);
    let outline = (1.0, colour(pen.theme.panel.toward(pen.theme.text, 16)));
    ui.painter().rect(
        area,
        12,
        colour(pen.theme.panel).gamma_multiply(0.94),
        outline,
        StrokeKind::Inside,
    );

    let mut top = area.top() + PADDING;
    for (row, height) in cards.chunks(columns).zip(heights) {
        for (column, card) in row.iter().enumerate() {
            let corner = pos2(area.left() + PADDING + column as f32 * width / columns as f32, top);
            let middle = corner + vec2(EMBLEM / 2.0 + 2.0, height / 2.0 - 2.0);
            figures::draw(ui.painter(), pen, middle, EMBLEM, &card.emblem.icon(pen.theme));
            let name_at =
                corner + vec2(INDENT, if is_in_full { NAME_HEIGHT } else { EMBLEM } / 2.0);
            let name =
                pen.write(ui, name_at, Align2::LEFT_CENTER, &card.name, bold(15.0, pen.theme.best));
            announce(ui, name, &format!("{}: {}", card.name, card.line));
            if is_in_full {
                ui.painter().galley(
                    corner + vec2(INDENT, NAME_HEIGHT),
                    line(card),
                    Color32::PLACEHOLDER,
                );
            }
        }
        top += height;
    }
}

/// Beside the board, or else at the end of the room that is further from the head.
fn place(size: Vec2, room: Rect, board: &Drawn, is_beside: bool) -> Rect {
    if is_beside {
        let top = board.area.top().min(room.bottom() - size.y);
        return Rect::from_min_size(pos2(board.area.right() + 16.0, top), size);
    }
    let is_low = board.head.y > room.center().y + 1.0;
    let top = match is_low {
        true => (board.area.top() - 16.0 - size.y).max(room.top()),
        false => (board.area.bottom() + 16.0).min(room.bottom() - size.y),
    };
    Rect::from_min_size(pos2(room.center().x - size.x / 2.0, top), size)
}
