//! Turns the movement of fingers into directions.

use eframe::egui::{Event, Pos2, TouchId, TouchPhase};
use tanchishe_engine::Direction;

/// In points: more than a tap wobbles, and little enough to turn without delay.
const STROKE: f32 = 16.0;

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
            let new = Finger { id, origin: pos, anchor: pos, way: None };
            self.0.extend((phase == TouchPhase::Start).then_some(new));
            return None;
        }
        let finger = self.0.iter_mut().find(|finger| finger.id == id)?;
        let stroke = pos - finger.anchor;
        let (across, down) = (stroke.x.abs(), stroke.y.abs());
        // A stroke near the diagonal could mean either way, so it waits to become clear.
        if across.max(down) < STROKE.max(1.3 * across.min(down)) {
            return None;
        }
        let way = match across > down {
            true if stroke.x > 0.0 => Direction::Right,
            true => Direction::Left,
            false if stroke.y > 0.0 => Direction::Down,
            false => Direction::Up,
        };
        finger.anchor = pos;
        (finger.way.replace(way) != Some(way)).then_some(Swipe { origin: finger.origin, way })
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{TouchDeviceId, pos2};

    use super::*;

    fn letters(points: &[(u64, f32, f32)]) -> String {
        let (mut fingers, mut down) = (Fingers::default(), std::collections::BTreeSet::new());
        let swipe = |&(id, x, y)| {
            let phase = if down.insert(id) { TouchPhase::Start } else { TouchPhase::Move };
            let (device_id, id, pos) = (TouchDeviceId(0), TouchId(id), pos2(x, y));
            fingers.follow(&Event::Touch { device_id, id, phase, pos, force: None })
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
