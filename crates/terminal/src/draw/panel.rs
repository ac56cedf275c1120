//! The panel beside the board: scores, then the keys or the pause menu.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Modifier;
use ratatui_core::text::{Line, Span};
use tanchishe_app::{AppView, PageKind, Rgb, Stage};
use tanchishe_text::msg;

use super::glyphs::{Sign, Tile, glyph};
use super::viewport::Viewport;
use super::{board, lines, page};
use crate::palette::Palette;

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
    let row = |label, value, colour| {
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
        row(&stage.score.label, &stage.score.value, theme.score),
        row(&stage.best.label, &stage.best.value, theme.best),
    ];
    text.extend(stage.facts.iter().map(|fact| row(&fact.label, &fact.value, theme.text)));
    text.push(row(&stage.speed.label, &stage.speed.value, theme.text));
    for &(skin, ref fact) in &stage.seats {
        let tile = Tile {
            sign: Sign::Body { skin, joins: [false; 4] },
            colour: theme.snake_colour(skin, 1, 1),
            floor: theme.background,
        };
        let (swatch, style) = glyph(tile, palette);
        let mut line = lines::spread(
            span(&format!(" {}", fact.label), theme.text),
            span(&fact.value, theme.text),
            area.width - 2,
        );
        line.spans.insert(0, Span::styled(swatch, style));
        text.push(line);
    }
    let (label, way) = (view.lang.text("terminal-food"), way_to_food(view, stage));
    if viewport.follows {
        text.push(row(&label, &way, theme.text));
    }
    text.push(Line::default());

    let keys = stage.keys.iter();
    let keys = keys.map(|key| {
        lines::spread(span(&key.label, theme.text), span(&key.value, theme.muted), area.width)
    });
    // The top is placed by the keys alone, so that the scores stay put when the game pauses.
    let height = (text.len() + keys.len().max(6)) as u16;
    match view.page.as_ref().filter(|page| page.kind == PageKind::Pause) {
        Some(pause) => {
            text.push(Line::from(span(&pause.title, theme.best)).style(Modifier::BOLD).centered());
            text.extend(page::controls(pause, area.width, palette));
        }
        None => text.extend(keys),
    }
    // In a low terminal the lines under the title go first, so that the pause menu stays whole.
    let too_many = text.len().saturating_sub(area.height.into());
    text.drain(..too_many.min(2));
    let centred = area.height.saturating_sub(height) / 2;
    let top = board_area.y.min(centred);
    lines::draw(frame, Rect { y: top, height: area.height - top, ..area }, text);
}

fn way_to_food(view: &AppView, stage: &Stage) -> String {
    let Some(food) = board::nearest_food(&stage.picture) else { return String::new() };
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
