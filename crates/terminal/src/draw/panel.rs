//! The panel beside the board: scores, then the rules, the keys or the pause menu.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Modifier;
use ratatui_core::text::{Line, Span};
use tanchishe_app::{AppView, Fact, PageKind, Rgb, SeatLine, Stage, StarMeter};
use tanchishe_play::Phase;
use tanchishe_text::msg;
use unicode_width::UnicodeWidthStr;

use super::glyphs::{Glyph, Sign, Tile, glyph};
use super::viewport::Viewport;
use super::{board, cards, lines, list};
use crate::palette::Palette;

/// The figures under these lines give way to the rules, until the first move.
const FIRST_SCORE_LINES: usize = 7;
const METER_WIDTH: usize = 12;
const MOST_LINES_PER_FACT: usize = 3;
/// The keys are given at least this many lines, since the pause menu takes their place.
const MIN_KEY_LINES: usize = 6;
/// The title and the blank line under it.
const TITLE_LINES: usize = 2;

pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    board_area: Rect,
    view: &AppView,
    stage: &Stage,
    viewport: &Viewport,
    palette: Palette,
) {
    let mut text = score_lines(view, stage, viewport, area.width, palette);
    let mut keys = key_lines(stage, area.width, palette);
    if stage.phase == Phase::Ready && !stage.cards.is_empty() {
        let in_full = cards::lines(&stage.cards, area.width, usize::MAX, palette).len();
        if text.len() + in_full >= usize::from(area.height) && text.len() > FIRST_SCORE_LINES {
            text.truncate(FIRST_SCORE_LINES);
            text.push(Line::default());
        }
        let room = usize::from(area.height).saturating_sub(text.len() + 1);
        let mut rules = cards::lines(&stage.cards, area.width, room, palette);
        // The rules matter more. The last key, which opens them in full, always stays.
        if rules.len() + keys.len() <= room {
            rules.push(Line::default());
            rules.append(&mut keys);
        }
        rules.extend(keys.pop());
        keys = rules;
    }
    // The top is placed by the keys alone, so that the scores stay put when the game pauses.
    let height = text.len() + keys.len().max(MIN_KEY_LINES);
    let mut notes = note_lines(stage, area.width, palette);
    if height + notes.len() > usize::from(area.height) {
        notes.clear();
    }
    let height = (height + notes.len()) as u16;
    match view.page.as_ref().filter(|page| page.kind == PageKind::Pause) {
        Some(pause) => {
            let title = span(&pause.title, view.theme.best, palette);
            text.push(Line::from(title).style(Modifier::BOLD).centered());
            text.extend(list::controls(pause, area.width, palette));
        }
        None => {
            text.extend(keys);
            text.extend(notes);
        }
    }
    // In a low terminal the title goes first, so that the pause menu stays whole.
    let too_many = text.len().saturating_sub(area.height.into());
    text.drain(..too_many.min(TITLE_LINES));
    let centred = area.height.saturating_sub(height) / 2;
    let top = board_area.y.min(centred);
    lines::draw(frame, Rect { y: top, height: area.height - top, ..area }, text);
}

fn span(text: &str, colour: Rgb, palette: Palette) -> Span<'static> {
    Span::styled(text.to_owned(), palette.ink(colour))
}

