//! The line along the middle of a snake, with round corners.
//!
//! A place on it is a distance in cells behind the centre of the head's true cell. The snake glides
//! *into* the position that it already has in the game, so its nose is always in that cell and never
//! beyond it, and a turn shows on the very tick that makes it.

use std::f32::consts::FRAC_PI_2;

use emath::{Pos2, Vec2, lerp};
use tanchishe_app::SnakePicture;

use crate::grid::{centre_of, unit};

/// The radius of a corner, in cells.
const BEND: f32 = 0.3;
const STEPS_IN_A_BEND: u8 = 5;
/// A cell whose width changes is cut into this many steps.
const FINE_STEPS: u8 = 4;
/// The head swings round in this share of a glide.
const HEAD_TURN: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Sample {
    pub place: f32,
    pub at: Pos2,
    /// Toward the head, and of length 1.
    pub direction: Vec2,
}

/// One cell, with the ways in and out of it. There is none across a jump.
#[derive(Clone, Copy)]
struct Joint {
    centre: Pos2,
    arrival: Option<Vec2>,
    onward: Option<Vec2>,
}

pub struct Spine {
    /// Head first. While the tail glides, the last is the cell that it is leaving.
    joints: Vec<Joint>,
    heading: Vec2,
    /// The places of the head and of the tip of the tail.
    pub front: f32,
    pub back: f32,
}

impl Spine {
    /// `lag` is the share of the last move that is still to be shown. `recoil` draws the head back.
    pub fn new(snake: &SnakePicture, lag: f32, recoil: f32) -> Self {
        let lag = if snake.glides { lag } else { 0.0 };
        let vacated = if lag > 0.0 { snake.vacated } else { None };
        let heading = unit(snake.heading);
        let mut joints = vec![Joint {
            centre: centre_of(snake.head),
            arrival: Some(heading),
            onward: Some(heading),
        }];
        for (cell, way) in snake.body.iter().copied().chain(vacated) {
            let onward = way.map(unit);
            if let Some(ahead) = joints.last_mut() {
                ahead.arrival = onward;
            }
            joints.push(Joint { centre: centre_of(cell), arrival: onward, onward });
        }
        let front = lag + recoil;
        let back = snake.body.len() as f32 + if vacated.is_some() { lag } else { 0.0 };
        Self { joints, heading, front, back: back.max(front) }
    }

    /// The direction in which the face points.
    pub fn facing(&self) -> Vec2 {
        let before = self.joints.get(1).and_then(|neck| neck.arrival).unwrap_or(self.heading);
        let turned = ((1.0 - self.front) / HEAD_TURN).min(1.0);
        if before.dot(self.heading) < 0.0 {
            self.heading
        } else {
            lerp(before..=self.heading, turned).normalized()
        }
    }

    pub fn sample(&self, place: f32) -> Sample {
        self.sample_in(self.index_at(place), place)
    }

    fn index_at(&self, place: f32) -> usize {
        (place.round() as usize).min(self.joints.len() - 1)
    }

    /// A corner is sharp under the head and the tip of the tail, so that neither ever jumps.
    fn bend_of(&self, index: usize) -> Option<f32> {
        let Joint { arrival, onward, .. } = self.joints[index];
        let from_an_end = (index as f32 - self.front).min(self.back - index as f32);
        (arrival?.dot(onward?) == 0.0 && from_an_end > 0.0).then(|| from_an_end.min(BEND))
    }

    fn sample_in(&self, index: usize, place: f32) -> Sample {
        let Joint { centre, arrival, onward } = self.joints[index];
        let past_centre = index as f32 - place;
        if let (Some(bend), Some(arrival), Some(onward)) = (self.bend_of(index), arrival, onward)
            && past_centre.abs() < bend
        {
            let (sin, cos) = (FRAC_PI_2 * (past_centre + bend) / (2.0 * bend)).sin_cos();
            let pivot = centre + bend * (onward - arrival);
            return Sample {
                place,
                at: pivot + bend * (sin * arrival - cos * onward),
                direction: cos * arrival + sin * onward,
            };
        }
        let is_ahead = past_centre > 0.0 || place >= self.back;
        let way = if is_ahead { onward } else { arrival };
        let direction = way.or(onward).or(arrival).unwrap_or(self.heading);
        Sample { place, at: centre + past_centre * way.unwrap_or_default(), direction }
    }

