//! Collects shapes. A drawing is written around the origin, at a size of about 1, and then posed.

use std::f32::consts::{FRAC_PI_2, TAU};

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};

use crate::shape::{Ink, Rung, Shape};

/// The most that a rounded corner may stray from a true arc, in the painter's units.
const TOLERANCE: f32 = 0.12;
/// The radius of a star's inner corners, as a share of that of its tips.
const STAR_WAIST: f32 = 0.52;

/// Where a drawing goes, how large it is and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Pos2,
    pub size: f32,
    /// In radians, clockwise.
    pub angle: f32,
}

impl Pose {
    pub fn new(centre: impl Into<Pos2>, size: f32) -> Self {
        Self { centre: centre.into(), size, angle: 0.0 }
    }

    #[must_use]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

#[derive(Default)]
pub struct Sheet {
    shapes: Vec<Shape>,
    transform: Transform,
}

#[derive(Clone, Copy)]
struct Transform {
    origin: Pos2,
    scale: f32,
    rotation: Rot2,
}

impl Default for Transform {
    fn default() -> Self {
        Self { origin: Pos2::ZERO, scale: 1.0, rotation: Rot2::IDENTITY }
    }
}

impl Sheet {
    /// The shapes of one drawing, in the order in which they are to be filled.
    pub fn shapes_of(pose: Pose, draw: impl FnOnce(&mut Self)) -> Vec<Shape> {
        let mut sheet = Self::default();
        sheet.posed(pose, draw);
        sheet.shapes
    }

    /// Calls `draw` with the origin, the unit and the axes moved to the pose.
    pub fn posed(&mut self, pose: Pose, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = Transform {
            origin: self.place(pose.centre),
            scale: outer.scale * pose.size,
            rotation: outer.rotation * Rot2::from_angle(pose.angle),
        };
        draw(self);
        self.transform = outer;
    }

    fn place(&self, point: impl Into<Pos2>) -> Pos2 {
        let Transform { origin, scale, rotation } = self.transform;
        origin + rotation * point.into().to_vec2() * scale
    }

    pub fn disc(&mut self, centre: impl Into<Pos2>, radius: f32, ink: impl Into<Ink>) {
        let radius = radius * self.transform.scale;
        self.shapes.push(Shape::Disc { centre: self.place(centre), radius, ink: ink.into() });
    }

    pub fn ring(&mut self, centre: impl Into<Pos2>, radius: f32, width: f32, ink: impl Into<Ink>) {
        let scale = self.transform.scale;
        self.shapes.push(Shape::Ring {
            centre: self.place(centre),
            radius: radius * scale,
            width: width * scale,
            ink: ink.into(),
        });
    }

    /// Only for a pose that is not turned.
    pub fn square(&mut self, area: Rect, ink: impl Into<Ink>) {
        let area = Rect::from_min_max(self.place(area.min), self.place(area.max));
        self.shapes.push(Shape::Square { area, ink: ink.into() });
    }

    pub fn line(&mut self, points: &[impl Into<Pos2> + Copy], width: f32, ink: impl Into<Ink>) {
        let points = points.iter().map(|&point| self.place(point)).collect();
        self.shapes.push(Shape::Line {
            points,
            width: width * self.transform.scale,
            ink: ink.into(),
        });
    }

    /// The corners must make a convex shape.
    pub fn polygon(&mut self, corners: &[impl Into<Pos2> + Copy], ink: impl Into<Ink>) {
        let corners = corners.iter().map(|&corner| self.place(corner)).collect();
        self.shapes.push(Shape::Polygon { corners, ink: ink.into() });
    }

    /// A convex polygon with `margin` added all round, which makes its corners round.
    pub fn rounded(
        &mut self,
        corners: &[impl Into<Pos2> + Copy],
        margin: f32,
        ink: impl Into<Ink>,
    ) {
        let mut corners: Vec<Pos2> = corners.iter().map(|&corner| corner.into()).collect();
        let first_side = corners[1] - corners[0];
        let is_clockwise = first_side.rot90().dot(corners[2] - corners[1]) < 0.0;
        if !is_clockwise {
            corners.reverse();
        }
        let count = corners.len();
        let mut outline = Vec::new();
        for (index, &corner) in corners.iter().enumerate() {
            let from = (corner - corners[(index + count - 1) % count]).angle() - FRAC_PI_2;
            let to = (corners[(index + 1) % count] - corner).angle() - FRAC_PI_2;
            let sweep = (to - from).rem_euclid(TAU);
            let steps = self.steps_for(sweep, margin);
            for step in 0..=steps {
                outline.push(
                    corner + margin * Vec2::angled(from + sweep * step as f32 / steps as f32),
                );
            }
        }
        self.polygon(&outline, ink);
    }

