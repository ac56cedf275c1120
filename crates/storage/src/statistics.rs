//! Figures about the games that a person has played.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchishe_engine::Outcome;
use tanchishe_formats::replay::Player;
use tanchishe_playback::SavedGame;

/// A game with fewer foods than this is no proof that its mode or twists were learnt.
const FAIR_TRY: u64 = 10;
const SMALLEST_FULL_BOARD: usize = 36;

/// Those of one game add to those of others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub games: u64,
    pub foods: u64,
    pub ticks: u64,
    pub played: Duration,
    pub most_foods: u64,
    pub longest: usize,
    pub wins: u64,
    pub wall_crashes: u64,
    pub own_bites: u64,
    pub(crate) full_boards: u64,
    pub(crate) hard_rivals_beaten: u64,
    /// By name, of the games that were a fair try.
    pub(crate) modes: BTreeSet<String>,
    pub(crate) twists: BTreeSet<String>,
    pub(crate) most_twists: usize,
}

impl Statistics {
    pub(crate) fn of(SavedGame { replay, game }: &SavedGame) -> Self {
        let snake = &game.snakes()[replay.lead()];
        let has_won = snake.outcome() == Outcome::Won;
        let mut modes = BTreeSet::new();
        let mut twists = BTreeSet::new();
        if snake.eaten() >= FAIR_TRY {
            modes.insert(replay.mode.name().into());
            twists.extend(game.rules().twists.iter().map(|twist| twist.name().into()));
        }
        let has_filled = game.is_out_of_food() && snake.length() >= SMALLEST_FULL_BOARD;
        let has_hard_rival = replay.seats.iter().any(|seat| seat.player == Player::Hard);
        Self {
            games: 1,
            foods: snake.eaten(),
            ticks: replay.ticks,
            played: replay.played,
            most_foods: snake.eaten(),
            longest: snake.length(),
            wins: has_won.into(),
            wall_crashes: (snake.outcome() == Outcome::Wall).into(),
            own_bites: (snake.outcome() == Outcome::OwnBody).into(),
            full_boards: (has_won && has_filled).into(),
            hard_rivals_beaten: (has_won && has_hard_rival).into(),
            most_twists: twists.len(),
            modes,
            twists,
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.foods += other.foods;
        self.ticks += other.ticks;
        self.played = self.played.saturating_add(other.played);
        self.most_foods = self.most_foods.max(other.most_foods);
        self.longest = self.longest.max(other.longest);
        self.wins += other.wins;
        self.wall_crashes += other.wall_crashes;
        self.own_bites += other.own_bites;
        self.full_boards += other.full_boards;
        self.hard_rivals_beaten += other.hard_rivals_beaten;
        self.modes.extend(other.modes.iter().cloned());
        self.twists.extend(other.twists.iter().cloned());
        self.most_twists = self.most_twists.max(other.most_twists);
    }
}
