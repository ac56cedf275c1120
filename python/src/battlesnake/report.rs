//! What a step hands back, gathered game by game.

use crate::threads::Appendable;

/// What a call says about some games. All but `turns` and `ended` have an entry for each seat.
#[derive(Default)]
pub struct Report {
    pub rewards: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
    pub causes: Vec<u8>,
    pub ended: Vec<bool>,
    // These are of the position that is observed, which after a reset is the next game's.
    pub masks: Vec<[i8; 4]>,
    pub alive: Vec<bool>,
    pub turns: Vec<i64>,
    /// Of the games that were reset in the step that ended them.
    pub final_observations: Vec<u8>,
}

impl Report {
    pub fn with_room_for(games: usize, seats: usize) -> Self {
        Self {
            rewards: Vec::with_capacity(games * seats),
            terminated: Vec::with_capacity(games * seats),
            truncated: Vec::with_capacity(games * seats),
            causes: Vec::with_capacity(games * seats),
            ended: Vec::with_capacity(games),
            masks: Vec::with_capacity(games * seats),
            alive: Vec::with_capacity(games * seats),
            turns: Vec::with_capacity(games),
            final_observations: Vec::new(),
        }
    }
}

impl Appendable for Report {
    fn append(&mut self, other: Self) {
        self.rewards.extend(other.rewards);
        self.terminated.extend(other.terminated);
        self.truncated.extend(other.truncated);
        self.causes.extend(other.causes);
        self.ended.extend(other.ended);
        self.masks.extend(other.masks);
        self.alive.extend(other.alive);
        self.turns.extend(other.turns);
        self.final_observations.extend(other.final_observations);
    }
}
