//! The rules that are shown beside the board before the first move.

use ratatui_core::text::{Line, Span};
use tanchishe_app::{Card, Emblem};

use super::{glyphs, lines};
use crate::palette::Palette;

/// Each card in full for as long as there is room, and the rest by name.
pub fn lines(cards: &[Card], width: u16, height: usize, palette: Palette) -> Vec<Line<'static>> {
    // A level's tip is no rule, so it goes last.
    let mut cards: Vec<&Card> = cards.iter().collect();
    cards.sort_by_key(|card| card.emblem == Emblem::Flag);
    let mut text = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        text.push(title(card, palette));
        let rule = lines::wrap(&card.line, width, palette.ink(palette.theme.text));
        let titles_to_come = cards.len() - index - 1;
        if text.len() + rule.len() + titles_to_come <= height {
            text.extend(rule);
        }
    }
    text
}

fn title(card: &Card, palette: Palette) -> Line<'static> {
    let swatch = glyphs::swatch(&card.emblem.figure(palette.theme), palette);
    let name = Span::styled(format!(" {}", card.name), palette.ink(palette.theme.best).bold());
    Line::from(vec![swatch, name])
}
