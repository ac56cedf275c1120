//! Alpha-beta search with iterative deepening.
//!
//! The snakes really move at once. Here we move first, and the rivals reply knowing our move, so a
//! score is what we can be sure of. Depth is counted in turns.

use tanchishe_engine::SplitMix64;

use super::Thought;
use super::evaluation::{Evaluator, MOST_ESTIMATE};
use super::ordering::{Choices, History, WAYS};
use super::table::{self, Bound, Entry, Replies, Table};
use crate::Move;
use crate::position::{Moves, Position, Terrain};

/// A win at once. Each turn that it takes is 1 off, so that we win soon and lose late.
const WIN: i32 = 30_000;
const INFINITY: i32 = WIN + 1;
/// Dying together with the last rival is as bad as a chance of about 30%.
const DRAW: i32 = -200;
/// Constrictors are always of one length, so any cell that both can reach may mean a draw. One that
/// feared draws would give up all such ground.
const CONSTRICTORS_DRAW: i32 = 0;
const MOST_DEPTH: i32 = 60;

/// When a search must stop.
pub struct Limits<'a> {
    pub positions: u64,
    pub is_late: &'a dyn Fn() -> bool,
}

pub struct Search<'a, const WORDS: usize, const SEATS: usize> {
    terrain: &'a Terrain<WORDS>,
    root: &'a Position<WORDS, SEATS>,
    evaluator: Evaluator<'a, WORDS, SEATS>,
    table: &'a Table,
    history: History<WORDS>,
    limits: Limits<'a>,
    positions: u64,
    /// At so many positions, the limits are looked at again.
    next_check: u64,
    is_stopped: bool,
    /// A snake that began alone has not won by being alone.
    is_solo: bool,
}

/// Scores at or below `alpha`, and at or above `beta`, need not be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Asks only whether the score is above this one, which is far quicker than asking what it is.
    fn above(score: i32) -> Self {
        Self { alpha: score, beta: score + 1 }
    }

    fn is_wide(self) -> bool {
        self.beta > self.alpha + 1
    }
}

/// A position in the tree, with what all our moves from it share.
struct Node<'a, const WORDS: usize, const SEATS: usize> {
    position: &'a Position<WORDS, SEATS>,
    /// Turns since the root.
    turn: i32,
    /// Turns still to search.
    depth: i32,
    choices: Choices<SEATS>,
    best_replies: Replies,
}

impl<'a, const WORDS: usize, const SEATS: usize> Search<'a, WORDS, SEATS> {
    /// A larger board takes longer over each position.
    const POSITIONS_PER_CHECK: u64 = (1024 / (WORDS * WORDS) + 1) as u64;

    pub fn new(
        terrain: &'a Terrain<WORDS>,
        root: &'a Position<WORDS, SEATS>,
        evaluator: Evaluator<'a, WORDS, SEATS>,
        table: &'a Table,
        limits: Limits<'a>,
    ) -> Self {
        Self {
            terrain,
            root,
            evaluator,
            table,
            history: History::new(),
            limits,
            positions: 0,
            next_check: 0,
            is_stopped: false,
            is_solo: root.living() == 1,
        }
    }

    /// Searches deeper and deeper, until it must stop or the game's end is certain.
    pub fn deepen(mut self, seed: u64) -> Thought {
        let mut moves = self.root.open_moves(self.terrain, 0);
        if moves.is_empty() {
            return Thought { way: Move::Up, gamble: None, score: -WIN, depth: 0, positions: 0 };
        }
        // Of equal moves the first is kept, and the seed says which that is.
        let first = SplitMix64::new(seed).below(moves.len());
        moves.rotate_left(first);
        let mut score = 0;
        let mut depth = 0;
        let mut best_replies = Replies::default();
        while !self.is_stopped && depth < MOST_DEPTH && i32::abs(score) <= MOST_ESTIMATE {
            depth += 1;
            let mut node = self.node(self.root, 0, depth, best_replies);
            score = self.sort_root_moves(&mut node, &mut moves).unwrap_or(score);
            best_replies = node.best_replies;
        }
        let gamble = if score < -MOST_ESTIMATE { self.gamble(&moves, depth) } else { None };
        Thought { way: moves[0], gamble, score, depth: depth as u32, positions: self.positions }
    }

    /// Every move loses to some reply. But the rivals cannot really see our move, so one that loses
    /// only if they guess it is better than one that dies more slowly whatever they do.
    fn gamble(&mut self, moves: &Moves, depth: i32) -> Option<Move> {
        let choices = Choices::new(self.root, self.terrain, &self.history, depth);
        for &way in moves {
            let mut replies = choices.replies;
            while let Some(reply) = replies.pick() {
                let mut next = *self.root;
                next.play(self.terrain, &choices.moves(way, reply));
                let lost = -MOST_ESTIMATE - 1;
                if self.score(&next, 1, depth - 1, Window::above(lost)) > lost {
                    return (!self.is_stopped).then_some(way);
                }
            }
        }
        None
    }

