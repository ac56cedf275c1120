//! The board, at whichever scale fits.

use ratatui_core::buffer::{self, Buffer};
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Style};
use tanchishe_app::{Layer, Look, Picture, Rgb, Stage, Theme};
use tanchishe_engine::{Cell, Direction};
use unicode_width::UnicodeWidthStr;

use super::glyphs::{Glyph, Sign, Tile, glyph};
use super::large;
use super::tiles::tiles;
use super::viewport::{Scale, Viewport, tile_of};
use crate::palette::Palette;

pub const HALF_BLOCKS: [&str; 2] = ["▀", "▄"];
/// How far beyond the view a wall is warned of.
const WARNING_RANGE: u16 = 40;

pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    picture: &Picture,
    viewport: &Viewport,
    palette: Palette,
) {
    let tiles = tiles(picture, viewport, palette);
    let rows: Vec<&[Tile]> = tiles.chunks(viewport.tiles.width.into()).collect();
    match viewport.scale {
        Scale::Full => draw_full_size(frame, area, &rows, palette),
        Scale::Large { zoom } => large::draw(frame, area, &rows, zoom, palette),
        Scale::Half => {
            draw_half_blocks(frame, area, &rows, palette);
            label_things(frame, area, picture, viewport, palette);
        }
    }
    point_to_food(frame, area, picture, viewport, palette);
}

fn draw_full_size(frame: &mut Buffer, area: Rect, rows: &[&[Tile]], palette: Palette) {
    for (y, &row) in (area.y..).zip(rows) {
        for (x, &tile) in (area.x..).step_by(2).zip(row) {
            let Glyph { text, style } = glyph(tile, palette);
            frame.set_string(x, y, text, style);
            if frame[(x + 1, y)].symbol() == " " && frame[(x, y)].bg == Color::Reset {
                // A blank's ink cannot be seen, and changing it would cost bytes.
                frame[(x + 1, y)].fg = Color::Reset;
            }
        }
    }
}

/// Each character shows two tiles, one above the other.
fn draw_half_blocks(frame: &mut Buffer, area: Rect, rows: &[&[Tile]], palette: Palette) {
    for (y, pair) in (area.y..).zip(rows.chunks(2)) {
        for (column, x) in (area.x..area.right()).enumerate() {
            let top = half_block_colour(Some(pair[0][column]), palette);
            let bottom = half_block_colour(pair.get(1).map(|row| row[column]), palette);
            let (text, ink, paper) = if top == bottom {
                (" ", Color::Reset, top)
            } else if top == Color::Reset {
                // The terminal's own background colour cannot be used as ink.
                (HALF_BLOCKS[1], bottom, Color::Reset)
            } else {
                (HALF_BLOCKS[0], top, bottom)
            };
            frame.set_string(x, y, text, Style::new().fg(ink).bg(paper));
        }
    }
}

/// `tile` is `None` under the last of an odd number of rows.
fn half_block_colour(tile: Option<Tile>, palette: Palette) -> Color {
    let background = match tile {
        None => palette.theme.background,
        Some(tile) if tile.sign == Sign::Floor => tile.floor,
        Some(tile) if tile.sign == Sign::Unlit => tile.colour,
        Some(tile) => return palette.colour(tile.colour),
    };
    palette.paper(background).bg.unwrap_or_default()
}

/// One half block is like another, so food stands in brackets and a figure by its letters, wherever
/// they hide nothing.
fn label_things(
    frame: &mut Buffer,
    area: Rect,
    picture: &Picture,
    viewport: &Viewport,
    palette: Palette,
) {
    let floor = palette.theme.floor.map(|rgb| palette.colour(rgb));
    let is_bare = |cell: &buffer::Cell| {
        cell.symbol() == " " || (floor.contains(&cell.fg) && floor.contains(&cell.bg))
    };
    let mut label = |cell: Cell, [left, right]: [char; 2], colour: Rgb| {
        let Position { x, y } = viewport.on_screen(cell, area);
        for (x, letter) in [(x.wrapping_sub(1), left), (x + 1, right)] {
            if area.contains(Position::new(x, y)) && is_bare(&frame[(x, y)]) {
                frame[(x, y)].set_char(letter).set_style(palette.ink(colour).bold());
            }
        }
    };
    for (cell, figure) in picture.figures(palette.theme, |cell| viewport.shows(cell)) {
        if !matches!(figure.layer, Layer::Solid | Layer::Skin) {
            label(cell, figure.letters, figure.colour);
        }
    }
    for cell in picture.cells_of(Look::Food).filter(|&food| viewport.shows(food)) {
        label(cell, ['(', ')'], palette.theme.food);
    }
}

