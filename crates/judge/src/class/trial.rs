//! Playing cases with a class, in one process for as long as that lives.

use std::time::{Duration, Instant};

use tanchishe_formats::case::Case;
use tanchishe_text::{Message, msg};

use super::driver::Driver;
use super::program::{LoadFailure, Program};
use crate::{Failure, Fault, cases};

/// The most moves of a case that is shown move by move.
const MOST_COMPARED: usize = 100_000;

/// The time allowed for the judge's own overhead in each request, on a busy machine.
const TIME_TO_ASK: Duration = Duration::from_millis(1);

/// How many moves are asked for at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    /// All the moves of a case. This is far quicker, but a crash loses every score.
    Whole,
    /// One move.
    Move,
}

pub struct Solution<'a> {
    pub program: &'a Program,
    pub timeout: Duration,
    driver: Option<Driver>,
}

/// A case as a class played it, up to its first fault.
pub struct Comparison {
    pub expected: Vec<i64>,
    pub actual: Vec<i64>,
    /// What the constructor printed, and then each request for moves.
    pub printed: Vec<String>,
    pub fault: Option<Fault>,
}

impl<'a> Solution<'a> {
    /// Compiles the program and loads its class.
    pub fn load(
        program: &'a Program,
        timeout: Duration,
    ) -> Result<Result<Self, LoadFailure>, Message> {
        if let Some(failure) = program.compile()? {
            return Ok(Err(failure));
        }
        Ok(program.start(timeout)?.map(|driver| Self { program, timeout, driver: Some(driver) }))
    }

    /// Runs `work` with the driver, which is started if need be. After any fault but a wrong answer
    /// the driver is dropped, since its state is unknown.
    pub(super) fn drive<T>(
        &mut self,
        work: impl FnOnce(&mut Driver) -> Result<T, Fault>,
    ) -> Result<Result<T, Fault>, Message> {
        let started = match self.driver.take() {
            Some(driver) => Ok(driver),
            None => self.program.start(self.timeout)?,
        };
        let mut driver = started.map_err(|_| msg!("judge-not-again"))?;
        driver.printed.clear();
        let result = work(&mut driver);
        if matches!(result, Ok(_) | Err(Fault::Wrong)) {
            self.driver = Some(driver);
        }
        Ok(result)
    }

    /// `None` if the class is right, or if the case is not a fair one.
    pub(super) fn try_case(
        &mut self,
        case: &Case,
        stride: Stride,
    ) -> Result<Option<Failure>, Message> {
        let Some(expected) = cases::answer(case) else { return Ok(None) };
        Ok(self.play(case, expected, stride)?.failure(case))
    }

    /// In a fresh process and move by move. The case ends with the move that failed.
    pub(super) fn try_alone(&mut self, case: &Case) -> Result<Option<Failure>, Message> {
        self.driver = None;
        Ok(self.try_case(case, Stride::Move)?.map(|mut failure| {
            let needed = failure.first_wrong_move() + 1;
            failure.case.moves.truncate(needed);
            failure.expected.truncate(needed);
            failure
        }))
    }

    /// Plays a case of the learner's own, even one that breaks the problem's promises.
    pub fn compare(&mut self, case: &Case) -> Result<Comparison, Message> {
        if case.moves.len().max(case.food.len()) > MOST_COMPARED {
            return Err(msg!("error-long-list", max = MOST_COMPARED).within("--case"));
        }
        self.play(case, cases::play_reference(case)?.scores, Stride::Move)
    }

    pub(super) fn play(
        &mut self,
        case: &Case,
        expected: Vec<i64>,
        stride: Stride,
    ) -> Result<Comparison, Message> {
        let at_once = if stride == Stride::Move { 1 } else { expected.len() };
        let allowed = self.timeout + TIME_TO_ASK * (expected.len() / at_once) as u32;
        let mut actual = Vec::new();
        let mut printed = Vec::new();
        let result = self.drive(|driver| {
            let deadline = Instant::now() + allowed;
            let mut noted = 0;
            let mut note_printed = |driver: &Driver| {
                printed.push(driver.printed[noted..].to_owned());
                noted = driver.printed.len();
            };
            let started = driver.new_game(case, deadline);
            note_printed(driver);
            started?;
            for (moves, right) in
                case.moves[..expected.len()].chunks(at_once).zip(expected.chunks(at_once))
            {
                let answer = driver.play(moves, deadline);
                note_printed(driver);
                let scores = answer?.scores;
                actual.extend(&scores);
                if scores != right {
                    return Err(Fault::Wrong);
                }
            }
            Ok(())
        })?;
        Ok(Comparison { expected, actual, printed, fault: result.err() })
    }
}

impl Comparison {
    pub fn failure(&self, case: &Case) -> Option<Failure> {
        self.fault.clone().map(|fault| Failure {
            case: case.clone(),
            fault,
            expected: self.expected.clone(),
            actual: self.actual.clone(),
            printed: self.printed.concat(),
        })
    }
}
