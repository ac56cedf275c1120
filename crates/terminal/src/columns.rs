//! Tables as lines of text.

use unicode_width::UnicodeWidthStr;

/// Pads each cell on the left to the width of its column.
pub fn align(rows: Vec<Vec<String>>) -> Vec<String> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let pad =
        |(cell, width): (&String, &usize)| format!("{}{cell}", " ".repeat(width - cell.width()));
    rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect::<Vec<_>>().join("  ")).collect()
}
