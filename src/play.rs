//! `tanchishe` and `tanchishe play`: the terminal game.

use std::process::ExitCode;

use tanchishe_app::{Opening, Surface};
use tanchishe_host::{PlayFlags, Startup};
use tanchishe_text::Message;

const EXAMPLES: &str = "  tanchishe play
  tanchishe play --resume
  tanchishe play --challenge LINK
  tanchishe play --mode arcade --seed 7
  tanchishe play --size 30x20 --wrap --foods 3 --speed 90";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    play: PlayFlags,
}

/// With no flags at all, the game opens at its main menu.
pub fn run(flags: Option<&Flags>, mut startup: Startup) -> Result<ExitCode, Message> {
    let opening = match flags {
        Some(flags) => flags.play.opening(&mut startup)?,
        None => Opening::MainMenu,
    };
    let (app, library) = startup.launch(Surface::Terminal, opening);
    tanchishe_terminal::run(app, library)?;
    Ok(ExitCode::SUCCESS)
}
