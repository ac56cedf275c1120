//! Lines of text that fit a width.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Rect};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use ratatui_core::widgets::Widget;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Breaks Chinese between characters, and never before its punctuation.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// One text at each end of the line. If they do not fit, the longer is cut.
pub fn spread(mut left: Span<'static>, mut right: Span<'static>, width: u16) -> Line<'static> {
    let (longer, shorter) =
        if left.width() >= right.width() { (&mut left, &right) } else { (&mut right, &left) };
    longer.content =
        cut(&longer.content, usize::from(width).saturating_sub(shorter.width() + 1)).into();
    let gap = usize::from(width).saturating_sub(left.width() + right.width()).max(1);
    let gap = Span::styled(" ".repeat(gap), left.style);
    Line::from(vec![left, gap, right])
}

pub fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let (start, _) = text.unicode_truncate(width.saturating_sub(1));
    format!("{start}…")
}

pub fn fill(frame: &mut Buffer, area: Rect, style: Style) {
    for position in area.intersection(frame.area).positions() {
        frame[position].reset();
        frame[position].set_style(style);
    }
}

pub fn draw(frame: &mut Buffer, area: Rect, lines: Vec<Line>) {
    for (row, line) in area.rows().zip(lines) {
        // ratatui resets the cell under the second half of a wide character; it is never drawn.
        line.render(row, frame);
    }
}

pub fn draw_centred(frame: &mut Buffer, area: Rect, lines: Vec<Line>) {
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    draw(frame, area, lines.into_iter().map(Line::centered).collect());
}
