//! The board, in two columns a cell or in half blocks.

use ratatui_core::buffer::{self, Buffer};
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Style};
use tanchishe_app::{Layer, Look, Picture, Stage, Theme};
use tanchishe_engine::{Cell, Direction};
use unicode_width::UnicodeWidthStr;

use super::glyphs::{Sign, Tile, glyph};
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
    let tiles = tiles(picture, viewport, palette.theme);
    let rows: Vec<&[Tile]> = tiles.chunks(viewport.tiles.width.into()).collect();
    match viewport.scale {
        Scale::Full => {
            for (y, row) in (area.y..).zip(rows) {
                for (x, &tile) in (area.x..).step_by(2).zip(row) {
                    let (text, style) = glyph(tile, palette);
                    frame.set_string(x, y, text, style);
                    if frame[(x + 1, y)].symbol() == " " && frame[(x, y)].bg == Color::Reset {
                        // A blank's ink cannot be seen, and changing it would cost bytes.
                        frame[(x + 1, y)].fg = Color::Reset;
                    }
                }
            }
        }
        Scale::Half => {
            for (y, pair) in (area.y..).zip(rows.chunks(2)) {
                for (column, x) in (area.x..area.right()).enumerate() {
                    let colour = |row: usize| match pair.get(row).map(|row| row[column]) {
                        Some(tile) if tile.sign == Sign::Unlit => {
                            palette.paper(tile.colour).bg.unwrap_or_default()
                        }
                        Some(tile) if tile.sign != Sign::Floor => palette.colour(tile.colour),
                        tile => {
                            let floor = tile.map_or(palette.theme.background, |tile| tile.floor);
                            palette.paper(floor).bg.unwrap_or_default()
                        }
                    };
                    let (text, ink, paper) = match (colour(0), colour(1)) {
                        (top, bottom) if top == bottom => (" ", Color::Reset, top),
                        (Color::Reset, bottom) => (HALF_BLOCKS[1], bottom, Color::Reset),
                        (top, bottom) => (HALF_BLOCKS[0], top, bottom),
                    };
                    frame.set_string(x, y, text, Style::new().fg(ink).bg(paper));
                }
            }
            label_things(frame, area, picture, viewport, palette);
        }
    }
    point_to_food(frame, area, picture, viewport, palette);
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
    let figures = picture.figures(palette.theme, |cell| viewport.shows(cell));
    let things =
        figures.iter().filter(|(_, figure)| !matches!(figure.layer, Layer::Solid | Layer::Skin));
    let things = things.map(|(cell, figure)| (*cell, figure.letters, figure.colour));
    let food = picture.cells_of(Look::Food).filter(|&food| viewport.shows(food));
    for (cell, [left, right], colour) in
        things.chain(food.map(|cell| (cell, ['(', ')'], palette.theme.food)))
    {
        let Position { x, y } = viewport.on_screen(cell, area);
        for (x, letter) in [(x.wrapping_sub(1), left), (x + 1, right)] {
            if area.contains(Position::new(x, y)) && is_bare(&frame[(x, y)]) {
                frame[(x, y)].set_char(letter).set_style(palette.ink(colour).bold());
            }
        }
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
        let y = if is_above { head.y.saturating_sub(1).max(area.y) } else { head.y + 1 };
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

/// The way that the snake in focus is going, and the free cells between its head and the edge.
pub fn wall_ahead(picture: &Picture) -> Option<(Direction, u16)> {
    let Cell { x, y, .. } = picture.focus;
    let snake = picture.snakes.iter().find(|snake| snake.head == picture.focus)?;
    let cells = match snake.heading {
        Direction::Up => y,
        Direction::Down => picture.size.height - 1 - y,
        Direction::Left => x,
        Direction::Right => picture.size.width - 1 - x,
    };
    (!picture.wraps).then_some((snake.heading, cells))
}

/// A bar on the rim of the view, in front of the head, that widens as an unseen wall comes nearer.
pub fn wall_warning(picture: &Picture, shown: Rect) -> Option<Rect> {
    let ((way, cells), head) = (wall_ahead(picture)?, tile_of(picture.focus));
    let (rim, seen) = match way {
        Direction::Up => (shown.top(), head.y - shown.top()),
        Direction::Down => (shown.bottom() - 1, shown.bottom() - 1 - head.y),
        Direction::Left => (shown.left(), head.x - shown.left()),
        Direction::Right => (shown.right() - 1, shown.right() - 1 - head.x),
    };
    let reach = WARNING_RANGE.checked_sub(cells.checked_sub(seen)?)? / 2;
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
    let (tile, shown) = (tile_of(food), viewport.tiles);
    let arrow = match () {
        () if tile.x < shown.left() => "<",
        () if tile.x >= shown.right() => ">",
        () if tile.y < shown.top() => "^",
        () => "v",
    };
    let Position { x, y } = viewport.on_screen(food, area);
    let arrow = arrow.repeat(if viewport.scale == Scale::Full { 2 } else { 1 });
    frame.set_string(x, y, arrow, palette.ink(palette.theme.food).reversed().bold());
}