    /// The spine from the head back, in pieces that part where the snake wraps or takes a portal.
    ///
    /// `needs_detail` says where the body's width changes, by a cell's place.
    pub fn strands(&self, needs_detail: impl Fn(f32) -> bool) -> Vec<Vec<Sample>> {
        let first = self.index_at(self.front);
        let mut strands = Vec::new();
        let mut strand = Vec::new();
        for index in first..=self.index_at(self.back) {
            let middle = index as f32;
            let from = self.front.max(middle - 0.5);
            let to = self.back.min(middle + 0.5);
            if index > first && !self.touches_the_one_ahead(index) {
                strands.push(std::mem::take(&mut strand));
            }
            if strand.is_empty() {
                strand.push(self.sample_in(index, from));
            }
            let inner = match self.bend_of(index) {
                Some(bend) => steps(middle - bend, middle + bend, STEPS_IN_A_BEND),
                None if needs_detail(middle) => steps(from, to, FINE_STEPS),
                None => Vec::new(),
            };
            let places = inner.into_iter().filter(|&place| from < place && place < to).chain([to]);
            strand.extend(places.map(|place| self.sample_in(index, place)));
        }
        strands.push(strand);
        strands
    }

    fn touches_the_one_ahead(&self, index: usize) -> bool {
        let Joint { centre, onward, .. } = self.joints[index];
        onward.is_some_and(|way| centre + way == self.joints[index - 1].centre)
    }
}

/// Evenly spaced places, with both ends.
fn steps(from: f32, to: f32, count: u8) -> Vec<f32> {
    (0..=count).map(|step| lerp(from..=to, f32::from(step) / f32::from(count))).collect()
}

#[cfg(test)]
mod tests {
    use tanchishe_app::Skin;
    use tanchishe_engine::Cell;
    use tanchishe_engine::Direction::{Down, Right};

    use super::*;

    /// It has just turned down, from the top row.
    fn turning() -> SnakePicture {
        let body = vec![(Cell::new(2, 0), Some(Down)), (Cell::new(1, 0), Some(Right))];
        SnakePicture {
            glides: true,
            vacated: Some((Cell::new(0, 0), Some(Right))),
            ..SnakePicture::new(Skin::Plain, Cell::new(2, 1), Down, body)
        }
    }

    #[test]
    fn the_head_and_the_tail_glide_straight_from_centre_to_centre() {
        for tenths in 0..=10_u8 {
            let lag = f32::from(tenths) / 10.0;
            let strands = Spine::new(&turning(), lag, 0.0).strands(|_| false);
            let [strand] = &strands[..] else { panic!("it is in one piece") };
            assert!(strand[0].at.distance((2.5, 1.5 - lag).into()) < 0.001);
            assert!(strand[strand.len() - 1].at.distance((1.5 - lag, 0.5).into()) < 0.001);
        }
    }

    #[test]
    fn a_snake_that_wraps_is_in_two_pieces_which_end_at_the_edges() {
        let body = vec![(Cell::new(8, 0), Some(Right))];
        let snake = SnakePicture::new(Skin::Plain, Cell::new(0, 0), Right, body);
        let strands = Spine::new(&snake, 0.0, 0.0).strands(|_| false);
        let ends: Vec<_> =
            strands.iter().map(|strand| (strand[0].at.x, strand[strand.len() - 1].at.x)).collect();
        assert_eq!(ends, [(0.5, 0.0), (9.0, 8.5)]);
    }
}
