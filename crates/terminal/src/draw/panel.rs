//! The panel beside the board: scores, then the keys or the pause menu.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Modifier;
use ratatui_core::text::{Line, Span};
use tanchishe_app::{AppView, Fact, PageKind, Rgb, SeatLine, Stage};
use tanchishe_text::msg;
use unicode_width::UnicodeWidthStr;

use super::glyphs::{Sign, Tile, glyph};
use super::viewport::Viewport;
use super::{board, lines, list};
use crate::palette::Palette;

const MOST_LINES_A_FACT: usize = 3;

pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    board_area: Rect,
    view: &AppView,
    stage: &Stage,
    viewport: &Viewport,
    palette: Palette,
) {
    let theme = view.theme;
    let span = |text: &str, colour: Rgb| Span::styled(text.to_owned(), palette.ink(colour));
    let row = |label: &str, value: &str, colour| {
        lines::spread(
            span(label, theme.muted),
            span(value, colour).patch_style(Modifier::BOLD),
            area.width,
        )
    };
    let mut text = vec![
        lines::spread(
            span(&view.title, theme.accent),
            span(&stage.mode.value, theme.accent),
            area.width,
        ),
        Line::default(),
    ];
    if stage.seats.is_empty() {
        text.push(row(&stage.score.label, &stage.score.value, theme.score));
        text.push(row(&stage.best.label, &stage.best.value, theme.best));
    }
    text.extend(stage.seats.iter().map(|seat| seat_line(seat, area.width, palette)));
    for Fact { label, value } in &stage.facts {
        // A list goes on under its label.
        let room = usize::from(area.width).saturating_sub(label.width() + 1);
        let labels = [label.as_str()].into_iter().chain(std::iter::repeat(""));
        let parts = labels.zip(textwrap::wrap(value, room.max(1))).take(MOST_LINES_A_FACT);
        text.extend(parts.map(|(label, part)| row(label, &part, theme.text)));
    }
    text.push(row(&stage.speed.label, &stage.speed.value, theme.text));
    let (label, way) = (view.lang.text("terminal-food"), way_to_food(view, stage));
    let (edge, wall) = (view.lang.text("terminal-edge"), board::wall_ahead(&stage.picture));
    let cells = wall.map(|(_, cells)| cells.to_string());
    if viewport.follows {
        text.push(row(&label, &way, theme.text));
        text.extend(cells.iter().map(|cells| row(&edge, cells, theme.warning)));
    }
    text.push(Line::default());

    let mut keys = Vec::new();
    for key in &stage.keys {
        let (mut label, value) = (span(&key.label, theme.text), span(&key.value, theme.muted));
        // Keys that a player has bound may need a line to themselves.
        if label.width() + value.width() >= area.width.into() {
            keys.push(std::mem::take(&mut label).into());
        }
        keys.push(lines::spread(label, value, area.width));
    }
    // The top is placed by the keys alone, so that the scores stay put when the game pauses.
    let height = text.len() + keys.len().max(6);
    let note = |note| lines::wrap(note, area.width, palette.ink(theme.muted));
    let mut notes: Vec<Line> = [Line::default()].into();
    notes.extend(stage.notes.iter().flat_map(|text| note(text)));
    if notes.len() == 1 || height + notes.len() > area.height.into() {
        notes.clear();
    }
    let height = (height + notes.len()) as u16;
    match view.page.as_ref().filter(|page| page.kind == PageKind::Pause) {
        Some(pause) => {
            text.push(Line::from(span(&pause.title, theme.best)).style(Modifier::BOLD).centered());
            text.extend(list::controls(pause, area.width, palette));
        }
        None => {
            text.extend(keys);
            text.extend(notes);
        }
    }
    // In a low terminal the lines under the title go first, so that the pause menu stays whole.
    let too_many = text.len().saturating_sub(area.height.into());
    text.drain(..too_many.min(2));
    let centred = area.height.saturating_sub(height) / 2;
    let top = board_area.y.min(centred);
    lines::draw(frame, Rect { y: top, height: area.height - top, ..area }, text);
}

fn seat_line(seat: &SeatLine, width: u16, palette: Palette) -> Line<'static> {
    let theme = palette.theme;
    let tile = Tile {
        sign: Sign::Body { skin: seat.skin, joins: [false; 4] },
        colour: theme.snake_colour(seat.skin, 1, 1),
        floor: theme.background,
    };
    let (swatch, style) = glyph(tile, palette);
    let span = |text| Span::styled(text, palette.ink(theme.text));
    let mut line =
        lines::spread(span(format!(" {}", seat.name)), span(seat.figures.clone()), width - 2);
    line.spans.insert(0, Span::styled(swatch, style));
    line
}

fn way_to_food(view: &AppView, stage: &Stage) -> String {
    let Some(food) = board::nearest_food(&stage.picture, view.theme) else { return String::new() };
    let head = stage.picture.focus;
    let leg = |from: u16, to: u16, ways: [&'static str; 2]| {
        let way = msg!(ways[usize::from(to > from)]);
        (from != to)
            .then(|| view.lang.say(&msg!("terminal-offset", way = way, cells = from.abs_diff(to))))
    };
    let legs = [
        leg(head.x, food.x, ["key-left", "key-right"]),
        leg(head.y, food.y, ["key-up", "key-down"]),
    ];
    legs.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
