//! Which part of the board is on the screen, and at what scale.

use ratatui_core::layout::{self, Position, Rect};
use tanchishe_app::{Camera, Picture};
use tanchishe_engine::{Cell, Size};

/// No tile is more rows high than this.
const MOST_ZOOM: u16 = 4;

/// Every scale keeps cells square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Two columns by one row.
    Full,
    /// One column by half a row.
    Half,
    /// `zoom` times the full size.
    Large { zoom: u16 },
}

/// Counts in *tiles*: the board's cells with the border around them, so cell (0,0) is tile (1,1).
pub struct Viewport {
    pub scale: Scale,
    pub follows: bool,
    pub tiles: Rect,
}

impl Viewport {
    pub fn fit(picture: &Picture, space: Rect, half_blocks: bool, camera: &mut Camera) -> Self {
        let size = picture.size;
        let all_columns = size.width + 2;
        let all_rows = size.height + 2;
        let fits_in_full = space.width / 2 >= all_columns && space.height >= all_rows;
        let scale = if half_blocks && !fits_in_full { Scale::Half } else { Scale::Full };
        let (columns, rows) = match scale {
            Scale::Half => (space.width, space.height * 2),
            _ => (space.width / 2, space.height),
        };
        let columns = columns.min(all_columns);
        let rows = rows.min(all_rows);
        let head = tile_of(picture.focus);
        camera.follow((head.x, head.y), (columns, rows), (all_columns, all_rows));
        let follows = (columns, rows) != (all_columns, all_rows);
        Self { scale, follows, tiles: Rect::new(camera.x, camera.y, columns, rows) }
    }

    /// A board that fits several times over grows to fill the space.
    pub fn grown(self, space: Rect) -> Self {
        let zoom = (space.width / 2 / self.tiles.width).min(space.height / self.tiles.height);
        if self.scale == Scale::Full && zoom > 1 {
            Self { scale: Scale::Large { zoom: zoom.min(MOST_ZOOM) }, ..self }
        } else {
            self
        }
    }

    pub fn screen_size(&self) -> layout::Size {
        match self.scale {
            Scale::Full => layout::Size::new(self.tiles.width * 2, self.tiles.height),
            Scale::Half => layout::Size::new(self.tiles.width, self.tiles.height.div_ceil(2)),
            Scale::Large { zoom } => {
                layout::Size::new(self.tiles.width * 2 * zoom, self.tiles.height * zoom)
            }
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.tiles.contains(tile_of(cell))
    }

    /// Where a cell is drawn in `area`, or the nearest spot on the edge if it is out of view.
    pub fn on_screen(&self, cell: Cell, area: Rect) -> Position {
        let tile = tile_of(cell);
        let x = tile.x.saturating_sub(self.tiles.x).min(self.tiles.width - 1);
        let y = tile.y.saturating_sub(self.tiles.y).min(self.tiles.height - 1);
        match self.scale {
            Scale::Full => Position::new(area.x + 2 * x, area.y + y),
            Scale::Half => Position::new(area.x + x, area.y + y / 2),
            Scale::Large { zoom } => {
                Position::new(area.x + 2 * zoom * x + zoom - 1, area.y + zoom * y + zoom / 2)
            }
        }
    }
}

pub fn tile_of(cell: Cell) -> Position {
    Position::new(cell.x + 1, cell.y + 1)
}

/// A size in characters, which may be more than any terminal has.
pub struct Extent {
    pub columns: u32,
    pub rows: u32,
}

/// The fewest columns and rows that show the whole board.
pub fn least_extent(size: Size, half_blocks: bool) -> Extent {
    let columns = u32::from(size.width) + 2;
    let rows = u32::from(size.height) + 2;
    if half_blocks {
        Extent { columns, rows: rows.div_ceil(2) }
    } else {
        Extent { columns: 2 * columns, rows }
    }
}
