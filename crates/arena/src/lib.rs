//! Battlesnake's rules and API, opponents, logs and ratings, with no socket and no clock.
//! Internal: no stable interface.
//!
//! These rules are quite unlike the engine's, so the two share only the random number generator.

pub mod api;
mod board;
mod deaths;
mod elo;
mod lapse;
mod log;
pub mod master;
mod opponents;
mod placing;
pub mod position;
mod record;
mod rules;
mod settings;
mod sketch;
mod standings;
mod suite;
mod turn;
pub mod why;

pub use board::{Board, Cause, Move, Point, Snake};
pub use elo::{Pairs, Sprt, Verdict};
pub use lapse::{Lapse, Reason};
pub use opponents::{Allowance, Effort, Strength, move_seed};
pub use record::{Death, Record, Said, Turn};
pub use rules::Game;
pub use settings::{Map, Ruleset, Settings, limits};
pub use standings::{Duel, GameResult, PlayerResult, Replies, Row, Standings, Table};
pub use suite::TestPosition;
