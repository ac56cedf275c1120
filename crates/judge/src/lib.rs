//! The judge of the Snake interview problem: cases, a solution's answers, and shrinking.
//! Internal: no stable interface.

pub mod answer;
mod cases;
pub mod class;
pub mod command;
mod fault;
mod process;
mod report;
mod route;
mod shrink;

/// Compiling and running other people's programs, which the course and the arena do too.
pub mod runner {
    pub use crate::class::driver::{Answer, Driver};
    pub use crate::class::languages::{C, JAVA, Language, PYTHON, Plan, RUST, Step};
    pub use crate::class::{LoadFailure, MAX_BYTES, Program};
    pub use crate::process::Process;
    pub use crate::report::{indented, quoted_path};
}

pub use fault::{Failure, Fault};
pub use process::end_all;
