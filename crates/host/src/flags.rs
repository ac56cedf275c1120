//! The flags that describe a game. Values stay text until here, so that errors are ours to word.

use std::path::PathBuf;

use clap::Args;
use tanchishe_app::{Launch, Opening, Recipe, Settings, Surface, ThemeName};
use tanchishe_engine::{Mode, limits};
use tanchishe_formats::case::Case;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::value;
use tanchishe_text::{Message, msg};

use crate::cli::flag;
use crate::{entropy, files};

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
        self.theme()?;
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

    pub fn theme(&self) -> Result<Option<ThemeName>, Message> {
        flag("--theme", &self.theme, |text| value::choice(text, &ThemeName::ALL, ThemeName::name))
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
}

impl PlayFlags {
    /// Whether any flag describes a game, as `--theme` does not.
    pub fn describe_a_game(&self) -> bool {
        let game = GameFlags { theme: self.game.theme.clone(), ..GameFlags::default() };
        *self != Self { game, ..Self::default() }
    }

    pub fn launch(
        &self,
        surface: Surface,
        mut settings: Settings,
        straight_to_board: bool,
    ) -> Result<Launch, Message> {
        settings.theme = self.game.theme()?.or(settings.theme);
        let opening = match straight_to_board {
            true => Opening::Game(self.recipe(&mut settings)?),
            false => Opening::Welcome,
        };
        Ok(Launch { surface, settings, opening, entropy: entropy() })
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
