//! Turns the state of gamepads into presses.

use tanchishe_app::PadButton;
use tanchishe_engine::Direction;

/// A stick turns past the first of these, and lets go only under the second, so that it cannot flutter.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.35;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// The stick and the cross together, from -1 to 1, to the right and down.
    pub x: f32,
    pub y: f32,
    /// Accept, back and start.
    pub buttons: [bool; 3],
}

struct Pad {
    id: usize,
    way: Option<Direction>,
    buttons: [bool; 3],
}

/// In the order in which they were first used, so that one that only lies about takes no place.
#[derive(Default)]
pub struct Pads(Vec<Pad>);

impl Pads {
    /// Returns what has gone down, each with the pad's place.
    pub fn follow(
        &mut self,
        id: usize,
        PadState { x, y, buttons }: PadState,
    ) -> Vec<(usize, PadButton)> {
        let push = |way: Direction| match way {
            Direction::Up => -y,
            Direction::Down => y,
            Direction::Left => -x,
            Direction::Right => x,
        };
        let known = self.0.iter().position(|pad| pad.id == id);
        let (old_way, old_buttons) =
            known.map_or((None, [false; 3]), |it| (self.0[it].way, self.0[it].buttons));
        // Near a diagonal, the way that it has holds until another is clearly ahead.
        let held = old_way.filter(|&way| push(way) > RELEASED);
        let least = held.map_or(PUSHED, |way| PUSHED.max(push(way) + 0.15));
        let pushed = Direction::ALL.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b)));
        let way = pushed.filter(|&way| push(way) > least).or(held);

        let names = [PadButton::Accept, PadButton::Back, PadButton::Start];
        let down = (0..3).filter(|&it| buttons[it] && !old_buttons[it]).map(|it| names[it]);
        let presses: Vec<_> =
            way.filter(|_| way != old_way).map(PadButton::Way).into_iter().chain(down).collect();
        let (place, pad) = (known.unwrap_or(self.0.len()), Pad { id, way, buttons });
        match known {
            Some(place) => self.0[place] = pad,
            None => self.0.extend((!presses.is_empty()).then_some(pad)),
        }
        presses.into_iter().map(|press| (place, press)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_is_rolled_round_turns_once_for_each_way() {
        let mut pads = Pads::default();
        let path = [
            (0.2, 0.0),
            (0.7, 0.1),
            (0.5, 0.0),
            (0.7, 0.72),
            (0.7, 0.68),
            (0.3, 0.9),
            (0.0, 0.1),
            (0.0, 1.0),
        ];
        let presses = path
            .into_iter()
            .flat_map(|(x, y)| pads.follow(5, PadState { x, y, ..PadState::default() }));
        let ways = [Direction::Right, Direction::Down, Direction::Down];
        assert_eq!(presses.collect::<Vec<_>>(), ways.map(|way| (0, PadButton::Way(way))));
    }

    #[test]
    fn pads_take_places_as_they_are_first_pressed() {
        let (mut pads, accept) =
            (Pads::default(), PadState { buttons: [true, false, false], ..PadState::default() });
        assert_eq!(pads.follow(0, PadState::default()), []);
        assert_eq!(pads.follow(3, accept), [(0, PadButton::Accept)]);
        assert_eq!(pads.follow(0, accept), [(1, PadButton::Accept)]);
        assert_eq!(pads.follow(3, accept), []);
    }
}