    /// Puts the best move first, and gives its score. The last best move is searched first, so even
    /// a search that is cut short can only improve on it.
    fn sort_root_moves(&mut self, root: &mut Node<WORDS, SEATS>, moves: &mut Moves) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let window = Window { alpha: best.unwrap_or(-INFINITY), beta: INFINITY };
            let score = self.score_of_move(root, moves[index], window, index == 0);
            if self.is_stopped {
                break;
            }
            if score > window.alpha {
                best = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    #[inline(always)]
    fn node<'p>(
        &self,
        position: &'p Position<WORDS, SEATS>,
        turn: i32,
        depth: i32,
        best_replies: Replies,
    ) -> Node<'p, WORDS, SEATS> {
        let choices = Choices::new(position, self.terrain, &self.history, depth);
        Node { position, turn, depth, choices, best_replies }
    }

    #[inline(always)]
    fn score(
        &mut self,
        position: &Position<WORDS, SEATS>,
        turn: i32,
        depth: i32,
        window: Window,
    ) -> i32 {
        let living = position.living();
        if living == 0 && !self.is_solo {
            if self.terrain.settings.ruleset.constricts() { CONSTRICTORS_DRAW } else { DRAW }
        } else if !position.snakes[0].is_alive() {
            turn - WIN
        } else if living == 1 && !self.is_solo {
            WIN - turn
        } else if depth == 0 {
            self.evaluator.score(position)
        } else {
            self.best_move(position, turn, depth, window)
        }
    }

    /// Our half of a turn: the highest score of any move.
    fn best_move(
        &mut self,
        position: &Position<WORDS, SEATS>,
        turn: i32,
        depth: i32,
        window: Window,
    ) -> i32 {
        if self.must_stop() {
            return 0;
        }
        let key = table::key(position);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| settled_score(entry, turn, depth, window)) {
            return score;
        }
        let mut node = self.node(position, turn, depth, Replies::default());
        if let Some(entry) = known {
            node.choices.own.prefer(entry.best as usize);
            node.best_replies = entry.replies;
        }

        let mut best = -INFINITY;
        let mut best_way = Move::Up;
        while best < window.beta
            && let Some(number) = node.choices.own.pick()
        {
            let way = Move::ALL[number % WAYS];
            let rest = Window { alpha: window.alpha.max(best), ..window };
            let score = self.score_of_move(&mut node, way, rest, best == -INFINITY);
            if score > best {
                best = score;
                best_way = way;
            }
        }
        if self.is_stopped {
            return 0;
        }

        let bound = if best <= window.alpha {
            Bound::AtMost
        } else {
            self.history.reward(position, best_way as usize, depth);
            if best >= window.beta { Bound::AtLeast } else { Bound::Exact }
        };
        let score = shift_forced_end(best, turn) as i16;
        let replies = node.best_replies;
        self.table.put(key, Entry { score, depth: depth as u8, bound, best: best_way, replies });
        best
    }

    /// The first move is usually the best, so a later one is only asked whether it is better.
    #[inline(always)]
    fn score_of_move(
        &mut self,
        node: &mut Node<WORDS, SEATS>,
        way: Move,
        window: Window,
        is_first: bool,
    ) -> i32 {
        if !is_first && window.is_wide() {
            let score = self.worst_reply(node, way, Window::above(window.alpha));
            if score <= window.alpha {
                return score;
            }
        }
        self.worst_reply(node, way, window)
    }

    /// The rivals' half of a turn: the lowest score of any reply to `way`.
    fn worst_reply(&mut self, node: &mut Node<WORDS, SEATS>, way: Move, window: Window) -> i32 {
        let mut replies = node.choices.replies;
        replies.prefer(node.best_replies.to(way));
        let turn = node.turn + 1;
        let depth = node.depth - 1;
        let mut worst = INFINITY;
        let mut worst_reply = 0;
        while worst > window.alpha
            && let Some(reply) = replies.pick()
        {
            let mut next = *node.position;
            next.play(self.terrain, &node.choices.moves(way, reply));
            self.positions += 1;

            // Likewise, a later reply is only asked whether it is worse for us.
            let rest = Window { beta: window.beta.min(worst), ..window };
            let mut score = -INFINITY;
            if worst < INFINITY && depth > 0 && rest.is_wide() {
                score = self.score(&next, turn, depth, Window::above(rest.beta - 1));
            }
            if score < rest.beta {
                score = self.score(&next, turn, depth, rest);
            }
            if score < worst {
                worst = score;
                worst_reply = reply;
            }
        }
        if worst < window.beta {
            node.best_replies.set(way, worst_reply);
            self.history.reward(node.position, worst_reply, node.depth);
        }
        worst
    }

    /// The root does not ask, so the first turn is always searched, and there is a move to give.
    #[inline(always)]
    fn must_stop(&mut self) -> bool {
        if self.positions >= self.next_check && !self.is_stopped {
            self.is_stopped = self.positions >= self.limits.positions || (self.limits.is_late)();
            self.next_check = self.limits.positions.min(self.positions + Self::POSITIONS_PER_CHECK);
        }
        self.is_stopped
    }
}

/// The table counts a forced end from its own position, and the search counts it from the root.
#[inline(always)]
fn shift_forced_end(score: i32, turns: i32) -> i32 {
    if score.abs() > MOST_ESTIMATE { score + score.signum() * turns } else { score }
}

/// An entry's score, if it makes a search needless.
#[inline(always)]
fn settled_score(entry: Entry, turn: i32, depth: i32, window: Window) -> Option<i32> {
    let score = shift_forced_end(entry.score.into(), -turn);
    let is_deep_enough = i32::from(entry.depth) >= depth;
    let is_enough = match entry.bound {
        Bound::Exact => is_deep_enough,
        Bound::AtLeast => score >= window.beta && (is_deep_enough || score > MOST_ESTIMATE),
        Bound::AtMost => score <= window.alpha && (is_deep_enough || score < -MOST_ESTIMATE),
    };
    is_enough.then_some(score)
}
