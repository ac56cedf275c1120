//! The rules that are shown before the first move.

use eframe::egui::{Align2, Color32, Rect, StrokeKind, Ui, Vec2, pos2, vec2};
use tanchishe_app::Card;

use crate::board::{Drawn, figures};
use crate::widgets::{Pen, announce, bold, colour, plain};

const WIDEST: f32 = 560.0;
/// With this much space beside the board, the cards go there.
const NARROWEST: f32 = 190.0;
const PADDING: f32 = 10.0;
const EMBLEM: f32 = 26.0;
const INDENT: f32 = EMBLEM + 12.0;
const NAME_HEIGHT: f32 = 19.0;
const NAME_COLUMN: f32 = 112.0;
/// Between the cards and the board.
const GAP: f32 = 16.0;
/// How much of the height the cards may take in full, when they are beside the board and over it.
const MAX_SHARE_BESIDE: f32 = 0.95;
const MAX_SHARE_OVER: f32 = 0.46;

pub fn show(ui: &Ui, pen: &Pen, space: Rect, board: &Drawn, cards: &[Card]) {
    if cards.is_empty() {
        return;
    }
    let space = space.shrink(6.0);
    let beside = space.right() - board.area.right() - GAP;
    let is_beside = beside >= NARROWEST;
    let width = if is_beside { beside } else { space.width() }.min(WIDEST) - 2.0 * PADDING;
    let line =
        |card: &Card| pen.left_aligned(ui, &card.line, plain(13.0, pen.theme.text), width - INDENT);
    let mut heights: Vec<f32> =
        cards.iter().map(|card| NAME_HEIGHT + line(card).size().y + 6.0).collect();
    // Too many would hide the board, so they are then only named.
    let max_share = if is_beside { MAX_SHARE_BESIDE } else { MAX_SHARE_OVER };
    let is_in_full = heights.iter().sum::<f32>() < space.height() * max_share;
    let columns = if is_in_full { 1 } else { ((width / NAME_COLUMN) as usize).max(1) };
    if !is_in_full {
        heights = vec![EMBLEM + 4.0; cards.len().div_ceil(columns)];
    }
    let widest = cards.iter().map(|card| INDENT + line(card).size().x).fold(NAME_COLUMN, f32::max);
    let size = vec2(if is_in_full { widest } else { width }, heights.iter().sum::<f32>() - 4.0);
    let area = place(size + Vec2::splat(2.0 * PADDING), space, board, is_beside);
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

/// Beside the board, or else at the end of the space that is further from the head.
fn place(size: Vec2, space: Rect, board: &Drawn, is_beside: bool) -> Rect {
    if is_beside {
        let top = board.area.top().min(space.bottom() - size.y);
        return Rect::from_min_size(pos2(board.area.right() + GAP, top), size);
    }
    let is_low = board.head.y > space.center().y + 1.0;
    let top = if is_low {
        (board.area.top() - GAP - size.y).max(space.top())
    } else {
        (board.area.bottom() + GAP).min(space.bottom() - size.y)
    };
    Rect::from_min_size(pos2(space.center().x - size.x / 2.0, top), size)
}
