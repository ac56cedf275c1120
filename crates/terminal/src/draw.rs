//! Lays a view out as a frame of characters.

mod board;
mod calendar;
mod cards;
mod glyphs;
mod large;
mod lines;
mod list;
mod page;
mod panel;
mod qr;
mod tiles;
mod viewport;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{self, Constraint, Rect};
use ratatui_core::text::Line;
use tanchishe_app::{AppView, Camera, PageKind, Picture, Shape, Stage, Timeline};
use tanchishe_engine::Size;
use tanchishe_text::{Message, msg};

pub use board::HALF_BLOCKS;

use self::viewport::{Extent, Scale, Viewport};
use crate::abilities::Abilities;
use crate::palette::Palette;

const SMALLEST: Rect = Rect::new(0, 0, 50, 18);
/// The side panel, with two columns before it and one after.
const PANEL_WIDTH: u16 = 25;
/// The advice to enlarge the terminal never names a smaller size than this.
const ADVISED: Rect = Rect::new(0, 0, 100, 30);
const TIMELINE_WIDTH: u64 = 40;

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

/// Says what size it would take, if several players share a board that does not fit.
pub fn lacks_room(view: &AppView, area: Rect, abilities: Abilities) -> Option<Message> {
    let picture = &view.stage.as_ref().filter(|stage| stage.picture.is_shared)?.picture;
    let is_covered = view.page.as_ref().is_some_and(|page| !page.kind.is_panel());
    let half_blocks = glyphs::allows_half_blocks(Palette { theme: view.theme, abilities });
    let Extent { columns, rows } = least_terminal(picture.size, half_blocks);
    let is_short = columns > area.width.into() || rows > area.height.into();
    if is_covered || !is_short {
        return None;
    }
    let size = format!("{}x{}", columns.max(area.width.into()), rows.max(area.height.into()));
    Some(msg!("terminal-two-players", size = size))
}

/// The smallest terminal that shows the whole board, the side panel and the status line.
fn least_terminal(board: Size, half_blocks: bool) -> Extent {
    let Extent { columns, rows } = viewport::least_extent(board, half_blocks);
    Extent { columns: columns + u32::from(PANEL_WIDTH), rows: rows + 1 }
}

pub fn frame(view: &AppView, area: Rect, abilities: Abilities, camera: &mut Camera) -> Buffer {
    let palette = Palette { theme: view.theme, abilities };
    let mut frame = Buffer::empty(area);
    frame.set_style(area, palette.paper(view.theme.background));
    let needs = if fits(area) {
        lacks_room(view, area, abilities)
    } else {
        Some(msg!("terminal-too-small", size = SMALLEST.as_size()))
    };
    match needs {
        Some(needs) => {
            let text =
                lines::wrap(&view.lang.say(&needs), area.width, palette.ink(view.theme.text));
            lines::draw_centred(&mut frame, area, text);
        }
        None => draw_view(&mut frame, view, palette, camera),
    }
    palette.finish(&mut frame);
    frame
}

/// A board with `facts` beside it and `status` under it, and nothing of the app.
pub fn bare_board(
    picture: &Picture,
    facts: &[String],
    status: &str,
    area: Rect,
    palette: Palette,
    camera: &mut Camera,
) -> Buffer {
    let mut frame = Buffer::empty(area);
    frame.set_style(area, palette.paper(palette.theme.background));
    let ink = palette.ink(palette.theme.text);
    if fits(area) {
        let space = Rect { width: area.width - PANEL_WIDTH, height: area.height - 1, ..area };
        let viewport = Viewport::fit(picture, space, false, camera);
        let layout::Size { width, height } = viewport.screen_size();
        let place = space.centered(Constraint::Length(width), Constraint::Length(height));
        board::draw(&mut frame, place, picture, &viewport, palette);
        let side = Rect { x: place.right() + 2, width: PANEL_WIDTH - 2, ..place };
        let text = facts.iter().flat_map(|fact| lines::wrap(fact, side.width, ink)).collect();
        lines::draw(&mut frame, side, text);
    }
    let foot = Rect { y: area.height - 1, height: 1, ..area };
    lines::draw_centred(&mut frame, foot, vec![Line::styled(status.to_owned(), ink)]);
    palette.finish(&mut frame);
    frame
}

fn draw_view(frame: &mut Buffer, view: &AppView, palette: Palette, camera: &mut Camera) {
    let area = frame.area;
    let body = Rect { height: area.height - 1, ..area };
    let mut status = view.page.as_ref().map(|page| page.hint.clone());
    match (&view.stage, &view.page) {
        (_, Some(page)) if !page.kind.is_panel() => page::draw_screen(frame, body, page, palette),
        (Some(stage), _) => status = draw_stage(frame, body, view, stage, palette, camera),
        (None, _) => {}
    }

    draw_status(frame, view, status, palette);
    if let Some(mark) = &view.not_saved {
        let mark =
            Line::styled(format!(" {mark} "), palette.ink(view.theme.warning).bold().reversed());
        let width = area.width.min(mark.width() as u16);
        frame.set_line(area.width - width, 0, &mark, width);
    }
}

