//! Darkness. Rows are done in pieces of a fixed size, so that each step is one vector instruction.

use tanchishe_arena::position::with_best_instructions;
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Game, Light, Size};

use super::{BODY, EMPTY, PORTAL, RIVAL_BODY, TAIL, UNSEEN, WALL};

/// The bytes of the smallest vector register.
pub const PIECE: usize = 16;

/// Food, heads and the twists' things show without light.
const NEED_LIGHT: [u8; 6] = [EMPTY, WALL, BODY, TAIL, PORTAL, RIVAL_BODY];
/// No light reaches so far, and the square of this still fits in a byte.
const FAR: u16 = 15;

/// A light, as it falls on one piece of every row. The default one lights nothing.
#[derive(Clone, Copy, Default)]
struct Beam {
    /// For each column, the square of its distance from the light.
    across: [u8; PIECE],
    row: u16,
    /// On a board that does not wrap, the way round is endless.
    rows_round: u16,
    /// A cell is dark if the square of its distance is at least this.
    too_far: u8,
}

#[inline(always)]
fn squared_distance(one: u16, other: u16, round: u16) -> u8 {
    let direct = one.abs_diff(other);
    direct.min(round.wrapping_sub(direct)).min(FAR).pow(2) as u8
}

impl Beam {
    /// It lights the cells that `Light::reaches`.
    #[inline(always)]
    fn new(light: Light, first_column: u16) -> Self {
        let round = light.wrap.unwrap_or(Size::new(u16::MAX, u16::MAX));
        let mut across = [0; PIECE];
        for (offset, across) in across.iter_mut().enumerate() {
            *across = squared_distance(first_column + offset as u16, light.centre.x, round.width);
        }
        let too_far = (light.radius * (light.radius + 1) + 1) as u8;
        Self { across, row: light.centre.y, rows_round: round.height, too_far }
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
    for first in (0..width).step_by(PIECE).rev() {
        let mut beams = [Beam::default(); LIGHTS];
        for (seat, beam) in beams.iter_mut().enumerate().take(game.snakes().len()) {
            *beam = game.light(seat).map_or(*beam, |light| Beam::new(light, first));
        }
        let columns = (width - first).min(PIECE as u16) as u8;
        let mut is_on_board = [0; PIECE];
        for (offset, is_on_board) in (0..).zip(&mut is_on_board) {
            *is_on_board = all_bits_if(offset < columns);
        }
        for y in 0..height {
            let mut is_dark = is_on_board;
            for beam in &beams {
                let too_far =
                    beam.too_far.saturating_sub(squared_distance(y, beam.row, beam.rows_round));
                for (is_dark, across) in is_dark.iter_mut().zip(beam.across) {
                    *is_dark &= all_bits_if(across >= too_far);
                }
            }
            let start = usize::from(y) * stride + usize::from(first);
            let piece = *marks[start..].first_chunk().expect("the marks have padding");
            lit[start..][..PIECE].copy_from_slice(&hidden(piece, is_dark));
        }
    }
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
