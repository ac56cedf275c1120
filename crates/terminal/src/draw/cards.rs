//! The rules that are shown before the first move.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};
use tanchishe_app::Card;
use unicode_width::UnicodeWidthStr;

use super::{glyphs, lines};
use crate::palette::Palette;

/// More lines would hide too much of the board, so all but the first card are then only named.
const MOST_LINES: usize = 6;
/// The columns of a title that are not its name: the swatch and the spaces.
const TITLE_EXTRA: usize = 5;

/// At the top of `area`, or at its bottom if the head would be hidden.
pub fn draw(frame: &mut Buffer, area: Rect, head_row: u16, cards: &[Card], palette: Palette) {
    let name_width = cards.iter().map(|card| card.name.width()).max().unwrap_or(0);
    let mut text: Vec<Line> =
        cards.iter().flat_map(|card| in_full(card, name_width, area.width, palette)).collect();
    if text.len() > MOST_LINES {
        let names_per_line = (usize::from(area.width) / (name_width + TITLE_EXTRA)).max(1);
        let names = |cards: &[Card]| {
            cards.iter().flat_map(|card| title(card, name_width, palette)).collect()
        };
        text = in_full(&cards[0], name_width, area.width, palette);
        text.extend(cards[1..].chunks(names_per_line).map(names));
    }
    let width = text.iter().map(Line::width).max().unwrap_or(0) as u16;
    let height = text.len() as u16;
    let y = if head_row <= area.y + height { area.bottom().saturating_sub(height) } else { area.y };
    let strip = Rect { y, height, ..area }.intersection(area);
    lines::fill(frame, strip, palette.paper(palette.theme.background));
    let margin = area.width.saturating_sub(width) / 2;
    lines::draw(frame, Rect { x: area.x + margin, width: area.width - margin, ..strip }, text);
}

fn title(card: &Card, name_width: usize, palette: Palette) -> [Span<'static>; 2] {
    let name = format!(" {}{}  ", card.name, " ".repeat(name_width - card.name.width()));
    let swatch = glyphs::swatch(&card.emblem.figure(palette.theme), palette);
    [swatch, Span::styled(name, palette.ink(palette.theme.best).bold())]
}

fn in_full(card: &Card, name_width: usize, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let indent = name_width + TITLE_EXTRA;
    let mut text = lines::wrap(
        &card.line,
        width.saturating_sub(indent as u16),
        palette.ink(palette.theme.text),
    );
    for (index, line) in text.iter_mut().enumerate() {
        let prefix = if index == 0 {
            title(card, name_width, palette).to_vec()
        } else {
            vec![Span::raw(" ".repeat(indent))]
        };
        line.spans.splice(..0, prefix);
    }
    text
}
