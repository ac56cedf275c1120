//! What is on each tile of the board, whatever the scale at which it is drawn.

use ratatui_core::layout::Position;
use tanchishe_app::{Item, Layer, Look, Picture, Rgb, SnakePicture, Theme};
use tanchishe_engine::Cell;

use super::board::wall_warning;
use super::glyphs::{Sign, Tile};
use super::viewport::{Viewport, tile_of};

const NIGHT: Rgb = Rgb(0, 0, 0);

/// What is on each tile in view, row by row.
pub fn tiles(picture: &Picture, viewport: &Viewport, theme: &Theme) -> Vec<Tile> {
    let shown = viewport.tiles;
    let warning = wall_warning(picture, shown).unwrap_or_default();
    let tile = |at| match ground(picture, at, viewport.follows, theme) {
        tile if warning.contains(at) => {
            Tile { sign: Sign::OpenEdge, colour: theme.warning, ..tile }
        }
        tile => tile,
    };
    let mut tiles: Vec<Tile> = shown.positions().map(tile).collect();
    let mut put = |cell, (sign, colour), glows: bool| {
        if viewport.shows(cell) && (glows || picture.is_lit(cell)) {
            let at = tile_of(cell);
            let index = usize::from(at.y - shown.y) * usize::from(shown.width)
                + usize::from(at.x - shown.x);
            tiles[index] = Tile { sign, colour, ..tiles[index] };
        }
    };
    let figures = picture.figures(theme, |cell| viewport.shows(cell));
    let of_layer = |layer| {
        let figures = figures.iter().filter(move |(_, figure)| figure.layer == layer);
        // Of two on one cell, the first says more.
        figures.rev().map(|(cell, figure)| (*cell, Sign::of_figure(figure)))
    };
    of_layer(Layer::Floor).for_each(|(cell, sign)| put(cell, sign, true));
    for &Item { cell, look } in &picture.items {
        sign_of(look, theme).into_iter().for_each(|sign| put(cell, sign, false));
    }
    let bodies = picture.snakes.iter().flat_map(|snake| body(snake, theme));
    for (cell, sign) in of_layer(Layer::Solid).chain(bodies).chain(of_layer(Layer::Skin)) {
        put(cell, sign, false);
    }
    let food = picture.cells_of(Look::Food).map(|cell| (cell, (Sign::Food, theme.food)));
    for (cell, sign) in food.chain(of_layer(Layer::Prize)).chain(of_layer(Layer::Glow)) {
        put(cell, sign, true);
    }
    for snake in &picture.snakes {
        put(snake.head, head(snake, theme), true);
    }
    tiles
}

fn body(snake: &SnakePicture, theme: &Theme) -> impl Iterator<Item = (Cell, (Sign, Rgb))> {
    snake.body.iter().enumerate().map(|(index, &(cell, onward))| {
        let mut joins = [false; 4];
        let back = snake.body.get(index + 1).and_then(|&(_, arrival)| Some(arrival?.opposite()));
        onward.into_iter().chain(back).for_each(|way| joins[way as usize] = true);
        let colour = snake.shade(theme, index + 1);
        (cell, (Sign::Body { skin: snake.pattern(), joins }, colour))
    })
}

fn head(snake: &SnakePicture, theme: &Theme) -> (Sign, Rgb) {
    let &SnakePicture { skin, heading, .. } = snake;
    match snake.badge.map(|badge| badge.figure(theme)) {
        _ if snake.crashed => (Sign::Crash, theme.warning),
        Some(badge) if badge.letters != [' '; 2] => Sign::of_figure(&badge),
        _ => (Sign::Head { skin, heading }, snake.colour(theme, 0, 1)),
    }
}

fn sign_of(look: Look, theme: &Theme) -> Option<(Sign, Rgb)> {
    Some(match look {
        Look::Wall => (Sign::Wall, theme.wall),
        Look::Portal { pair } => {
            (Sign::Portal { pair: pair.unwrap_or_default() }, theme.portal_colour(pair))
        }
        Look::Path => (Sign::Path, theme.floor[0].toward(theme.accent, 55)),
        Look::Start { skin, heading } => {
            (Sign::Head { skin, heading }, theme.snake_colour(skin, 0, 1))
        }
        Look::Food | Look::Emblem(_) => return None,
    })
}

fn ground(picture: &Picture, at: Position, landmarks: bool, theme: &Theme) -> Tile {
    let cell = Cell::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1));
    let inside = picture.size.contains(cell);
    let floor = theme.floor[usize::from((at.x ^ at.y) & 1)];
    let (sign, colour) = if !inside && picture.wraps {
        (Sign::OpenEdge, floor.toward(theme.wall, 50))
    } else if !inside {
        (Sign::Wall, theme.wall)
    } else if !picture.is_lit(cell) {
        return Tile { sign: Sign::Unlit, colour: NIGHT, floor: NIGHT };
    } else if !picture.lights.is_empty() {
        // The floor may be black too, or have no colour.
        (Sign::Landmark, floor.toward(theme.wall, 40))
    } else if landmarks && at.x.is_multiple_of(6) && at.y.is_multiple_of(6) {
        (Sign::Landmark, floor.toward(theme.wall, 25))
    } else {
        (Sign::Floor, floor)
    };
    Tile { sign, colour, floor }
}
