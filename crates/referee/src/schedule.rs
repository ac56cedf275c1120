//! Who plays in each game, from which seats, and on which seed.

use tanchishe_arena::{Board, Game, Settings};
use tanchishe_engine::SplitMix64;

pub struct Schedule {
    pub settings: Settings,
    pub origin: Option<Origin>,
    pub entrants: usize,
    /// Whether the first entrant meets each of the others alone.
    pub is_gauntlet: bool,
    pub seed: i64,
}

/// A position that every game starts from.
#[derive(Debug)]
pub struct Origin {
    pub board: Board,
    pub turn: u32,
    /// What the position's file calls its map, which bots may go by.
    pub map: String,
}

pub(crate) struct Fixture {
    /// The entrant in each seat.
    pub seats: Vec<usize>,
    pub seed: i64,
}

impl Schedule {
    pub fn seats_in_a_game(&self) -> usize {
        if self.is_gauntlet { 2 } else { self.entrants }
    }

    /// Each seed is played once from every seat, and in a gauntlet against every opponent.
    pub(crate) fn fixture(&self, number: u64) -> Fixture {
        let count = self.seats_in_a_game() as u64;
        let opponents = if self.is_gauntlet { self.entrants as u64 - 1 } else { 1 };
        let round = number / count;
        let mut seats = if self.is_gauntlet {
            vec![0, 1 + (round % opponents) as usize]
        } else {
            Vec::from_iter(0..self.entrants)
        };
        seats.rotate_left((number % count) as usize);
        Fixture { seats, seed: self.seed_number(round / opponents) }
    }

    /// The first is the run's own, so that a kept game's seed plays it again. The others are mixed,
    /// so that runs on neighbouring seeds share no game.
    fn seed_number(&self, index: u64) -> i64 {
        if index == 0 {
            return self.seed;
        }
        let mixed = SplitMix64::new(self.seed as u64).next_u64();
        // JSON readers keep 53 bits of a number.
        (SplitMix64::new(mixed.wrapping_add(index)).next_u64() >> 11) as i64
    }

    /// `None` if the snakes do not fit.
    pub fn game(&self, seed: i64) -> Option<Game> {
        match &self.origin {
            Some(Origin { board, turn, .. }) => {
                Some(Game::from_position(self.settings, board.clone(), *turn, seed as u64))
            }
            None => Game::new(self.settings, self.seats_in_a_game(), seed as u64),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn schedule(entrants: usize, is_gauntlet: bool, seed: i64) -> Schedule {
        Schedule { settings: Settings::default(), origin: None, entrants, is_gauntlet, seed }
    }

    #[test]
    fn neighbouring_seeds_share_no_game() {
        let seeds =
            |seed| (0..200).map(move |number| schedule(2, false, seed).fixture(number).seed);
        assert_eq!(BTreeSet::from_iter(seeds(1).chain(seeds(2))).len(), 200);
    }

    #[test]
    fn a_gauntlet_meets_each_opponent_from_both_seats_on_one_seed() {
        let fixtures = [0, 1, 2, 3, 4].map(|number| schedule(3, true, 7).fixture(number));
        assert!(fixtures.iter().map(|fixture| &fixture.seats).eq(&[
            [0, 1],
            [1, 0],
            [0, 2],
            [2, 0],
            [0, 1]
        ]));
        assert_eq!(fixtures.map(|fixture| fixture.seed == 7), [true, true, true, true, false]);
    }
}
