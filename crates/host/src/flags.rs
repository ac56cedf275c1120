//! The flags of a game with a screen.

use std::path::{Path, PathBuf};

use clap::{Args, Parser};
use tanchishe_app::{Opening, Settings, Visit};
use tanchishe_engine::Mode;
use tanchishe_formats::case::CaseFile;
use tanchishe_formats::challenge;
use tanchishe_formats::options::{OPTIONS, Options};
use tanchishe_formats::source::{MAX_FILE_BYTES, decode};
use tanchishe_formats::template::Template;
use tanchishe_online::{Invitation, RoomRules, protocol};
use tanchishe_storage::{GameId, block_on};
use tanchishe_text::{Message, msg};

use crate::{GameFlags, Startup, cli, date, entropy, files};

#[derive(Args, Clone, Debug)]
pub struct PlayFlags {
    #[command(flatten)]
    game: GameFlags,
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    #[arg(long)]
    resume: bool,
    #[arg(long, value_name = "LINK", conflicts_with_all = ["case", "resume"])]
    challenge: Option<String>,
}

const WINDOW_EXAMPLES: &str = "  tanchishe-window
  tanchishe-window --mode sprint --lang zh-CN
  tanchishe-window --size 30x20 --wrap --foods 3
  tanchishe-window --join 'http://192.168.1.20:7353/?room=ACE347'";

/// Here and not with the window, so that `tanchishe` can write its manual and completions.
#[derive(Parser)]
#[command(name = "tanchishe-window", version, after_help = WINDOW_EXAMPLES)]
pub struct WindowCli {
    #[command(flatten)]
    play: PlayFlags,
    #[arg(long, value_name = "URL", conflicts_with_all = ["case", "resume", "challenge"])]
    join: Option<String>,
    #[arg(long, value_name = "NAME", requires = "join")]
    name: Option<String>,
}

impl WindowCli {
    /// The main menu, unless a game or a room was asked for.
    pub fn opening(self, startup: &mut Startup) -> Result<Opening, Message> {
        let Self { play, join, name } = self;
        if let Some(url) = join {
            return Ok(Opening::Room(Box::new(
                JoinFlags { url, name, game: play.game }.visit(&mut startup.settings)?,
            )));
        }
        let opening = play.opening(startup)?;
        let asks_for_a_game = play.resume || play.challenge.is_some() || play.describe_a_game();
        Ok(if asks_for_a_game { opening } else { Opening::MainMenu })
    }
}

#[derive(Args, Clone, Debug)]
pub struct JoinFlags {
    #[arg(value_name = "URL")]
    url: String,
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[command(flatten)]
    pub game: GameFlags,
}

impl JoinFlags {
    /// The flags change the settings for this run only.
    pub fn visit(&self, settings: &mut Settings) -> Result<Visit, Message> {
        let Invitation { server, code } = Visit::invitation(&self.url, settings)?;
        let texts = &self.game.texts;
        settings.theme = self.game.theme()?.or(settings.theme);
        if let Some(name) = cli::flag("--name", &self.name, protocol::name)? {
            settings.name = name;
        }
        let options = self.game.options(Mode::default())?;
        match code {
            _ if options.autopilot => {
                Err(msg!("error-conflict", other = "join").within("--autopilot"))
            }
            Some(_) if texts.ask_for_a_game() => Err(msg!("room-has-its-game")),
            Some(code) => Ok(Visit::Enter(server, code, None)),
            None => match RoomRules::new(&options) {
                Ok(_) => Ok(Visit::Open(server, Box::new(options))),
                Err(problem) => Err(texts.blame(problem)),
            },
        }
    }
}

impl PlayFlags {
    /// Whether any flag describes a new game, as `--theme` and `--resume` do not.
    fn describe_a_game(&self) -> bool {
        self.case.is_some()
            || OPTIONS.iter().any(|option| self.game.texts.text(option.name).is_some())
    }

    /// The game to open with. The flags change the settings for this run only.
    pub fn opening(&self, startup: &mut Startup) -> Result<Opening, Message> {
        let Startup { library, settings } = startup;
        settings.theme = self.game.theme()?.or(settings.theme);
        if let Some(link) = &self.challenge {
            return self.challenge(link).map_err(|problem| problem.within("--challenge"));
        }
        if !self.resume {
            return Ok(Opening::of_game(self.template(settings)?, &self.game.texts));
        }
        if self.describe_a_game() {
            return Err(msg!("error-resume-flags"));
        }
        let id = GameId::new(date().to_utc(), entropy());
        let Some(resumed) = block_on(library.resume_newest(&id)) else {
            for warning in library.take_warnings() {
                cli::warn(settings.lang, &warning);
            }
            return Err(msg!("nothing-to-resume").within("--resume"));
        };
        Ok(Opening::Resumed(resumed))
    }

    /// `link` may also be the path of a file that holds one.
    fn challenge(&self, link: &str) -> Result<Opening, Message> {
        if self.describe_a_game() {
            return Err(msg!("challenge-has-its-game"));
        }
        let path = Path::new(link);
        if path.is_file() {
            files::load(path, challenge::MAX_TEXT_BYTES, |bytes| {
                Opening::of_challenge(&decode(bytes)?)
            })
        } else {
            Opening::of_challenge(link)
        }
    }

    fn template(&self, settings: &mut Settings) -> Result<Template, Message> {
        let mut options = match &self.case {
            Some(path) => {
                let CaseFile { case, warning, .. } =
                    files::load(path, MAX_FILE_BYTES, CaseFile::parse)?;
                if let Some(warning) = warning {
                    cli::warn(settings.lang, &warning.within(files::name(path)));
                }
                self.game.options_for_case(&case, "--case")?
            }
            None if self.game.texts.whole_game().is_some() => {
                return self.game.texts.template(&self.game.options(Mode::default())?);
            }
            None if self.game.texts.text("level").is_some() => {
                let options = self.game.options(Mode::default())?;
                let tick = options.tick.or(settings.level_tick(options.mode));
                return self.game.texts.template(&Options { tick, ..options });
            }
            // A puzzle left as the last mode must not spoil flags that only other modes can take.
            None => match self.game.options(settings.mode)? {
                options if options.template().is_ok() => options,
                _ => self.game.options(Mode::default())?,
            },
        };
        options.tick = options.tick.or(settings.speed.tick(options.mode));
        settings.mode = options.mode;
        self.game.texts.template(&options)
    }
}
