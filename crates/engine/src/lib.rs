//! A deterministic Snake engine: the same setup, seed and turns give the same game on every
//! platform. It has no clock, no files and no randomness of its own.
//!
//! Pick a [`Mode`], build a [`Setup`], and call [`Game::step`] once a tick:
//!
//! ```
//! use tanchishe_engine::{Direction, Event, Game, Mode, Outcome};
//!
//! let setup = Mode::Classic.builder().build()?;
//! let mut game = Game::new(setup, 42);
//!
//! let events = game.step(&[Some(Direction::Up)]);
//! assert!(matches!(events[0], Event::Moved { .. }));
//!
//! while !game.is_over() {
//!     game.step(&[None]); // straight on
//! }
//! assert_eq!(game.snakes()[0].outcome(), Outcome::Wall);
//! # Ok::<(), tanchishe_engine::SetupError>(())
//! ```
//!
//! To draw a game, draw its [snakes](Game::snakes) and its [things](Game::things). [`Thing`] has an
//! example with keys and mines, and `examples/small_game.rs` in the repository is a whole game for
//! the terminal in about 60 lines.

#![no_std]
#![warn(missing_docs, clippy::missing_errors_doc)]

extern crate alloc;

mod board;
mod builder;
mod cell_set;
mod error;
mod event;
mod food;
mod game;
mod geometry;
pub mod limits;
mod mode;
mod random;
mod rules;
mod setup;
mod snake;
mod thing;
mod twists;

pub use board::Board;
pub use builder::SetupBuilder;
pub use error::SetupError;
pub use event::Event;
pub use game::{Game, Snapshot, View};
pub use geometry::{Cell, Direction, Size};
pub use mode::Mode;
pub use random::SplitMix64;
pub use rules::{Food, Pace, Rule, Rules, Shift};
pub use setup::{Setup, Start};
pub use snake::{Outcome, Snake, SnakeSnapshot, Status};
pub use thing::{Thing, ThingKind};
pub use twists::dark::Light;
pub use twists::{Twist, Twists};
