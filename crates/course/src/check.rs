//! Checking the steps in order, up to the first that fails.

mod beginning;
mod drawing;
mod food;
mod game_loop;
mod slip;
mod speed;
mod ticks;

use tanchishe_text::{Message, msg};

use crate::failure::Failure;
use crate::projects::Project;
use crate::pupil::{Pupil, Stop};
use crate::steps::Step;

pub struct Verdict {
    pub passed: usize,
    pub failure: Option<Box<Failure>>,
    /// `None` if the file did not compile or load.
    pub pupil: Option<Pupil>,
}

impl Verdict {
    /// The step to work on, unless all have passed.
    pub fn step(&self) -> Option<Step> {
        Step::ALL.get(self.passed).copied()
    }
}

/// `source` is the text of the file that the learner knows as `name`. An error is not their fault.
pub fn check(project: Project, name: String, source: &str) -> Result<Verdict, Message> {
    let mut pupil = match Pupil::load(project, name, source) {
        Ok(pupil) => pupil,
        Err(Stop::Failed(mut failure)) => {
            failure.story.extend(full_width_mark(project, source));
            return Ok(Verdict { passed: 0, failure: Some(failure), pupil: None });
        }
        Err(Stop::Cannot(problem)) => return Err(problem),
    };
    for (passed, step) in Step::ALL.into_iter().enumerate() {
        match check_step(step, &mut pupil) {
            Ok(()) => {}
            Err(Stop::Failed(failure)) => {
                return Ok(Verdict { passed, failure: Some(failure), pupil: Some(pupil) });
            }
            Err(Stop::Cannot(problem)) => return Err(problem),
        }
    }
    Ok(Verdict { passed: Step::ALL.len(), failure: None, pupil: Some(pupil) })
}

/// A Chinese input method types marks that look right, and of which compilers say nothing useful.
fn full_width_mark(project: Project, source: &str) -> Option<Message> {
    for (number, line) in (1..).zip(source.lines()) {
        let before_comment = line.split(project.comment_mark()).next().unwrap_or(line);
        let code = before_comment.split(['"', '\'']).next().unwrap_or(line);
        let is_in_block_comment = code.contains("/*") || code.trim_start().starts_with('*');
        if let Some(mark) = code.chars().find(|&c| "；，（）：｛｝【】！".contains(c))
            && !is_in_block_comment
        {
            return Some(msg!("course-wide-mark", line = number, mark = mark));
        }
    }
    None
}

fn check_step(step: Step, pupil: &mut Pupil) -> Result<(), Stop> {
    match step {
        Step::Board => beginning::board(pupil),
        Step::Snake => beginning::snake(pupil),
        Step::Food => food::check(pupil).and_then(|()| ticks::check(step, pupil)),
        Step::ConstantTime => speed::check(pupil),
        Step::Drawing => drawing::check(pupil),
        Step::Loop => game_loop::check(pupil),
        _ => ticks::check(step, pupil),
    }
}
