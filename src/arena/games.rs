//! Playing the games, keeping them, and telling how they went.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use indicatif::{ProgressBar, ProgressStyle};
use tanchishe_app::{Opening, Surface};
use tanchishe_arena::Record;
use tanchishe_host::{Startup, cli, files, on_interrupt};
use tanchishe_referee::{Finished, Halt, Tournament};
use tanchishe_text::{Lang, Message, msg};

use super::bots::{Bots, Trouble};
use super::flags::{GameFlags, Plan};
use super::keeping::{self, KeepFolder, file_problem};
use super::scorekeeper::Scorekeeper;
use super::seats::Person;
use super::verdict::{self, Report, TestReport};
use crate::output;

/// The exit code that shells give a program ended by Ctrl-C.
const INTERRUPTED: u8 = 130;
pub const BOT_FAILED: u8 = 2;

/// All that takes a game as it ends.
struct Results {
    scores: Scorekeeper,
    /// The numbers of the games that an interrupted run has played.
    played: BTreeSet<u64>,
    folder: Option<KeepFolder>,
    log_file: Option<PathBuf>,
    /// The game itself, if only one was asked for and it was finished.
    only_game: Option<Record>,
}

pub fn run(flags: &GameFlags, startup: Startup) -> Result<ExitCode, Message> {
    let lang = startup.settings.lang;
    let mut plan = flags.plan()?;
    // Files are checked first, so that no game is played and then cannot be written.
    let mut results = Results::prepare(flags, &mut plan, lang)?;
    let Plan { mut tournament, commands, person, .. } = plan;
    tournament.check_open_files()?;
    let mut bots = match Bots::start(
        &commands,
        tournament.jobs,
        &mut tournament.entrants,
        flags.keep.as_deref(),
    ) {
        Ok(bots) => bots,
        Err(trouble) => {
            trouble.tell(lang);
            return Ok(ExitCode::from(BOT_FAILED));
        }
    };
    tournament.greet()?;
    tournament.pacing.asks_in_turn |= flags.jobs.is_none() && tournament.has_shared_server();
    if flags.prints_boards() {
        tournament.show_turn = Some(board_printer(flags, lang));
    }

    let outcome = match person {
        Some(person) => play_with_person(&tournament, &mut results, person, startup)?,
        None => {
            on_interrupt(tournament.stop.clone());
            play(&tournament, &mut results, lang)
        }
    };
    let is_whole = outcome.is_ok() || results.scores.is_decided();
    let trouble: Option<Trouble> = match outcome {
        Ok(()) | Err(Halt::Stopped) => None,
        Err(Halt::Gone { entrant }) => {
            Some(bots.trouble_of(entrant, &tournament.entrants[entrant].name))
        }
        Err(Halt::System(error)) => {
            let place = tournament.log_folders.first();
            Some(match place {
                Some(folder) => file_problem(error, folder).into(),
                None => files::explain(error).into(),
            })
        }
        Err(Halt::Problem(problem)) => Some(problem.into()),
    };
    drop(bots);
    results.report(&tournament, is_whole, flags.json, lang)?;
    Ok(match trouble {
        Some(trouble) => {
            trouble.tell(lang);
            ExitCode::from(BOT_FAILED)
        }
        None if is_whole => ExitCode::SUCCESS,
        None => ExitCode::from(INTERRUPTED),
    })
}

impl Results {
    fn prepare(flags: &GameFlags, plan: &mut Plan, lang: Lang) -> Result<Self, Message> {
        let tournament = &mut plan.tournament;
        let names = tournament.entrants.iter().map(|entrant| entrant.name.clone());
        let scores = Scorekeeper::new(names.collect(), plan.sprt);
        let mut results =
            Self { scores, played: BTreeSet::new(), folder: None, log_file: None, only_game: None };
        if let Some(path) = &flags.log {
            let (folder, file) = keeping::log_place(path)?;
            tournament.log_folders.push(folder);
            results.log_file = Some(file);
        }
        if let Some(path) = &flags.keep {
            let (folder, earlier) =
                KeepFolder::open(path, tournament, plan.sprt, flags.arena_seed.is_some())?;
            tournament.log_folders.push(path.clone());
            results.folder = Some(folder);
            for result in earlier.into_iter().filter(|result| result.number < tournament.games) {
                results.played.insert(result.number);
                results.scores.add(result);
            }
        }
        if !results.played.is_empty() {
            cli::warn(lang, &msg!("arena-going-on", count = results.played.len()));
        }
        Ok(results)
    }

