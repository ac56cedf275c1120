//! The native half of `tanchishe_gym.battlesnake`, on the arena's bitboard position.

mod config;
mod games;
mod history;
mod lanes;
mod planes;
mod position;
mod report;

pub use self::games::BattlesnakeGames;
pub use self::position::BattlesnakePosition;
