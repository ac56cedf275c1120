//! Numbers as strokes, so that no painter needs a font to draw a board.

use crate::shape::Ink;
use crate::sheet::{Pose, Sheet};

/// From one digit to the next, as a share of their height.
const PITCH: f32 = 0.82;

/// Each digit is one stroke on a grid of 12 by 20, from the top left.
#[rustfmt::skip]
const STROKES: [&[(u8, u8)]; 10] = [
    &[(6, 0), (9, 1), (11, 4), (12, 10), (11, 16), (9, 19), (6, 20), (3, 19), (1, 16), (0, 10), (1, 4), (3, 1), (6, 0)],
    &[(2, 4), (6, 0), (7, 0), (7, 1), (7, 20)],
    &[(1, 4), (3, 1), (6, 0), (9, 1), (11, 4), (11, 7), (9, 10), (1, 19), (1, 20), (12, 20)],
    &[(1, 2), (5, 0), (9, 1), (11, 4), (10, 7), (6, 9), (6, 10), (10, 11), (12, 15), (10, 19), (6, 20), (0, 18)],
    &[(9, 20), (9, 1), (9, 0), (8, 0), (0, 13), (0, 14), (12, 14)],
    &[(11, 0), (2, 0), (1, 8), (2, 9), (6, 8), (10, 9), (12, 14), (10, 19), (5, 20), (0, 18)],
    &[(10, 1), (6, 0), (2, 3), (0, 11), (1, 17), (6, 20), (10, 19), (12, 14), (10, 9), (6, 8), (1, 11)],
    &[(0, 0), (12, 0), (12, 1), (7, 10), (4, 20)],
    &[(6, 9), (2, 7), (1, 4), (3, 1), (6, 0), (9, 1), (11, 4), (10, 7), (2, 12), (0, 15), (2, 19), (6, 20), (10, 19), (12, 15), (10, 12), (6, 9)],
    &[(2, 19), (6, 20), (10, 17), (12, 9), (11, 3), (6, 0), (2, 1), (0, 6), (2, 11), (6, 12), (11, 9)],
];

/// Draws digits, and perhaps a plus, centred on the origin and 1 high. `weight` is the strokes' width.
pub fn number(sheet: &mut Sheet, text: &str, weight: f32, ink: impl Into<Ink> + Copy) {
    let first = -PITCH * (text.len() - 1) as f32 / 2.0;
    for (place, sign) in text.chars().enumerate() {
        sheet.posed(Pose::new((first + PITCH * place as f32, 0.0), 1.0), |sheet| {
            if let Some(digit) = sign.to_digit(10) {
                let point =
                    |&(x, y): &(u8, u8)| (f32::from(x) / 22.0 - 0.27, f32::from(y) / 20.0 - 0.5);
                sheet.line(&Vec::from_iter(STROKES[digit as usize].iter().map(point)), weight, ink);
            } else {
                sheet.line(&[(-0.26, 0.0), (0.26, 0.0)], weight, ink);
                sheet.line(&[(0.0, -0.26), (0.0, 0.26)], weight, ink);
            }
        });
    }
}
