//! A game driven by moves, and its answer in each form.

use std::io::{self, Write};

use tanchishe_app::Crew;
use tanchishe_engine::{Direction, Game};
use tanchishe_formats::moves::Move;
use tanchishe_formats::picture;
use tanchishe_formats::report::{Report, Scores};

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
    game: Game,
    crew: Crew,
    answer: Answer,
    trace: bool,
    scores: Scores,
}

impl Simulation {
    pub fn new(game: Game, crew: Crew, answer: Answer, trace: bool) -> Self {
        Self { game, crew, answer, trace, scores: Scores::default() }
    }

    pub fn has_ended(&self) -> bool {
        !self.game.snakes()[0].is_running()
    }

    /// Moves after the end are not played.
    pub fn play(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        output: &mut Output,
    ) -> io::Result<()> {
        for step in moves {
            match step {
                _ if self.has_ended() => break,
                Move::Shift(shift) => _ = self.game.shift(shift),
                Move::Tick(turn) => self.tick(turn, output)?,
            }
        }
        Ok(())
    }

    fn tick(&mut self, turn: Option<Direction>, output: &mut Output) -> io::Result<()> {
        self.crew.decide(&self.game);
        let mut turns = self.crew.turns;
        turns[0] = turn.or(turns[0]);
        self.game.step(&turns);
        let score = self.scores.note(&self.game);
        if self.answer == Answer::Lines {
            writeln!(output, "{score}")?;
        }
        match self.answer {
            _ if !self.trace => Ok(()),
            // Standard output must stay one JSON object.
            Answer::Json => writeln!(io::stderr(), "{}", picture::draw(&self.game)),
            _ => writeln!(output, "{}", picture::draw(&self.game)),
        }
    }

    pub fn finish(self, output: &mut Output) -> io::Result<()> {
        match self.answer {
            Answer::Lines => Ok(()),
            Answer::List(moves) => {
                write!(output, "[null")?;
                for score in self.scores.iter().chain(std::iter::repeat(-1)).take(moves) {
                    write!(output, ",{score}")?;
                }
                writeln!(output, "]")
            }
            Answer::Json => output::json(output, &Report::new(&self.game, &self.scores)),
        }
    }
}
