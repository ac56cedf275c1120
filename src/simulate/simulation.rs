//! A game driven by moves, and its answer in each form.

use std::io::{self, Write};

use tanchishe_engine::Direction;
use tanchishe_formats::moves::Move;
use tanchishe_formats::report::{Report, Scores};
use tanchishe_formats::trace;
use tanchishe_play::Round;
use tanchishe_text::{Message, msg};

use crate::output::{self, Output};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// A score a line, as the moves are played.
    Lines,
    /// As interview sites show it, for this many moves.
    List(usize),
    Json,
}

pub struct Simulation {
    round: Round,
    /// The seat that the moves steer.
    seat: usize,
    answer: Answer,
    trace: bool,
    scores: Scores,
}

impl Simulation {
    pub fn new(round: Round, answer: Answer, trace: bool) -> Self {
        Self { seat: round.followed().lead(), round, answer, trace, scores: Scores::default() }
    }

    pub fn has_ended(&self) -> bool {
        !self.round.game().snakes()[self.seat].is_running()
    }

    /// Moves after the end are not played.
    pub fn play(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        output: &mut Output,
    ) -> io::Result<()> {
        for step in moves {
            if self.has_ended() {
                break;
            }
            match step {
                Move::Shift(shift) => self.round.shift(shift),
                Move::Tick(turn) => self.tick(turn, output)?,
            }
        }
        Ok(())
    }

    fn tick(&mut self, turn: Option<Direction>, output: &mut Output) -> io::Result<()> {
        self.round.script(self.seat, turn);
        self.round.tick();
        let score = self.scores.note(self.round.game());
        if self.answer == Answer::Lines {
            writeln!(output, "{score}")?;
        }
        if !self.trace {
            return Ok(());
        }
        let drawing = trace::draw(self.round.game());
        if self.answer == Answer::Json {
            // Standard output must stay one JSON object.
            writeln!(io::stderr(), "{drawing}")
        } else {
            writeln!(output, "{drawing}")
        }
    }

    /// A score for each of `moves`. Those after the end of the game score -1.
    fn padded_scores(&self, moves: usize) -> impl Iterator<Item = i64> {
        self.scores.iter().chain(std::iter::repeat(-1)).take(moves)
    }

    /// The first place where the scores that a pasted example expects are not the right ones.
    pub fn difference(&self, expected: &[i64], moves: usize) -> Option<Message> {
        for (index, (actual, &expected)) in self.padded_scores(moves).zip(expected).enumerate() {
            if actual != expected {
                let number = index + 1;
                return Some(msg!(
                    "case-differs",
                    number = number,
                    expected = expected,
                    actual = actual
                ));
            }
        }
        if expected.len() != moves {
            return Some(msg!("case-output-count", count = expected.len(), moves = moves));
        }
        None
    }

    pub fn finish(self, output: &mut Output) -> io::Result<()> {
        match self.answer {
            Answer::Lines => Ok(()),
            Answer::List(moves) => {
                write!(output, "[null")?;
                for score in self.padded_scores(moves) {
                    write!(output, ",{score}")?;
                }
                writeln!(output, "]")
            }
            Answer::Json => output::json(output, &Report::new(self.round.game(), &self.scores)),
        }
    }
}
