//! The floor, and the rim around it.

use emath::{Rect, Vec2, pos2, vec2};
use tanchishe_app::{Rgb, Theme};
use tanchishe_engine::{Cell, Direction, Size};

use crate::board::RIM;
use crate::grid::{centre_of, square_of, unit};
use crate::scenery::{self, Scenery};
use crate::shape::Ink;
use crate::sheet::{Pose, Sheet};
use crate::walls::{self, Walls};

/// One cell in this many has an ornament.
const ORNAMENT_ODDS: usize = 13;

/// Draws the chequers and their ornaments over an area, which is in cells.
pub fn floor(sheet: &mut Sheet, area: Rect, theme: &Theme) {
    sheet.square(area, theme.floor[0]);
    for row in area.top().floor() as i32..area.bottom().ceil() as i32 {
        for column in area.left().floor() as i32..area.right().ceil() as i32 {
            let square = Rect::from_min_size(pos2(column as f32, row as f32), Vec2::splat(1.0));
            if (column ^ row) & 1 == 1 && theme.floor[0] != theme.floor[1] {
                sheet.square(square.intersect(area), theme.floor[1]);
            }
            let random = &mut scenery::random_at(column, row);
            if let Some(scenery) = Scenery::of(theme)
                && random.below(ORNAMENT_ODDS) == 0
            {
                // It lies off the centre, where no thing ever does.
                let centre =
                    square.center() + 0.2 * vec2(scenery::spread(random), scenery::spread(random));
                scenery.on_floor.draw_one(sheet, Pose::new(centre, 1.0), random);
            }
        }
    }
}

/// The opaque colour of a shadow on the floor. Shadows can then overlap without getting darker.
pub fn shadow_colour(theme: &Theme) -> Rgb {
    theme.floor[1].toward(Rgb::BLACK, if theme.floor[0].is_light() { 16 } else { 26 })
}

pub fn area_of(size: Size) -> Rect {
    Rect::from_min_size(pos2(0.0, 0.0), vec2(size.width.into(), size.height.into()))
}

/// A closed board has a rim all round. It is drawn before the floor.
pub fn closed_rim(sheet: &mut Sheet, size: Size, theme: &Theme) {
    let rim = area_of(size).expand(RIM);
    sheet.slab(
        rim.translate(vec2(0.0, 0.2)),
        0.45,
        scenery::surround_colour(theme).toward(Rgb::BLACK, 25),
    );
    sheet.slab(rim, 0.45, walls::side_colour(theme));
}

/// The shadow that a closed rim casts on the floor.
pub fn rim_shadow(sheet: &mut Sheet, size: Size) {
    sheet.square(area_of(size).with_max_y(0.16), Ink::new(Rgb::BLACK, 0.12));
}

/// Where a snake can leave, the floor runs on and fades. Where it would come out in a wall, there is a rim.
pub fn open_rim(sheet: &mut Sheet, size: Size, walls: &Walls, theme: &Theme) {
    let surround = scenery::surround_colour(theme);
    for (cell, outward) in edge_cells(size) {
        let beyond = |depth: f32| {
            let edge = centre_of(cell) + 0.5 * unit(outward);
            let along = 0.5 * unit(outward).rot90();
            Rect::from_two_pos(edge - along, edge + along + depth * unit(outward))
        };
        if walls.has(cell) || walls.has(opposite(cell, outward, size)) {
            sheet.square(beyond(RIM), walls::side_colour(theme));
            continue;
        }
        // The chequers carry on, so this strip has the colour that its cell does not.
        let floor = theme.floor[usize::from((cell.x ^ cell.y) & 1 == 0)];
        for (depth, faded) in [(RIM, 70), (RIM * 2.0 / 3.0, 42), (RIM / 3.0, 16)] {
            sheet.square(beyond(depth), floor.toward(surround, faded));
        }
        if (cell.x ^ cell.y) & 1 == 0 {
            let tip = square_of(cell).center() + (0.5 + 0.75 * RIM) * unit(outward);
            let arrow = Pose::new(tip, 1.0).turned(unit(outward).angle());
            let ink = Ink::new(Rgb::WHITE, if floor.is_light() { 0.9 } else { 0.5 });
            sheet.posed(arrow, |sheet| {
                sheet.line(&[(-0.15, -0.18), (0.0, 0.0), (-0.15, 0.18)], 0.07, ink);
            });
        }
    }
}

/// Each cell along the edges, with the way out of the board. A corner comes twice.
fn edge_cells(size: Size) -> Vec<(Cell, Direction)> {
    let mut cells = Vec::new();
    for x in 0..size.width {
        cells.push((Cell::new(x, 0), Direction::Up));
        cells.push((Cell::new(x, size.height - 1), Direction::Down));
    }
    for y in 0..size.height {
        cells.push((Cell::new(0, y), Direction::Left));
        cells.push((Cell::new(size.width - 1, y), Direction::Right));
    }
    cells
}

/// The cell on which a snake comes back in.
fn opposite(cell: Cell, outward: Direction, size: Size) -> Cell {
    match outward {
        Direction::Up | Direction::Down => Cell::new(cell.x, size.height - 1 - cell.y),
        Direction::Left | Direction::Right => Cell::new(size.width - 1 - cell.x, cell.y),
    }
}
