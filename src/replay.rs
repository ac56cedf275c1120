//! `tanchishe replay`: watch, verify or export a kept game.

mod export;
mod raster;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use tanchishe_app::{Opening, Surface, ThemeName};
use tanchishe_arena::Record;
use tanchishe_formats::replay::{Playback, Replay};
use tanchishe_formats::report::{Report, Scores};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_host::{Startup, clear_leftovers_beside, cli, files, write_new, write_whole};
use tanchishe_text::{Lang, Message, msg};

use crate::output;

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
            let (replay, difference) = load(replay_file)?;
            let (mut app, library) = startup.launch(Surface::Terminal, Opening::Replay(replay));
            difference.into_iter().for_each(|difference| app.warn(difference));
            tanchishe_terminal::run(app, library)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Verify { replay_file, json } => verify(replay_file, *json, lang),
        Command::Export { replay_file, output: target, theme } => {
            let (replay, difference) = load(replay_file)?;
            if let Some(difference) = difference {
                return Ok(cli::differ(lang, &difference));
            }
            let theme = cli::theme(theme)?.unwrap_or(ThemeName::of_mode(replay.mode)).theme();
            if let Some(target) = target
                && holds_something_else(target)
            {
                return Err(msg!("export-over-file").within(files::name(target)));
            }
            let gif = export::gif(replay, theme)
                .map_err(|problem| problem.within(files::name(replay_file)))?;
            let write = if target.is_some() { write_whole } else { write_new };
            let target = target.clone().unwrap_or_else(|| free_gif_name(replay_file));
            clear_leftovers_beside(&target);
            write(&target, &gif)
                .map_err(|error| files::explain(error).within(files::name(&target)))?;
            output::print(|output| {
                Ok(writeln!(output, "{}", lang.say(&msg!("export-done", file = target.display())))?)
            })
        }
    }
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

/// A GIF that `-o` names may be replaced, but no other file.
fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(3).read_to_end(&mut start)).is_ok();
    path.exists() && !(is_read && b"GIF".starts_with(&start))
}

fn parse(path: &Path) -> Result<Arc<Replay>, Message> {
    let parse = |bytes: &[u8]| match Record::is_log(bytes) {
        true => Err(msg!("arena-not-a-replay")),
        false => Replay::parse(bytes),
    };
    files::load(path, MAX_FILE_BYTES, parse).map(Arc::new)
}

/// The replay, and how it differs from what its moves give, if it does.
fn load(path: &Path) -> Result<(Arc<Replay>, Option<Message>), Message> {
    let replay = parse(path)?;
    let difference = Playback::new(replay.clone()).verify().err();
    Ok((replay, difference.map(|difference| difference.within(files::name(path)))))
}

fn verify(path: &Path, json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let replay = parse(path)?;
    let mut playback = Playback::new(replay.clone());
    let scores = Scores::of(&mut playback);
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
    Ok(verdict.map_or_else(
        |difference| cli::differ(lang, &difference.within(files::name(path))),
        |()| ExitCode::SUCCESS,
    ))
}
