//! The flags that describe a game. Values stay text until here, so that errors are ours to word.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Parser};
use tanchishe_app::library::{GameId, Library, OwnLevel};
use tanchishe_app::{Opening, Options, Recipe, Settings, campaign};
use tanchishe_engine::{Mode, Setup};
use tanchishe_formats::case::Case;
use tanchishe_formats::level::{self, Level};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::{Message, msg};

use crate::{Disk, Startup, cli, date, entropy, files};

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
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "size")]
    level: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bots: Option<String>,
    #[arg(long)]
    strength: Option<String>,
    #[arg(long)]
    autopilot: bool,
}

impl GameFlags {
    fn options(&self) -> Options<'_> {
        let values = [
            ("mode", &self.mode),
            ("size", &self.size),
            ("seed", &self.seed),
            ("speed", &self.speed),
            ("level", &self.level),
            ("foods", &self.foods),
            ("growth", &self.growth),
            ("players", &self.players),
            ("bots", &self.bots),
            ("strength", &self.strength),
        ];
        let values = values.into_iter().filter_map(|(name, text)| Some((name, text.as_deref()?)));
        let switches = [("wrap", self.wrap), ("autopilot", self.autopilot)];
        let switches = switches.into_iter().filter_map(|(name, on)| on.then_some((name, "")));
        Options { prefix: "--", given: values.chain(switches).collect() }
    }

    /// What the flags ask for. [`check`](Self::check) tells whether it can be played.
    pub fn recipe(&self, default_mode: Mode) -> Result<Recipe, Message> {
        cli::theme(&self.theme)?;
        self.options().recipe(default_mode, self.level.as_deref().map(find_level).transpose()?)
    }

    /// Builds the setup, and names the flags that clash if it cannot be built.
    pub fn check(&self, recipe: &Recipe) -> Result<Setup, Message> {
        recipe.setup().map_err(|problem| self.options().explain_clash(problem))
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

/// A file, a level of the campaign, or one of the player's own, in that order.
pub fn find_level(name: &str) -> Result<Arc<Level>, Message> {
    let path = Path::new(name);
    if !path.is_file() {
        let is_named = |own: &OwnLevel| {
            let stem = own.file.rsplit_once('.').map_or(&*own.file, |(stem, _)| stem);
            [&own.level.name, &own.file, stem].iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        let own = || {
            Library::new(Disk::of_user().ok()?)
                .levels()
                .into_iter()
                .find(is_named)
                .map(|own| own.level)
        };
        if let Some(level) = campaign::find(name).or_else(own) {
            return Ok(level);
        } else if !path.exists() && name != "-" {
            return Err(msg!("level-not-found").within(name));
        }
    }
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    files::load(path, level::MAX_BYTES, |bytes| Level::parse(bytes, &file_name)).map(Arc::new)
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

const WINDOW_EXAMPLES: &str = "  tanchishe-window
  tanchishe-window --mode sprint --lang zh-CN
  tanchishe-window --size 30x20 --wrap --foods 3";

/// Here and not with the window, so that `tanchishe` can write its manual and completions.
#[derive(Parser)]
#[command(name = "tanchishe-window", version, after_help = WINDOW_EXAMPLES)]
pub struct WindowCli {
    #[command(flatten)]
    pub play: PlayFlags,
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
            // A puzzle left as the last mode must not spoil flags that only other modes can take.
            None => {
                let recipe = self.game.recipe(settings.mode)?;
                if recipe.setup().is_ok() { recipe } else { self.game.recipe(Mode::default())? }
            }
        };
        recipe.tick = recipe.tick.or(settings.speed.tick(recipe.mode));
        self.game.check(&recipe)?;
        settings.mode = recipe.mode;
        Ok(recipe)
    }
}
