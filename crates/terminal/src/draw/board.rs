//! The board, in two columns a cell or in half blocks.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Style};
use tanchishe_app::{Stage, Theme};
use tanchishe_engine::{Board, Cell, Direction, Game};

use super::glyphs::{Thing, Tile, glyph};
use super::viewport::{Scale, Viewport, tile_of};
use crate::palette::Palette;

pub const HALF_BLOCKS: [&str; 2] = ["▀", "▄"];

pub fn draw(frame: &mut Buffer, area: Rect, stage: &Stage, viewport: &Viewport, palette: Palette) {
    let tiles = tiles(stage, viewport, palette.theme);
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
                        Some(tile) if tile.thing != Thing::Floor => palette.colour(tile.colour),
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
        }
    }
    point_to_food(frame, area, stage.game, viewport, palette);
}

pub fn nearest_food(game: &Game) -> Option<Cell> {
    game.food().iter().copied().min_by_key(|food| food.distance(game.snakes()[0].head()))
}

fn point_to_food(
    frame: &mut Buffer,
    area: Rect,
    game: &Game,
    viewport: &Viewport,
    palette: Palette,
) {
    let Some(food) = nearest_food(game).filter(|&food| !viewport.shows(food)) else { return };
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

/// What is on each tile in view, row by row.
fn tiles(stage: &Stage, viewport: &Viewport, theme: &Theme) -> Vec<Tile> {
    let (game, shown) = (stage.game, viewport.tiles);
    let mut tiles: Vec<Tile> =
        shown.positions().map(|at| ground(game.board(), at, viewport.follows, theme)).collect();
    let mut put = |cell, thing, colour| {
        if viewport.shows(cell) {
            let at = tile_of(cell);
            let index = usize::from(at.y - shown.y) * usize::from(shown.width)
                + usize::from(at.x - shown.x);
            tiles[index] = Tile { thing, colour, ..tiles[index] };
        }
    };
    for &cell in &stage.path {
        put(cell, Thing::Path, theme.floor[0].toward(theme.accent, 55));
    }
    for (pair, (one, other)) in game.board().portals().enumerate() {
        put(one, Thing::Portal { pair }, theme.portal_colour(pair));
        put(other, Thing::Portal { pair }, theme.portal_colour(pair));
    }
    for (seat, snake) in stage.snakes() {
        let body: Vec<Cell> = snake.body().collect();
        for (index, &cell) in body.iter().enumerate().skip(1) {
            let beside = &body[index - 1..body.len().min(index + 2)];
            let joins = Direction::ALL.map(|way| {
                game.board().ahead(cell, way).is_some_and(|next| beside.contains(&next))
            });
            put(cell, Thing::Body { seat, joins }, theme.snake_shade(seat, index, snake.length()));
        }
    }
    // Listed food may wait under the body, where the player must still see it.
    for &cell in game.food() {
        put(cell, Thing::Food, theme.food);
    }
    for (seat, snake) in stage.snakes() {
        let head = Thing::Head { seat, heading: snake.heading() };
        match snake.crash() {
            Some(_) => put(snake.head(), Thing::Crash, theme.warning),
            None => put(snake.head(), head, theme.snake_colour(seat, 0, 1)),
        }
    }
    tiles
}

fn ground(board: &Board, at: Position, landmarks: bool, theme: &Theme) -> Tile {
    let cell = Cell::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1));
    let floor = theme.floor[usize::from((at.x ^ at.y) & 1)];
    let inside = board.size().contains(cell);
    let (thing, colour) = if !inside && board.wraps() {
        (Thing::OpenEdge, floor.toward(theme.wall, 50))
    } else if !inside || board.is_wall(cell) {
        (Thing::Wall, theme.wall)
    } else if landmarks && at.x.is_multiple_of(6) && at.y.is_multiple_of(6) {
        (Thing::Landmark, floor.toward(theme.wall, 25))
    } else {
        (Thing::Floor, floor)
    };
    Tile { thing, colour, floor }
}
