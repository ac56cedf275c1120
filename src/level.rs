//! `tanchishe level`: list the levels, or check one.

use std::io::Write;
use std::process::ExitCode;

use serde_json::json;
use tanchishe_content::campaign::CAMPAIGN;
use tanchishe_engine::Twist;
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

/// One line of `level list`.
struct Row {
    /// What `--level` takes.
    id: String,
    size: String,
    name: String,
}

const MIN_ID_WIDTH: usize = 10;
const MIN_SIZE_WIDTH: usize = 7;

fn list(Startup { mut library, settings }: Startup) -> Result<ExitCode, Message> {
    let lang = settings.lang;
    let ledger = block_on(library.progress()).ledger;
    let own_levels = block_on(library.levels());
    for warning in library.take_warnings() {
        cli::warn(lang, &warning);
    }
    let mut rows = Vec::new();
    for entry in CAMPAIGN.iter() {
        let mut name = lang.say(&entry.name());
        let stars = ledger.stars_of(entry.id);
        if stars > 0 {
            name += &format!("  ({}) {}", lang.text("level-cleared"), "*".repeat(stars.into()));
        }
        rows.push(Row {
            id: entry.id.to_owned(),
            size: entry.level.board.size().to_string(),
            name,
        });
    }
    for own in &own_levels {
        rows.push(Row {
            id: printable(&own.file.name),
            size: own.level.board.size().to_string(),
            name: printable(&own.level.name),
        });
    }
    let id_width = rows.iter().map(|row| row.id.width()).fold(MIN_ID_WIDTH, usize::max);
    let size_width = rows.iter().map(|row| row.size.len()).fold(MIN_SIZE_WIDTH, usize::max);
    output::print(|output| {
        for Row { id, size, name } in &rows {
            let padding = " ".repeat(id_width - id.width());
            writeln!(output, "{id}{padding} {size:<size_width$} {name}")?;
        }
        let folder = msg!("level-folder", folder = library.store.describe("levels"));
        Ok(writeln!(std::io::stderr(), "{}", lang.say(&folder))?)
    })
}

fn check(name: &str, wrap: bool, json: bool, lang: Lang) -> Result<ExitCode, Message> {
    let level = find_level(name)?;
    let (board, starts) = level.ground(wrap);
    let unreachable = board.unreachable_from(starts.iter().map(|&(cell, _)| cell)).len();
    let size = level.board.size();
    let walls = size.cells().filter(|&cell| level.board.is_wall(cell)).count();
    let starts = starts.len();
    let portals = board.portals().count();
    let free = board.size().cells().filter(|&cell| board.is_floor(cell)).count() - unreachable;
    let mut notes: Vec<String> = level.notes.iter().map(|note| lang.say(note)).collect();
    if unreachable > 0 {
        notes.push(lang.say(&msg!("level-sealed", count = unreachable)));
    }
    if let Some(goal) = level.goal
        && goal as usize >= free
    {
        notes.push(lang.say(&msg!("level-big-goal", goal = goal, free = free)));
    }
    output::print(|output| {
        if json {
            let mut report = json!({
                "name": level.name,
                "width": size.width,
                "height": size.height,
                "walls": walls,
                "starts": starts,
                "portals": portals,
                "unreachable": unreachable,
                "wrap": board.wraps(),
                "goal": level.goal,
                "notes": notes,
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
        for note in &notes {
            writeln!(output, "{note}")?;
        }
        Ok(())
    })
}
