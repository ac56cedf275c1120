//! `tanchishe arena`: Battlesnake bots against each other, against ours, or against a person.

mod bots;
mod effort;
mod flags;
mod games;
mod keeping;
mod position;
mod scorekeeper;
mod seats;
mod suite;
mod table;
mod verdict;
mod why;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use tanchishe_app::{Opening, Surface};
use tanchishe_arena::{Effort, Strength};
use tanchishe_formats::value;
use tanchishe_host::{Startup, cli, files, hosting};
use tanchishe_text::{Lang, Message, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe arena -n mine -u http://127.0.0.1:8000 -u medium -o game.jsonl
  tanchishe arena --start 'python3 new.py {port}' --start 'python3 old.py {port}' --sprt 0,20 --keep games
  tanchishe arena -u you -u localhost:8000
  tanchishe arena why games --name new.py --save suite
  tanchishe arena test suite -u localhost:8000";

const DEFAULT_PORT: u16 = 8000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    games: flags::GameFlags,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(display_name = "arena-watch")]
    Watch {
        #[arg(value_name = "FILE")]
        log_file: PathBuf,
        #[arg(long)]
        theme: Option<String>,
    },
    #[command(display_name = "arena-why")]
    Why(why::WhyFlags),
    Request(position::RequestFlags),
    #[command(display_name = "arena-test")]
    Test(suite::SuiteFlags),
    #[command(display_name = "arena-serve")]
    Serve {
        #[arg(value_name = "STRENGTH")]
        opponent: Option<String>,
        #[arg(long = "port", value_name = "N", allow_negative_numbers = true)]
        opponent_port: Option<String>,
        #[arg(long, value_name = "ADDRESS")]
        bind: Option<String>,
        #[command(flatten)]
        effort: effort::EffortFlags,
    },
}

pub fn run(flags: &Flags, mut startup: Startup) -> Result<ExitCode, Message> {
    match &flags.command {
        None => games::run(&flags.games, startup),
        Some(Command::Watch { log_file, theme }) => {
            startup.settings.theme = cli::theme(theme)?.or(startup.settings.theme);
            let record = Arc::new(position::load(log_file)?);
            let (app, library) = startup.launch(Surface::Terminal, Opening::Arena(record));
            tanchishe_terminal::run(app, library)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Why(flags)) => flags.run(startup.settings.lang),
        Some(Command::Request(flags)) => flags.run(startup.settings.lang),
        Some(Command::Test(flags)) => flags.run(startup.settings.lang),
        Some(Command::Serve { opponent, opponent_port, bind, effort }) => {
            let strength = cli::flag("STRENGTH", opponent, |text| {
                value::choice(text, &Strength::ALL, Strength::name)
            })?;
            if strength != Some(Strength::Master) {
                effort.refuse()?;
            }
            let port =
                cli::flag("--port", opponent_port, |text| value::number(text, 0..=u16::MAX))?;
            let ip =
                cli::flag("--bind", bind, hosting::parse_ip)?.unwrap_or(Ipv4Addr::LOCALHOST.into());
            let address = SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT));
            serve_opponent(
                strength.unwrap_or(Strength::Hard),
                effort.effort()?,
                address,
                startup.settings.lang,
            )
        }
    }
}

fn serve_opponent(
    strength: Strength,
    effort: Effort,
    address: SocketAddr,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let failed = |error| files::explain(error).within(address);
    let listener = TcpListener::bind(address).map_err(failed)?;
    let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
    let line = lang.say(&msg!("arena-serving", name = strength.name(), url = url));
    output::print(|output| Ok(writeln!(output, "{line}")?))?;
    tanchishe_referee::serve(listener, strength, effort).map_err(failed)?;
    Ok(ExitCode::SUCCESS)
}
