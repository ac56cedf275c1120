//! One position of a log or a request: to print, to keep in a suite, or to play on from.

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tanchishe_arena::{Board, Move, Record, Ruleset, Settings, TestPosition, Turn, limits};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_formats::value;
use tanchishe_host::{cli, files, write_new};
use tanchishe_referee::Origin;
use tanchishe_text::{Lang, Message, excerpt, msg};

use super::keeping::{file_problem, plain_name};
use crate::output;

#[derive(clap::Args)]
pub struct RequestFlags {
    #[arg(value_name = "FILE")]
    log_file: PathBuf,
    #[arg(short = 'n', long = "name", value_name = "NAME")]
    asked_name: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turn: Option<String>,
    #[arg(long = "save", value_name = "DIR")]
    suite_to_add_to: Option<PathBuf>,
    #[arg(long, value_name = "MOVES", requires = "suite_to_add_to", conflicts_with = "forbid")]
    allow: Option<String>,
    #[arg(long, value_name = "MOVES", requires = "suite_to_add_to")]
    forbid: Option<String>,
}

/// A file that is too large to hold as text can only be one of our own logs, so it is in UTF-8.
pub fn load(path: &Path) -> Result<Record, Message> {
    match path.metadata().map(|about| about.len()) {
        Ok(length) if length > Record::MAX_BYTES => {
            Err(msg!("error-too-big", mib = Record::MAX_BYTES >> 20).within(files::name(path)))
        }
        Ok(length) if length > MAX_FILE_BYTES => {
            let file = File::open(path).map_err(|error| file_problem(error, path))?;
            Record::read(BufReader::new(file)).map_err(|problem| problem.within(files::name(path)))
        }
        _ => files::load(path, MAX_FILE_BYTES, Record::parse),
    }
}

/// The turn that `--turn` names, which may be at most `last`.
fn named_turn<'a>(
    record: &'a Record,
    text: &Option<String>,
    usual: u32,
    last: u32,
) -> Result<&'a Turn, Message> {
    let first = record.turns[0].number;
    let number = cli::flag("--turn", text, |text| value::number(text, first..=last))?;
    Ok(record.turn(number.unwrap_or(usual)).expect("it is between the first and the last"))
}

/// The living snakes of a turn, and first the one that a request was sent to.
pub fn origin(path: &Path, turn: &Option<String>) -> Result<(Settings, Origin), Message> {
    let record = load(path)?;
    let first = record.turns[0].number;
    let last = record.last().number.saturating_sub(1).max(first);
    let turn = named_turn(&record, turn, first, last)?;
    let in_file = |problem: Message| problem.within(files::name(path));
    if !record.game.ruleset.name.is_empty() {
        value::choice(&record.game.ruleset.name, &Ruleset::ALL, Ruleset::name)
            .map_err(|problem| in_file(problem.within("game.ruleset.name")))?;
    }
    let mut settings = record.settings;
    if !settings.shrinks()
        && record.turns.iter().any(|other| other.board.hazards != turn.board.hazards)
    {
        return Err(in_file(msg!("arena-moving-hazards")));
    }
    if !limits::TIMEOUT_MS.contains(&settings.timeout_ms) {
        settings.timeout_ms = Settings::default().timeout_ms;
    }
    let mut living: Vec<_> = turn.board.living().collect();
    living.sort_by_key(|&(seat, _)| Some(seat) != record.own_seat);
    let snakes = living.into_iter().map(|(_, snake)| snake.clone()).collect();
    let board = Board { snakes, ..turn.board.clone() };
    Ok((settings, Origin { board, turn: turn.number, map: record.game.map.clone() }))
}

impl RequestFlags {
    /// By default it is the last request that the first snake to die answered.
    pub fn run(&self, lang: Lang) -> Result<ExitCode, Message> {
        let record = load(&self.log_file)?;
        let seat = chosen_seat(&record, &self.asked_name)?;
        let last = turns_lasted(&record, seat).saturating_sub(1).max(record.turns[0].number);
        let turn = named_turn(&record, &self.turn, last, last)?;
        let Some(folder) = &self.suite_to_add_to else {
            let request = record.requests(turn).to(seat);
            return output::print(|output| Ok(output::json_text(output, &request)?));
        };
        let (key, moves) = self.expectation(record.move_on(turn.number, seat))?;
        let line = lang.say(&save_in_suite(folder, &record, turn, seat, key, &moves)?);
        output::print(|output| Ok(writeln!(output, "{line}")?))
    }

    /// Unless a flag says otherwise, the move that was played is forbidden.
    fn expectation(&self, played: Option<Move>) -> Result<(&'static str, Vec<Move>), Message> {
        if let Some(moves) = cli::flag("--allow", &self.allow, Move::parse_list)? {
            return Ok(("allow", moves));
        }
        let forbidden = cli::flag("--forbid", &self.forbid, Move::parse_list)?;
        let moves = forbidden.or(played.map(|way| vec![way]));
        Ok(("forbid", moves.ok_or(msg!("suite-move-unknown").within("--save"))?))
    }
}

fn turns_lasted(record: &Record, seat: usize) -> u32 {
    record.deaths[seat].map_or(record.last().number, |death| death.turn)
}

/// The seat of the snake that `--name` gives, by its name or its id.
pub fn seat_named(record: &Record, name: &str) -> Option<usize> {
    record.players.iter().position(|player| player.name == name.trim() || player.id == name)
}

/// Without a name, it is the snake that a lone request was sent to, or else the first to die.
pub fn chosen_seat(record: &Record, name: &Option<String>) -> Result<usize, Message> {
    let named = cli::flag("--name", name, |name| {
        let names: Vec<&str> = record.players.iter().map(|player| &*player.name).collect();
        seat_named(record, name).ok_or_else(|| {
            msg!("arena-no-such-snake", value = excerpt(name), names = names.join(", "))
        })
    })?;
    let first_to_die = (0..record.players.len())
        .min_by_key(|&seat| (turns_lasted(record, seat), record.deaths[seat].is_none()));
    Ok(named.or(record.own_seat).or(first_to_die).unwrap_or(0))
}

/// Writes a seat's request into a suite, and says so. `key` is `allow` or `forbid`.
pub fn save_in_suite(
    folder: &Path,
    record: &Record,
    turn: &Turn,
    seat: usize,
    key: &str,
    moves: &[Move],
) -> Result<Message, Message> {
    let text = TestPosition::text(&record.requests(turn).to(seat), key, moves);
    TestPosition::parse(text.as_bytes()).map_err(|problem| problem.within(format!("--{key}")))?;
    let game: String = plain_name(&record.game.id).chars().take(8).collect();
    let name = plain_name(&record.players[seat].name);
    let path = folder.join(format!("{name}-{game}-{}.json", turn.number));
    // Going over a folder of games again saves the same positions again, which is no fault.
    if !std::fs::read(&path).is_ok_and(|saved| saved == text.as_bytes()) {
        write_new(&path, text.as_bytes()).map_err(|error| file_problem(error, &path))?;
    }
    Ok(msg!(format!("suite-saved-{key}"), file = path.display(), moves = Move::list(moves)))
}
