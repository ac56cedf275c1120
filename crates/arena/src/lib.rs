//! Battlesnake's rules and API, opponents, logs and ratings, with no socket and no clock.
//! Internal: no stable interface.
//!
//! These rules differ from the engine's at the root, so all that they share is its generator.

pub mod api;
mod board;
mod chair;
mod deaths;
mod log;
mod opponents;
mod placing;
mod record;
mod rules;
mod settings;
mod standings;
mod turn;

pub use board::{Board, Cause, Move, Point, Snake};
pub use chair::Chair;
pub use opponents::Strength;
pub use record::{Death, Record, Said, Turn};
pub use rules::Game;
pub use settings::{Map, Ruleset, Settings, limits};
pub use standings::{Replies, Row, Standings, Table};
