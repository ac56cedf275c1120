//! The course: its steps, the projects that it starts, and the checks of a learner's game.
//! Internal: no stable interface.

mod cases;
mod check;
mod failure;
mod lesson;
mod model;
mod projects;
mod pupil;
mod steps;
mod template;

pub use check::{Verdict, check};
pub use lesson::{HINTS_A_STEP, ending, hint, lesson, progress_line};
pub use model::{Point, Sight, Start, State};
pub use projects::{Project, ProjectFile};
pub use pupil::{Pupil, Stop};
pub use steps::Step;
