//! What each thing on the board looks like in two columns.

use ratatui_core::style::Style;
use ratatui_core::text::Span;
use tanchishe_app::{Figure, Layer, Rgb, Shape, Skin};
use tanchishe_engine::Direction;

use crate::palette::Palette;

/// What a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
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
        skin: Skin,
        joins: [bool; 4],
    },
    Head {
        skin: Skin,
        heading: Direction,
    },
    Crash,
    /// A figure's letters, on its colour or in it.
    Letters {
        letters: [char; 2],
        is_filled: bool,
    },
    /// Floor that cannot be seen.
    Unlit,
}

/// A sign in its colour.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub sign: Sign,
    pub colour: Rgb,
}

impl Symbol {
    pub fn of_figure(figure: &Figure) -> Self {
        let sign =
            Sign::Letters { letters: figure.letters, is_filled: figure.layer != Layer::Floor };
        Self { sign, colour: figure.colour }
    }
}

/// The two columns that show a tile.
pub struct Glyph {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub sign: Sign,
    pub colour: Rgb,
    pub floor: Rgb,
}

/// The theme's shape, unless this terminal needs every thing to have an outline of its own.
fn shape(palette: Palette) -> Shape {
    let shape = palette.theme.shape;
    let can_show = palette.abilities.unicode && (shape == Shape::Symbols || palette.is_rich());
    if can_show { shape } else { Shape::Marked }
}

/// Half blocks differ by colour alone.
pub fn allows_half_blocks(palette: Palette) -> bool {
    palette.is_rich() && !palette.abilities.wide_symbols && shape(palette) != Shape::Marked
}

pub fn glyph(tile: Tile, palette: Palette) -> Glyph {
    let on_floor = || palette.ink(tile.colour).patch(palette.paper(tile.floor));
    let drawn = |text: &str| Glyph { text: text.into(), style: on_floor() };
    let blank = |colour: Rgb| Glyph { text: "  ".into(), style: palette.paper(colour) };
    let solid = |text: &str| {
        let ink = if tile.colour.is_light() { Rgb(0, 0, 0) } else { Rgb(255, 255, 255) };
        let style = palette.ink(ink).patch(palette.paper(tile.colour)).bold();
        Glyph { text: text.into(), style }
    };
    match (tile.sign, shape(palette)) {
        (Sign::Floor, _) => blank(tile.floor),
        (Sign::Unlit, _) => blank(tile.colour),
        (Sign::Letters { letters, is_filled }, _) => {
            let text = String::from_iter(letters);
            if is_filled && palette.paints() {
                solid(&text)
            } else {
                Glyph { text, style: on_floor().bold() }
            }
        }
        (Sign::Landmark, _) => drawn(". "),
        (Sign::Path, _) => drawn("+ "),
        (Sign::OpenEdge, _) => drawn("::"),
        (Sign::Portal { pair }, _) => {
            let text = format!("%{}", char::from(b'a' + (pair % 26) as u8));
            if palette.paints() { solid(&text) } else { drawn(&text) }
        }

        (Sign::Wall, Shape::Symbols) => drawn("□ "),
        (Sign::Food, Shape::Symbols) => drawn("★ "),
        (Sign::Head { skin: Skin::Plain, .. }, Shape::Symbols) if palette.is_rich() => drawn("● "),
        (Sign::Head { skin: Skin::Plain, .. }, Shape::Symbols) => drawn("◎ "),
        (Sign::Body { skin, .. }, Shape::Symbols) => drawn(["● ", "◆ ", "▲ ", "■ "][skin as usize]),

        (Sign::Wall, Shape::Marked) => drawn("##"),
        (Sign::Food, Shape::Marked) => drawn("**"),
        (Sign::Body { skin, .. }, Shape::Marked) => drawn(["[]", "()", "{}", "<>"][skin as usize]),
        (Sign::Head { skin, .. }, Shape::Marked | Shape::Symbols) => {
            drawn(["@@", "@2", "@3", "@4"][skin as usize])
        }
        (Sign::Crash, Shape::Marked | Shape::Symbols) => drawn("XX"),

        (Sign::Crash, _) => solid("xx"),
        (Sign::Food, Shape::Blocks | Shape::Smooth) => solid("()"),
        (Sign::Food, _) => drawn("● "),
        (Sign::Body { skin, .. }, Shape::Tiles) => drawn(["■ ", "◆ ", "▲ ", "▼ "][skin as usize]),
        // Without a spine, a coiled snake would be one blot of colour.
        (Sign::Body { skin: Skin::Plain, joins }, _) => {
            // The order is up, down, left, right.
            let spine = match joins {
                [true, true, ..] => "| ",
                [_, _, true, true] => "--",
                [.., true] => "+-",
                [false, false, false, false] => "  ",
                _ => "+ ",
            };
            let darker = tile.colour.toward(Rgb::BLACK, 45);
            let style = palette.ink(darker).patch(palette.paper(tile.colour));
            Glyph { text: spine.into(), style }
        }
        (Sign::Body { skin, .. }, _) => solid(["  ", "==", "oo", "//"][skin as usize]),
        (Sign::Head { heading, .. }, _) => solid(["''", "..", ": ", " :"][heading as usize]),
        (Sign::Wall, _) => solid("  "),
    }
}

/// A figure on its own, outside the board.
pub fn swatch(figure: &Figure, palette: Palette) -> Span<'static> {
    let Symbol { sign, colour } = Symbol::of_figure(figure);
    let Glyph { text, style } =
        glyph(Tile { sign, colour, floor: palette.theme.background }, palette);
    Span::styled(text, style)
}
