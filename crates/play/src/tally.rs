//! A match: rounds of several snakes, until one has won three.

use tanchishe_engine::{Game, Outcome};
use tanchishe_formats::replay::{ROUNDS_TO_WIN, Replay};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds won by each seat.
    pub wins: Vec<u32>,
    /// Whether the match has rounds to go.
    pub goes_on: bool,
}

impl Tally {
    /// The rounds before `replay`'s, and that one too once `game` has a winner.
    pub fn of(replay: &Replay, game: &Game) -> Self {
        let seats = replay.seats.iter().zip(game.snakes());
        let wins: Vec<u32> = seats
            .map(|(seat, snake)| seat.wins + u32::from(snake.outcome() == Outcome::Won))
            .collect();
        let was_quit = game.snakes().iter().any(|snake| snake.outcome() == Outcome::Quit);
        let goes_on = wins.len() > 1 && !was_quit && wins.iter().all(|&won| won < ROUNDS_TO_WIN);
        Self { wins, goes_on }
    }
}
