//! `tanchishe join`: a room, in the terminal or with no screen.

mod headless;

use std::process::ExitCode;

use tanchishe_app::{Opening, Surface};
use tanchishe_engine::limits::SNAKES;
use tanchishe_formats::value;
use tanchishe_host::{JoinFlags, Startup, cli};
use tanchishe_text::Message;

/// Unless `--start-at` says otherwise, a headless owner starts the match with this many players.
const DEFAULT_START_AT: usize = 2;

const EXAMPLES: &str = "  tanchishe join http://192.168.1.20:7353 --name Ada --twist feast
  tanchishe join 'http://192.168.1.20:7353/?room=ACE347'
  tanchishe join http://127.0.0.1:7353 --headless --strength hard --start-at 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    join: JoinFlags,
    #[arg(long)]
    headless: bool,
    #[arg(long, value_name = "N", requires = "headless", allow_negative_numbers = true)]
    start_at: Option<String>,
}

pub fn run(flags: &Flags, mut startup: Startup) -> Result<ExitCode, Message> {
    let visit = flags.join.visit(&mut startup.settings)?;
    if flags.headless {
        let start_at =
            cli::flag("--start-at", &flags.start_at, |text| value::number(text, 1..=SNAKES))?;
        let pilot = flags.join.game.options(Default::default())?.lineup.strength;
        return headless::run(visit, pilot, start_at.unwrap_or(DEFAULT_START_AT), startup);
    }
    let (app, library) = startup.launch(Surface::Terminal, Opening::Room(Box::new(visit)));
    tanchishe_terminal::run(app, library)?;
    Ok(ExitCode::SUCCESS)
}
