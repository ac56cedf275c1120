//! The computer players of a game.

use tanchishe_bot::{Autopilot, Bot, Rival, Strength};
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game};
use tanchishe_formats::replay::Player;

pub struct Crew {
    rivals: Vec<(usize, Rival)>,
    /// Steers the first snake in its player's place.
    pub autopilot: Option<Autopilot>,
    /// Their turns for the next tick, by seat.
    pub turns: [Option<Direction>; SNAKES],
}

impl Crew {
    pub fn new(players: impl IntoIterator<Item = Player>, seed: u64) -> Self {
        let rival = |(seat, player)| {
            let strength = match player {
                Player::Person => return None,
                Player::Easy => Strength::Easy,
                Player::Medium => Strength::Medium,
                Player::Hard => Strength::Hard,
            };
            // Unlike the game's own seed, so that a rival's whims say nothing about the food.
            Some((seat, Rival::new(strength, !seed ^ seat as u64)))
        };
        Self {
            rivals: players.into_iter().enumerate().filter_map(rival).collect(),
            autopilot: None,
            turns: [None; SNAKES],
        }
    }

    /// Called right after a tick, so that thinking has the whole of the next one.
    pub fn decide(&mut self, game: &Game) {
        self.turns = [None; SNAKES];
        let rivals = self.rivals.iter_mut().map(|(seat, rival)| (*seat, rival as &mut dyn Bot));
        for (seat, bot) in
            rivals.chain(self.autopilot.iter_mut().map(|autopilot| (0, autopilot as &mut dyn Bot)))
        {
            if game.snakes()[seat].is_running() {
                self.turns[seat] = Some(bot.decide(game.view(), seat));
            }
        }
    }

    pub fn steers(&self, seat: usize) -> bool {
        (seat == 0 && self.autopilot.is_some())
            || self.rivals.iter().any(|&(taken, _)| taken == seat)
    }
}