/// Draws the notice and the status line at the foot of the screen.
fn draw_status(frame: &mut Buffer, view: &AppView, status: Option<String>, palette: Palette) {
    let area = frame.area;
    let theme = view.theme;
    let mut text: Vec<Line> = Vec::new();
    if let Some(notice) = &view.notice {
        let colour = if notice.warns { theme.warning } else { theme.accent };
        text.extend(lines::wrap(&notice.text, area.width, palette.ink(colour)));
    }
    // A notice takes the place of a hint, but not of what the game is waiting for.
    let waits =
        view.page.is_none() && view.stage.as_ref().is_some_and(|stage| stage.prompt.is_some());
    if let Some(status) = status
        && (text.is_empty() || waits)
    {
        text.extend(lines::wrap(&status, area.width, palette.ink(theme.muted)));
    }
    let height = area.height.min(text.len() as u16);
    let foot = Rect { y: area.height - height, height, ..area };
    lines::fill(frame, foot, palette.paper(theme.background));
    lines::draw_centred(frame, foot, text);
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
    let space = Rect { width: area.width - PANEL_WIDTH, ..area };
    let mut viewport =
        Viewport::fit(&stage.picture, space, glyphs::allows_half_blocks(palette), camera);
    // A symbol is one character, so a look that is made of them keeps its size.
    if view.theme.shape != Shape::Symbols {
        viewport = viewport.grown(space);
    }
    let layout::Size { width, height } = viewport.screen_size();
    let both = area.centered_horizontally(Constraint::Length(width + PANEL_WIDTH));
    let board_area = Rect { width, ..both }.centered_vertically(Constraint::Length(height));
    board::draw(frame, board_area, &stage.picture, &viewport, palette);

    let side = Rect { x: board_area.right() + 2, width: PANEL_WIDTH - 3, ..area };
    panel::draw(frame, side, board_area, view, stage, &viewport, palette);

    let head = viewport.on_screen(stage.picture.focus, board_area);
    board::name_tags(frame, board_area, stage, &viewport, palette);
    if let Some(count) = stage.count {
        let is_low = head.y >= board_area.y + board_area.height / 2;
        let y = if !stage.seats.is_empty() {
            board_area.y + board_area.height / 2
        } else if is_low {
            board_area.y + 1
        } else {
            board_area.bottom() - 2
        };
        // An even distance from the board's edge, so that no wide symbol is cut in half.
        let x = board_area.x + board_area.width.saturating_sub(6) / 4 * 2;
        frame.set_string(x, y, format!("  {count}   "), palette.highlight().bold());
    }
    if let Some(end) = view.page.as_ref().filter(|page| page.kind == PageKind::End) {
        // In a narrow terminal it covers the figures, or its own lines would be cut.
        let free = Rect { width: (side.x - 1).max(page::END_WIDTH), ..area };
        page::draw_end(frame, free, board_area, head, end, palette);
    }

    status_line(view, stage, &viewport)
}

/// What the game waits for or the replay's timeline, and any advice to enlarge the terminal.
fn status_line(view: &AppView, stage: &Stage, viewport: &Viewport) -> Option<String> {
    let cramped = viewport.scale == Scale::Half || viewport.follows;
    let advice = (cramped && view.theme.shape == Shape::Symbols).then(|| {
        let Extent { columns, rows } = least_terminal(stage.picture.size, false);
        let size =
            format!("{}x{}", columns.max(ADVISED.width.into()), rows.max(ADVISED.height.into()));
        view.lang.say(&msg!("terminal-full-look", size = size))
    });
    let timeline = stage.timeline.as_ref().map(timeline_bar);
    let count = stage.count.map(|count| view.lang.say(&msg!("count-in", count = count)));
    match (count.or(stage.prompt.clone()).or(timeline), advice) {
        (Some(prompt), Some(advice)) if !viewport.follows => Some(format!("{prompt}\n{advice}")),
        (prompt, advice) => prompt.or(advice),
    }
}

fn timeline_bar(line: &Timeline) -> String {
    // A replay with no ticks counts as played to its end.
    let played = (line.at * TIMELINE_WIDTH).checked_div(line.all).unwrap_or(TIMELINE_WIDTH);
    let played = played.min(TIMELINE_WIDTH);
    let mut bar: Vec<char> =
        (0..TIMELINE_WIDTH).map(|at| if at < played { '=' } else { '-' }).collect();
    let place = |mark: u64| (mark * (TIMELINE_WIDTH - 1) / line.all.max(1)) as usize;
    for &mark in &line.marks {
        bar[place(mark)] = 'x';
    }
    // A mistake often comes so shortly before its death that they would share a character.
    for &mark in &line.mistake_marks {
        if let Some(free) = bar[..=place(mark)].iter_mut().rfind(|&&mut shown| shown != 'x') {
            *free = '?';
        }
    }
    format!("{} [{}]", line.label, String::from_iter(bar))
}
