//! The ways in which a solution can fail.

use std::process::ExitStatus;

use tanchishe_formats::case::Case;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong,
    TooFew,
    TooMuch,
    Unreadable(String),
    /// What a class's `move` returned in place of a number.
    NotANumber(String),
    Flood,
    Crash(ExitStatus),
    Hang,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub expected: Vec<i64>,
    pub actual: Vec<i64>,
    /// What the solution printed beside its answers.
    pub printed: String,
}

impl Failure {
    /// The index of the first move whose score is wrong or missing.
    pub fn first_wrong_move(&self) -> usize {
        self.expected
            .iter()
            .zip(&self.actual)
            .take_while(|(expected, actual)| expected == actual)
            .count()
    }
}