    /// A rectangle with round corners.
    pub fn slab(&mut self, area: Rect, rounding: f32, ink: impl Into<Ink>) {
        let rounding = rounding.min(0.49 * area.size().min_elem());
        let core = area.shrink(rounding);
        self.rounded(
            &[core.left_top(), core.right_top(), core.right_bottom(), core.left_bottom()],
            rounding,
            ink,
        );
    }

    pub fn ellipse(
        &mut self,
        centre: impl Into<Pos2>,
        radii: impl Into<Vec2>,
        ink: impl Into<Ink>,
    ) {
        let centre = centre.into();
        let radii = radii.into();
        let steps = self.steps_for(TAU, radii.max_elem()).max(8);
        let point = |step| centre + radii * Vec2::angled(TAU * step as f32 / steps as f32);
        self.polygon(&Vec::from_iter((0..steps).map(point)), ink);
    }

    /// A star with five tips at `radius`, and `margin` all round.
    pub fn star(&mut self, radius: f32, margin: f32, ink: impl Into<Ink> + Copy) {
        let point = |tenth: u8, radius: f32| {
            pos2(0.0, 0.0) + radius * Vec2::angled(TAU * (f32::from(tenth) / 10.0 - 0.25))
        };
        // Painters fill only convex shapes, so it is five kites that overlap in the middle.
        for tip in [0, 2, 4, 6, 8] {
            let waist = STAR_WAIST * radius;
            let kite = [
                point(tip, radius),
                point(tip + 1, waist),
                point(tip + 5, waist / 2.0),
                point(tip + 9, waist),
            ];
            self.rounded(&kite, margin, ink);
        }
    }

    pub fn cross(&mut self, centre: Pos2, radius: f32, ink: impl Into<Ink> + Copy) {
        for arm in [vec2(radius, radius), vec2(radius, -radius)] {
            self.line(&[centre - arm, centre + arm], 0.6 * radius, ink);
        }
    }

    pub fn band(&mut self, rungs: impl Iterator<Item = Rung>) {
        let placed = |rung: Rung| Rung {
            left: self.place(rung.left),
            right: self.place(rung.right),
            ..rung
        };
        let rungs = rungs.map(placed).collect();
        self.shapes.push(Shape::Band(rungs));
    }

    /// For a shape that is in the painter's units already.
    pub(crate) fn push(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// How many straight steps make an arc look round at the size at which it is drawn.
    fn steps_for(&self, sweep: f32, radius: f32) -> usize {
        let widest_step = (8.0 * TOLERANCE / (radius * self.transform.scale).max(TOLERANCE)).sqrt();
        ((sweep / widest_step).ceil() as usize).max(1)
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_app::Rgb;

    use super::*;

    #[test]
    fn a_margin_lies_outside_whichever_way_the_corners_run() {
        let clockwise = [(0.0, 0.0), (4.0, 0.0), (4.0, 2.0), (0.0, 2.0)];
        let mut anticlockwise = clockwise;
        anticlockwise.reverse();
        for corners in [clockwise, anticlockwise] {
            let shapes = Sheet::shapes_of(Pose::new((0.0, 0.0), 10.0), |sheet| {
                sheet.rounded(&corners, 1.0, Rgb::WHITE);
            });
            let [Shape::Polygon { corners, .. }] = &shapes[..] else { panic!("{shapes:?}") };
            let core = Rect::from_min_max(pos2(0.0, 0.0), pos2(40.0, 20.0));
            assert!(
                corners.iter().all(|&corner| (core.distance_to_pos(corner) - 10.0).abs() < 0.01)
            );
        }
    }
}