/// Each snake's tag, on the line toward the nearer of the top and the bottom.
pub fn name_tags(
    frame: &mut Buffer,
    area: Rect,
    stage: &Stage,
    viewport: &Viewport,
    palette: Palette,
) {
    for (seat, snake) in stage.tags().filter(|(_, snake)| viewport.shows(snake.head)) {
        let head = viewport.on_screen(snake.head, area);
        let is_above = match snake.heading {
            Direction::Up => true,
            Direction::Down => false,
            _ => head.y < area.y + area.height / 2,
        };
        let gap = if let Scale::Large { zoom } = viewport.scale { zoom / 2 + 1 } else { 1 };
        let y = if is_above { head.y.saturating_sub(gap).max(area.y) } else { head.y + gap };
        // Whole cells, so that no wide symbol is cut in half.
        let width = (seat.tag.width() as u16).next_multiple_of(2).min(area.width);
        let x =
            area.x + (head.x - area.x).saturating_sub(width / 2).min(area.width - width) / 2 * 2;
        let style =
            palette.ink(palette.theme.text).patch(palette.paper(palette.theme.background)).bold();
        let style = if seat.is_you { style.reversed() } else { style };
        frame.set_stringn(
            x,
            y.min(area.bottom() - 1),
            format!("{} ", seat.tag),
            width.into(),
            style,
        );
    }
}

pub fn nearest_food(picture: &Picture, theme: &Theme) -> Option<Cell> {
    picture.prizes(theme).min_by_key(|food| food.distance(picture.focus))
}

pub struct WallAhead {
    pub way: Direction,
    /// How many cells lie between the head and the edge.
    pub cells: u16,
}

/// The edge that the snake in focus is heading for, unless the board wraps.
pub fn wall_ahead(picture: &Picture) -> Option<WallAhead> {
    let Cell { x, y, .. } = picture.focus;
    let snake = picture.snakes.iter().find(|snake| snake.head == picture.focus)?;
    let cells = match snake.heading {
        Direction::Up => y,
        Direction::Down => picture.size.height - 1 - y,
        Direction::Left => x,
        Direction::Right => picture.size.width - 1 - x,
    };
    (!picture.wraps).then_some(WallAhead { way: snake.heading, cells })
}

/// A bar on the rim of the view, in front of the head, that widens as an unseen wall comes nearer.
pub fn wall_warning(picture: &Picture, shown: Rect) -> Option<Rect> {
    let WallAhead { way, cells } = wall_ahead(picture)?;
    let head = tile_of(picture.focus);
    let (rim, seen) = match way {
        Direction::Up => (shown.top(), head.y - shown.top()),
        Direction::Down => (shown.bottom() - 1, shown.bottom() - 1 - head.y),
        Direction::Left => (shown.left(), head.x - shown.left()),
        Direction::Right => (shown.right() - 1, shown.right() - 1 - head.x),
    };
    // There is no warning of a wall that is in view, or that is too far beyond it.
    let beyond_view = cells.checked_sub(seen)?;
    let reach = WARNING_RANGE.checked_sub(beyond_view)? / 2;
    let bar = match way {
        Direction::Up | Direction::Down => {
            Rect::new(head.x.saturating_sub(reach), rim, 2 * reach + 1, 1)
        }
        Direction::Left | Direction::Right => {
            Rect::new(rim, head.y.saturating_sub(reach), 1, 2 * reach + 1)
        }
    };
    Some(bar.intersection(shown))
}

fn point_to_food(
    frame: &mut Buffer,
    area: Rect,
    picture: &Picture,
    viewport: &Viewport,
    palette: Palette,
) {
    let Some(food) = nearest_food(picture, palette.theme).filter(|&food| !viewport.shows(food))
    else {
        return;
    };
    let tile = tile_of(food);
    let shown = viewport.tiles;
    let arrow = if tile.x < shown.left() {
        "<"
    } else if tile.x >= shown.right() {
        ">"
    } else if tile.y < shown.top() {
        "^"
    } else {
        "v"
    };
    let Position { x, y } = viewport.on_screen(food, area);
    let arrow = arrow.repeat(if viewport.scale == Scale::Full { 2 } else { 1 });
    frame.set_string(x, y, arrow, palette.ink(palette.theme.food).reversed().bold());
}
