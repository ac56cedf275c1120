//! What sets each world apart, as data, and scattering it over the floor and the surround.

mod worlds;

use emath::{Pos2, Rect, pos2, vec2};
use tanchishe_app::{Rgb, Theme};
use tanchishe_engine::SplitMix64;

use crate::sheet::{Pose, Sheet};

/// The surround has one ornament in each square of this side, in the painter's units.
const SURROUND_PITCH: f32 = 84.0;

/// One stroke of an ornament, which is about 1 across.
enum Mark {
    /// Its centre and its radius.
    Disc((f32, f32), f32, Rgb),
    /// Its points and its width.
    Line(&'static [(f32, f32)], f32, Rgb),
    Polygon(&'static [(f32, f32)], Rgb),
}

/// Ornaments, of which each place gets one.
pub(crate) struct Ornaments(&'static [&'static [Mark]]);

pub(crate) struct Scenery {
    pub surround: Rgb,
    pub wall_side: Rgb,
    /// Whether walls give light, and so cast no shadow.
    pub glows: bool,
    on_surround: Ornaments,
    /// These are faint and small, so that none is taken for a thing.
    pub on_floor: Ornaments,
    pub on_walls: Ornaments,
}

impl Scenery {
    pub fn of(theme: &Theme) -> Option<&'static Self> {
        theme.world.map(worlds::scenery)
    }
}

impl Ornaments {
    pub fn draw_one(&self, sheet: &mut Sheet, pose: Pose, random: &mut SplitMix64) {
        let marks = self.0[random.below(self.0.len())];
        sheet.posed(pose, |sheet| {
            for mark in marks {
                match *mark {
                    Mark::Disc(centre, radius, colour) => sheet.disc(centre, radius, colour),
                    Mark::Line(points, width, colour) => sheet.line(points, width, colour),
                    Mark::Polygon(corners, colour) => sheet.polygon(corners, colour),
                }
            }
        });
    }
}

/// Seeding by the place keeps each ornament as it is when the window or the board changes.
pub(crate) fn random_at(column: i32, row: i32) -> SplitMix64 {
    SplitMix64::new(u64::from(column as u32) << 32 | u64::from(row as u32))
}

/// A number from -1 to 1.
pub(crate) fn spread(random: &mut SplitMix64) -> f32 {
    random.below(2_001) as f32 / 1_000.0 - 1.0
}

/// The colour around the board.
pub fn surround_colour(theme: &Theme) -> Rgb {
    Scenery::of(theme).map_or(theme.background, |scenery| scenery.surround)
}

/// Fills an area with what lies around the board.
pub fn surround(sheet: &mut Sheet, area: Rect, theme: &Theme) {
    sheet.square(area, surround_colour(theme));
    let Some(scenery) = Scenery::of(theme) else { return };
    let square_at = |point: Pos2| (point / SURROUND_PITCH).floor();
    let first = square_at(area.min);
    let last = square_at(area.max);
    for row in first.y as i32..=last.y as i32 {
        for column in first.x as i32..=last.x as i32 {
            let random = &mut random_at(column, row);
            let middle = pos2(column as f32 + 0.5, row as f32 + 0.5);
            let centre = (middle + 0.36 * vec2(spread(random), spread(random))) * SURROUND_PITCH;
            let size = 42.0 + 10.0 * spread(random);
            if area.contains(centre) {
                scenery.on_surround.draw_one(sheet, Pose::new(centre, size), random);
            }
        }
    }
}
