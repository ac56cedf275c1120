//! Whose game a screen shows.

use tanchishe_formats::replay::{Player, Replay};

/// The seats that a screen keeps in view and speaks to. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Followed {
    /// By place: from left to right as their snakes start, which is how their people sit.
    seats: Vec<usize>,
    lead: usize,
}

impl Followed {
    pub fn one(seat: usize) -> Self {
        Self { seats: vec![seat], lead: seat }
    }

    /// The people at this screen. With none, it watches the first snake.
    pub fn people(replay: &Replay) -> Self {
        let is_person = |&seat: &usize| replay.seats[seat].player == Player::Person;
        let mut seats: Vec<usize> = (0..replay.seats.len()).filter(is_person).collect();
        if seats.is_empty() || replay.own_seat.is_some() {
            return Self::one(replay.lead());
        }
        let lead = seats[0];
        seats.sort_by_key(|&seat| replay.setup.starts()[seat].body[0].x);
        Self { seats, lead }
    }

    pub fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// The seat whose score stands for the game, and which the autopilot takes over.
    pub fn lead(&self) -> usize {
        self.lead
    }

    /// The seat that is steered from a place. One person has them all.
    pub fn at(&self, place: usize) -> usize {
        self.seats.get(place).copied().unwrap_or(self.lead)
    }
}
