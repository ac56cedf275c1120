//! Walls as one mass, with a top, a side and a shadow.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, vec2};
use tanchishe_app::{Rgb, Theme};
use tanchishe_engine::{Cell, Size};

use crate::grid::{centre_of, square_of};
use crate::ground::{area_of, shadow_colour};
use crate::scenery::{self, Scenery};
use crate::sheet::{Pose, Sheet};

// These lengths are in cells.
const ROUNDING: f32 = 0.26;
/// How far the top lies inside the side: all round, and in front.
const EDGE: f32 = 0.06;
const HEIGHT: f32 = 0.14;

pub struct Walls(BTreeSet<Cell>);

impl Walls {
    pub fn new(cells: impl Iterator<Item = Cell>) -> Self {
        Self(cells.collect())
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    /// Rectangles that overlap, and together cover the walls with no gap at any joint.
    fn blocks(&self) -> Vec<Rect> {
        let right = |cell: Cell| Cell::new(cell.x + 1, cell.y);
        let below = |cell: Cell| Cell::new(cell.x, cell.y + 1);
        let is_wall = |cell| self.has(cell);
        let has_wall_below = |cell| is_wall(cell) && is_wall(below(cell));
        let span = |(first, last): (Cell, Cell)| square_of(first).union(square_of(last));

        let mut blocks = Vec::new();
        // Rows cover every wall, columns join the rows, and double rows fill where four walls meet.
        blocks.extend(self.runs(right, is_wall).into_iter().map(span));
        let is_long = |(first, last): &(Cell, Cell)| first != last;
        blocks.extend(self.runs(below, is_wall).into_iter().filter(is_long).map(span));
        let double_rows = self.runs(right, has_wall_below).into_iter().filter(is_long);
        blocks.extend(double_rows.map(|(first, last)| span((first, below(last)))));
        blocks
    }

    /// The first and last cell of each unbroken line of cells that belong.
    fn runs(
        &self,
        next: impl Fn(Cell) -> Cell,
        belongs: impl Fn(Cell) -> bool,
    ) -> Vec<(Cell, Cell)> {
        let members = || self.0.iter().copied().filter(|&cell| belongs(cell));
        let followers: BTreeSet<Cell> = members().map(&next).collect();
        let mut runs = Vec::new();
        for first in members().filter(|cell| !followers.contains(cell)) {
            let mut last = first;
            while belongs(next(last)) {
                last = next(last);
            }
            runs.push((first, last));
        }
        runs
    }

    /// On a board of this size that has a rim, walls at the edge grow out of it.
    pub fn draw(&self, sheet: &mut Sheet, size: Size, theme: &Theme) {
        let blocks = self.blocks();
        let board = area_of(size);
        for &block in &blocks {
            under_block(sheet, block, board, theme);
        }
        for &block in &blocks {
            sheet.slab(joined_to_rim(block, board), ROUNDING, side_colour(theme));
        }
        for &block in &blocks {
            top(sheet, block, theme);
        }
        for &cell in &self.0 {
            ornament(sheet, centre_of(cell), cell, theme);
        }
    }
}

/// One wall by itself, around the origin, as it is while it arrives or leaves.
pub fn single(sheet: &mut Sheet, cell: Cell, theme: &Theme) {
    let block = Rect::from_center_size(Pos2::ZERO, vec2(1.0, 1.0));
    sheet.slab(block, ROUNDING, side_colour(theme));
    top(sheet, block, theme);
    ornament(sheet, Pos2::ZERO, cell, theme);
}

pub fn side_colour(theme: &Theme) -> Rgb {
    Scenery::of(theme).map_or(theme.wall.toward(Rgb::BLACK, 12), |scenery| scenery.wall_side)
}

fn under_block(sheet: &mut Sheet, block: Rect, board: Rect, theme: &Theme) {
    if Scenery::of(theme).is_some_and(|scenery| scenery.glows) {
        let glow = theme.floor[0].toward(theme.wall, 16);
        sheet.slab(block.expand(0.16).intersect(board), ROUNDING + 0.12, glow);
    } else {
        sheet.slab(
            block.translate(vec2(0.0, 0.16)).intersect(board),
            ROUNDING,
            shadow_colour(theme),
        );
    }
}

fn joined_to_rim(block: Rect, board: Rect) -> Rect {
    let reach = |edge: f32, of_board: f32| if edge == of_board { ROUNDING } else { 0.0 };
    Rect::from_min_max(
        block.min - vec2(reach(block.left(), board.left()), reach(block.top(), board.top())),
        block.max
            + vec2(reach(block.right(), board.right()), reach(block.bottom(), board.bottom())),
    )
}

fn top(sheet: &mut Sheet, block: Rect, theme: &Theme) {
    // On a light floor the dark side is what stands out.
    let colour =
        if theme.floor[0].is_light() { theme.wall } else { theme.standing_out(theme.wall) };
    sheet.slab(
        block.shrink(EDGE).with_max_y(block.bottom() - EDGE - HEIGHT),
        ROUNDING - EDGE / 2.0,
        colour,
    );
}

/// `cell` decides which ornament it is.
fn ornament(sheet: &mut Sheet, centre: Pos2, cell: Cell, theme: &Theme) {
    if let Some(scenery) = Scenery::of(theme) {
        let pose = Pose::new(centre - vec2(0.0, HEIGHT / 2.0), 1.0);
        scenery.on_walls.draw_one(
            sheet,
            pose,
            &mut scenery::random_at(cell.x.into(), cell.y.into()),
        );
    }
}

#[cfg(test)]
mod tests {
    use emath::pos2;
    use tanchishe_engine::SplitMix64;

    use super::*;

    #[test]
    fn the_blocks_cover_each_wall_and_each_joint_and_no_floor() {
        let size = Size::new(7, 6);
        for seed in 0..50 {
            let mut random = SplitMix64::new(seed);
            let walls = Walls::new(size.cells().filter(|_| random.below(3) > 0));
            let blocks = walls.blocks();
            let is_covered = |point| blocks.iter().any(|block| block.shrink(0.1).contains(point));
            for cell in size.cells() {
                let are_walls = |steps: &[(u16, u16)]| {
                    steps.iter().all(|(x, y)| walls.has(Cell::new(cell.x + x, cell.y + y)))
                };
                let at = |x: f32, y: f32| pos2(x, y) + centre_of(cell).to_vec2();
                assert_eq!(is_covered(at(0.0, 0.0)), walls.has(cell));
                assert_eq!(is_covered(at(0.5, 0.0)), are_walls(&[(0, 0), (1, 0)]));
                assert_eq!(is_covered(at(0.0, 0.5)), are_walls(&[(0, 0), (0, 1)]));
                assert_eq!(is_covered(at(0.5, 0.5)), are_walls(&[(0, 0), (1, 0), (0, 1), (1, 1)]));
            }
        }
    }
}
