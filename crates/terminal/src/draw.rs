//! Lays a view out as a frame of characters.

mod board;
mod glyphs;
mod lines;
mod page;
mod panel;
mod viewport;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Rect};
use ratatui_core::text::Line;
use tanchishe_app::{AppView, Camera, PageKind, Shape, Stage};
use tanchishe_text::msg;

pub use board::HALF_BLOCKS;

use self::viewport::{Scale, Viewport};
use crate::abilities::Abilities;
use crate::palette::Palette;

const SMALLEST: Rect = Rect::new(0, 0, 50, 18);
/// The side panel, with two columns before it and one after.
const PANEL_WIDTH: u16 = 25;

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

pub fn frame(view: &AppView, area: Rect, abilities: Abilities, camera: &mut Camera) -> Buffer {
    let palette = Palette { theme: view.theme, abilities };
    let mut frame = Buffer::empty(area);
    frame.set_style(area, palette.paper(view.theme.background));
    if !fits(area) {
        let needs = view.lang.say(&msg!("terminal-too-small", size = SMALLEST.as_size()));
        let text = lines::wrap(&needs, area.width, palette.ink(view.theme.text));
        lines::draw_centred(&mut frame, area, text);
        return frame;
    }

    let body = Rect { height: area.height - 1, ..area };
    let mut status = view.page.as_ref().map(|page| page.hint.clone());
    match (&view.stage, &view.page) {
        (_, Some(page)) if !page.kind.is_panel() => {
            page::draw_screen(&mut frame, body, page, palette);
        }
        (Some(stage), _) => status = draw_stage(&mut frame, body, view, stage, palette, camera),
        (None, _) => {}
    }

    let (text, colour) = match &view.notice {
        Some(notice) if notice.warns => (notice.text.clone(), view.theme.warning),
        Some(notice) => (notice.text.clone(), view.theme.accent),
        None => (status.unwrap_or_default(), view.theme.muted),
    };
    let text: Vec<Line> = lines::wrap(&text, area.width, palette.ink(colour));
    let height = area.height.min(text.len() as u16);
    let foot = Rect { y: area.height - height, height, ..area };
    lines::fill(&mut frame, foot, palette.paper(view.theme.background));
    lines::draw_centred(&mut frame, foot, text);
    frame
}

/// Draws the board with its panels, and returns the line that goes under them.
fn draw_stage(
    frame: &mut Buffer,
    area: Rect,
    view: &AppView,
    stage: &Stage,
    palette: Palette,
    camera: &mut Camera,
) -> Option<String> {
    let room = Rect { width: area.width - PANEL_WIDTH, ..area };
    let viewport = Viewport::fit(&stage.picture, room, glyphs::allows_half_blocks(palette), camera);
    let (width, height) = viewport.screen_size();
    let both = area.centered_horizontally(Constraint::Length(width + PANEL_WIDTH));
    let board_area = Rect { width, ..both }.centered_vertically(Constraint::Length(height));
    board::draw(frame, board_area, &stage.picture, &viewport, palette);

    let side = Rect { x: board_area.right() + 2, width: PANEL_WIDTH - 3, ..area };
    panel::draw(frame, side, board_area, view, stage, &viewport, palette);

    if let Some(end) = view.page.as_ref().filter(|page| page.kind == PageKind::End) {
        let head = viewport.on_screen(stage.picture.focus, board_area);
        let free = Rect { width: side.x - 1, ..area };
        page::draw_end(frame, free, board_area, head, end, palette);
    }

    let cramped = viewport.scale == Scale::Half || viewport.follows;
    let advice = (cramped && view.theme.shape == Shape::Symbols).then(|| {
        let size = stage.picture.size;
        let columns = 2 * (u32::from(size.width) + 2) + u32::from(PANEL_WIDTH);
        let size = format!("{}x{}", columns.max(100), (u32::from(size.height) + 3).max(30));
        view.lang.say(&msg!("terminal-full-look", size = size))
    });
    let timeline = stage.timeline.as_ref().map(|line| {
        let played = (line.at * 40).checked_div(line.all).unwrap_or(40).min(40) as usize;
        format!("{} [{}{}]", line.label, "=".repeat(played), "-".repeat(40 - played))
    });
    match (stage.prompt.clone().or(timeline), advice) {
        (Some(prompt), Some(advice)) if !viewport.follows => Some(format!("{prompt}\n{advice}")),
        (prompt, advice) => prompt.or(advice),
    }
}
