//! Darkness. Rows are done in pieces of a fixed size, so that each step is one vector instruction.

use tanchishe_arena::position::with_best_instructions;
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Game, Light, Size};

use super::{BODY, EMPTY, PORTAL, RIVAL_BODY, TAIL, UNSEEN, WALL};

/// The bytes of the smallest vector register.
pub const PIECE: usize = 16;

/// Food, heads and the twists' things show without light.
const NEED_LIGHT: [u8; 6] = [EMPTY, WALL, BODY, TAIL, PORTAL, RIVAL_BODY];
/// No light reaches so far, and the square of this still fits in a byte.
const FAR: u16 = 15;

/// A light, as it falls on a square of the board that is one piece wide. The default one lights
/// nothing.
#[derive(Clone, Copy, Default)]
struct Beam {
    /// For each column, the square of its distance from the light.
    across: [u8; PIECE],
    /// For each row, the least of those squares that is dark.
    too_far: [u8; PIECE],
}

/// For each of a piece of columns or rows. On a board that does not wrap, the way round is endless.
#[inline(always)]
fn squared_distances(first: u16, centre: u16, way_round: u16) -> [u8; PIECE] {
    let mut squares = [0; PIECE];
    for (offset, square) in squares.iter_mut().enumerate() {
        let direct = (first + offset as u16).abs_diff(centre);
        *square = direct.min(way_round.wrapping_sub(direct)).min(FAR).pow(2) as u8;
    }
    squares
}

impl Beam {
    /// It lights the cells that `Light::reaches`.
    #[inline(always)]
    fn new(light: Light, corner: Cell) -> Self {
        let round = light.wrap.unwrap_or(Size::new(u16::MAX, u16::MAX));
        let least_dark = (light.radius * (light.radius + 1) + 1) as u8;
        let mut too_far = squared_distances(corner.y, light.centre.y, round.height);
        for along in &mut too_far {
            *along = least_dark.saturating_sub(*along);
        }
        Self { across: squared_distances(corner.x, light.centre.x, round.width), too_far }
    }
}

/// Copies the board's cells from `marks` to `lit`, and hides those in the dark. Both begin at the
/// first cell, and end in padding.
pub fn hide_unlit(game: &Game, marks: &[u8], lit: &mut [u8], stride: usize) {
    with_best_instructions(
        #[inline(always)]
        || match game.snakes().len() {
            1 => hide_by_pieces::<1>(game, marks, lit, stride),
            _ => hide_by_pieces::<SNAKES>(game, marks, lit, stride),
        },
    );
}

#[inline(always)]
fn hide_by_pieces<const LIGHTS: usize>(game: &Game, marks: &[u8], lit: &mut [u8], stride: usize) {
    let Size { width, height } = game.board().size();
    // The last piece of a row runs on into the next row, so it must be written before that one.
    for left in (0..width.div_ceil(PIECE as u16)).rev().map(|piece| piece * PIECE as u16) {
        let columns = (width - left).min(PIECE as u16) as u8;
        let mut is_on_board = [0; PIECE];
        for (offset, is_on_board) in (0..).zip(&mut is_on_board) {
            *is_on_board = all_bits_if(offset < columns);
        }
        for top in (0..height).step_by(PIECE) {
            let mut beams = [Beam::default(); LIGHTS];
            for (seat, beam) in beams.iter_mut().enumerate().take(game.snakes().len()) {
                if let Some(light) = game.light(seat) {
                    *beam = Beam::new(light, Cell::new(left, top));
                }
            }
            for row in 0..PIECE.min(usize::from(height - top)) {
                let start = (usize::from(top) + row) * stride + usize::from(left);
                let piece = *marks[start..].first_chunk().expect("the marks have padding");
                lit[start..][..PIECE]
                    .copy_from_slice(&hidden(piece, dark_of(&beams, row, is_on_board)));
            }
        }
    }
}

#[inline(always)]
fn dark_of(beams: &[Beam], row: usize, mut is_dark: [u8; PIECE]) -> [u8; PIECE] {
    for beam in beams {
        for (is_dark, across) in is_dark.iter_mut().zip(beam.across) {
            *is_dark &= all_bits_if(across >= beam.too_far[row]);
        }
    }
    is_dark
}

/// A vector comparison gives its answers in this form.
#[inline(always)]
fn all_bits_if(condition: bool) -> u8 {
    if condition { u8::MAX } else { 0 }
}

#[inline(always)]
fn hidden(mut piece: [u8; PIECE], is_dark: [u8; PIECE]) -> [u8; PIECE] {
    for (mark, is_dark) in piece.iter_mut().zip(is_dark) {
        let mut needs_light = 0;
        for dull in NEED_LIGHT {
            needs_light |= all_bits_if(*mark == dull);
        }
        let is_hidden = is_dark & needs_light;
        *mark = (UNSEEN & is_hidden) | (*mark & !is_hidden);
    }
    piece
}
