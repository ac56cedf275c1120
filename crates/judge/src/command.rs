//! Judging a program that speaks the protocol itself, and is started once for each case.

mod timing;
mod trial;

use std::io;

use rayon::prelude::*;
use tanchishe_formats::case::Case;
use tanchishe_text::Message;
pub use trial::Solution;

use crate::{Failure, Fault, cases, shrink};

pub enum Verdict {
    /// With advice on the cost of a move.
    Right(Message),
    Wrong(Failure),
}

pub struct Judge {
    cases: Vec<Case>,
}

impl Judge {
    pub fn new(seed: u64) -> Self {
        Self { cases: cases::for_commands(seed) }
    }

    pub fn case_count(&self) -> usize {
        self.cases.len()
    }

    /// Calls `tried` with the size of each batch of cases that has run. An error means that the
    /// solution could not be started.
    pub fn verdict(&self, solution: &Solution, tried: impl Fn(usize)) -> io::Result<Verdict> {
        let verdict = match self.first_failure(solution, tried)? {
            Some(failure) => Verdict::Wrong(failure),
            None => timing::advise(solution)?,
        };
        Ok(match verdict {
            Verdict::Wrong(failure) => {
                let fails = |case: &Case, _: &Fault| solution.try_case(case).ok().flatten();
                Verdict::Wrong(shrink::smallest(failure, 0, fails))
            }
            right => right,
        })
    }

    /// Cases run in batches, smallest first, so the verdict does not depend on which thread is
    /// quicker.
    fn first_failure(
        &self,
        solution: &Solution,
        tried: impl Fn(usize),
    ) -> io::Result<Option<Failure>> {
        for batch in self.cases.chunks(rayon::current_num_threads()) {
            let results: Vec<_> =
                batch.par_iter().map(|case| solution.try_case(case)).collect::<io::Result<_>>()?;
            tried(batch.len());
            if let Some(failure) = results.into_iter().flatten().next() {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}
