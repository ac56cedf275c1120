//! Options as a command line, a link or Python names them.

use std::sync::Arc;

use tanchishe_engine::Mode;
use tanchishe_text::{Message, excerpt, msg};

use super::table::{GameOption, Kind, OPTIONS};
use super::values::Options;
use crate::level::Level;
use crate::template::Template;

/// An error shows a value of up to this many bytes whole, so that most paths are.
const LONGEST_SHOWN: usize = 80;

/// How to look up the games that one option names whole. Each function takes that option's text.
pub struct WholeGames {
    pub daily: fn(&str) -> Result<Options, Message>,
    pub puzzle: fn(&str) -> Result<Options, Message>,
}

/// Values are still the user's text, so that errors are ours to word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OptionTexts {
    /// What the user writes before an option's name.
    pub prefix: &'static str,
    /// Names and values. Of two with one name, the later counts.
    pub given: Vec<(String, String)>,
}

impl OptionTexts {
    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, text) = self.given.iter().rfind(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some(text)
    }

    /// Parses a value if it is given, and names it in any error.
    pub fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let parsed = self.text(name).map(parse).transpose();
        parsed.map_err(|problem| problem.within(format!("{}{name}", self.prefix)))
    }

    /// Whether any option of a game is given. A strength alone does not count, as it needs rivals.
    pub fn ask_for_a_game(&self) -> bool {
        let mut options = OPTIONS.iter().filter(|option| !matches!(option.kind, Kind::Strength));
        options.any(|option| self.text(option.name).is_some())
    }

    /// The name of the option that gives a whole game, if one is there.
    pub fn whole_game(&self) -> Option<&'static str> {
        let whole = OPTIONS.iter().filter(|option| option.is_whole_game());
        whole.map(|option| option.name).find(|name| self.text(name).is_some())
    }

    fn check_whole_game(&self) -> Result<(), Message> {
        let Some(whole) = self.whole_game() else { return Ok(()) };
        let changes_it = |option: &&GameOption| {
            option.name != whole
                && !matches!(option.kind, Kind::Autopilot)
                && self.text(option.name).is_some()
        };
        let Some(option) = OPTIONS.iter().find(changes_it) else { return Ok(()) };
        let conflict = msg!("error-conflict", other = format!("{}{whole}", self.prefix));
        Err(conflict.within(format!("{}{}", self.prefix, option.name)))
    }

    /// Parses every option. Call it through `tanchishe_content::game_options::parse`, which has
    /// the built-in games.
    pub fn parse_with(
        &self,
        default_mode: Mode,
        whole_games: &WholeGames,
        find_level: impl FnOnce(&str) -> Result<Arc<Level>, Message>,
    ) -> Result<Options, Message> {
        self.check_whole_game()?;
        let mut options = Options::new(default_mode);
        options.level = self.text("level").map(find_level).transpose()?;
        if options.level.is_some() && self.text("size").is_some() {
            return Err(msg!("error-conflict", other = "level").within("size"));
        }
        for option in OPTIONS {
            self.read(option.name, |text| {
                match option.kind {
                    Kind::Daily => options = (whole_games.daily)(text)?,
                    Kind::Puzzle => options = (whole_games.puzzle)(text)?,
                    _ => options.set(option, text)?,
                }
                Ok(())
            })?;
        }
        Ok(options)
    }

    /// Builds the game, or names the options that may be to blame.
    pub fn template(&self, options: &Options) -> Result<Template, Message> {
        options.template().map_err(|problem| self.blame(problem))
    }

    /// Names the options that may be why there is no game.
    pub fn blame(&self, problem: Message) -> Message {
        let suspects = OPTIONS.iter().filter(|option| option.may_clash).filter_map(|option| {
            let text = self.text(option.name)?;
            // A level that is packed into a link can be thousands of characters long.
            let shown = if text.len() > LONGEST_SHOWN { excerpt(text) } else { text.into() };
            Some(format!("{}{} {shown}", self.prefix, option.name))
        });
        let suspects = suspects.collect::<Vec<_>>().join(" ");
        if suspects.is_empty() { problem } else { problem.within(suspects) }
    }
}
