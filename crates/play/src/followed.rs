//! Whose game a screen shows.

use tanchishe_formats::replay::{Player, Replay};

/// The seats that a screen keeps in view and speaks to. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Followed(Vec<usize>);

impl Followed {
    /// The people at this screen. With none, it watches the first snake.
    pub fn people(replay: &Replay) -> Self {
        let is_person = |&seat: &usize| replay.seats[seat].player == Player::Person;
        let people: Vec<usize> = (0..replay.seats.len()).filter(is_person).collect();
        Self(if people.is_empty() { vec![0] } else { people })
    }

    pub fn seats(&self) -> &[usize] {
        &self.0
    }

    /// The seat whose score stands for the game, and which the autopilot takes over.
    pub fn lead(&self) -> usize {
        self.0[0]
    }

    /// The seat that a set of keys, or a side of a touch screen, steers. One person has them all.
    pub fn steered_by(&self, keys: usize) -> usize {
        self.0.get(keys).copied().unwrap_or(self.lead())
    }
}
