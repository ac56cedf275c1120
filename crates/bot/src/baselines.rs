//! Two plain players to measure a bot against.

use tanchishe_engine::{Direction, View};

use crate::goals::Goals;
use crate::survey::safe_moves;
use crate::{Autopilot, Bot};

/// Follows one Hamiltonian cycle. It wins wherever the [`Autopilot`] is sure to, and slowly.
#[derive(Clone)]
pub struct FixedCycle(Autopilot);

impl FixedCycle {
    /// A player that has not picked its cycle yet.
    pub fn new() -> Self {
        Self(Autopilot::without_short_cuts())
    }
}

impl Default for FixedCycle {
    fn default() -> Self {
        Self::new()
    }
}

impl Bot for FixedCycle {
    fn decide(&mut self, game: View, seat: usize) -> Direction {
        self.0.decide(game, seat)
    }
}

/// Takes the safe move that is nearest to food as the crow flies, and looks no further.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Greedy;

impl Greedy {
    /// The player; it has no state.
    pub fn new() -> Self {
        Self
    }
}

impl Bot for Greedy {
    fn decide(&mut self, game: View, seat: usize) -> Direction {
        let goals = Goals::read(game, seat);
        safe_moves(game, seat)
            .min_by_key(|&(_, cell)| goals.distance_from(cell))
            .map_or(game.snakes()[seat].heading(), |(way, _)| way)
    }
}
