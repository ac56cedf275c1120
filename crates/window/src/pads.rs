//! Turns the state of gamepads into presses.

use tanchishe_app::PadButton;
use tanchishe_engine::Direction;

/// A stick turns past the first of these, and lets go only under the second, so that it cannot flutter.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.35;
/// Near a diagonal, the way that is held stays until another is ahead by this much.
const LEAD: f32 = 0.15;
/// In the order of [`PadState::buttons`].
const BUTTONS: [PadButton; 3] = [PadButton::Accept, PadButton::Back, PadButton::Start];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// The stick and the D-pad together, from -1 to 1, to the right and down.
    pub x: f32,
    pub y: f32,
    /// Accept, back and start.
    pub buttons: [bool; 3],
}

impl PadState {
    /// How far the stick is pushed in one direction.
    fn push(self, way: Direction) -> f32 {
        match way {
            Direction::Up => -self.y,
            Direction::Down => self.y,
            Direction::Left => -self.x,
            Direction::Right => self.x,
        }
    }

    /// Where the stick points, given where it pointed before.
    fn way(self, before: Option<Direction>) -> Option<Direction> {
        let held = before.filter(|&way| self.push(way) > RELEASED);
        let threshold = held.map_or(PUSHED, |way| PUSHED.max(self.push(way) + LEAD));
        let strongest =
            Direction::ALL.into_iter().max_by(|&a, &b| self.push(a).total_cmp(&self.push(b)));
        strongest.filter(|&way| self.push(way) > threshold).or(held)
    }
}

struct Pad {
    id: usize,
    way: Option<Direction>,
    buttons: [bool; 3],
}

impl Pad {
    /// Takes the pad's new state, and returns what has gone down since the last.
    fn update(&mut self, state: PadState) -> Vec<PadButton> {
        let mut presses = Vec::new();
        let way = state.way(self.way);
        if way != self.way
            && let Some(way) = way
        {
            presses.push(PadButton::Way(way));
        }
        for (index, button) in BUTTONS.into_iter().enumerate() {
            if state.buttons[index] && !self.buttons[index] {
                presses.push(button);
            }
        }
        self.way = way;
        self.buttons = state.buttons;
        presses
    }
}

/// The pads in the order of their first press, so that one that nobody holds takes no place.
#[derive(Default)]
pub struct Pads(Vec<Pad>);

impl Pads {
    /// Returns what has gone down, each with the pad's place.
    pub fn follow(&mut self, id: usize, state: PadState) -> Vec<(usize, PadButton)> {
        let known = self.0.iter().position(|pad| pad.id == id);
        let place = known.unwrap_or(self.0.len());
        let presses = if known.is_some() {
            self.0[place].update(state)
        } else {
            let mut pad = Pad { id, way: None, buttons: [false; 3] };
            let presses = pad.update(state);
            if !presses.is_empty() {
                self.0.push(pad);
            }
            presses
        };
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
        let mut pads = Pads::default();
        let accept = PadState { buttons: [true, false, false], ..PadState::default() };
        assert_eq!(pads.follow(0, PadState::default()), []);
        assert_eq!(pads.follow(3, accept), [(0, PadButton::Accept)]);
        assert_eq!(pads.follow(0, accept), [(1, PadButton::Accept)]);
        assert_eq!(pads.follow(3, accept), []);
    }
}
