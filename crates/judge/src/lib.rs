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

pub use fault::{Failure, Fault};
pub use process::end_all;
