//! A rounded snake that glides, looks at its food, swallows it and recoils from a crash.

mod face;
mod spine;

use std::f32::consts::PI;

use emath::{Pos2, Rot2, Vec2, lerp, remap_clamp, vec2};
use tanchishe_app::{Rgb, Skin, SnakePicture, Theme};

use self::face::{Eyes, Face};
use self::spine::{Sample, Spine};
use crate::flat::marking;
use crate::grid::unit;
use crate::ground::shadow_colour;
use crate::motion::Liveliness;
use crate::shape::Rung;
use crate::sheet::{Pose, Sheet};
use crate::things::outline_for;

// These lengths are in cells.
const BODY_RADIUS: f32 = 0.35;
const TAIL_RADIUS: f32 = 0.13;
/// The body narrows to the tail over this length.
const TAPER: f32 = 3.0;
const OUTLINE: f32 = 0.07;
/// How much wider a swallowed meal makes each side, and how far along the body that reaches.
const BULGE: f32 = 0.13;
const BULGE_REACH: f32 = 1.1;
/// The mouth starts to open at the first distance from a prize, and is wide open at the second.
const APPETITE: (f32, f32) = (2.4, 1.3);

/// A shorter snake shows only the first part of its colour gradient.
const SHORTEST_GRADIENT: usize = 12;
/// Seconds from one blink to the next, and from one flick of the tongue to the next.
const BLINK_PERIOD: f32 = 4.3;
const FLICK_PERIOD: f32 = 2.6;

/// One of the copies of a snake's shape that lie on top of each other.
#[derive(Clone, Copy)]
struct Layer {
    /// How far it lies below the snake, and how much wider it is.
    drop: f32,
    margin: f32,
    /// `None` is the snake's own colours.
    colour: Option<Rgb>,
}

pub struct Snake<'a> {
    picture: &'a SnakePicture,
    theme: &'a Theme,
    life: Liveliness,
    spine: Spine,
    strands: Vec<Vec<Sample>>,
    face: Face,
}

impl<'a> Snake<'a> {
    /// `prizes` are where the things lie that it is after.
    pub fn new(
        picture: &'a SnakePicture,
        theme: &'a Theme,
        life: Liveliness,
        prizes: &[Pos2],
    ) -> Self {
        let spine = Spine::new(picture, life.lag, life.recoil);
        let changes_width = |place: f32| {
            place > spine.back - TAPER - 0.5
                || life.meals.iter().any(|meal| (meal - place).abs() < BULGE_REACH + 0.5)
        };
        let strands = spine.strands(changes_width);
        let face = face_of(picture, &spine, life.clock, prizes);
        Self { picture, theme, life, spine, strands, face }
    }

    pub fn head(&self) -> Pos2 {
        self.spine.sample(self.spine.front).at
    }

    pub fn shadow(&self, sheet: &mut Sheet) {
        self.layer(
            sheet,
            Layer { drop: 0.19, margin: 0.03, colour: Some(shadow_colour(self.theme)) },
        );
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let outline = self.outline_colour();
        sheet.posed(self.head_pose(0.0), |sheet| self.face.tongue(sheet));
        self.layer(sheet, Layer { drop: 0.025, margin: OUTLINE, colour: Some(outline) });
        self.layer(sheet, Layer { drop: 0.0, margin: 0.0, colour: None });
        self.markings(sheet);
        sheet.posed(self.head_pose(0.0), |sheet| {
            self.face.features(sheet, self.colour_at(0.0).toward(Rgb::BLACK, 50));
        });
    }

    /// Pale, thin and flat, so that nobody steers round it.
    pub fn draw_as_ghost(&self, sheet: &mut Sheet) {
        let floor = self.theme.floor[0];
        let edge = floor.toward(self.theme.floor_ink(), 30);
        let inside = floor.toward(Rgb::WHITE, if floor.is_light() { 50 } else { 9 });
        self.layer(sheet, Layer { drop: 0.0, margin: -0.04, colour: Some(edge) });
        self.layer(sheet, Layer { drop: 0.0, margin: -0.09, colour: Some(inside) });
        sheet.posed(self.head_pose(0.0), |sheet| {
            for side in [-1.0, 1.0] {
                sheet.disc((0.0, 0.17 * side), 0.075, edge);
            }
        });
    }

    /// It is chosen for whichever end of the body stands out less.
    fn outline_colour(&self) -> Rgb {
        let contrast = |colour: &Rgb| colour.contrast(self.theme.floor[0]);
        let front = self.colour_at(self.spine.front + 1.0);
        let back = self.colour_at(self.spine.back);
        outline_for(if contrast(&front) < contrast(&back) { front } else { back }, self.theme)
    }

    fn head_pose(&self, drop: f32) -> Pose {
        Pose::new(self.head() + vec2(0.0, drop), self.life.size).turned(self.spine.facing().angle())
    }

