//! `tanchishe arena`: Battlesnake bots against each other, against ours, or against a person.

mod flags;
mod games;
mod table;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use tanchishe_app::{Opening, Surface};
use tanchishe_arena::{Record, Strength};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::value;
use tanchishe_host::{Startup, cli, files, hosting};
use tanchishe_text::{Lang, Message, excerpt, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe arena -n mine -u http://127.0.0.1:8000 -u medium -o game.jsonl
  tanchishe arena -n new -u localhost:8000 -n old -u localhost:8001 --games 200 --keep games
  tanchishe arena -u you -u localhost:8000
  tanchishe arena request games/7.jsonl --name new";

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
    Request {
        #[arg(value_name = "FILE")]
        log_file: PathBuf,
        #[arg(short = 'n', long = "name", value_name = "NAME")]
        asked_name: Option<String>,
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        turn: Option<String>,
    },
    #[command(display_name = "arena-serve")]
    Serve {
        #[arg(value_name = "STRENGTH")]
        opponent: Option<String>,
        #[arg(long = "port", value_name = "N", allow_negative_numbers = true)]
        opponent_port: Option<String>,
        #[arg(long, value_name = "ADDRESS")]
        bind: Option<String>,
    },
}

pub fn run(flags: &Flags, mut startup: Startup) -> Result<ExitCode, Message> {
    match &flags.command {
        None => games::run(&flags.games, startup),
        Some(Command::Watch { log_file, theme }) => {
            startup.settings.theme = cli::theme(theme)?.or(startup.settings.theme);
            let record = Arc::new(load(log_file)?);
            let (app, library) = startup.launch(Surface::Terminal, Opening::Arena(record));
            tanchishe_terminal::run(app, library)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Request { log_file, asked_name, turn }) => {
            print_request(&load(log_file)?, asked_name, turn)
        }
        Some(Command::Serve { opponent, opponent_port, bind }) => {
            let strength = cli::flag("STRENGTH", opponent, |text| {
                value::choice(text, &Strength::ALL, Strength::name)
            })?;
            let port =
                cli::flag("--port", opponent_port, |text| value::number(text, 0..=u16::MAX))?;
            let ip =
                cli::flag("--bind", bind, hosting::parse_ip)?.unwrap_or(Ipv4Addr::LOCALHOST.into());
            let address = SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT));
            serve_opponent(strength.unwrap_or(Strength::Hard), address, startup.settings.lang)
        }
    }
}

fn load(path: &Path) -> Result<Record, Message> {
    files::load(path, MAX_FILE_BYTES, Record::parse)
}

/// Prints a request from a log. By default it is the last that the first snake to die answered.
fn print_request(
    record: &Record,
    name: &Option<String>,
    turn: &Option<String>,
) -> Result<ExitCode, Message> {
    let turns_lasted =
        |seat: usize| record.deaths[seat].map_or(record.last().number, |death| death.turn);
    let named = cli::flag("--name", name, |name| {
        let names: Vec<&str> = record.players.iter().map(|player| &*player.name).collect();
        let seat = record
            .players
            .iter()
            .position(|player| player.name == name.trim() || player.id == name);
        seat.ok_or_else(|| {
            msg!("arena-no-such-snake", value = excerpt(name), names = names.join(", "))
        })
    })?;
    let first_to_die = (0..record.players.len())
        .min_by_key(|&seat| (turns_lasted(seat), record.deaths[seat].is_none()));
    let seat = named.or(first_to_die).unwrap_or(0);
    let last = turns_lasted(seat).saturating_sub(1);
    let turn = cli::flag("--turn", turn, |text| value::number(text, 0..=last))?.unwrap_or(last);
    let request = record.requests(&record.turns[turn as usize]).to(seat);
    output::print(|output| Ok(output::json_text(output, &request)?))
}

fn serve_opponent(
    strength: Strength,
    address: SocketAddr,
    lang: Lang,
) -> Result<ExitCode, Message> {
    let failed = |error| files::explain(error).within(address);
    let listener = TcpListener::bind(address).map_err(failed)?;
    let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
    let line = lang.say(&msg!("arena-serving", name = strength.name(), url = url));
    output::print(|output| Ok(writeln!(output, "{line}")?))?;
    tanchishe_referee::serve(listener, strength).map_err(failed)?;
    Ok(ExitCode::SUCCESS)
}
