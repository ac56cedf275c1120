//! A link for a phone's camera, in half blocks.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Rect};
use ratatui_core::style::{Color, Style};
use tanchishe_app::Qr;

use super::HALF_BLOCKS;
use crate::palette::Palette;

/// The black and the white that no colour scheme changes.
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
/// The most columns that are left for the page beside the code.
const MAX_LEFT: u16 = 60;

/// Draws it at the right of `area` if this terminal can, and returns the space that is left.
pub fn draw(frame: &mut Buffer, area: Rect, least_left: u16, qr: &Qr, palette: Palette) -> Rect {
    let width = qr.side() as u16;
    let height = qr.side().div_ceil(2) as u16;
    let fits = least_left + width <= area.width && height <= area.height;
    if !fits || !palette.is_rich() || palette.abilities.wide_symbols || !palette.abilities.unicode {
        return area;
    }
    let both = area.centered_horizontally(Constraint::Length(area.width.min(width + MAX_LEFT)));
    let left = Rect { width: both.width - width - 1, ..both };
    let place =
        Rect { x: left.right(), width, ..both }.centered_vertically(Constraint::Length(height));
    let colour = |x, y| if qr.is_dark(x, y) { BLACK } else { WHITE };
    for at in place.positions() {
        let x = usize::from(at.x - place.x);
        let y = 2 * usize::from(at.y - place.y);
        // The lower half: many fonts leave a hairline above the upper, which spoils the code.
        frame[at]
            .set_symbol(HALF_BLOCKS[1])
            .set_style(Style::new().fg(colour(x, y + 1)).bg(colour(x, y)));
    }
    left
}
