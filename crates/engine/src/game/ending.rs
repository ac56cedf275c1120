//! When a game is over, and who won it.

use super::{Game, Stepping};
use crate::{Event, Food, Outcome, Snake, limits};

impl Game {
    /// Gives up: every snake still playing ends as [`Outcome::Quit`].
    pub fn quit(&mut self) -> &[Event] {
        self.events.clear();
        self.end_all(|_| Outcome::Quit);
        &self.events
    }

    /// Reports this tick's crashes. When the last snakes crash together, it is a draw.
    pub(super) fn report_crashes(&mut self, crashes: &[Option<Outcome>]) {
        let draw = self.is_versus() && !self.snakes.iter().any(Snake::is_running);
        for (seat, crash) in crashes.iter().enumerate() {
            if let Some(crash) = *crash {
                self.end(seat, if draw { Outcome::Draw } else { crash });
            }
        }
    }

    pub(super) fn end_if_decided(&mut self) {
        let running = || self.snakes.iter().filter(|snake| snake.is_running());
        let goal = self.rules().goal.map_or(u64::MAX, u64::from);
        // Random food runs out only when there is no free cell to put it on.
        let full = self.is_out_of_food() && matches!(self.rules().food, Food::Random(_));
        let versus_decided =
            self.is_versus() && (running().count() == 1 || self.ticks >= limits::VERSUS_TICKS);
        let goal_reached = running().any(|snake| snake.eaten >= goal);
        if !(full || versus_decided || goal_reached || running().count() == 0) {
            return;
        }

        let rank = |snake: &Snake| (snake.eaten >= goal, snake.score);
        let best = running().map(rank).max();
        let shared =
            self.is_versus() && running().filter(|snake| Some(rank(snake)) == best).count() > 1;
        self.end_all(|snake| {
            if Some(rank(snake)) != best {
                Outcome::OtherSnake
            } else if shared {
                Outcome::Draw
            } else {
                Outcome::Won
            }
        });
    }

    fn end_all(&mut self, outcome: impl Fn(&Snake) -> Outcome) {
        self.stepping = Stepping::Over;
        for seat in 0..self.snakes.len() {
            if self.snakes[seat].is_running() {
                self.end(seat, outcome(&self.snakes[seat]));
            }
        }
    }

    fn end(&mut self, seat: usize, outcome: Outcome) {
        self.snakes[seat].outcome = outcome;
        self.events.push(Event::Ended { seat, outcome });
    }
}
