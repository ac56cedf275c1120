//! A page's controls as lines.

use ratatui_core::text::{Line, Span};
use tanchishe_app::{Control, Page, PageKind};

use super::{glyphs, lines};
use crate::palette::Palette;

/// Shows `count` stars out of three. They are ASCII, since terminals disagree on a star's width.
pub fn stars(count: u8) -> String {
    let mark = |star| if star < count { "*" } else { "." };
    [0, 1, 2].map(mark).join(" ")
}

pub fn value(control: &Control) -> String {
    match control.stars {
        Some(count) => stars(count),
        None if control.steps.is_some() => format!("< {} >", control.value),
        None => control.value.clone(),
    }
}

pub struct List {
    pub lines: Vec<Line<'static>>,
    /// The line that has the focus.
    pub focus: usize,
}

/// The controls with their headings, one under another.
pub fn grouped(page: &Page, width: u16, palette: Palette) -> List {
    let mut text: Vec<Line<'static>> = Vec::new();
    let mut focus = 0;
    let control_lines = controls(page, width, palette);
    for (index, (control, line)) in page.controls.iter().zip(control_lines).enumerate() {
        if let Some(heading) = &control.heading {
            let label = Span::styled(heading.label.clone(), palette.ink(palette.theme.best).bold());
            let value = Span::styled(heading.value.clone(), palette.ink(palette.theme.muted));
            text.push(lines::spread(label, value, width));
        }
        text.push(line);
        if index == page.focus {
            focus = text.len() - 1;
        }
    }
    List { lines: text, focus }
}

pub fn controls(page: &Page, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let theme = palette.theme;
    let text = if page.kind == PageKind::End { theme.end_text } else { theme.text };
    let quiet = if page.kind == PageKind::End { theme.end_text } else { theme.muted };
    let marks = page.controls.iter().any(|control| control.chosen);
    let has_emblems = page.controls.iter().any(|control| control.emblem.is_some());
    let line = |(index, control): (usize, &Control)| {
        let focused = index == page.focus;
        let (label_style, value_style) = if focused {
            (palette.highlight(), palette.highlight())
        } else if control.action.is_some() {
            (palette.ink(text), palette.ink(quiet))
        } else {
            (palette.ink(quiet), palette.ink(quiet))
        };
        let pointer = if focused { '>' } else { ' ' };
        let mark = if control.chosen {
            "* "
        } else if marks {
            "  "
        } else {
            ""
        };
        let label = Span::styled(format!("{pointer} {mark}{}", control.label), label_style);
        let value = Span::styled(format!("{} ", value(control)), value_style);
        if !has_emblems {
            return lines::spread(label, value, width);
        }
        let swatch = control.emblem.map(|emblem| glyphs::swatch(&emblem.figure(theme), palette));
        let mut line = lines::spread(label, value, width - 3);
        line.spans.splice(..0, [swatch.unwrap_or(Span::raw("  ")), Span::raw(" ")]);
        line
    };
    page.controls.iter().enumerate().map(line).collect()
}
