//! Playing the games, keeping them, and telling how they went.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use indicatif::ProgressBar;
use serde::Serialize;
use tanchishe_app::{Opening, Surface};
use tanchishe_arena::{Record, Standings, Table};
use tanchishe_host::{Startup, files, on_interrupt, write_whole};
use tanchishe_referee::{Finished, Tournament};
use tanchishe_text::{Lang, Message, msg};

use super::flags::{GameFlags, Person, Plan};
use super::table;
use crate::output;
use crate::overwrite::holds_something_else;

/// The exit code that shells give a program ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

/// How much of the winner's name goes into the name of a kept game.
const WINNER_CHARS: usize = 32;

#[derive(Serialize)]
struct Report<'a> {
    seed: i64,
    interrupted: bool,
    #[serde(flatten)]
    table: &'a Table,
}

struct Results {
    standings: Standings,
    /// The game itself, if only one was asked for and it was finished.
    only_game: Option<Record>,
}

pub fn run(flags: &GameFlags, startup: Startup) -> Result<ExitCode, Message> {
    let lang = startup.settings.lang;
    let Plan { mut tournament, person } = flags.plan()?;
    // These checks come first, so that no game is played and then cannot be written.
    if let Some(folder) = &flags.keep {
        prepare_keep_folder(folder)?;
    }
    if let Some(path) = &flags.log {
        check_log_path(path)?;
    }
    tournament.greet()?;
    let results = match person {
        Some(person) => play_with_person(&tournament, flags, person, startup)?,
        None => {
            on_interrupt(tournament.stop.clone());
            play(&tournament, flags)?
        }
    };

    let table = results.standings.table();
    let report = Report {
        seed: tournament.seed,
        interrupted: table.games < tournament.games,
        table: &table,
    };
    output::print(|output| {
        if flags.json {
            output::json(output, &report)?;
        } else {
            let lines = describe(&report, results.only_game.as_ref(), tournament.games, lang);
            writeln!(output, "{}", lines.join("\n"))?;
        }
        Ok(())
    })?;
    Ok(if report.interrupted { ExitCode::from(INTERRUPTED) } else { ExitCode::SUCCESS })
}

fn describe(
    report: &Report,
    only_game: Option<&Record>,
    games_asked: u64,
    lang: Lang,
) -> Vec<String> {
    let mut lines = match only_game {
        Some(record) => table::of_one_game(record, report.table, lang),
        None if report.table.games == 0 => Vec::new(),
        None => table::of_many(report.table, lang),
    };
    let id = if report.interrupted { "arena-interrupted" } else { "arena-seed" };
    let footer = msg!(id, count = report.table.games, all = games_asked, seed = report.seed);
    lines.push(lang.say(&footer));
    lines
}

fn file_problem(error: std::io::Error, path: &Path) -> Message {
    files::explain(error).within(files::name(path))
}

/// Makes the folder if need be. One that has games already is refused.
fn prepare_keep_folder(folder: &Path) -> Result<(), Message> {
    std::fs::create_dir_all(folder).map_err(|error| file_problem(error, folder))?;
    let entries = std::fs::read_dir(folder).map_err(|error| file_problem(error, folder))?;
    for entry in entries.flatten() {
        if entry.path().extension().is_some_and(|extension| extension == "jsonl") {
            return Err(msg!("arena-folder-in-use").within(files::name(folder)));
        }
    }
    Ok(())
}

/// The log's folder must exist, and the log may replace only another log.
fn check_log_path(path: &Path) -> Result<(), Message> {
    let folder = match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    };
    std::fs::read_dir(folder).map_err(|error| file_problem(error, folder))?;
    if holds_something_else(path, Record::SIGNATURE_BYTES, Record::is_log) {
        return Err(msg!("arena-over-file").within(files::name(path)));
    }
    Ok(())
}

/// The referee runs on a thread of its own, while this thread runs the person's screen.
fn play_with_person(
    tournament: &Tournament,
    flags: &GameFlags,
    person: Person,
    startup: Startup,
) -> Result<Results, Message> {
    std::thread::scope(|scope| {
        let referee = scope.spawn(|| play(tournament, flags));
        let (app, library) = startup.launch(Surface::Terminal, Opening::ArenaSeat(person.seat));
        // This drops the line as it returns, which wakes a referee that waits for a move.
        let shown = tanchishe_terminal::run_in_arena(app, library, person.line);
        tournament.stop.store(true, Ordering::Relaxed);
        let results = referee.join().expect("the game does not panic");
        shown.and(results)
    })
}

fn play(tournament: &Tournament, flags: &GameFlags) -> Result<Results, Message> {
    let names = tournament.entrants.iter().map(|entrant| entrant.name.clone());
    let mut standings = Standings::new(names.collect());
    let progress = if tournament.games > 1 {
        output::progress_bar(tournament.games)
    } else {
        ProgressBar::hidden()
    };
    let mut only_game = None;
    let outcome = tournament.run(&mut standings, |game| {
        progress.inc(1);
        if tournament.games == 1 {
            only_game = Some(game.record.clone());
        }
        if let Some(folder) = &flags.keep {
            write_file(&folder.join(kept_name(game, tournament.games)), &game.record.kept())?;
        }
        if let Some(path) = &flags.log {
            write_file(path, &game.record.log())?;
        }
        Ok(())
    });
    progress.finish_and_clear();
    outcome?;
    Ok(Results { standings, only_game })
}

/// The winner is in the name, so the games that a bot lost are easy to pick out.
fn kept_name(Finished { number, record, .. }: &Finished, games: u64) -> String {
    let digits = games.to_string().len();
    let winner = record.winner().map_or("draw", |seat| &record.players[seat].name);
    let winner: String = winner
        .chars()
        .take(WINNER_CHARS)
        .map(|c| if c.is_alphanumeric() { c } else { '_' })
        .collect();
    format!("{:0digits$}-{winner}.jsonl", number + 1)
}

fn write_file(path: &Path, text: &str) -> Result<(), Message> {
    write_whole(path, text.as_bytes()).map_err(|error| file_problem(error, path))
}
