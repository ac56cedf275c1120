//! `tanchishe` and `tanchishe play`: the terminal game.

use std::process::ExitCode;

use tanchishe_app::{Settings, Surface};
use tanchishe_host::PlayFlags;
use tanchishe_text::{Lang, Message};

const EXAMPLES: &str = "  tanchishe play
  tanchishe play --mode arcade --seed 7
  tanchishe play --size 30x20 --wrap --foods 3 --speed 90";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    play: PlayFlags,
}

pub fn welcome(lang: Lang) -> Result<ExitCode, Message> {
    open(&PlayFlags::default(), lang, false)
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    open(&flags.play, lang, true)
}

fn open(flags: &PlayFlags, lang: Lang, straight_to_board: bool) -> Result<ExitCode, Message> {
    tanchishe_terminal::run(flags.launch(
        Surface::Terminal,
        Settings::new(lang),
        straight_to_board,
    )?)?;
    Ok(ExitCode::SUCCESS)
}
