//! Computer players for [`tanchishe_engine`]: a game in, a turn out.
//!
//! ```
//! use tanchishe_bot::{Autopilot, Bot};
//! use tanchishe_engine::{Game, Mode, Outcome, Size};
//!
//! let mut game = Game::new(Mode::Classic.builder().size(Size::new(7, 7)).build()?, 1);
//! let mut autopilot = Autopilot::new();
//! while !game.is_over() {
//!     let way = autopilot.decide(game.view(), 0);
//!     game.step(&[Some(way)]);
//! }
//! assert_eq!(game.snakes()[0].outcome(), Outcome::Won);
//! # Ok::<(), tanchishe_engine::SetupError>(())
//! ```
//!
//! A bot's effort is counted in cells looked at, never in time, so the same game gets the same
//! moves on every machine. Use a new bot for each game.

#![no_std]
#![warn(missing_docs, clippy::missing_errors_doc)]

extern crate alloc;

mod autopilot;
mod baselines;
mod goals;
mod rival;
mod survey;
mod survivor;
mod timetable;

pub use autopilot::Autopilot;
pub use baselines::{FixedCycle, Greedy};
pub use rival::{Rival, Strength};
use tanchishe_engine::{Direction, View};

/// Something that steers a snake.
pub trait Bot {
    /// The way for the snake in `seat` to go at the next tick.
    ///
    /// # Panics
    /// If there is no such seat.
    fn decide(&mut self, game: View, seat: usize) -> Direction;
}
