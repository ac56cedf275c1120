//! Alpha-beta search, ever deeper, against a nearest rival who is taken to know our move.

use super::ground::{Ground, distance};
use crate::{Board, Move, Ruleset, limits};

const WON: i32 = 1_000_000;
const DEEPEST: i32 = 24;

/// Effort is counted in cells, not in time, so that a seed repeats a game on any machine. This is
/// for each millisecond of the timeout, and takes a small part of it.
const CELLS_A_MILLISECOND: usize = 300;

struct Search<'a> {
    ground: Ground<'a>,
    seat: usize,
    rival: Option<usize>,
    positions_left: usize,
    is_late: &'a dyn Fn() -> bool,
}

/// `moves` are the open ones, likeliest first.
pub fn best<'a>(
    ground: Ground<'a>,
    board: &Board,
    seat: usize,
    mut moves: Vec<Move>,
    is_late: &'a dyn Fn() -> bool,
) -> Move {
    let (settings, head) = (ground.settings, board.snakes[seat].head());
    let others =
        board.living().filter(|&(other, _)| other != seat && settings.ruleset != Ruleset::Solo);
    let rival =
        others.min_by_key(|(_, it)| distance(settings, it.head(), head)).map(|(other, _)| other);
    let positions_left =
        (settings.timeout_ms.min(5_000) as usize * CELLS_A_MILLISECOND / settings.area()).max(12);
    let mut search = Search { ground, seat, rival, positions_left, is_late };
    for depth in 1..=DEEPEST {
        let Some((worth, way)) = search.best_of(board, &moves, depth, -2 * WON, 2 * WON) else {
            break;
        };
        // Where every move loses to a rival who knows it, the last search's choice may yet survive.
        if worth < -WON / 2 && depth > 1 {
            break;
        }
        moves.sort_by_key(|&it| it != way);
        if worth > WON / 2 {
            break;
        }
    }
    moves[0]
}

impl Search<'_> {
    /// `None` once its effort or its time is spent.
    fn best_of(
        &mut self,
        board: &Board,
        moves: &[Move],
        depth: i32,
        mut floor: i32,
        ceiling: i32,
    ) -> Option<(i32, Move)> {
        self.ground.lay(board);
        // The other snakes take their first open move.
        let mut all = [Move::Up; limits::SNAKES];
        for (seat, snake) in board.living() {
            all[seat] = self.ground.open_moves(snake).next().unwrap_or(Move::Up);
        }
        let answering = self.rival.unwrap_or(self.seat);
        let mut answers: Vec<Move> =
            self.rival.iter().flat_map(|&it| self.ground.open_moves(&board.snakes[it])).collect();
        answers.resize(answers.len().max(1), Move::Up);

        let mut best = (i32::MIN, Move::Up);
        for &way in moves {
            let mut worst = ceiling;
            for at in 0..answers.len() {
                (all[answering], all[self.seat]) = (answers[at], way);
                let mut next = board.clone();
                next.play(self.ground.settings, &all);
                worst = worst.min(self.worth(&next, depth - 1, floor, worst)?);
                if worst <= floor {
                    // What refuted one move is likely to refute the next.
                    answers.swap(0, at);
                    break;
                }
            }
            if worst > best.0 {
                (best, floor) = ((worst, way), floor.max(worst));
            }
            if floor >= ceiling {
                break;
            }
        }
        Some(best)
    }

    fn worth(&mut self, board: &Board, depth: i32, floor: i32, ceiling: i32) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if self.positions_left.is_multiple_of(32) && (self.is_late)() {
            return None;
        }
        let has_beaten_rival = self.rival.is_some_and(|it| !board.snakes[it].is_alive());
        // A win is better the sooner it comes, and a loss the later.
        match (board.snakes[self.seat].is_alive(), has_beaten_rival) {
            (false, false) => return Some(-WON - depth),
            (false, true) => return Some(-WON / 4),
            (true, true) if board.living().count() == 1 => return Some(WON + depth),
            _ => {}
        }
        self.ground.lay(board);
        let moves: Vec<Move> = self.ground.open_moves(&board.snakes[self.seat]).collect();
        if moves.is_empty() {
            Some(-WON - depth + 1)
        } else if depth == 0 || has_beaten_rival {
            Some(self.judge(board))
        } else {
            self.best_of(board, &moves, depth, floor, ceiling).map(|(worth, _)| worth)
        }
    }

    /// Ground and length against the rival's, and food before it starves.
    fn judge(&mut self, board: &Board) -> i32 {
        let mut longest_first: Vec<_> = board.living().collect();
        longest_first
            .sort_by_key(|&(seat, snake)| (std::cmp::Reverse(snake.body.len()), seat == self.seat));
        self.ground.share_out(longest_first.iter().map(|(seat, snake)| (*seat, snake.head())));
        let (ground, own) = (&self.ground, &board.snakes[self.seat]);
        let strength = |seat: usize| match &board.snakes[seat] {
            snake if snake.is_alive() => 10 * ground.cells_of(seat) + 150 * snake.body.len() as i32,
            _ => 0,
        };
        let own_food =
            board.food.iter().map(|&it| ground.owner(it)).filter(|&(seat, _)| seat == self.seat);
        let to_food = own_food.map(|(_, moves)| moves).min().unwrap_or(15);
        let hunger = if own.health < to_food + 20 { 40 * (to_food + 20 - own.health) } else { 0 };
        let is_cramped = ground.cells_of(self.seat) < own.body.len() as i32;
        let growth = if self.rival.is_some() {
            2 * own.health - 8 * to_food
        } else {
            -200 * own.body.len() as i32
        };
        strength(self.seat) - self.rival.map_or(0, strength) + growth
            - hunger
            - 400 * i32::from(is_cramped)
    }
}
