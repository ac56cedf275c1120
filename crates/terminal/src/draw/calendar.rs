//! A month, for the daily game.

use ratatui_core::text::{Line, Span};
use tanchishe_app::{Calendar, CalendarDay};
use unicode_width::UnicodeWidthStr;

use crate::palette::Palette;

const MOST_WEEKS: usize = 6;

/// A day of the streak has a star, and one that was played later a plus. It is always seven lines.
pub fn month(calendar: &Calendar, palette: Palette) -> Vec<Line<'static>> {
    let theme = palette.theme;
    let name = |name: &String| {
        let padding = " ".repeat(3usize.saturating_sub(name.width()));
        Span::styled(format!("{padding}{name} "), palette.ink(theme.muted))
    };
    let day = |place: usize| {
        let Some(&Some(CalendarDay { number, is_played, is_on_time, is_chosen })) =
            calendar.days.get(place)
        else {
            return Span::raw("    ");
        };
        let (mark, colour) = if is_on_time {
            ('*', theme.accent)
        } else if is_played {
            ('+', theme.accent)
        } else {
            (' ', theme.text)
        };
        let style = if is_chosen { palette.highlight() } else { palette.ink(colour) };
        Span::styled(format!("{number:3}{mark}"), style)
    };
    let mut lines: Vec<Line<'static>> = vec![calendar.weekdays.iter().map(name).collect()];
    for week in 0..MOST_WEEKS {
        lines.push((7 * week..7 * (week + 1)).map(day).collect());
    }
    lines
}
