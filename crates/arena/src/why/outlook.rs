//! What each move from one board comes to, as far ahead as the budget allows.

use super::proof::{Halt, Model, Notes, Prover};
use crate::position::{Position, Sizes, Terrain, with_sizes};
use crate::{Board, Cause, Move, Record};

/// The work, in positions of a duel, that all the proofs about one death may take.
const BUDGET: u64 = 10_000_000;
/// Once the question has been answered, looking further may go on until this much has been spent.
const BUDGET_TO_LOOK_FURTHER: u64 = 4_000_000;

pub struct Question<'a> {
    pub record: &'a Record,
    pub board: &'a Board,
    /// Tells this board from the others in the notes.
    pub name: u64,
    pub seat: usize,
    /// It is answered once each move has been followed for so many turns.
    pub turns_needed: u32,
    pub most_turns: u32,
    /// The move whose killing line is wanted.
    pub played: Option<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// The moves that live for `turns`, whatever the others do.
    pub safe: Vec<Move>,
    /// If no move is safe, the turns within which the snake can be killed.
    pub turns: u32,
    /// It is wanted only while some move is safe.
    pub line: Option<Line>,
}

/// How the others can force a death, against the longest resistance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// By seat, the moves. A snake that dies early has fewer.
    pub moves: Vec<Vec<Move>>,
    pub cause: Cause,
}

/// The work was paused. Ask again, with the same notes.
pub struct Paused;

impl Question<'_> {
    /// `None` if no game could have led to the board.
    pub fn answer(&self, notes: &mut Notes) -> Result<Option<Outlook>, Paused> {
        let own_head = self.board.snakes[self.seat].head();
        let mut seats: Vec<usize> = self.board.living().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|&seat| {
            let gap = self.record.settings.gap(own_head, self.board.snakes[seat].head());
            (seat != self.seat, gap.x + gap.y)
        });
        with_sizes(&self.record.settings, seats.len(), Answering { question: self, seats, notes })
    }
}

struct Answering<'a> {
    question: &'a Question<'a>,
    /// The game's seats in the order of the position's: ours, and then the nearest first.
    seats: Vec<usize>,
    notes: &'a mut Notes,
}

/// A move after which the snake can be killed.
#[derive(Clone, Copy)]
struct Loss {
    way: Move,
    turns: u32,
    /// The model that proved it.
    model: Model,
}

impl Sizes for Answering<'_> {
    type Output = Result<Option<Outlook>, Paused>;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Self::Output {
        let Self { question, seats, notes } = self;
        let Question { record, board, .. } = *question;
        let snakes = seats.iter().map(|&seat| board.snakes[seat].clone()).collect();
        let terrain = Terrain::<WORDS>::new(&record.settings, &board.hazards);
        let Some(position) =
            Position::<WORDS, SEATS>::new(&terrain, &Board { snakes, ..board.clone() })
        else {
            return Ok(None);
        };
        let is_solo = record.settings.is_solo(record.players.len());
        let prover = Prover::new(&terrain, notes, is_solo);
        Deepening { question, seats, terrain: &terrain, position, prover }.outlook().map(Some)
    }
}

struct Deepening<'a, const WORDS: usize, const SEATS: usize> {
    question: &'a Question<'a>,
    seats: Vec<usize>,
    terrain: &'a Terrain<WORDS>,
    position: Position<WORDS, SEATS>,
    prover: Prover<'a, WORDS>,
}

impl<const WORDS: usize, const SEATS: usize> Deepening<'_, WORDS, SEATS> {
    fn outlook(&mut self) -> Result<Outlook, Paused> {
        let Question { turns_needed, most_turns, played, .. } = *self.question;
        let mut outlook = Outlook { safe: Move::ALL.into(), ..Outlook::default() };
        let mut losses: Vec<Loss> = Vec::new();
        while !outlook.safe.is_empty() && outlook.turns < most_turns {
            let turns = outlook.turns + 1;
            self.prover.set_budget(if turns <= turns_needed {
                BUDGET
            } else {
                BUDGET_TO_LOOK_FURTHER
            });
            match self.losses_among(&outlook.safe, turns) {
                Ok(found) => losses.extend(found),
                Err(Halt::OverBudget) => break,
                Err(Halt::Paused) => return Err(Paused),
            }
            outlook.safe.retain(|&way| losses.iter().all(|loss| loss.way != way));
            outlook.turns = turns;
        }
        if !outlook.safe.is_empty()
            && let Some(&loss) = losses.iter().find(|loss| Some(loss.way) == played)
        {
            // Finding the line again costs no more than its proof did.
            self.prover.set_budget(u64::MAX);
            outlook.line = Some(self.line(loss).map_err(|_| Paused)?);
        }
        Ok(outlook)
    }

    fn losses_among(&mut self, moves: &[Move], turns: u32) -> Result<Vec<Loss>, Halt> {
        let mut losses = Vec::new();
        for &way in moves {
            losses.extend(self.loss(way, turns)?);
        }
        Ok(losses)
    }

    /// Searches more and more of the rivals, until one model or the other settles it.
    fn loss(&mut self, way: Move, turns: u32) -> Result<Option<Loss>, Halt> {
        let rivals = self.seats.len() - 1;
        for searched in 0..=rivals {
            // With every rival searched, the optimistic model is the game itself.
            let model = Model::Optimistic { searched };
            if !self.survives(model, way, turns)? {
                return Ok(Some(Loss { way, turns, model }));
            }
            if searched < rivals && self.survives(Model::Pessimistic { searched }, way, turns)? {
                break;
            }
        }
        Ok(None)
    }

    fn survives(&mut self, model: Model, way: Move, turns: u32) -> Result<bool, Halt> {
        let state = self.prover.start(&self.position, self.question.name, model);
        self.prover.prove(&state, way, turns)
    }

    fn line(&mut self, Loss { mut way, mut turns, model }: Loss) -> Result<Line, Halt> {
        let mut state = self.prover.start(&self.position, self.question.name, model);
        let mut by_seat = vec![Vec::new(); self.question.board.snakes.len()];
        loop {
            let moves = self.prover.refutation(&state, way, turns)?.expect("the loss was proved");
            for (place, &seat) in self.seats.iter().enumerate() {
                if state.position.snakes[place].is_alive() {
                    by_seat[seat].push(moves[place]);
                }
            }
            let Some(next) = self.prover.play(&state, &moves) else {
                state.position.play(self.terrain, &moves);
                let cause = state.position.snakes[0].out.expect("only a cloud kills with no cause");
                return Ok(Line { moves: by_seat, cause });
            };
            state = next;
            turns -= 1;
            let choices = self.prover.best_first(&state.position, 0, 1);
            way = choices[0];
            for choice in choices {
                if turns > 1 && self.prover.prove(&state, choice, turns - 1)? {
                    way = choice;
                    break;
                }
            }
        }
    }
}
