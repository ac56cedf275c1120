//! Proves that the snake in seat 0 can, or cannot, live for some turns whatever the others do.
//!
//! The others may make any move, and know ours. No food is added, and no hazard moves.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use tanchishe_engine::SplitMix64;

use crate::Move;
use crate::position::{Bits, Moves, Position, Terrain};

/// A proof that took less work is quicker to repeat than to keep.
const LEAST_WORK_NOTED: u64 = 2_000;
/// So little of a proof is left after this that it is neither looked up nor paused.
const TURNS_UNCHECKED: u32 = 2;
/// With so many turns left, it pays to look first for a way that no rival can reach.
const TURNS_OF_AN_ESCAPE: RangeInclusive<u32> = 4..=12;

/// Why a proof has no answer yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Ask again, and it goes on from its notes.
    Paused,
    OverBudget,
}

/// What outlasts a pause. Work is counted in positions, weighted by their size.
#[derive(Default)]
pub struct Notes {
    /// Finished proofs, by the hash of their question.
    answers: HashMap<u64, bool>,
    /// By cell, for us and for the others: how well each move from there has done.
    merits: Vec<[[u32; 4]; 2]>,
    pub work: u64,
    pub pause_at: u64,
    pub budget: u64,
}

/// Each further rival multiplies the work by four. So the nearest are searched first, and the rest
/// are simplified in a way that can only mislead in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The rest are everywhere that they could be by now. Living through this proves safety.
    Pessimistic { searched: usize },
    /// The rest take their first open move. Dying even so proves a loss.
    Optimistic { searched: usize },
}

/// A position in a proof.
#[derive(Clone, Copy)]
pub struct State<const WORDS: usize, const SEATS: usize> {
    pub position: Position<WORDS, SEATS>,
    /// The last seat that tries every move.
    searched: usize,
    cloud: Option<Cloud<WORDS>>,
    /// A hash of the first position and of the moves since.
    path: u64,
}

/// The rivals that a pessimistic model has taken off the board.
#[derive(Clone, Copy)]
struct Cloud<const WORDS: usize> {
    /// Where their heads may have got to.
    reach: Bits<WORDS>,
    /// Where they lay at first.
    bodies: Bits<WORDS>,
}

pub struct Prover<'a, const WORDS: usize> {
    terrain: &'a Terrain<WORDS>,
    notes: &'a mut Notes,
    /// Whether the game goes on when one snake is left.
    is_solo: bool,
}

pub fn hash(path: u64, next: u64) -> u64 {
    SplitMix64::new(path ^ next).next_u64()
}

impl<'a, const WORDS: usize> Prover<'a, WORDS> {
    pub fn new(terrain: &'a Terrain<WORDS>, notes: &'a mut Notes, is_solo: bool) -> Self {
        notes.merits.resize(terrain.settings.area(), [[0; 4]; 2]);
        Self { terrain, notes, is_solo }
    }

    pub fn set_budget(&mut self, budget: u64) {
        self.notes.budget = budget;
    }

    /// The rivals must be seated nearest first. `name` tells this position from others in the
    /// notes.
    pub fn start<const SEATS: usize>(
        &self,
        position: &Position<WORDS, SEATS>,
        name: u64,
        model: Model,
    ) -> State<WORDS, SEATS> {
        let (Model::Pessimistic { searched } | Model::Optimistic { searched }) = model;
        let path = hash(hash(0, name), searched as u64);
        let state = State { position: *position, searched, cloud: None, path };
        match model {
            Model::Pessimistic { .. } => self.clouded(&state, searched),
            Model::Optimistic { .. } => state,
        }
    }

    /// The state with a cloud in place of the rivals after seat `searched`.
    fn clouded<const SEATS: usize>(
        &self,
        state: &State<WORDS, SEATS>,
        searched: usize,
    ) -> State<WORDS, SEATS> {
        let mut position = state.position;
        let mut reach = Bits::EMPTY;
        for (seat, snake) in state.position.snakes.iter().enumerate().skip(searched + 1) {
            if snake.is_alive() {
                reach.insert(snake.head);
                position.remove(self.terrain, seat);
            }
        }
        let cloud = Cloud { reach, bodies: state.position.bodies & !position.bodies };
        State { position, searched, cloud: Some(cloud), path: hash(state.path, u64::MAX) }
    }

    /// Whether we live for `turns` if we begin with `way`. The answer is always noted, so it stays
    /// the same after the budget has run out.
    pub fn prove<const SEATS: usize>(
        &mut self,
        state: &State<WORDS, SEATS>,
        way: Move,
        turns: u32,
    ) -> Result<bool, Halt> {
        self.recall_or_prove(state, way, turns, 0)
    }

    fn recall_or_prove<const SEATS: usize>(
        &mut self,
        state: &State<WORDS, SEATS>,
        way: Move,
        turns: u32,
        least_work_noted: u64,
    ) -> Result<bool, Halt> {
        let question = hash(!state.path, u64::from(turns) << 2 | way as u64);
        if let Some(&answer) = self.notes.answers.get(&question) {
            return Ok(answer);
        }
        let work_before = self.notes.work;
        if work_before >= self.notes.budget {
            return Err(Halt::OverBudget);
        }
        if work_before >= self.notes.pause_at {
            return Err(Halt::Paused);
        }
        let answer = self.refutation(state, way, turns)?.is_none();
        if self.notes.work - work_before >= least_work_noted {
            self.notes.answers.insert(question, answer);
        }
        Ok(answer)
    }

