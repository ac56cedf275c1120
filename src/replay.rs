//! `tanchishe replay`: watch, verify or export a kept game.

mod export;
mod frames;
mod palette;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use tanchishe_app::{Opening, Surface, ThemeName, theme_of_game};
use tanchishe_arena::Record;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::report::Report;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_host::{Startup, clear_leftovers_beside, cli, files, write_new, write_whole};
use tanchishe_playback::Playback;
use tanchishe_text::{Lang, Message, msg};

use crate::output;
use crate::overwrite::holds_something_else;

const GIF_SIGNATURE: &[u8] = b"GIF";

const EXAMPLES: &str = "  tanchishe replay watch game.replay
  tanchishe replay verify game.replay --json
  tanchishe replay export game.replay -o game.gif";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Watch {
        #[arg(value_name = "FILE")]
        replay_file: PathBuf,
        #[arg(long)]
        theme: Option<String>,
    },
    Verify {
        #[arg(value_name = "FILE")]
        replay_file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    Export {
        #[arg(value_name = "FILE")]
        replay_file: PathBuf,
        #[arg(short, long, value_name = "GIF")]
        output: Option<PathBuf>,
        #[arg(long)]
        theme: Option<String>,
    },
}

pub fn run(flags: &Flags, mut startup: Startup) -> Result<ExitCode, Message> {
    let lang = startup.settings.lang;
    match &flags.command {
        Command::Watch { replay_file, theme } => {
            startup.settings.theme = cli::theme(theme)?.or(startup.settings.theme);
            let Loaded { replay, difference } = load(replay_file)?;
            let (mut app, library) = startup.launch(Surface::Terminal, Opening::Replay(replay));
            if let Some(difference) = difference {
                app.warn(difference);
            }
            tanchishe_terminal::run(app, library)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Verify { replay_file, json } => verify(replay_file, *json, lang),
        Command::Export { replay_file, output: target, theme } => {
            export_gif(replay_file, target.as_deref(), theme, lang)
        }
    }
}

fn export_gif(
    replay_file: &Path,
    target: Option<&Path>,
    theme: &Option<String>,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let Loaded { replay, difference } = load(replay_file)?;
    if let Some(difference) = difference {
        return Ok(cli::differ(lang, &difference));
    }
    let theme = cli::theme(theme)?.map_or_else(|| theme_of_game(None, &replay), ThemeName::theme);
    if let Some(target) = target
        && holds_something_else(target, GIF_SIGNATURE.len(), |start| {
            GIF_SIGNATURE.starts_with(start)
        })
    {
        return Err(msg!("export-over-file").within(files::name(target)));
    }
    let gif =
        export::gif(replay, theme).map_err(|problem| problem.within(files::name(replay_file)))?;
    // Only a file that `-o` names may be replaced.
    let write = if target.is_some() { write_whole } else { write_new };
    let target = target.map_or_else(|| free_gif_name(replay_file), Path::to_path_buf);
    clear_leftovers_beside(&target);
    write(&target, &gif).map_err(|error| files::explain(error).within(files::name(&target)))?;
    let done = msg!("export-done", file = target.display());
    output::print(|output| Ok(writeln!(output, "{}", lang.say(&done))?))
}

/// The replay's name with `.gif`, in the current folder, and with a number if that is taken.
fn free_gif_name(replay_file: &Path) -> PathBuf {
    let stem = replay_file.file_stem().unwrap_or_default();
    let named = |ending: String| {
        let mut name = stem.to_owned();
        name.push(ending);
        PathBuf::from(name)
    };
    let mut name = named(".gif".into());
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = named(format!("~{number}.gif"));
    }
    name
}

fn parse(path: &Path) -> Result<Arc<Replay>, Message> {
    let parse = |bytes: &[u8]| {
        if Record::is_log(bytes) { Err(msg!("arena-not-a-replay")) } else { Replay::parse(bytes) }
    };
    files::load(path, MAX_FILE_BYTES, parse).map(Arc::new)
}

struct Loaded {
    replay: Arc<Replay>,
    /// How the result that the file states differs from what its moves give, if it does.
    difference: Option<Message>,
}

fn load(path: &Path) -> Result<Loaded, Message> {
    let replay = parse(path)?;
    let difference = Playback::new(replay.clone()).verify().err();
    let difference = difference.map(|difference| difference.within(files::name(path)));
    Ok(Loaded { replay, difference })
}

fn verify(path: &Path, json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let replay = parse(path)?;
    let mut playback = Playback::new(replay.clone());
    let scores = playback.scores();
    let verdict = playback.verify();
    output::print(|output| {
        if json {
            output::json(output, &Report::new(playback.game(), &scores).with_moves(&replay))?;
        } else if verdict.is_ok() {
            let standing = replay.standing().describe(replay.ticks);
            writeln!(output, "{}", lang.say(&msg!("replay-verified", standing = standing)))?;
        }
        Ok(())
    })?;
    Ok(match verdict {
        Ok(()) => ExitCode::SUCCESS,
        Err(difference) => cli::differ(lang, &difference.within(files::name(path))),
    })
}
