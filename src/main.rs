//! The `tanchishe` program. Each command has its own file.

mod arena;
mod backup;
mod completions;
mod join;
mod judge;
mod learn;
mod level;
mod man;
mod output;
mod overwrite;
mod play;
mod replay;
mod scores;
mod serve;
mod simulate;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tanchishe_host::{cli, system_lang};
use tanchishe_text::Lang;

const EXAMPLES: &str = "  tanchishe
  tanchishe play --mode console --lang zh-CN
  tanchishe simulate --size 3x2 --food '[[1,2],[0,1]]' --moves RDRULU";

#[derive(Parser)]
#[command(name = "tanchishe", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Flags),
    Join(join::Flags),
    Serve(serve::Flags),
    Scores(scores::Flags),
    Replay(replay::Flags),
    Level(level::Flags),
    #[command(display_name = "export-all")]
    Export(backup::Flags),
    Import(backup::Flags),
    Solve(solve::Flags),
    Simulate(simulate::Flags),
    Learn(learn::Flags),
    Judge(judge::Flags),
    Arena(Box<arena::Flags>),
    Completions(completions::Flags),
    Man(man::Flags),
}

fn main() -> ExitCode {
    let default_lang = if tanchishe_terminal::shows_unicode() { system_lang() } else { Lang::En };
    let only_lang = tanchishe_terminal::is_bare_console().then_some(Lang::En);
    cli::main(default_lang, only_lang, |cli: Cli, startup| match &cli.command {
        None => play::run(None, startup),
        Some(Command::Play(flags)) => play::run(Some(flags), startup),
        Some(Command::Join(flags)) => join::run(flags, startup),
        Some(Command::Serve(flags)) => serve::run(flags, startup.settings.lang),
        Some(Command::Scores(flags)) => scores::run(flags, startup),
        Some(Command::Replay(flags)) => replay::run(flags, startup),
        Some(Command::Level(flags)) => level::run(flags, startup),
        Some(Command::Export(flags)) => backup::export(flags, startup),
        Some(Command::Import(flags)) => backup::import(flags, startup),
        Some(Command::Solve(flags)) => solve::run(flags, startup.settings.lang),
        Some(Command::Learn(flags)) => learn::run(flags, startup.settings.lang),
        Some(Command::Judge(flags)) => judge::run(flags, startup.settings.lang),
        Some(Command::Arena(flags)) => arena::run(flags, startup),
        Some(Command::Simulate(flags)) => simulate::run(flags, startup.settings.lang),
        Some(Command::Completions(flags)) => completions::run(flags, startup.settings.lang),
        Some(Command::Man(_)) => man::run(startup.settings.lang),
    })
}
