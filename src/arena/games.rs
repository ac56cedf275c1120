//! Playing the games, keeping them, and telling how they went.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use indicatif::ProgressBar;
use serde::Serialize;
use tanchishe_app::Opening;
use tanchishe_arena::{Record, Standings, Table};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_host::{Startup, files, on_interrupt, write_whole};
use tanchishe_referee::{Finished, Tournament};
use tanchishe_text::{Message, msg};

use super::flags::GameFlags;
use super::{show, table};
use crate::output;

const INTERRUPTED: u8 = 130;

#[derive(Serialize)]
struct Report<'a> {
    seed: i64,
    interrupted: bool,
    #[serde(flatten)]
    table: &'a Table,
}

pub fn run(flags: &GameFlags, startup: Startup) -> Result<ExitCode, Message> {
    let (lang, (mut tournament, chair)) = (startup.settings.lang, flags.tournament()?);
    check_places(flags)?;
    tournament.greet()?;
    let (standings, last) = match chair {
        None => {
            on_interrupt(tournament.stop.clone());
            play(&tournament, flags)?
        }
        Some(chair) => std::thread::scope(|scope| {
            let game = scope.spawn(|| play(&tournament, flags));
            let shown = show(Opening::ArenaChair(Arc::new(chair)), startup);
            tournament.stop.store(true, Ordering::Relaxed);
            shown.and(game.join().expect("the game does not panic"))
        })?,
    };

    let table = standings.table();
    let report = Report {
        seed: tournament.seed,
        interrupted: table.games < tournament.games,
        table: &table,
    };
    output::print(|output| {
        if flags.json {
            return Ok(output::json(output, &report)?);
        }
        let mut lines = match last.filter(|_| tournament.games == 1) {
            Some(record) => table::of_one_game(&record, &table, lang),
            None if table.games == 0 => Vec::new(),
            None => table::of_many(&table, lang),
        };
        let id = if report.interrupted { "arena-interrupted" } else { "arena-seed" };
        lines.push(lang.say(&msg!(
            id,
            count = table.games,
            all = tournament.games,
            seed = report.seed
        )));
        Ok(writeln!(output, "{}", lines.join("\n"))?)
    })?;
    Ok(if report.interrupted { ExitCode::from(INTERRUPTED) } else { ExitCode::SUCCESS })
}

/// Before any game, so that none is lost for want of a place, and no other file is written over.
fn check_places(flags: &GameFlags) -> Result<(), Message> {
    let named = |path| move |error| files::explain(error).within(files::name(path));
    if let Some(folder) = &flags.keep {
        std::fs::create_dir_all(folder).map_err(named(folder))?;
        let mut entries = std::fs::read_dir(folder).map_err(named(folder))?.flatten();
        if entries.any(|entry| entry.path().extension().is_some_and(|it| it == "jsonl")) {
            return Err(msg!("arena-folder-in-use").within(files::name(folder)));
        }
    }
    if let Some(path) = &flags.log {
        let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        std::fs::read_dir(folder).map_err(named(folder))?;
        let is_replaceable = |bytes: &[u8]| Ok(bytes.is_empty() || Record::is_log(bytes));
        if path.is_dir()
            || (path.is_file() && files::load(path, MAX_FILE_BYTES, is_replaceable) != Ok(true))
        {
            return Err(msg!("arena-over-file").within(files::name(path)));
        }
    }
    Ok(())
}

/// Returns the last game to end too.
fn play(
    tournament: &Tournament,
    flags: &GameFlags,
) -> Result<(Standings, Option<Record>), Message> {
    let mut standings =
        Standings::new(tournament.entrants.iter().map(|it| it.name.clone()).collect());
    let progress = if tournament.games > 1 {
        output::progress_bar(tournament.games)
    } else {
        ProgressBar::hidden()
    };
    let write = |path: &Path, text: String| {
        write_whole(path, text.as_bytes())
            .map_err(|error| files::explain(error).within(files::name(path)))
    };
    let (digits, mut last) = (tournament.games.to_string().len(), None);
    let outcome = tournament.run(&mut standings, |Finished { number, record, .. }| {
        progress.inc(1);
        if tournament.games == 1 {
            last = Some(record.clone());
        }
        if let Some(folder) = &flags.keep {
            // The winner is in the name, so the games that a bot lost are easy to pick out.
            let winner = record.winner().map_or("draw", |seat| &record.players[seat].name);
            let winner: String = winner
                .chars()
                .take(32)
                .map(|c| if c.is_alphanumeric() { c } else { '_' })
                .collect();
            write(&folder.join(format!("{:0digits$}-{winner}.jsonl", number + 1)), record.kept())?;
        }
        flags.log.iter().try_for_each(|path| write(path, record.log()))
    });
    progress.finish_and_clear();
    outcome.map(|()| (standings, last))
}
