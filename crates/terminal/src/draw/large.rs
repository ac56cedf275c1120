//! A board with room to spare, whose tiles are little pictures.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use tanchishe_app::{Rgb, Skin};
use tanchishe_engine::Direction;

use super::board::HALF_BLOCKS;
use super::glyphs::{self, Glyph, Sign, Tile, glyph};
use crate::palette::Palette;

const LEAF: Rgb = Rgb(0x2f, 0x9e, 0x44);

/// A point of a tile's picture, which is a square of half blocks.
#[derive(Clone, Copy)]
struct Dot {
    x: u16,
    y: u16,
    /// The highest `x` and `y`.
    last: u16,
}

impl Dot {
    /// How far it is from the tile's edge on that side.
    fn gap(self, side: Direction) -> u16 {
        match side {
            Direction::Up => self.y,
            Direction::Down => self.last - self.y,
            Direction::Left => self.x,
            Direction::Right => self.last - self.x,
        }
    }

    fn is_in_disc(self) -> bool {
        let from_centre = |at: u16| (2 * at).abs_diff(self.last);
        from_centre(self.x).pow(2) + from_centre(self.y).pow(2) <= (self.last + 1).pow(2) - 2
    }
}

/// Each tile is `zoom` rows high.
pub fn draw(frame: &mut Buffer, area: Rect, rows: &[&[Tile]], zoom: u16, palette: Palette) {
    for (row, y) in (0..rows.len()).zip((area.y..).step_by(zoom.into())) {
        for (column, x) in (0..rows[row].len()).zip((area.x..).step_by(2 * usize::from(zoom))) {
            let tile = rows[row][column];
            let place = Rect::new(x, y, 2 * zoom, zoom);
            let is_over_wall = rows.get(row + 1).is_some_and(|row| row[column].sign == Sign::Wall);
            if glyphs::allows_half_blocks(palette) {
                draw_picture(frame, place, tile, is_over_wall, palette);
            } else {
                repeat_glyph(frame, place, tile, palette);
            }
        }
    }
}

fn repeat_glyph(frame: &mut Buffer, place: Rect, tile: Tile, palette: Palette) {
    let Glyph { text, style } = glyph(tile, palette);
    for y in place.top()..place.bottom() {
        frame.set_string(place.x, y, text.repeat(place.height.into()), style);
    }
}

fn draw_picture(frame: &mut Buffer, place: Rect, tile: Tile, is_over_wall: bool, palette: Palette) {
    for at in place.positions() {
        let top = Dot { x: at.x - place.x, y: 2 * (at.y - place.y), last: place.width - 1 };
        let [ink, paper] = [top, Dot { y: top.y + 1, ..top }]
            .map(|dot| palette.colour(dot_colour(tile, dot, is_over_wall)));
        if ink == paper {
            frame.set_string(at.x, at.y, " ", Style::new().bg(paper));
        } else {
            frame.set_string(at.x, at.y, HALF_BLOCKS[0], Style::new().fg(ink).bg(paper));
        }
    }
    if has_letters(tile.sign) {
        let Glyph { text, style } = glyph(tile, palette);
        frame.set_string(place.x + place.height - 1, place.y + place.height / 2, text, style);
    }
}

/// Whether the picture alone does not say what the thing is.
fn has_letters(sign: Sign) -> bool {
    match sign {
        Sign::Body { skin, .. } => skin != Skin::Plain,
        Sign::Floor | Sign::Unlit | Sign::Wall | Sign::Food | Sign::Head { .. } => false,
        _ => true,
    }
}

fn dot_colour(tile: Tile, dot: Dot, is_over_wall: bool) -> Rgb {
    let is_top_middle = dot.y == 0 && dot.x == dot.last.div_ceil(2);
    match tile.sign {
        // A darker front gives a wall its height.
        Sign::Wall if dot.y == dot.last && !is_over_wall => tile.colour.toward(Rgb::BLACK, 30),
        Sign::Wall | Sign::Unlit | Sign::Crash => tile.colour,
        Sign::Food if is_top_middle => LEAF,
        Sign::Food | Sign::Portal { .. } | Sign::Letters { is_filled: true, .. }
            if dot.is_in_disc() =>
        {
            tile.colour
        }
        Sign::Body { joins, .. } => snake_colour(tile, dot, joins),
        Sign::Head { heading, .. } if is_eye(dot, heading) => {
            if tile.colour.is_light() {
                Rgb::BLACK
            } else {
                Rgb::WHITE
            }
        }
        Sign::Head { heading, .. } => {
            snake_colour(tile, dot, Direction::ALL.map(|side| side == heading.opposite()))
        }
        _ => tile.floor,
    }
}

/// A snake has a dark edge wherever it does not go on, so that its coils can be told apart.
fn snake_colour(tile: Tile, dot: Dot, joins: [bool; 4]) -> Rgb {
    let edges = || Direction::ALL.into_iter().filter(|&side| dot.gap(side) == 0);
    let open_edges = edges().filter(|&side| !joins[side as usize]).count();
    match (open_edges, edges().count()) {
        (2, _) => tile.floor,
        (1, _) | (_, 2) => tile.colour.toward(Rgb::BLACK, 35),
        _ => tile.colour,
    }
}

fn is_eye(dot: Dot, heading: Direction) -> bool {
    let across = if matches!(heading, Direction::Up | Direction::Down) { dot.x } else { dot.y };
    let inset = dot.last / 3 - u16::from(dot.last == 3);
    dot.gap(heading) == 1 && across.min(dot.last - across) == inset
}
