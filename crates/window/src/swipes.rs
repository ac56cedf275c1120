//! Turns the movement of fingers into directions.

use eframe::egui::{Event, Pos2, TouchId, TouchPhase};
use tanchishe_engine::Direction;

/// In points: more than a tap wobbles, and little enough to turn without delay.
const MIN_STROKE: f32 = 16.0;
/// A stroke must go this many times further along one axis than along the other.
const AXIS_RATIO: f32 = 1.3;

pub struct Swipe {
    /// Where the finger came down.
    pub origin: Pos2,
    pub way: Direction,
}

struct Finger {
    id: TouchId,
    origin: Pos2,
    anchor: Pos2,
    way: Option<Direction>,
}

/// A swipe counts as soon as it is long enough, and a finger may turn again without lifting.
#[derive(Default)]
pub struct Fingers(Vec<Finger>);

impl Fingers {
    pub fn follow(&mut self, event: &Event) -> Option<Swipe> {
        let &Event::Touch { id, phase, pos, .. } = event else { return None };
        if phase != TouchPhase::Move {
            self.0.retain(|finger| finger.id != id);
            if phase == TouchPhase::Start {
                self.0.push(Finger { id, origin: pos, anchor: pos, way: None });
            }
            return None;
        }
        let finger = self.0.iter_mut().find(|finger| finger.id == id)?;
        let stroke = pos - finger.anchor;
        let across = stroke.x.abs();
        let down = stroke.y.abs();
        // A stroke near the diagonal could mean either way, so it waits to become clear.
        if across.max(down) < MIN_STROKE.max(AXIS_RATIO * across.min(down)) {
            return None;
        }
        let horizontal = if stroke.x > 0.0 { Direction::Right } else { Direction::Left };
        let vertical = if stroke.y > 0.0 { Direction::Down } else { Direction::Up };
        let way = if across > down { horizontal } else { vertical };
        finger.anchor = pos;
        if finger.way == Some(way) {
            return None;
        }
        finger.way = Some(way);
        Some(Swipe { origin: finger.origin, way })
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{TouchDeviceId, pos2};

    use super::*;

    fn letters(points: &[(u64, f32, f32)]) -> String {
        let mut fingers = Fingers::default();
        let mut down = std::collections::BTreeSet::new();
        let swipe = |&(id, x, y)| {
            let phase = if down.insert(id) { TouchPhase::Start } else { TouchPhase::Move };
            fingers.follow(&Event::Touch {
                device_id: TouchDeviceId(0),
                id: TouchId(id),
                phase,
                pos: pos2(x, y),
                force: None,
            })
        };
        points.iter().filter_map(swipe).map(|swipe| swipe.way.letter()).collect()
    }

    #[test]
    fn a_long_stroke_is_one_swipe_and_a_corner_is_two() {
        assert_eq!(letters(&[(0, 0.0, 0.0), (0, 20.0, 2.0), (0, 90.0, 9.0)]), "R");
        assert_eq!(letters(&[(0, 0.0, 0.0), (0, 0.0, -30.0), (0, -30.0, -34.0)]), "UL");
    }

    #[test]
    fn a_tap_and_a_diagonal_are_none() {
        assert_eq!(letters(&[(0, 0.0, 0.0), (0, 9.0, -7.0), (0, 30.0, 31.0)]), "");
    }

    #[test]
    fn two_fingers_do_not_mix() {
        let points = [(0, 0.0, 0.0), (1, 300.0, 0.0), (0, 0.0, 20.0), (1, 280.0, 0.0)];
        assert_eq!(letters(&points), "DL");
    }
}
