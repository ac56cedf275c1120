//! `tanchishe judge`: checks someone's own solution of the interview problem.

mod cases;
mod process;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tanchishe_engine::Game;
use tanchishe_formats::case::Case;
use tanchishe_formats::{picture, value};
use tanchishe_host::cli::flag;
use tanchishe_text::{Lang, Message, msg, printable};

use self::trial::{Failure, Fault, Solution};
use crate::output::{self, Output, Stop};

const EXAMPLES: &str = "  tanchishe judge -- python3 examples/solution.py
  tanchishe judge --timeout 5 -- java -cp examples Solution
  tanchishe judge -- ./a.out";

/// Scores shown on either side of the first wrong one.
const CONTEXT: usize = 12;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timeout: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    solution: Vec<OsString>,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let timeout =
        flag("--timeout", &flags.timeout, |text| value::number(text, 1..=600))?.unwrap_or(2);
    let seed = flag("--seed", &flags.seed, |text| value::number(text, 0..=u64::MAX))?.unwrap_or(0);
    let solution = Solution { command: &flags.solution, timeout: Duration::from_secs(timeout) };
    process::end_all_on_signal();

    let cases = cases::all(seed);
    let progress = output::progress_bar(cases.len() as u64);
    // In batches, smallest first, so that the verdict does not depend on which thread is quicker.
    let mut failure = None;
    for batch in cases.chunks(rayon::current_num_threads()) {
        let verdicts: Vec<_> =
            batch.par_iter().map(|case| solution.try_case(case)).collect::<Result<_, _>>()?;
        progress.inc(batch.len() as u64);
        failure = verdicts.into_iter().flatten().next();
        if failure.is_some() {
            break;
        }
    }
    let verdict = match failure {
        Some(failure) => Err(failure),
        None => time(&solution)?,
    };
    let verdict = verdict.map_err(|failure| shrink::smallest(&solution, failure));
    progress.finish_and_clear();

    output::print(|output| match &verdict {
        Ok(advice) => Ok(writeln!(
            output,
            "{}\n{}",
            lang.say(&msg!("judge-passed", count = cases.len())),
            lang.say(advice)
        )?),
        Err(failure) => report(output, lang, failure, timeout),
    })?;
    Ok(if verdict.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Advice on the cost of a move, unless the long games show a fault. Being slow is none.
fn time(solution: &Solution) -> Result<Result<Message, Failure>, Message> {
    let mut times = [Duration::MAX; 2];
    for (fastest, length) in times.iter_mut().zip(cases::TIMED_LENGTHS) {
        let case = cases::timed(length);
        // The quicker of two runs, since a busy machine only ever adds time.
        for _ in 0..2 {
            let start = Instant::now();
            match solution.try_case(&case)? {
                None => *fastest = start.elapsed().min(*fastest),
                Some(Failure { fault: Fault::Hang, .. }) => break,
                Some(failure) => return Ok(Err(failure)),
            }
        }
    }
    let id = match times {
        [Duration::MAX, _] => return Ok(Ok(msg!("judge-untimed", moves = cases::TIMED_MOVES))),
        [short, long] if long > 2 * short + Duration::from_millis(50) => "judge-grows",
        _ => "judge-steady",
    };
    let [short, long] = times.map(|time| match time {
        Duration::MAX => format!("> {}", solution.timeout.as_millis()),
        time => time.as_millis().to_string(),
    });
    let [few, many] = cases::TIMED_LENGTHS;
    Ok(Ok(msg!(
        "judge-timing",
        moves = cases::TIMED_MOVES,
        few = few,
        short = short,
        many = many,
        long = long,
        advice = msg!(id)
    )))
}

fn report(output: &mut Output, lang: Lang, failure: &Failure, timeout: u64) -> Result<(), Stop> {
    let Failure { case, fault, expected, actual, errors } = failure;
    let wrong = failure.first_wrong_move();
    let headline = match fault {
        Fault::Wrong => msg!("judge-wrong", number = wrong + 1),
        Fault::TooFew => msg!("judge-too-few", count = actual.len(), moves = expected.len()),
        Fault::TooMuch => msg!("judge-too-much"),
        Fault::Unreadable(word) => msg!("judge-unreadable", value = word),
        Fault::Crash(status) => msg!("judge-crash", status = status),
        Fault::Hang => msg!("judge-hang", seconds = timeout),
    };
    writeln!(output, "{}\n", lang.say(&headline))?;
    if let Some(way) = case.moves.get(wrong) {
        let mut game = Game::new(case.setup()?, 0);
        case.moves[..wrong].iter().for_each(|&way| _ = game.step(&[Some(way)]));
        let before = msg!("judge-board", number = wrong + 1, letter = way.letter());
        writeln!(output, "{}\n{}", lang.say(&before), picture::draw(&game))?;
    }
    for (id, scores) in [("judge-expected", expected), ("judge-actual", actual)] {
        let shown: Vec<String> = scores
            .iter()
            .take(wrong + CONTEXT)
            .skip(wrong.saturating_sub(CONTEXT))
            .map(i64::to_string)
            .collect();
        writeln!(
            output,
            "{} {}{}",
            lang.text(id),
            if wrong > CONTEXT { "... " } else { "" },
            shown.join(" ")
        )?;
    }
    writeln!(output, "\n{}\n  {}", lang.text("judge-repeat"), simulate_command(case))?;
    if !errors.trim().is_empty() {
        writeln!(output, "\n{}", lang.text("judge-errors"))?;
        errors.lines().try_for_each(|line| {
            writeln!(output, "  {}", printable(&line.replace('\t', "    ")))
        })?;
    }
    Ok(())
}

fn simulate_command(case: &Case) -> String {
    let food: Vec<String> =
        case.food.iter().map(|cell| format!("[{},{}]", cell.y, cell.x)).collect();
    format!(
        "tanchishe simulate --size {} --food '[{}]' --moves {}",
        case.size,
        food.join(","),
        case.letters()
    )
}
