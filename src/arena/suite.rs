//! `arena test`: sends a bot each position of a folder, and compares its moves.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use tanchishe_arena::{Lapse, Move, Settings, TestPosition, limits};
use tanchishe_formats::value;
use tanchishe_host::{cli, files};
use tanchishe_referee::Halt;
use tanchishe_text::{Lang, Message, msg};

use super::bots::Bots;
use super::games::BOT_FAILED;
use super::keeping::files_in;
use super::seats::{Lineup, SeatFlags};
use crate::output;

const MAX_BYTES: u64 = 1 << 20;
const MOST_POSITIONS: usize = 10_000;

#[derive(clap::Args)]
pub struct SuiteFlags {
    #[arg(value_name = "FOLDER")]
    suite_folder: PathBuf,
    #[command(flatten)]
    seats: SeatFlags,
    #[arg(short = 't', long = "timeout", value_name = "MS", allow_negative_numbers = true)]
    suite_time: Option<String>,
}

impl SuiteFlags {
    pub fn run(&self, lang: Lang) -> Result<ExitCode, Message> {
        let timeout = cli::flag("--timeout", &self.suite_time, |text| {
            value::number(text, limits::TIMEOUT_MS)
        })?;
        let Lineup { mut entrants, commands, person } = self.seats.lineup()?;
        if entrants.len() > 1 || person.is_some() {
            return Err(msg!("suite-one-bot").within("--url"));
        }
        let positions = read_folder(&self.suite_folder)?;
        let mut bots = match Bots::start(&commands, 1, &mut entrants, None) {
            Ok(bots) => bots,
            Err(trouble) => {
                trouble.tell(lang);
                return Ok(ExitCode::from(BOT_FAILED));
            }
        };

        let bot = &mut entrants[0];
        let mut failures = 0;
        for (path, position) in &positions {
            let own_timeout = Some(position.record.settings.timeout_ms)
                .filter(|ms| limits::TIMEOUT_MS.contains(ms));
            let milliseconds = timeout.or(own_timeout).unwrap_or(Settings::default().timeout_ms);
            match bot.answer(position, Duration::from_millis(milliseconds.into())) {
                Ok(Ok(way)) if position.good_moves.contains(&way) => {}
                Ok(answer) => {
                    failures += 1;
                    print(&failure(path, position, answer, lang))?;
                }
                Err(Halt::Problem(problem)) if commands.is_empty() => return Err(problem),
                Err(Halt::System(error)) => return Err(files::explain(error)),
                Err(_) => {
                    let mut trouble = bots.trouble_of(0, &bot.name);
                    trouble.problem = trouble.problem.within(files::name(path));
                    trouble.tell(lang);
                    return Ok(ExitCode::from(BOT_FAILED));
                }
            }
        }
        print(&lang.say(&msg!(
            "suite-passed",
            count = positions.len() - failures,
            all = positions.len()
        )))?;
        Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn print(text: &str) -> Result<ExitCode, Message> {
    output::print(|output| Ok(writeln!(output, "{text}")?))
}

/// All are read before any is sent, so that a damaged one is named at once.
fn read_folder(folder: &Path) -> Result<Vec<(PathBuf, TestPosition)>, Message> {
    let paths = files_in(folder, "json", MOST_POSITIONS)?
        .ok_or(msg!("suite-count", max = MOST_POSITIONS).within(files::name(folder)))?;
    paths
        .into_iter()
        .map(|path| {
            files::load(&path, MAX_BYTES, TestPosition::parse).map(|position| (path, position))
        })
        .collect()
}

fn failure(
    path: &Path,
    position: &TestPosition,
    answer: Result<Move, Lapse>,
    lang: Lang,
) -> String {
    let TestPosition { record, good_moves, .. } = position;
    let got =
        answer.map_or_else(|lapse| lapse.describe(), |way| msg!("verbatim", text = way.name()));
    let good = Move::list(good_moves);
    let letter = char::from(b'A' + record.own_seat.unwrap_or(0) as u8);
    let heading =
        msg!("suite-failed", file = path.display(), letter = letter, got = got, good = good);
    format!("{}\n{}\n", lang.say(&heading), record.sketch(record.last(), false).join("\n"))
}