    /// The logs are in the order in which `prepare` gave their folders.
    fn take(
        &mut self,
        Finished { result, record, logs }: Finished,
        is_only: bool,
    ) -> Result<(), Message> {
        let mut logs = logs.into_iter();
        if let Some(path) = &self.log_file
            && let Some(log) = logs.next()
        {
            keeping::finish(log, path).map_err(|error| file_problem(error, path))?;
        }
        if let Some(folder) = &mut self.folder
            && let Some(log) = logs.next()
        {
            folder.keep(log, &record, &result)?;
        }
        self.scores.add(result);
        self.only_game = is_only.then_some(record);
        Ok(())
    }

    fn report(
        self,
        tournament: &Tournament,
        is_whole: bool,
        as_json: bool,
        lang: Lang,
    ) -> Result<(), Message> {
        let sprt = self.scores.test().map(|(sprt, pairs)| TestReport::new(sprt, pairs));
        let table = self.scores.finish().table();
        let report =
            Report { seed: tournament.schedule.seed, interrupted: !is_whole, sprt, table: &table };
        output::print(|output| {
            if as_json {
                return Ok(output::json(output, &report)?);
            }
            let mut lines =
                verdict::lines(&report, self.only_game.as_ref(), tournament.games, lang);
            if !is_whole && self.folder.is_some() && table.games > 0 {
                lines.push(lang.text("arena-can-go-on"));
            }
            Ok(writeln!(output, "{}", lines.join("\n"))?)
        })?;
        match self.folder {
            Some(folder) if is_whole => folder.close(),
            _ => Ok(()),
        }
    }
}

/// With `--json` the boards go to standard error, so that the output stays JSON.
fn board_printer(flags: &GameFlags, lang: Lang) -> Box<dyn Fn(&Record) + Sync> {
    let is_coloured = flags.color;
    let is_beside_json = flags.json;
    Box::new(move |record| {
        let turn = record.last();
        let text = format!(
            "{} {}\n{}\n\n",
            lang.text("arena-turn"),
            turn.number,
            record.sketch(turn, is_coloured).join("\n")
        );
        // The games go on for their table and their logs, whether or not anyone reads the boards.
        let _ = if is_beside_json {
            std::io::stderr().write_all(text.as_bytes())
        } else {
            std::io::stdout().write_all(text.as_bytes())
        };
    })
}

/// The referee runs on a thread of its own, while this thread runs the person's screen.
fn play_with_person(
    tournament: &Tournament,
    results: &mut Results,
    person: Person,
    startup: Startup,
) -> Result<Result<(), Halt>, Message> {
    let lang = startup.settings.lang;
    std::thread::scope(|scope| {
        let referee = scope.spawn(|| play(tournament, results, lang));
        let (app, library) = startup.launch(Surface::Terminal, Opening::ArenaSeat(person.seat));
        // This drops the line as it returns, which wakes a referee that waits for a move.
        let shown = tanchishe_terminal::run_in_arena(app, library, person.line);
        tournament.stop.store(true, Ordering::Relaxed);
        let outcome = referee.join().expect("the game does not panic");
        shown.map(|()| outcome)
    })
}

fn play(tournament: &Tournament, results: &mut Results, lang: Lang) -> Result<(), Halt> {
    if results.scores.is_decided() {
        return Ok(());
    }
    let shows_progress = tournament.games > 1 && tournament.show_turn.is_none();
    let progress =
        if shows_progress { output::progress_bar(tournament.games) } else { ProgressBar::hidden() };
    if results.scores.test().is_some() {
        progress.set_style(ProgressStyle::with_template("{msg}").expect("a valid template"));
    }
    let played = std::mem::take(&mut results.played);
    progress.set_position(played.len() as u64);
    let outcome = tournament.run(&played, |game| {
        results.take(game, tournament.games == 1).map_err(Halt::Problem)?;
        progress.inc(1);
        if let Some((sprt, pairs)) = results.scores.test() {
            progress.set_message(lang.say(&verdict::progress(sprt, pairs)));
        }
        if results.scores.is_decided() { Err(Halt::Stopped) } else { Ok(()) }
    });
    progress.finish_and_clear();
    outcome
}
