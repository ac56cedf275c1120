//! Where games are kept: the `--keep` folder with its journal, and the file of `--output`.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tanchishe_arena::{GameResult, Record, Sprt};
use tanchishe_formats::value::check_version;
use tanchishe_host::{files, put_in_place};
use tanchishe_referee::{LogFile, Tournament};
use tanchishe_text::{Message, msg};

use crate::overwrite::holds_something_else;

/// It has a heading and then each game's result, a line each. It is removed when the run is whole.
const JOURNAL: &str = ".unfinished";
const VERSION: u32 = 1;
const NAME_CHARS: usize = 32;

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    seed: i64,
    /// What must be the same for the run to go on.
    plan: Value,
}

pub struct KeepFolder {
    path: PathBuf,
    journal: File,
    digits: usize,
}

pub fn file_problem(error: io::Error, path: &Path) -> Message {
    files::explain(error).within(files::name(path))
}

/// The files of a folder that have an extension, by name. `None` if there are none, or too many.
pub fn files_in(
    folder: &Path,
    extension: &str,
    most: usize,
) -> Result<Option<Vec<PathBuf>>, Message> {
    let entries = fs::read_dir(folder).map_err(|error| file_problem(error, folder))?;
    let is_wanted =
        |path: &PathBuf| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let paths = entries.flatten().map(|entry| entry.path()).filter(is_wanted);
    let mut paths: Vec<PathBuf> = paths.take(most + 1).collect();
    paths.sort();
    Ok((1..=most).contains(&paths.len()).then_some(paths))
}

pub fn finish(log: LogFile, path: &Path) -> io::Result<()> {
    put_in_place(log.into_draft()?, path)
}

/// A snake's name as part of a file's.
pub fn plain_name(name: &str) -> String {
    name.chars().take(NAME_CHARS).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
}

fn plan_of(tournament: &Tournament, sprt: Option<Sprt>) -> Value {
    let schedule = &tournament.schedule;
    let game = schedule.game(0).expect("the plan has checked that the snakes fit");
    let names: Vec<&str> = tournament.entrants.iter().map(|entrant| &*entrant.name).collect();
    let bodies = |origin: &tanchishe_referee::Origin| {
        Vec::from_iter(origin.board.snakes.iter().map(|snake| snake.body.clone()))
    };
    json!({
        "names": names,
        "size": [game.settings.width, game.settings.height],
        "rules": tanchishe_arena::api::GameInfo::new(String::new(), &game.settings),
        "from": schedule.origin.as_ref().map(bodies),
        "gauntlet": schedule.is_gauntlet,
        "sprt": sprt,
    })
}

impl KeepFolder {
    /// Opens a folder with no games, or one whose run of this plan was interrupted. Returns the
    /// results of that run, and gives the tournament its seed.
    pub fn open(
        path: &Path,
        tournament: &mut Tournament,
        sprt: Option<Sprt>,
        is_seed_given: bool,
    ) -> Result<(Self, Vec<GameResult>), Message> {
        let failed = |error| file_problem(error, path);
        fs::create_dir_all(path).map_err(failed)?;
        let is_game = |entry: fs::DirEntry| {
            entry.path().extension().is_some_and(|extension| extension == "jsonl")
        };
        let has_games = fs::read_dir(path).map_err(failed)?.flatten().any(is_game);
        let journal_path = path.join(JOURNAL);
        if has_games && !journal_path.exists() {
            return Err(msg!("arena-folder-in-use").within(files::name(path)));
        }
        let mut journal = OpenOptions::new()
            .create(true)
            .read(true)
            .append(true)
            .open(&journal_path)
            .map_err(failed)?;
        if matches!(journal.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(msg!("arena-folder-busy").within(files::name(path)));
        }

        let plan = plan_of(tournament, sprt);
        let mut results = Vec::new();
        if has_games {
            let heading;
            (heading, results) = read_journal(&journal, tournament.entrants.len())
                .map_err(|problem| problem.within(files::name(&journal_path)))?;
            if heading.plan != plan || (is_seed_given && heading.seed != tournament.schedule.seed) {
                return Err(msg!("arena-other-run").within(files::name(path)));
            }
            tournament.schedule.seed = heading.seed;
        } else {
            let heading = json!(Heading { version: VERSION, seed: tournament.schedule.seed, plan });
            // Windows does not shorten a file that is open for appending, so it is opened again.
            if journal.metadata().map_err(failed)?.len() > 0 {
                File::create(&journal_path).map_err(failed)?;
            }
            writeln!(journal, "{heading}").map_err(failed)?;
        }
        let digits = tournament.games.to_string().len();
        Ok((Self { path: path.into(), journal, digits }, results))
    }

    /// The winner is in the file's name, so the games that a bot lost are easy to pick out.
    pub fn keep(
        &mut self,
        mut log: LogFile,
        record: &Record,
        result: &GameResult,
    ) -> Result<(), Message> {
        let winner = record.winner().map_or("draw", |seat| &record.players[seat].name);
        let name = format!(
            "{:0digits$}-{}.jsonl",
            result.number + 1,
            plain_name(winner),
            digits = self.digits
        );
        let path = self.path.join(name);
        let written = log.add(&record.footer()).and_then(|()| finish(log, &path));
        // The line end comes first, so a line that was cut off by a crash spoils no later one.
        let noted = written
            .and_then(|()| self.journal.write_all(format!("\n{}", json!(result)).as_bytes()));
        noted.map_err(|error| file_problem(error, &path))
    }

    /// The run is whole, so the same command must not take its games for those of a changed bot.
    pub fn close(self) -> Result<(), Message> {
        drop(self.journal);
        let path = self.path.join(JOURNAL);
        fs::remove_file(&path).map_err(|error| file_problem(error, &path))
    }
}

fn read_journal(journal: &File, entrants: usize) -> Result<(Heading, Vec<GameResult>), Message> {
    let mut lines = BufReader::new(journal).split(b'\n').map_while(Result::ok);
    let heading: Heading = serde_json::from_slice(&lines.next().unwrap_or_default())
        .map_err(|_| msg!("error-damaged"))?;
    check_version(heading.version, VERSION)?;
    // A line that cannot be read costs only its game, which is played again.
    let results = lines.filter_map(|line| serde_json::from_slice::<GameResult>(&line).ok());
    let is_possible = |result: &GameResult| {
        !result.players.is_empty() && result.players.iter().all(|player| player.entrant < entrants)
    };
    Ok((heading, results.filter(is_possible).collect()))
}

/// Where the log goes, through any link. Its folder must exist, and it may replace only another log.
pub fn log_place(path: &Path) -> Result<(PathBuf, PathBuf), Message> {
    let named_folder =
        path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::read_dir(named_folder).map_err(|error| file_problem(error, named_folder))?;
    if holds_something_else(path, Record::SIGNATURE_BYTES, Record::is_log) {
        return Err(msg!("arena-over-file").within(files::name(path)));
    }
    let file = fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .map_err(|error| file_problem(error, path))?;
    Ok((file.parent().unwrap_or(named_folder).into(), file))
}
