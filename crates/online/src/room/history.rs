//! The last rounds of a room, for a player who comes back.

use std::collections::VecDeque;

use crate::protocol::RoundState;

/// About as many as can end while a seat waits.
const MOST_ROUNDS: usize = 16;
/// This keeps a server's memory bounded. Only long rounds on a large drawn level reach it.
const MOST_BYTES: usize = 96 << 10;

/// A round, with the token of each seat's person.
pub struct SeatedRound {
    pub state: RoundState,
    pub tokens: Vec<String>,
}

impl SeatedRound {
    pub fn seen_by(&self, token: &str) -> RoundState {
        let seat = self.tokens.iter().position(|seated| seated == token);
        RoundState { seat, ..self.state.clone() }
    }

    fn bytes(&self) -> usize {
        let moves: usize = self.state.seats.iter().map(|seat| seat.moves.len()).sum();
        self.state.rules.len() + moves
    }
}

#[derive(Default)]
pub struct History(VecDeque<SeatedRound>);

impl History {
    pub fn push(&mut self, round: SeatedRound) {
        self.0.push_back(round);
        while self.0.len() > MOST_ROUNDS || (self.0.len() > 1 && self.bytes() > MOST_BYTES) {
            self.0.pop_front();
        }
    }

    pub fn last(&self) -> Option<&SeatedRound> {
        self.0.back()
    }

    /// The rounds after number `seen` in which this token had a seat.
    pub fn missed_by(&self, token: &str, seen: u32) -> Vec<RoundState> {
        let later = self.0.iter().filter(|round| round.state.number > seen);
        later.map(|round| round.seen_by(token)).filter(|round| round.seat.is_some()).collect()
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(SeatedRound::bytes).sum()
    }
}
