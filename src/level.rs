//! `tanchishe level`: list the levels, or check one.

use std::io::Write;
use std::process::ExitCode;

use serde_json::json;
use tanchishe_engine::Twist;
use tanchishe_formats::campaign::CAMPAIGN;
use tanchishe_host::{Startup, cli, find_level};
use tanchishe_storage::{Store, block_on};
use tanchishe_text::{Lang, Message, msg, printable};
use unicode_width::UnicodeWidthStr;

use crate::output;

const EXAMPLES: &str = "  tanchishe level list
  tanchishe level check my.level
  tanchishe play --level spiral";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    List,
    Check {
        #[arg(value_name = "FILE")]
        level: String,
        #[arg(long)]
        wrap: bool,
        #[arg(long)]
        json: bool,
    },
}

pub fn run(flags: &Flags, startup: Startup) -> Result<ExitCode, Message> {
    match &flags.command {
        Command::List => list(startup),
        Command::Check { level, wrap, json } => check(level, *wrap, *json, startup.settings.lang),
    }
}

fn list(Startup { mut library, settings }: Startup) -> Result<ExitCode, Message> {
    let lang = settings.lang;
    let ledger = block_on(library.progress()).ledger;
    let own = block_on(library.levels());
    library.take_warnings().iter().for_each(|warning| cli::warn(lang, warning));
    let mut rows = Vec::new();
    for entry in CAMPAIGN.iter() {
        let mut name = lang.say(&entry.name());
        if let stars @ 1.. = ledger.stars_of(entry.id) {
            name += &format!("  ({}) {}", lang.text("level-cleared"), "*".repeat(stars.into()));
        }
        rows.push((entry.id.to_owned(), entry.level.board.size().to_string(), name));
    }
    for own in &own {
        rows.push((
            printable(&own.file.name),
            own.level.board.size().to_string(),
            printable(&own.level.name),
        ));
    }
    let first_width = rows.iter().map(|(file, ..)| file.width()).fold(10, usize::max);
    let size_width = rows.iter().map(|(_, size, _)| size.len()).fold(7, usize::max);
    output::print(|output| {
        for (file, size, name) in &rows {
            let padding = " ".repeat(first_width - file.width());
            writeln!(output, "{file}{padding} {size:<size_width$} {name}")?;
        }
        Ok(writeln!(
            std::io::stderr(),
            "{}",
            lang.say(&msg!("level-folder", folder = library.store.describe("levels")))
        )?)
    })
}

fn check(name: &str, wrap: bool, json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let level = find_level(name)?;
    let (board, starts) = level.ground(wrap);
    let unreachable = board.unreachable_from(starts.iter().map(|&(cell, _)| cell)).len();
    let size = level.board.size();
    let walls = size.cells().filter(|&cell| level.board.is_wall(cell)).count();
    let (starts, portals) = (starts.len(), board.portals().count());
    let free = board.size().cells().filter(|&cell| board.is_floor(cell)).count() - unreachable;
    let notes = [
        (unreachable > 0).then(|| msg!("level-sealed", count = unreachable)),
        level
            .goal
            .filter(|&goal| goal as usize >= free)
            .map(|goal| msg!("level-big-goal", goal = goal, free = free)),
    ];
    let notes: Vec<String> =
        level.notes.iter().chain(notes.iter().flatten()).map(|note| lang.say(note)).collect();
    output::print(|output| {
        if json {
            let mut report = json!({
                "name": level.name, "width": size.width, "height": size.height, "walls": walls, "starts": starts,
                "portals": portals, "unreachable": unreachable, "wrap": board.wraps(), "goal": level.goal, "notes": notes,
            });
            if !level.twists.is_empty() {
                report["twists"] = level.twists.iter().map(Twist::name).collect();
            }
            return Ok(output::json(output, &report)?);
        }
        let summary = msg!(
            "level-summary",
            name = &level.name,
            size = size,
            walls = walls,
            starts = starts,
            portals = portals
        );
        writeln!(output, "{}{}", level.drawing(), lang.say(&summary))?;
        Ok(notes.iter().try_for_each(|note| writeln!(output, "{note}"))?)
    })
}
