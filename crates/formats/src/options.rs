//! What a player asks for. It goes one way: from text to options, to a template, to a replay.

mod table;
mod texts;
mod values;

pub use self::table::{GameOption, Kind, OPTIONS, WRAP};
pub use self::texts::{OptionTexts, WholeGames};
pub use self::values::{Lineup, Options};