/// The title, the scores and the other figures of the game.
fn score_lines(
    view: &AppView,
    stage: &Stage,
    viewport: &Viewport,
    width: u16,
    palette: Palette,
) -> Vec<Line<'static>> {
    let theme = view.theme;
    let row = |label: &str, value: &str, colour: Rgb| {
        let value = span(value, colour, palette).patch_style(Modifier::BOLD);
        lines::spread(span(label, theme.muted, palette), value, width)
    };
    let title = span(&view.title, theme.accent, palette);
    let mode = span(&stage.mode.value, theme.accent, palette);
    let mut text = vec![lines::spread(title, mode, width), Line::default()];
    if stage.seats.is_empty() {
        text.push(row(&stage.score.label, &stage.score.value, theme.score));
        text.push(row(&stage.best.label, &stage.best.value, theme.best));
    }
    text.extend(stage.seats.iter().map(|seat| seat_line(seat, width, palette)));
    if let Some(meter) = stage.meter {
        text.push(meter_line(meter, width, palette));
    }
    for Fact { label, value } in &stage.facts {
        // A long value wraps, and only its first line has the label.
        let value_width = usize::from(width).saturating_sub(label.width() + 1).max(1);
        let parts = textwrap::wrap(value, value_width);
        for (index, part) in parts.iter().take(MOST_LINES_PER_FACT).enumerate() {
            let label = if index == 0 { label.as_str() } else { "" };
            text.push(row(label, part, theme.text));
        }
    }
    text.push(row(&stage.speed.label, &stage.speed.value, theme.text));
    if viewport.follows {
        text.push(row(&view.lang.text("terminal-food"), &way_to_food(view, stage), theme.text));
        if let Some(wall) = board::wall_ahead(&stage.picture) {
            let label = view.lang.text("terminal-edge");
            text.push(row(&label, &wall.cells.to_string(), theme.warning));
        }
    }
    text.push(Line::default());
    text
}

/// The stars that are still in reach, and a bar that drains with each move.
fn meter_line(meter: StarMeter, width: u16, palette: Palette) -> Line<'static> {
    let full = (meter.left * METER_WIDTH as f32).ceil() as usize;
    let bar = format!("[{:<METER_WIDTH$}]", "=".repeat(full));
    let stars = span(&list::stars(meter.in_reach), palette.theme.best, palette);
    lines::spread(
        stars.patch_style(Modifier::BOLD),
        span(&bar, palette.theme.muted, palette),
        width,
    )
}

fn key_lines(stage: &Stage, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let mut text = Vec::new();
    for key in &stage.keys {
        let label = span(&key.label, palette.theme.text, palette);
        let value = span(&key.value, palette.theme.muted, palette);
        if label.width() + value.width() < usize::from(width) {
            text.push(lines::spread(label, value, width));
        } else {
            // Keys that a player has bound may need a line to themselves.
            text.push(Line::from(label));
            text.push(lines::spread(Span::default(), value, width));
        }
    }
    text
}

fn note_lines(stage: &Stage, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let mut text = Vec::new();
    for note in &stage.notes {
        text.extend(lines::wrap(note, width, palette.ink(palette.theme.muted)));
    }
    if !text.is_empty() {
        text.insert(0, Line::default());
    }
    text
}

fn seat_line(seat: &SeatLine, width: u16, palette: Palette) -> Line<'static> {
    let theme = palette.theme;
    let tile = Tile {
        sign: Sign::Body { skin: seat.skin, joins: [false; 4] },
        colour: palette.on_floor(theme.snake_colour(seat.skin, 1, 1)),
        floor: theme.background,
    };
    let Glyph { text: swatch, style } = glyph(tile, palette);
    let span = |text| Span::styled(text, palette.ink(theme.text));
    let mut line =
        lines::spread(span(format!(" {}", seat.name)), span(seat.figures.clone()), width - 2);
    line.spans.insert(0, Span::styled(swatch, style));
    line
}

fn way_to_food(view: &AppView, stage: &Stage) -> String {
    let Some(food) = board::nearest_food(&stage.picture, view.theme) else { return String::new() };
    let head = stage.picture.focus;
    let axes = [(head.x, food.x, "key-left", "key-right"), (head.y, food.y, "key-up", "key-down")];
    let mut legs = Vec::new();
    for (from, to, lower, higher) in axes {
        if from != to {
            let id = if to > from { higher } else { lower };
            let way = msg!(id);
            legs.push(view.lang.say(&msg!(
                "terminal-offset",
                way = way,
                cells = from.abs_diff(to)
            )));
        }
    }
    legs.join(" ")
}