    fn survives<const SEATS: usize>(
        &mut self,
        state: &State<WORDS, SEATS>,
        turns: u32,
    ) -> Result<bool, Halt> {
        let position = &state.position;
        let has_won = position.living() == 1 && state.cloud.is_none() && !self.is_solo;
        if turns == 0 || has_won {
            return Ok(true);
        }
        // The last turns of a proof cost the most, and often we can simply stay out of reach.
        let has_rivals = position.living() > 1;
        if state.cloud.is_none()
            && has_rivals
            && TURNS_OF_AN_ESCAPE.contains(&turns)
            && self.survives(&self.clouded(state, 0), turns)?
        {
            return Ok(true);
        }
        // A move into a rival lives if that rival starves at once.
        for way in self.best_first(position, 0, if has_rivals { 4 } else { 1 }) {
            let is_safe = if turns > TURNS_UNCHECKED || state.searched > 1 {
                self.recall_or_prove(state, way, turns, LEAST_WORK_NOTED)?
            } else {
                self.refutation(state, way, turns)?.is_none()
            };
            if is_safe {
                self.add_merit(position, 0, way, turns);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Everyone's moves, ours being `way`, after which we cannot live for the rest of `turns`.
    pub fn refutation<const SEATS: usize>(
        &mut self,
        state: &State<WORDS, SEATS>,
        way: Move,
        turns: u32,
    ) -> Result<Option<[Move; SEATS]>, Halt> {
        let choices: [Moves; SEATS] = std::array::from_fn(|seat| self.choices(state, way, seat));
        // These count through every combination, as the wheels of an odometer do.
        let mut chosen = [0; SEATS];
        loop {
            let moves = std::array::from_fn(|seat| choices[seat][chosen[seat]]);
            let is_safe = match self.play(state, &moves) {
                Some(next) => self.survives(&next, turns - 1)?,
                None => false,
            };
            if !is_safe {
                for (seat, &reply) in (1..=state.searched).zip(&moves[1..]) {
                    self.add_merit(&state.position, seat, reply, turns);
                }
                return Ok(Some(moves));
            }
            let Some(wheel) = (1..SEATS).find(|&seat| chosen[seat] + 1 < choices[seat].len())
            else {
                return Ok(None);
            };
            chosen[..wheel].fill(0);
            chosen[wheel] += 1;
        }
    }

    fn choices<const SEATS: usize>(
        &self,
        state: &State<WORDS, SEATS>,
        own_way: Move,
        seat: usize,
    ) -> Moves {
        let position = &state.position;
        if seat == 0 || !position.snakes[seat].is_alive() {
            return Moves::from_iter([own_way]);
        }
        if seat > state.searched {
            let open = position.open_moves(self.terrain, seat);
            return Moves::from_iter([open.first().copied().unwrap_or(Move::Up)]);
        }
        // A last rival that runs into something only hands us the game. Among more snakes, its
        // death could clear the way for another.
        let is_duel = position.living() == 2 && state.cloud.is_none() && !self.is_solo;
        let is_own_way_open =
            position.openings(self.terrain, &position.blocked(), 0)[own_way as usize];
        self.best_first(position, seat, if is_duel && is_own_way_open { 1 } else { 4 })
    }

    /// The open moves by merit, and then enough of the others to make `fewest`.
    pub fn best_first<const SEATS: usize>(
        &self,
        position: &Position<WORDS, SEATS>,
        seat: usize,
        fewest: usize,
    ) -> Moves {
        let openings = position.openings(self.terrain, &position.blocked(), seat);
        let merits = self.notes.merits[usize::from(position.snakes[seat].head)][seat.min(1)];
        let mut ranks: [u64; 4] = std::array::from_fn(|way| {
            u64::from(openings[way]) << 34 | u64::from(merits[way]) << 2 | way as u64
        });
        // A sorting network makes no jump, and these could not be predicted.
        for (high, low) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (ranks[high], ranks[low]) = (ranks[high].max(ranks[low]), ranks[high].min(ranks[low]));
        }
        let mut choices = Moves::from(ranks.map(|rank| Move::ALL[rank as usize % 4]));
        choices.truncate(openings.into_iter().filter(|&is_open| is_open).count().max(fewest));
        choices
    }

    fn add_merit<const SEATS: usize>(
        &mut self,
        position: &Position<WORDS, SEATS>,
        seat: usize,
        way: Move,
        turns: u32,
    ) {
        let merits = &mut self.notes.merits[usize::from(position.snakes[seat].head)][seat.min(1)];
        merits[way as usize] = merits[way as usize].saturating_add(turns * turns);
    }

    /// The next state, unless we may be dead in it.
    #[inline]
    pub fn play<const SEATS: usize>(
        &mut self,
        state: &State<WORDS, SEATS>,
        moves: &[Move; SEATS],
    ) -> Option<State<WORDS, SEATS>> {
        self.notes.work += (WORDS + SEATS).div_ceil(4) as u64;
        let mut next = *state;
        next.position.play(self.terrain, moves);
        next.path = hash(state.path, moves.iter().fold(0, |all, &way| all << 2 | way as u64));
        let own = &next.position.snakes[0];
        if !own.is_alive() {
            return None;
        }
        if let Some(Cloud { reach, bodies }) = &mut next.cloud {
            let living = next.position.snakes.iter().filter(|snake| snake.is_alive());
            let heads: Bits<WORDS> = living.map(|snake| snake.head).collect();
            *reach = *reach | (self.terrain.around(*reach) & (heads | !next.position.bodies));
            // If the cloud may have taken a food first, nobody knows how long its eater is.
            let eaten = state.position.food & heads;
            if (*reach | *bodies).contains(own.head) || !(eaten & *reach).is_empty() {
                return None;
            }
        }
        Some(next)
    }
}
