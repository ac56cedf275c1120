//! The dark, in which only what is near a head can be seen.

use tanchishe_app::{Rgb, rgb};
use tanchishe_engine::Cell;

use crate::board::Board;
use crate::shape::{Ink, Shape, Veil};

const LAMPLIGHT: Rgb = rgb(0xffecaa);

/// Covers all that no light reaches. Returns `None` where there is no dark.
pub fn veil(board: &Board) -> Option<Shape> {
    if board.picture.lights.is_empty() {
        return None;
    }
    // On a black floor, only a glow shows how far the light goes.
    let lit = Ink::new(LAMPLIGHT, if board.theme.floor[0].is_light() { 0.0 } else { 0.1 });
    let view = board.view();
    let columns = view.left().round() as u16..view.right().round() as u16;
    let mut inks = Vec::new();
    for y in view.top().round() as u16..view.bottom().round() as u16 {
        for x in columns.clone() {
            inks.push(if board.picture.is_lit(Cell::new(x, y)) { lit } else { Rgb::BLACK.into() });
        }
    }
    (!inks.is_empty()).then(|| Shape::Veil(Veil { area: board.area, columns: columns.len(), inks }))
}
