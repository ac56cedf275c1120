//! The one way to read the options of a command line, a link or Python.

use std::sync::Arc;

use tanchishe_engine::Mode;
use tanchishe_formats::level::Level;
use tanchishe_formats::options::{OptionTexts, Options, WholeGames};
use tanchishe_formats::value;
use tanchishe_text::Message;

use crate::daily;
use crate::puzzles::{self, PUZZLES};

/// `find_level` is given the text of the option `level`, since only the caller knows where to look.
pub fn parse(
    texts: &OptionTexts,
    default_mode: Mode,
    find_level: impl FnOnce(&str) -> Result<Arc<Level>, Message>,
) -> Result<Options, Message> {
    let whole_games = WholeGames { daily: daily_game, puzzle };
    texts.parse_with(default_mode, &whole_games, find_level)
}

fn daily_game(text: &str) -> Result<Options, Message> {
    Ok(daily::options(value::day(text)?))
}

fn puzzle(text: &str) -> Result<Options, Message> {
    let number = value::number(text, 1..=puzzles::COUNT)?;
    Ok(PUZZLES[number - 1].options.clone())
}
