//! Judging a bare class, as it was typed into an interview site.

mod advice;
mod cases;
mod cost;
pub(crate) mod driver;
pub(crate) mod languages;
mod program;
mod report;
mod sanitizer;
mod slip;
mod source;
mod trial;

pub use languages::Language;
pub use program::{LoadFailure, MAX_BYTES, Program};
pub use report::Reporter;
use tanchishe_formats::case::Case;
use tanchishe_text::Message;
pub use trial::{Comparison, Solution};

use self::trial::Stride;
use crate::{Failure, Fault, shrink};

/// A crash that needs more moves than this is worth a search for a wrong answer instead.
const SMALL_CRASH: usize = 12;

/// That search stops after this many more crashes, since each one costs a restart.
const MORE_CRASHES: usize = 10;

/// How many of the latest games are tried as the one whose state spoils a later game.
const EARLIER_GAMES_TRIED: usize = 8;

pub enum Verdict {
    Right {
        cases: usize,
        advice: Vec<Message>,
    },
    Wrong {
        failure: Failure,
        slip: Option<Message>,
    },
    /// The case passes alone, and fails after another.
    SharesState {
        first: Case,
        failure: Failure,
    },
}

/// An error means that the solution could no longer be started.
pub fn judge(solution: &mut Solution, seed: u64) -> Result<Verdict, Message> {
    let cases = cases::all(seed);
    for (index, case) in cases.iter().enumerate() {
        if let Some(failure) = solution.try_case(case, Stride::Whole)? {
            return explain(solution, failure, &cases[..index], &cases[index + 1..]);
        }
    }
    let mut advice = Vec::new();
    if advice::fills_the_board(solution)? {
        advice.push(Message::new("advice-whole-board"));
    } else if let Some(failure) = solution.try_case(&cases::largest(), Stride::Whole)? {
        match failure.fault {
            Fault::Wrong => return explain(solution, failure, &[], &[]),
            _ => advice.push(Message::new("advice-largest-board")),
        }
    }
    advice.extend(advice::beyond_the_limits(solution)?);
    advice.insert(0, cost::advise(solution)?);
    Ok(Verdict::Right { cases: cases.len(), advice })
}

/// Turns the first failure into a verdict, with the smallest case that shows it and a likely slip.
fn explain(
    solution: &mut Solution,
    first_seen: Failure,
    earlier: &[Case],
    later: &[Case],
) -> Result<Verdict, Message> {
    let Some(alone) = solution.try_alone(&first_seen.case)? else {
        return after_another_game(solution, first_seen, earlier);
    };
    let mut failure = smallest(solution, alone)?;
    if matches!(failure.fault, Fault::Crash(_))
        && failure.case.moves.len() > SMALL_CRASH
        && let Some(wrong) = first_wrong_answer(solution, later)?
    {
        let wrong = smallest(solution, wrong)?;
        failure = std::cmp::min_by_key(wrong, failure, |found| shrink::weight(&found.case));
    }
    Ok(Verdict::Wrong { slip: slip::likely(solution, &failure), failure })
}

/// Shrinks a failure. The smaller cases share one process for speed, so the result is checked
/// again in a fresh one.
fn smallest(solution: &mut Solution, failure: Failure) -> Result<Failure, Message> {
    let fails = |case: &Case, fault: &Fault| {
        if !cases::is_within_limits(case) {
            return None;
        }
        // Asking for one move at a time is the only way to see in which move a crash came.
        let stride = if *fault == Fault::Wrong { Stride::Whole } else { Stride::Move };
        solution.try_case(case, stride).ok().flatten()
    };
    let smallest = shrink::smallest(failure.clone(), 1, fails);
    if smallest.case == failure.case {
        return Ok(failure);
    }
    Ok(solution.try_alone(&smallest.case)?.unwrap_or(failure))
}

fn first_wrong_answer(solution: &mut Solution, cases: &[Case]) -> Result<Option<Failure>, Message> {
    let mut crashes = 0;
    for case in cases {
        match solution.try_case(case, Stride::Move)? {
            None => {}
            Some(failure) if failure.fault == Fault::Wrong => return solution.try_alone(case),
            Some(failure) if failure.fault == Fault::Hang || crashes == MORE_CRASHES => break,
            Some(_) => crashes += 1,
        }
    }
    Ok(None)
}

/// Looks for the one earlier game that spoils this one.
fn after_another_game(
    solution: &mut Solution,
    failure: Failure,
    earlier: &[Case],
) -> Result<Verdict, Message> {
    let latest_first = earlier.iter().rev().take(EARLIER_GAMES_TRIED);
    for first in std::iter::once(&failure.case).chain(latest_first) {
        if solution.try_alone(first)?.is_none()
            && let Some(failure) = solution.try_case(&failure.case, Stride::Move)?
        {
            return Ok(Verdict::SharesState { first: first.clone(), failure });
        }
    }
    let slip = (failure.fault != Fault::Hang).then(|| Message::new("slip-unsteady"));
    Ok(Verdict::Wrong { failure, slip })
}
