//! The games that come with Tanchishe: the campaign, the puzzles and the daily game, with their
//! stars. Internal: no stable interface.
//!
//! It also holds each step of reading or describing a game that must know them. Read a player's
//! level with [`level_file::parse`], and their options with [`game_options::parse`].

pub mod campaign;
pub mod daily;
pub mod describe;
mod difference;
pub mod game_link;
pub mod game_options;
pub mod level_file;
pub mod puzzles;
pub mod stars;
pub mod templates;
pub mod worlds;
