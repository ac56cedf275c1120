//! What each thing on the board looks like in two columns.

use ratatui_core::style::Style;
use tanchishe_app::{Rgb, Shape};
use tanchishe_engine::Direction;

use crate::palette::Palette;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    Floor,
    /// A mark on the floor, so that a moving view is seen to move.
    Landmark,
    Path,
    /// The border of a board that wraps.
    OpenEdge,
    Wall,
    Portal {
        pair: usize,
    },
    Food,
    /// `joins` tells, by direction, where the cells before and after it lie.
    Body {
        seat: usize,
        joins: [bool; 4],
    },
    Head {
        seat: usize,
        heading: Direction,
    },
    Crash,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub thing: Thing,
    pub colour: Rgb,
    pub floor: Rgb,
}

/// The theme's shape, unless this terminal needs every thing to have an outline of its own.
fn shape(palette: Palette) -> Shape {
    match palette.theme.shape {
        _ if !palette.abilities.unicode => Shape::Marked,
        Shape::Symbols => Shape::Symbols,
        _ if !palette.is_rich() => Shape::Marked,
        shape => shape,
    }
}

/// Half blocks differ by colour alone.
pub fn allows_half_blocks(palette: Palette) -> bool {
    palette.is_rich() && !palette.abilities.wide_symbols && shape(palette) != Shape::Marked
}

pub fn glyph(tile: Tile, palette: Palette) -> (String, Style) {
    let drawn =
        |text: &str| (text.into(), palette.ink(tile.colour).patch(palette.paper(tile.floor)));
    let solid = |text: &str| {
        let ink = if tile.colour.is_light() { Rgb(0, 0, 0) } else { Rgb(255, 255, 255) };
        (text.into(), palette.ink(ink).patch(palette.paper(tile.colour)).bold())
    };
    match (tile.thing, shape(palette)) {
        (Thing::Floor, _) => ("  ".into(), palette.paper(tile.floor)),
        (Thing::Landmark, _) => drawn(". "),
        (Thing::Path, _) => drawn("+ "),
        (Thing::OpenEdge, _) => drawn("::"),
        (Thing::Portal { pair }, _) => drawn(&format!("%{}", char::from(b'a' + (pair % 26) as u8))),

        (Thing::Wall, Shape::Symbols) => drawn("□ "),
        (Thing::Food, Shape::Symbols) => drawn("★ "),
        (Thing::Head { seat: 0, .. }, Shape::Symbols) if palette.is_rich() => drawn("● "),
        (Thing::Head { seat: 0, .. }, Shape::Symbols) => drawn("◎ "),
        (Thing::Body { seat, .. }, Shape::Symbols) => drawn(["● ", "◆ ", "▲ ", "■ "][seat]),

        (Thing::Wall, Shape::Marked) => drawn("##"),
        (Thing::Food, Shape::Marked) => drawn("**"),
        (Thing::Body { seat, .. }, Shape::Marked) => drawn(["[]", "()", "{}", "<>"][seat]),
        (Thing::Head { seat, .. }, Shape::Marked | Shape::Symbols) => {
            drawn(["@@", "@2", "@3", "@4"][seat])
        }
        (Thing::Crash, Shape::Marked | Shape::Symbols) => drawn("XX"),

        (Thing::Crash, _) => solid("xx"),
        (Thing::Food, Shape::Blocks | Shape::Smooth) => solid("()"),
        (Thing::Food, _) => drawn("● "),
        (Thing::Body { seat, .. }, Shape::Tiles) => drawn(["■ ", "◆ ", "▲ ", "▼ "][seat]),
        // Without a spine, a coiled snake would be one blot of colour.
        (Thing::Body { seat: 0, joins }, _) => {
            let spine = match joins {
                [true, true, ..] => "| ",
                [_, _, true, true] => "--",
                [.., true] => "+-",
                [false, false, false, false] => "  ",
                _ => "+ ",
            };
            (
                spine.into(),
                palette.ink(tile.colour.toward(Rgb(0, 0, 0), 45)).patch(palette.paper(tile.colour)),
            )
        }
        (Thing::Body { seat, .. }, _) => solid(["  ", "==", "oo", "//"][seat]),
        (Thing::Head { heading, .. }, _) => solid(["''", "..", ": ", " :"][heading as usize]),
        (Thing::Wall, _) => solid("  "),
    }
}
