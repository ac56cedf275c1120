//! The flags that describe a game: one for each row of the table of options.

use std::path::Path;
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use tanchishe_app::ThemeName;
use tanchishe_content::{campaign, game_link, game_options, level_file};
use tanchishe_engine::Mode;
use tanchishe_formats::case::Case;
use tanchishe_formats::level::{self, Level};
use tanchishe_formats::options::{GameOption, Kind, OPTIONS, OptionTexts, Options};
use tanchishe_storage::{Library, OwnLevel, block_on};
use tanchishe_text::{Message, excerpt, msg};

use crate::{Disk, files};

/// Values stay text until they are asked for, so that errors are ours to word.
#[derive(Clone, Debug)]
pub struct GameFlags {
    pub texts: OptionTexts,
}

fn flag(option: &GameOption) -> Arg {
    let flag = Arg::new(option.name).long(option.name);
    match option.kind {
        Kind::Switch { .. } | Kind::Autopilot => flag.action(ArgAction::SetTrue),
        Kind::Mode | Kind::Strength => flag.value_name(option.name.to_uppercase()),
        Kind::Daily => flag.value_name("YYYY-MM-DD"),
        Kind::Level => flag.value_name("NAME|FILE").conflicts_with("size"),
        Kind::Size => flag.value_name("WxH").allow_hyphen_values(true),
        Kind::Twists => flag.value_name("NAMES").action(ArgAction::Append),
        Kind::Speed => flag.value_name("MS").allow_negative_numbers(true),
        Kind::Count { .. } | Kind::Puzzle | Kind::Seed | Kind::People(_) | Kind::Rivals(_) => {
            flag.value_name("N").allow_negative_numbers(true)
        }
    }
}

impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        let theme = Arg::new("theme").long("theme").value_name("THEME");
        command.args(OPTIONS.iter().map(flag)).arg(theme)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |name: &str| {
            let given: Vec<String> = matches.get_many(name)?.cloned().collect();
            Some((name.to_owned(), given.join(",")))
        };
        let text = |option: &GameOption| {
            if option.is_switch() {
                matches.get_flag(option.name).then(|| (option.name.into(), String::new()))
            } else {
                value(option.name)
            }
        };
        let given = OPTIONS.iter().filter_map(text).chain(value("theme")).collect();
        Ok(Self { texts: OptionTexts { prefix: "--", given } })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl GameFlags {
    pub fn theme(&self) -> Result<Option<ThemeName>, Message> {
        self.texts.read("theme", ThemeName::parse)
    }

    pub fn options(&self, default_mode: Mode) -> Result<Options, Message> {
        self.theme()?;
        game_options::parse(&self.texts, default_mode, find_level)
    }

    /// Takes the board and the food from a case, which the flags must then leave alone.
    pub fn options_for_case(&self, case: &Case, source: &str) -> Result<Options, Message> {
        let options = self.options(Mode::Puzzle)?;
        let whole_game = self.texts.whole_game();
        let clash = [
            ("--daily", whole_game == Some("daily")),
            ("--puzzle", whole_game.is_some()),
            ("--size", options.size.is_some()),
            ("--mode", options.mode != Mode::Puzzle),
        ];
        if let Some((name, _)) = clash.into_iter().find(|&(_, clashes)| clashes) {
            return Err(msg!("error-conflict", other = source).within(name));
        }
        Ok(Options { size: Some(case.size), listed_food: Some(case.food.clone()), ..options })
    }
}

/// A file, a level of the campaign or of the player's own, or a link to a drawn one, in that order.
pub fn find_level(name: &str) -> Result<Arc<Level>, Message> {
    let path = Path::new(name);
    if !path.is_file() {
        let is_named = |own: &OwnLevel| {
            let known = [&own.level.name, &own.file.name, own.file.stem()];
            known.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        let own = || {
            let levels = block_on(Library::new(Disk::of_user().ok()?).levels());
            levels.into_iter().find(is_named).map(|own| own.level)
        };
        if let Some(level) = campaign::find(name, own) {
            return Ok(level);
        }
        if let Some(linked) = game_link::unpack(name) {
            return linked.map_err(|problem| problem.within(excerpt(name)));
        }
        if !path.exists() && name != "-" {
            // A mangled link can be thousands of characters long.
            let shown = if name.contains("://") { excerpt(name) } else { name.into() };
            return Err(msg!("level-not-found").within(shown));
        }
    }
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    files::load(path, level::MAX_BYTES, |bytes| level_file::parse(bytes, &file_name)).map(Arc::new)
}
