//! One thread's games, on positions of whatever size they need.

use std::sync::Arc;

use tanchishe_arena::position::{
    FastGame, FastSnake, Sizes, Terrain, with_best_instructions, with_sizes,
};
use tanchishe_arena::{Allowance, Board, Effort, Move, Strength, move_seed};

use super::config::{Config, cause_number};
use super::history::History;
use super::planes::{self, Layout};
use super::report::Report;
use crate::episode::next_seed;

/// Hides the size of the position from the rest of the package.
pub trait AnyLanes: Send + Sync {
    fn count(&self) -> usize;
    fn has_ended(&self, index: usize) -> bool;
    /// Without a seed, the next one follows from the last.
    fn reset(&mut self, index: usize, seed: Option<u64>);
    fn look(&self, observations: &mut [u8]) -> Report;
    /// Each action is below 4.
    fn step(&mut self, actions: &[u8], observations: &mut [u8], resets_at_once: bool) -> Report;
    /// What an opponent would do in each seat of each game.
    fn advise(&self, strength: Strength, effort: Effort) -> Vec<i64>;
    /// The game that is being played, and the last one before it that ended.
    fn histories(&self, index: usize) -> (&History, Option<&History>);
    fn relive(&mut self, index: usize, history: &History, last_ended: Option<History>);
}

pub fn new(config: &Arc<Config>, count: usize) -> Box<dyn AnyLanes> {
    with_sizes(&config.settings, config.seats.len(), Building { config, count })
}

struct Building<'a> {
    config: &'a Arc<Config>,
    count: usize,
}

impl Sizes for Building<'_> {
    type Output = Box<dyn AnyLanes>;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Self::Output {
        let config = self.config.clone();
        let terrain = Terrain::<WORDS>::new(&config.settings, &[]);
        let rules = Rules { layout: Layout::of(&config.settings), terrain, config };
        let lane = Lane::<WORDS, SEATS> {
            game: rules.new_game(0),
            has_ended: false,
            history: History::default(),
            last_ended: None,
        };
        Box::new(Lanes { lanes: vec![lane; self.count], rules })
    }
}

struct Lanes<const WORDS: usize, const SEATS: usize> {
    rules: Rules<WORDS>,
    lanes: Vec<Lane<WORDS, SEATS>>,
}

/// What all the games have in common.
struct Rules<const WORDS: usize> {
    config: Arc<Config>,
    terrain: Terrain<WORDS>,
    layout: Layout,
}

#[derive(Clone)]
struct Lane<const WORDS: usize, const SEATS: usize> {
    game: FastGame<WORDS, SEATS>,
    has_ended: bool,
    history: History,
    last_ended: Option<History>,
}

impl<const WORDS: usize> Rules<WORDS> {
    fn seats(&self) -> usize {
        self.config.seats.len()
    }

    fn new_game<const SEATS: usize>(&self, seed: u64) -> FastGame<WORDS, SEATS> {
        FastGame::new(&self.terrain, self.seats(), seed).expect("the snakes were checked to fit")
    }
}

