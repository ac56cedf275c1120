//! The flags that describe a game. Values stay text until here, so that errors are ours to word.

use std::path::PathBuf;

use clap::Args;
use tanchishe_app::library::GameId;
use tanchishe_app::{Opening, Recipe, Settings};
use tanchishe_engine::{Mode, limits};
use tanchishe_formats::case::Case;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::cli::{self, flag};
use crate::{Startup, date, entropy, files};

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct GameFlags {
    #[arg(long)]
    pub mode: Option<String>,
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    pub size: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    speed: Option<String>,
    #[arg(long)]
    wrap: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    foods: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    growth: Option<String>,
    #[arg(long)]
    theme: Option<String>,
}

impl GameFlags {
    /// What the flags ask for. [`check`](Self::check) tells whether it can be played.
    pub fn recipe(&self, default_mode: Mode) -> Result<Recipe, Message> {
        let count = |name, text, range| flag(name, text, |text| value::number(text, range));
        cli::theme(&self.theme)?;
        Ok(Recipe {
            size: flag("--size", &self.size, value::size)?,
            seed: flag("--seed", &self.seed, |text| value::number(text, 0..=u64::MAX))?,
            tick: flag("--speed", &self.speed, value::tick)?,
            wrap: self.wrap,
            foods: count("--foods", &self.foods, limits::FOODS)?.unwrap_or(1),
            growth: count("--growth", &self.growth, limits::GROWTH)?.unwrap_or(1),
            ..Recipe::new(flag("--mode", &self.mode, value::mode)?.unwrap_or(default_mode))
        })
    }

    /// Builds the setup, and names the flags that clash if it cannot be built.
    pub fn check(&self, recipe: &Recipe) -> Result<tanchishe_engine::Setup, Message> {
        recipe.setup().map_err(|problem| {
            let given = [("--size", &self.size), ("--foods", &self.foods)];
            let given =
                given.iter().filter_map(|(name, text)| Some(format!("{name} {}", text.as_ref()?)));
            problem.within(given.collect::<Vec<_>>().join(" "))
        })
    }

    /// Takes the board and the food from a case, which the flags must then leave alone.
    pub fn recipe_for_case(&self, case: &Case, source: &str) -> Result<Recipe, Message> {
        let recipe = self.recipe(Mode::Puzzle)?;
        let clash = [("--size", recipe.size.is_some()), ("--mode", recipe.mode != Mode::Puzzle)];
        match clash.into_iter().find(|&(_, clashes)| clashes) {
            Some((name, _)) => Err(msg!("error-conflict", other = source).within(name)),
            None => {
                Ok(Recipe { size: Some(case.size), listed_food: Some(case.food.clone()), ..recipe })
            }
        }
    }
}

/// The flags of a game with a screen.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct PlayFlags {
    #[command(flatten)]
    game: GameFlags,
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    #[arg(long)]
    resume: bool,
}

impl PlayFlags {
    /// Whether any flag describes a new game, as `--theme` and `--resume` do not.
    fn describe_a_game(&self) -> bool {
        let game = GameFlags { theme: self.game.theme.clone(), ..GameFlags::default() };
        *self != Self { game, resume: self.resume, ..Self::default() }
    }

    /// Like [`opening`](Self::opening), but the welcome screen if no game was asked for.
    pub fn opening_or_welcome(&self, startup: &mut Startup) -> Result<Opening, Message> {
        let opening = self.opening(startup)?;
        Ok(if self.resume || self.describe_a_game() { opening } else { Opening::Welcome })
    }

    /// The game to open with. The flags change the settings for this run only.
    pub fn opening(&self, startup: &mut Startup) -> Result<Opening, Message> {
        let Startup { library, settings } = startup;
        settings.theme = cli::theme(&self.game.theme)?.or(settings.theme);
        if !self.resume {
            return self.recipe(settings).map(Opening::Game);
        }
        if self.describe_a_game() {
            return Err(msg!("error-resume-flags"));
        }
        let id = GameId::new(date().to_utc(), entropy());
        let Some(game) = library.resume(&id) else {
            library.take_warnings().iter().for_each(|warning| cli::warn(settings.lang, warning));
            return Err(msg!("nothing-to-resume").within("--resume"));
        };
        Ok(Opening::Resumed(id, Box::new(game)))
    }

    fn recipe(&self, settings: &mut Settings) -> Result<Recipe, Message> {
        let mut recipe = match &self.case {
            Some(path) => {
                let (case, _) = files::load(path, MAX_FILE_BYTES, Case::parse)?;
                self.game.recipe_for_case(&case, "--case")?
            }
            None => self.game.recipe(settings.mode)?,
        };
        recipe.tick = recipe.tick.or(settings.speed.tick(recipe.mode));
        self.game.check(&recipe)?;
        settings.mode = recipe.mode;
        Ok(recipe)
    }
}
