//! Tables as lines of text.

use unicode_width::UnicodeWidthStr;

/// Pads each cell on the left to the width of its column.
pub fn align(rows: Vec<Vec<String>>) -> Vec<String> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut lines = Vec::new();
    for row in &rows {
        let mut cells = Vec::new();
        for (cell, width) in row.iter().zip(&widths) {
            cells.push(format!("{}{cell}", " ".repeat(width - cell.width())));
        }
        lines.push(cells.join("  "));
    }
    lines
}
