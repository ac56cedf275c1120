//! What is on each tile of the board, whatever the scale at which it is drawn.

use ratatui_core::layout::Position;
use tanchishe_app::{Figure, Item, Layer, Look, Picture, Rgb, SnakePicture, Theme};
use tanchishe_engine::Cell;

use super::board::wall_warning;
use super::glyphs::{Sign, Symbol, Tile};
use super::viewport::{Viewport, tile_of};
use crate::palette::Palette;

const NIGHT: Rgb = Rgb(0, 0, 0);
/// A view that follows the head has a landmark on the floor every so many tiles.
const LANDMARK_SPACING: u16 = 6;

/// Whether a thing is hidden by the dark.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visible {
    WhereLit,
    Always,
}

/// The tiles in view, while things are put on them. What is put later covers what is there.
struct TileGrid<'a> {
    tiles: Vec<Tile>,
    picture: &'a Picture,
    viewport: &'a Viewport,
}

impl TileGrid<'_> {
    fn put(&mut self, cell: Cell, symbol: Symbol, visible: Visible) {
        if self.viewport.shows(cell) && (visible == Visible::Always || self.picture.is_lit(cell)) {
            let shown = self.viewport.tiles;
            let at = tile_of(cell);
            let index = usize::from(at.y - shown.y) * usize::from(shown.width)
                + usize::from(at.x - shown.x);
            self.tiles[index].sign = symbol.sign;
            self.tiles[index].colour = symbol.colour;
        }
    }

    fn put_layer(&mut self, figures: &[(Cell, Figure)], layer: Layer, visible: Visible) {
        // Of two figures on one cell the first says more, so it is put last.
        for (cell, figure) in figures.iter().rev() {
            if figure.layer == layer {
                self.put(*cell, Symbol::of_figure(figure), visible);
            }
        }
    }

    fn put_body(&mut self, snake: &SnakePicture, theme: &Theme) {
        for (index, &(cell, onward)) in snake.body.iter().enumerate() {
            let mut joins = [false; 4];
            if let Some(way) = onward {
                joins[way as usize] = true;
            }
            if let Some(&(_, Some(arrival))) = snake.body.get(index + 1) {
                joins[arrival.opposite() as usize] = true;
            }
            let sign = Sign::Body { skin: snake.pattern(), joins };
            let colour = snake.shade(theme, index + 1);
            self.put(cell, Symbol { sign, colour }, Visible::WhereLit);
        }
    }
}

/// What is on each tile in view, row by row.
pub fn tiles(picture: &Picture, viewport: &Viewport, palette: Palette) -> Vec<Tile> {
    let theme = palette.theme;
    let warning = wall_warning(picture, viewport.tiles).unwrap_or_default();
    let tile = |at: Position| {
        let tile = ground(picture, at, viewport.follows, theme);
        if warning.contains(at) {
            Tile { sign: Sign::OpenEdge, colour: theme.warning, ..tile }
        } else {
            tile
        }
    };
    let tiles = viewport.tiles.positions().map(tile).collect();
    let mut grid = TileGrid { tiles, picture, viewport };
    let mut figures = Vec::from_iter(picture.ghost_figures(theme));
    figures.extend(picture.figures(theme, |cell| viewport.shows(cell)));

    grid.put_layer(&figures, Layer::Floor, Visible::Always);
    for &Item { cell, look } in &picture.items {
        if let Some(symbol) = symbol_of(look, theme) {
            grid.put(cell, symbol, Visible::WhereLit);
        }
    }
    grid.put_layer(&figures, Layer::Solid, Visible::WhereLit);
    for snake in &picture.snakes {
        grid.put_body(snake, theme);
    }
    grid.put_layer(&figures, Layer::Skin, Visible::WhereLit);
    for cell in picture.cells_of(Look::Food) {
        grid.put(cell, Symbol { sign: Sign::Food, colour: theme.food }, Visible::Always);
    }
    grid.put_layer(&figures, Layer::Prize, Visible::Always);
    grid.put_layer(&figures, Layer::Glow, Visible::Always);
    for snake in &picture.snakes {
        grid.put(snake.head, head(snake, theme), Visible::Always);
    }
    for tile in &mut grid.tiles {
        if !matches!(tile.sign, Sign::Floor | Sign::Unlit | Sign::Landmark | Sign::Wall) {
            tile.colour = palette.on_floor(tile.colour);
        }
    }
    grid.tiles
}

fn head(snake: &SnakePicture, theme: &Theme) -> Symbol {
    if snake.crashed {
        return Symbol { sign: Sign::Crash, colour: theme.warning };
    }
    if let Some(badge) = snake.badge.map(|badge| badge.figure(theme))
        && badge.letters != [' '; 2]
    {
        return Symbol::of_figure(&badge);
    }
    let sign = Sign::Head { skin: snake.skin, heading: snake.heading };
    Symbol { sign, colour: snake.colour(theme, 0, 1) }
}

fn symbol_of(look: Look, theme: &Theme) -> Option<Symbol> {
    let (sign, colour) = match look {
        Look::Wall => (Sign::Wall, theme.wall),
        Look::Portal { pair } => {
            (Sign::Portal { pair: pair.unwrap_or_default() }, theme.portal_colour(pair))
        }
        Look::Path => (Sign::Path, theme.floor[0].toward(theme.accent, 55)),
        Look::Start { skin, heading } => {
            (Sign::Head { skin, heading }, theme.snake_colour(skin, 0, 1))
        }
        Look::Food | Look::Emblem(_) => return None,
    };
    Some(Symbol { sign, colour })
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
    } else if landmarks
        && at.x.is_multiple_of(LANDMARK_SPACING)
        && at.y.is_multiple_of(LANDMARK_SPACING)
    {
        (Sign::Landmark, floor.toward(theme.wall, 25))
    } else {
        (Sign::Floor, floor)
    };
    Tile { sign, colour, floor }
}
