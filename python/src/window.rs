//! The observation `local`: the cells around the head, copied from marks that have a margin.

use tanchishe_engine::{Cell, Size};

/// How far `local` sees each way. The margin is as wide.
pub const REACH: usize = 5;
pub const SIDE: usize = 2 * REACH + 1;

/// Copying this many bytes takes one instruction. What is copied next overwrites the excess.
const VECTOR: usize = 16;

/// The cells within reach of `centre`, row by row.
#[inline(always)]
pub fn copy_window(marks: &[u8], centre: usize, stride: usize, out: &mut [u8]) {
    let rows = &marks[centre - REACH * (stride + 1)..=centre + REACH * (stride + 1)];
    let out = &mut out[..SIDE * SIDE];
    for y in 0..SIDE - 1 {
        out[y * SIDE..][..VECTOR].copy_from_slice(&rows[y * stride..][..VECTOR]);
    }
    out[(SIDE - 1) * SIDE..].copy_from_slice(&rows[(SIDE - 1) * stride..][..SIDE]);
}

/// The same on a board that wraps. A row of the window is the end of a row of the board, and then
/// its start, as often as is needed.
#[inline]
pub fn copy_wrapped_window(marks: &[u8], centre: Cell, size: Size, out: &mut [u8]) {
    let width = usize::from(size.width);
    let height = usize::from(size.height);
    let stride = width + 2 * REACH;
    let first = |centre: u16, side: u16| {
        (i32::from(centre) - REACH as i32).rem_euclid(side.into()) as usize
    };
    let left = first(centre.x, size.width);
    let mut y = first(centre.y, size.height);
    let mut window = [0; SIDE * SIDE + VECTOR];
    for start in (0..SIDE * SIDE).step_by(SIDE) {
        let row = &marks[(y + REACH) * stride + REACH..];
        window[start..][..VECTOR].copy_from_slice(&row[left..][..VECTOR]);
        let mut filled = width - left;
        while filled < SIDE {
            window[start + filled..][..VECTOR].copy_from_slice(&row[..VECTOR]);
            filled += width;
        }
        y = if y + 1 == height { 0 } else { y + 1 };
    }
    out[..SIDE * SIDE].copy_from_slice(&window[..SIDE * SIDE]);
}