impl<const WORDS: usize, const SEATS: usize> Lane<WORDS, SEATS> {
    fn reset(&mut self, rules: &Rules<WORDS>, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| next_seed(self.history.seed));
        if self.has_ended {
            // The two histories take turns, so that neither is allocated again.
            std::mem::swap(&mut self.history, self.last_ended.get_or_insert_default());
        }
        self.history.seed = seed;
        self.history.moves.clear();
        self.game = rules.new_game(seed);
        self.has_ended = false;
    }

    fn advice(
        &self,
        rules: &Rules<WORDS>,
        board: &Board,
        seat: usize,
        strength: Strength,
        effort: Effort,
    ) -> Move {
        let seed = move_seed(self.history.seed, self.game.turn, seat);
        let allowance = Allowance { effort, ..Allowance::default() };
        strength.choose(&rules.config.settings, board, seat, seed, &allowance)
    }

    #[inline(always)]
    fn moves(&self, rules: &Rules<WORDS>, actions: &[u8]) -> [Move; SEATS] {
        let mut moves = [Move::Up; SEATS];
        let mut board = None;
        for (seat, (&action, opponent)) in actions.iter().zip(&rules.config.seats).enumerate() {
            moves[seat] = match *opponent {
                None => Move::ALL[usize::from(action) % 4],
                Some(strength) => {
                    let board = board.get_or_insert_with(|| {
                        self.game.position.board(&rules.terrain, rules.seats())
                    });
                    self.advice(rules, board, seat, strength, rules.config.effort)
                }
            };
        }
        moves
    }

    /// Once no agent is left, the opponents' game is of no use to training.
    #[inline(always)]
    fn is_decided(&self, rules: &Rules<WORDS>) -> bool {
        let mut seats = rules.config.seats.iter().zip(&self.game.position.snakes);
        let has_agent = seats.any(|(opponent, snake)| opponent.is_none() && snake.is_alive());
        let is_solo = rules.config.settings.is_solo(rules.seats());
        !has_agent || (self.game.position.living() == 1 && !is_solo)
    }

    #[inline(always)]
    fn play(&mut self, rules: &Rules<WORDS>, moves: &[Move; SEATS]) {
        self.game.step(&rules.terrain, moves);
        // A copy of a fixed size is quicker than one of the right size.
        self.history.moves.extend_from_slice(moves);
        self.history.moves.truncate(self.game.turn as usize * rules.seats());
        self.has_ended = self.is_decided(rules) || self.game.turn >= rules.config.max_turns;
    }

    #[inline(always)]
    fn step(
        &mut self,
        rules: &Rules<WORDS>,
        actions: &[u8],
        resets_at_once: bool,
        out: &mut [u8],
        report: &mut Report,
    ) {
        // Nobody was alive before a reset, so it earns nothing.
        let mut before = [FastSnake::default(); SEATS];
        if self.has_ended {
            self.reset(rules, None);
        } else {
            before = self.game.position.snakes;
            self.play(rules, &self.moves(rules, actions));
        }
        self.report_turn(rules, &before, report);
        if self.has_ended && resets_at_once {
            self.paint(rules, out);
            report.final_observations.extend_from_slice(out);
            self.reset(rules, None);
        }
        self.paint(rules, out);
        self.report_position(rules, report);
    }

    #[inline(always)]
    fn report_turn(&self, rules: &Rules<WORDS>, before: &[FastSnake; SEATS], report: &mut Report) {
        let Config { settings, rewards, .. } = &*rules.config;
        let living = self.game.position.living();
        let is_contest = !settings.is_solo(rules.seats());
        let has_winner = is_contest && living == 1;
        for (snake, before) in self.game.position.snakes.iter().zip(before).take(rules.seats()) {
            let mut reward = 0.0;
            if before.is_alive() {
                let has_eaten = snake.length > before.length && !settings.ruleset.constricts();
                reward = rewards.step + if has_eaten { rewards.food } else { 0.0 };
                if !snake.is_alive() {
                    reward += if is_contest && living == 0 { rewards.draw } else { rewards.death };
                } else if has_winner {
                    reward += rewards.win;
                }
            }
            let is_terminated = !snake.is_alive() || has_winner;
            report.rewards.push(reward);
            report.terminated.push(is_terminated);
            report.truncated.push(self.has_ended && !is_terminated);
            report.causes.push(cause_number(snake.out));
        }
        report.ended.push(self.has_ended);
    }

    #[inline(always)]
    fn paint(&self, rules: &Rules<WORDS>, observations: &mut [u8]) {
        let FastGame { position, turn, .. } = &self.game;
        let Rules { layout, terrain, .. } = rules;
        let (first, others) = observations.split_at_mut(layout.bytes());
        layout.paint(terrain, position, *turn, 0, first);
        if rules.seats() == 2 && layout.has_short_bodies() {
            layout.paint_rival_of(first, others);
            return;
        }
        for (seat, out) in (1..).zip(others.chunks_exact_mut(layout.bytes())) {
            layout.paint(terrain, position, *turn, seat, out);
        }
    }

    #[inline(always)]
    fn report_position(&self, rules: &Rules<WORDS>, report: &mut Report) {
        let position = &self.game.position;
        let masks = planes::masks(&rules.terrain, position);
        for (snake, mask) in position.snakes.iter().zip(masks).take(rules.seats()) {
            report.masks.push(mask);
            report.alive.push(snake.is_alive());
        }
        report.turns.push(self.game.turn.into());
    }
}

impl<const WORDS: usize, const SEATS: usize> AnyLanes for Lanes<WORDS, SEATS> {
    fn count(&self) -> usize {
        self.lanes.len()
    }

    fn has_ended(&self, index: usize) -> bool {
        self.lanes[index].has_ended
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        self.lanes[index].reset(&self.rules, seed);
    }

    fn look(&self, observations: &mut [u8]) -> Report {
        let rules = &self.rules;
        let mut report = Report::default();
        let outputs = observations.chunks_exact_mut(rules.seats() * rules.layout.bytes());
        for (lane, out) in self.lanes.iter().zip(outputs) {
            lane.paint(rules, out);
            lane.report_position(rules, &mut report);
        }
        report
    }

    fn step(&mut self, actions: &[u8], observations: &mut [u8], resets_at_once: bool) -> Report {
        let rules = &self.rules;
        let seats = rules.seats();
        let mut report = Report::with_room_for(self.lanes.len(), seats);
        let outputs = observations.chunks_exact_mut(seats * rules.layout.bytes());
        let games = self.lanes.iter_mut().zip(actions.chunks_exact(seats)).zip(outputs);
        with_best_instructions(
            #[inline(always)]
            || {
                for ((lane, actions), out) in games {
                    lane.step(rules, actions, resets_at_once, out, &mut report);
                }
            },
        );
        report
    }

    fn advise(&self, strength: Strength, effort: Effort) -> Vec<i64> {
        let rules = &self.rules;
        let mut actions = Vec::new();
        for lane in &self.lanes {
            let board = lane.game.position.board(&rules.terrain, rules.seats());
            let action = |seat| lane.advice(rules, &board, seat, strength, effort) as i64;
            actions.extend((0..rules.seats()).map(action));
        }
        actions
    }

    fn histories(&self, index: usize) -> (&History, Option<&History>) {
        let lane = &self.lanes[index];
        (&lane.history, if lane.has_ended { Some(&lane.history) } else { lane.last_ended.as_ref() })
    }

    fn relive(&mut self, index: usize, history: &History, last_ended: Option<History>) {
        let lane = &mut self.lanes[index];
        lane.reset(&self.rules, Some(history.seed));
        for played in history.moves.chunks_exact(self.rules.seats()) {
            let mut moves = [Move::Up; SEATS];
            moves[..played.len()].copy_from_slice(played);
            lane.play(&self.rules, &moves);
        }
        lane.last_ended = last_ended;
    }
}