    fn layer(&self, sheet: &mut Sheet, Layer { drop, margin, colour }: Layer) {
        let centre = |sample: &Sample| sample.at + vec2(0.0, drop);
        let radius = |sample: &Sample| (self.radius_at(sample.place) + margin) * self.life.size;
        let colour_at = |place: f32| colour.unwrap_or_else(|| self.colour_at(place));
        for strand in self.strands.iter().rev() {
            for end in [&strand[0], &strand[strand.len() - 1]] {
                sheet.disc(centre(end), radius(end), colour_at(end.place));
            }
            sheet.band(strand.iter().map(|sample| {
                let across = radius(sample) * sample.direction.rot90();
                Rung {
                    left: centre(sample) + across,
                    right: centre(sample) - across,
                    colour: colour_at(sample.place),
                }
            }));
        }
        let head_colour = colour.unwrap_or_else(|| self.picture.colour(self.theme, 0, 1));
        sheet.posed(self.head_pose(drop), |sheet| self.face.silhouette(sheet, margin, head_colour));
    }

    fn radius_at(&self, place: f32) -> f32 {
        let taper = TAPER.min(0.6 * (self.spine.back - self.spine.front)).max(0.01);
        let thickness = ((self.spine.back - place) / taper).clamp(0.0, 1.0);
        let swelling =
            |meal: &f32| 0.5 + 0.5 * (PI * ((place - meal) / BULGE_REACH).clamp(-1.0, 1.0)).cos();
        let bulge = self.life.meals.iter().map(swelling).fold(0.0, f32::max);
        lerp(TAIL_RADIUS..=BODY_RADIUS, thickness * (2.0 - thickness)) + BULGE * bulge
    }

    fn colour_at(&self, place: f32) -> Rgb {
        let length = self.picture.length().max(SHORTEST_GRADIENT);
        // Index 0 is the head's own colour.
        let index = ((place - self.spine.front) as usize + 1).min(length);
        self.picture.colour(self.theme, index, length)
    }

    fn markings(&self, sheet: &mut Sheet) {
        let count = (self.spine.back - self.spine.front) as usize;
        for place in (1..=count).map(|index| self.spine.front + index as f32) {
            let Sample { at, direction, .. } = self.spine.sample(place);
            let radius = 0.52 * self.radius_at(place) * self.life.size;
            let colour = self.colour_at(place);
            if self.picture.pattern() == Skin::Plain {
                let along = 1.15 * radius * direction;
                let across = 0.75 * radius * direction.rot90();
                sheet.polygon(
                    &[at + along, at - across, at - along, at + across],
                    colour.toward(Rgb::WHITE, 38),
                );
            } else {
                marking(sheet, at, radius, self.picture.pattern(), colour.toward(Rgb::BLACK, 55));
            }
        }
    }
}

fn face_of(picture: &SnakePicture, spine: &Spine, clock: f32, prizes: &[Pos2]) -> Face {
    if picture.crashed {
        return Face { eyes: Eyes::Crossed, mouth: 0.0, tongue: 0.0 };
    }
    let head = spine.sample(spine.front).at;
    let facing = spine.facing();
    let to_prizes = || prizes.iter().map(|&prize| prize - head);
    let nearest = to_prizes().min_by(|a, b| a.length_sq().total_cmp(&b.length_sq()));
    // A turn that waits in the queue matters more than food, since it shows that the key was heard.
    let looks_to = match nearest {
        Some(to_prize) if picture.gaze == picture.heading && to_prize.length() > 0.1 => {
            to_prize.normalized()
        }
        _ => unit(picture.gaze),
    };
    let is_blinking = clock % BLINK_PERIOD > BLINK_PERIOD - 0.12;
    let eyes = if is_blinking {
        Eyes::Blinking
    } else {
        Eyes::Looking(Rot2::from_angle(-facing.angle()) * looks_to)
    };

    let is_ahead = |to_prize: &Vec2| to_prize.dot(facing) > 0.7 * to_prize.length();
    let distance = to_prizes().filter(is_ahead).map(Vec2::length).fold(f32::MAX, f32::min);
    let mouth = remap_clamp(distance, APPETITE.1..=APPETITE.0, 1.0..=0.0);
    let flick = 1.0 - ((clock + 0.25) % FLICK_PERIOD / 0.25 - 1.0).abs();
    Face { eyes, mouth, tongue: if mouth > 0.0 { 0.0 } else { flick.max(0.0) } }
}

#[cfg(test)]
mod tests {
    use emath::pos2;
    use tanchishe_engine::{Cell, Direction};

    use super::*;

    fn face_with_food_at(x: f32, y: f32, gaze: Direction) -> Face {
        let picture = SnakePicture {
            gaze,
            ..SnakePicture::new(Skin::Plain, Cell::new(5, 5), Direction::Right, Vec::new())
        };
        face_of(&picture, &Spine::new(&picture, 0.0, 0.0), 0.0, &[pos2(5.5 + x, 5.5 + y)])
    }

    #[test]
    fn the_eyes_follow_the_food_unless_a_turn_is_waiting() {
        assert_eq!(
            face_with_food_at(0.0, -4.0, Direction::Right).eyes,
            Eyes::Looking(vec2(0.0, -1.0))
        );
        assert_eq!(
            face_with_food_at(0.0, -4.0, Direction::Down).eyes,
            Eyes::Looking(vec2(0.0, 1.0))
        );
    }

    #[test]
    fn the_mouth_opens_only_for_food_that_is_just_ahead() {
        let mouth = |x, y| face_with_food_at(x, y, Direction::Right).mouth;
        assert_eq!(
            [mouth(1.0, 0.0), mouth(3.0, 0.0), mouth(0.0, 1.0), mouth(-1.0, 0.0)],
            [1.0, 0.0, 0.0, 0.0]
        );
    }
}
