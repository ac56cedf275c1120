//! `tanchishe scores`: the score tables.

use std::io::Write;
use std::process::ExitCode;

use serde::Serialize;
use tanchishe_content::describe;
use tanchishe_engine::Twist;
use tanchishe_host::{Disk, Startup, cli, date};
use tanchishe_storage::{KeptGame, Library, block_on};
use tanchishe_text::{Lang, Message, msg};

use crate::output::{self, Output, Stop};

const EXAMPLES: &str = "  tanchishe scores
  tanchishe scores --all
  tanchishe scores --json";

const TOP: usize = 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long)]
    all: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &Flags, startup: Startup) -> Result<ExitCode, Message> {
    let lang = startup.settings.lang;
    let mut library = startup.library;
    let most_rows = if flags.all { usize::MAX } else { TOP };
    let printed = output::print(|output| {
        if flags.json {
            json(&mut library, output)
        } else {
            tables(&mut library, lang, most_rows, output)
        }
    });
    for warning in library.take_warnings() {
        cli::warn(lang, &warning);
    }
    printed
}

fn tables(
    library: &mut Library<Disk>,
    lang: Lang,
    most: usize,
    output: &mut Output,
) -> Result<(), Stop> {
    let tables = block_on(library.tables());
    let zone = *date().offset();
    if tables.is_empty() {
        writeln!(output, "{}", lang.text("scores-none"))?;
    }
    for table in tables {
        writeln!(output, "{}", lang.say(&table.title))?;
        let games = block_on(library.rows(&table.id, 0, most));
        let mut rows = vec![describe::headings(lang)];
        for (index, kept) in games.iter().enumerate() {
            rows.push(describe::row(lang, index, &kept.replay, zone));
        }
        for line in tanchishe_terminal::align(rows) {
            writeln!(output, "  {line}")?;
        }
        if table.games > most {
            writeln!(output, "  {}", lang.say(&msg!("scores-rest", count = table.games - most)))?;
        }
        writeln!(output)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Game {
    mode: &'static str,
    size: String,
    level: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twists: Vec<&'static str>,
    ranked: bool,
    score: u64,
    length: usize,
    ticks: u64,
    seconds: f64,
    outcome: &'static str,
    date: String,
    replay: String,
}

fn json(library: &mut Library<Disk>, output: &mut Output) -> Result<(), Stop> {
    let mut games = Vec::new();
    for table in block_on(library.tables()) {
        for KeptGame { path, replay } in block_on(library.rows(&table.id, 0, usize::MAX)) {
            games.push(Game {
                mode: replay.mode.name(),
                size: replay.setup.board().size().to_string(),
                level: replay.level_name.clone(),
                twists: replay.setup.rules().twists.iter().map(Twist::name).collect(),
                ranked: replay.is_ranked(),
                score: replay.standing().score,
                length: replay.standing().length,
                ticks: replay.ticks,
                seconds: replay.played.as_secs_f64(),
                outcome: replay.standing().outcome.name(),
                date: replay.date.to_rfc3339(),
                replay: library.store.locate(&path).display().to_string(),
            });
        }
    }
    Ok(output::json(output, &games)?)
}
