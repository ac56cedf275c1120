//! The campaign's map: an island in each world, and the road that links their stops.

use emath::{Pos2, Rect, pos2, vec2};
use tanchishe_app::{Rgb, Theme, rgb};

use crate::scenery::{self, Scenery};
use crate::sheet::{Pose, Sheet};
use crate::walls;

// These lengths are in the painter's units.
const ISLAND_RADIUS: f32 = 104.0;
const CELL: f32 = 30.0;
const ROAD_WIDTH: f32 = 20.0;
const FOOTSTEP: f32 = 14.0;
/// The radius of the scallops in which one world laps over the next.
const SCALLOP: f32 = 30.0;

/// Fills an area with a world. Its upper edge laps over whatever lies above it.
pub fn world(sheet: &mut Sheet, area: Rect, theme: &Theme) {
    for index in 0..=(area.width() / (1.5 * SCALLOP)) as u16 + 1 {
        let centre = area.left_top() + vec2(1.5 * SCALLOP * f32::from(index), 0.5 * SCALLOP);
        sheet.disc(
            centre,
            SCALLOP * if index % 2 == 0 { 1.1 } else { 0.85 },
            scenery::surround_colour(theme),
        );
    }
    scenery::surround(sheet, area, theme);
}

/// The land around a world's stops, with a few of its plants.
pub fn island(sheet: &mut Sheet, stops: &[Pos2], middle: f32, theme: &Theme) {
    let shadow = scenery::surround_colour(theme).toward(Rgb::BLACK, 22);
    let layers =
        [(16.0, 7.0, shadow), (5.0, 7.0, walls::side_colour(theme)), (0.0, 0.0, theme.floor[0])];
    for (drop, margin, colour) in layers {
        // The island winds less than the road, which leaves room for the stops' names.
        let centre = |stop: &Pos2| pos2(stop.x.midpoint(middle), stop.y + drop);
        for stop in stops {
            sheet.disc(centre(stop), ISLAND_RADIUS + margin, colour);
        }
    }
    for (index, stop) in (0..).zip(stops) {
        let random = &mut scenery::random_at(index, 0);
        let centre = pos2(stop.x.midpoint(middle), stop.y);
        if let Some(scenery) = Scenery::of(theme) {
            for _ in 0..6 {
                let at =
                    centre + vec2(84.0 * scenery::spread(random), 44.0 * scenery::spread(random));
                scenery.on_floor.draw_one(sheet, Pose::new(at, 1.3 * CELL), random);
            }
        }
    }
}

pub fn road(sheet: &mut Sheet, stops: &[Pos2]) {
    for (width, colour) in [(ROAD_WIDTH + 5.0, rgb(0x9a7034)), (ROAD_WIDTH, rgb(0xd2a760))] {
        for leg in stops.windows(2) {
            sheet.line(leg, width, colour);
        }
    }
    for leg in stops.windows(2) {
        let steps = (leg[0].distance(leg[1]) / FOOTSTEP) as u16;
        for step in 1..steps {
            sheet.disc(leg[0].lerp(leg[1], f32::from(step) / f32::from(steps)), 2.2, Rgb::WHITE);
        }
    }
}
