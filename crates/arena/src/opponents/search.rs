//! Alpha-beta search with iterative deepening. Only the nearest rival is searched, and it is
//! assumed to know our move.

use std::cmp::Reverse;

use super::ScoredMove;
use super::grid::{Grid, distance};
use crate::{Board, Move, Ruleset, Settings, limits};

const WIN: i32 = 1_000_000;
/// A score beyond this, either way, is a forced win or loss.
const DECISIVE: i32 = WIN / 2;
/// Dying together with the rival is bad, but better than dying alone.
const BOTH_DIE: i32 = -WIN / 4;
const INFINITY: i32 = 2 * WIN;
const MAX_DEPTH: i32 = 24;

/// Effort is counted in cells, not in time, so that a seed repeats a game on any machine. The
/// search
/// gets this many for each millisecond of the timeout, and needs a small part of that time.
const CELLS_PER_MILLISECOND: usize = 300;
/// A longer timeout buys no more effort.
const MAX_USEFUL_TIMEOUT_MS: u32 = 5_000;
const MIN_POSITIONS: usize = 12;
const POSITIONS_PER_CLOCK_CHECK: usize = 32;

// The weights of `evaluate`.
/// For each cell that a snake reaches before any other.
const TERRITORY_WEIGHT: i32 = 10;
/// For each segment of a snake.
const LENGTH_WEIGHT: i32 = 150;
/// For each point of our health, if there is a rival.
const HEALTH_WEIGHT: i32 = 2;
/// For each move to our nearest food, if there is a rival.
const FOOD_DISTANCE_PENALTY: i32 = 8;
/// For each of our segments, if there is no rival. Alone, a short snake lasts longest.
const SOLO_LENGTH_PENALTY: i32 = 200;
/// For each point of health that we lack to reach food with `HEALTH_RESERVE` to spare.
const HUNGER_PENALTY: i32 = 40;
const HEALTH_RESERVE: i32 = 20;
/// For having fewer cells of territory than segments.
const TRAPPED_PENALTY: i32 = 400;
/// The distance to food that is assumed when our territory has none.
const ASSUMED_FOOD_DISTANCE: i32 = 15;

struct Search<'a> {
    grid: Grid<'a>,
    seat: usize,
    rival: Option<usize>,
    positions_left: usize,
    is_late: &'a dyn Fn() -> bool,
}

/// Picks one of `moves`, which are the open ones with the most promising first.
pub fn best_move<'a>(
    grid: Grid<'a>,
    board: &Board,
    seat: usize,
    mut moves: Vec<Move>,
    is_late: &'a dyn Fn() -> bool,
) -> Move {
    let rival = nearest_rival(grid.settings, board, seat);
    let positions_left = position_budget(grid.settings);
    let mut search = Search { grid, seat, rival, positions_left, is_late };
    for depth in 1..=MAX_DEPTH {
        let Some(best) = search.best_of(board, &moves, depth, -INFINITY, INFINITY) else {
            break;
        };
        // Every move loses to a perfect rival. A real one may err, so the last choice stands.
        if best.score < -DECISIVE && depth > 1 {
            break;
        }
        // The best move goes to the front, and the others keep their order.
        moves.sort_by_key(|&way| way != best.way);
        if best.score > DECISIVE {
            break;
        }
    }
    moves[0]
}

fn nearest_rival(settings: &Settings, board: &Board, seat: usize) -> Option<usize> {
    if settings.ruleset == Ruleset::Solo {
        return None;
    }
    let head = board.snakes[seat].head();
    let others = board.living().filter(|&(other, _)| other != seat);
    let (nearest, _) = others.min_by_key(|(_, snake)| distance(settings, snake.head(), head))?;
    Some(nearest)
}

/// How many positions one search may visit.
fn position_budget(settings: &Settings) -> usize {
    let cells = settings.timeout_ms.min(MAX_USEFUL_TIMEOUT_MS) as usize * CELLS_PER_MILLISECOND;
    (cells / settings.area()).max(MIN_POSITIONS)
}

impl Search<'_> {
    /// The one of `moves` that does best against the rival's best reply.
    /// Returns `None` once the search has run out of positions or time.
    fn best_of(
        &mut self,
        board: &Board,
        moves: &[Move],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<ScoredMove> {
        self.grid.load(board);
        // The snakes that are not searched take their first open move.
        let mut moves_by_seat = [Move::Up; limits::SNAKES];
        for (seat, snake) in board.living() {
            moves_by_seat[seat] = self.grid.open_moves(snake).next().unwrap_or(Move::Up);
        }
        let mut replies = self.rival_replies(board);

        let mut best = ScoredMove { way: Move::Up, score: i32::MIN };
        for &way in moves {
            moves_by_seat[self.seat] = way;
            let mut worst = beta;
            for index in 0..replies.len() {
                if let Some(rival) = self.rival {
                    moves_by_seat[rival] = replies[index];
                }
                let mut next = board.clone();
                next.play(self.grid.settings, &moves_by_seat);
                worst = worst.min(self.score(&next, depth - 1, alpha, worst)?);
                if worst <= alpha {
                    // A reply that refuted one move is likely to refute the next, so it goes first.
                    replies.swap(0, index);
                    break;
                }
            }
            if worst > best.score {
                best = ScoredMove { way, score: worst };
                alpha = alpha.max(worst);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The rival's open moves. If there is none, one stand-in lets our own moves be tried.
    fn rival_replies(&self, board: &Board) -> Vec<Move> {
        let mut replies = Vec::new();
        if let Some(rival) = self.rival {
            replies.extend(self.grid.open_moves(&board.snakes[rival]));
        }
        if replies.is_empty() {
            replies.push(Move::Up);
        }
        replies
    }

    /// A position's score, looking `depth` turns ahead.
    /// Returns `None` once the search has run out of positions or time.
    fn score(&mut self, board: &Board, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.positions_left == 0 {
            return None;
        }
        self.positions_left -= 1;
        if self.positions_left.is_multiple_of(POSITIONS_PER_CLOCK_CHECK) && (self.is_late)() {
            return None;
        }
        let is_rival_dead = self.rival.is_some_and(|rival| !board.snakes[rival].is_alive());
        // Counting the depth that is left makes an early win and a late loss score higher.
        if !board.snakes[self.seat].is_alive() {
            return Some(if is_rival_dead { BOTH_DIE } else { -WIN - depth });
        }
        if is_rival_dead && board.living().count() == 1 {
            return Some(WIN + depth);
        }
        self.grid.load(board);
        let moves: Vec<Move> = self.grid.open_moves(&board.snakes[self.seat]).collect();
        if moves.is_empty() {
            // We die on the next turn.
            Some(-WIN - (depth - 1))
        } else if depth == 0 || is_rival_dead {
            Some(self.evaluate(board))
        } else {
            self.best_of(board, &moves, depth, alpha, beta).map(|best| best.score)
        }
    }

    /// Scores a position without looking ahead: by territory and length against the rival's, and by
    /// whether we can reach food in time.
    fn evaluate(&mut self, board: &Board) -> i32 {
        self.partition_board(board);
        let own = &board.snakes[self.seat];
        let length = own.body.len() as i32;
        let food_distance = self.own_food_distance(board);

        let rival_strength = self.rival.map_or(0, |rival| self.strength(board, rival));
        let lead = self.strength(board, self.seat) - rival_strength;
        let growth = if self.rival.is_some() {
            HEALTH_WEIGHT * own.health - FOOD_DISTANCE_PENALTY * food_distance
        } else {
            -SOLO_LENGTH_PENALTY * length
        };
        let missing_health = (food_distance + HEALTH_RESERVE - own.health).max(0);
        let is_trapped = self.grid.cells_of(self.seat) < length;
        lead + growth - HUNGER_PENALTY * missing_health - TRAPPED_PENALTY * i32::from(is_trapped)
    }

    /// Works out each snake's territory. A tie goes to the longer snake, and then to the other one.
    fn partition_board(&mut self, board: &Board) {
        let mut longest_first: Vec<_> = board.living().collect();
        longest_first.sort_by_key(|&(seat, snake)| (Reverse(snake.body.len()), seat == self.seat));
        self.grid.partition(longest_first.iter().map(|(seat, snake)| (*seat, snake.head())));
    }

    fn strength(&self, board: &Board, seat: usize) -> i32 {
        let snake = &board.snakes[seat];
        if !snake.is_alive() {
            return 0;
        }
        TERRITORY_WEIGHT * self.grid.cells_of(seat) + LENGTH_WEIGHT * snake.body.len() as i32
    }

    /// The number of moves to the nearest food in our own territory.
    fn own_food_distance(&self, board: &Board) -> i32 {
        let arrivals = board.food.iter().map(|&food| self.grid.arrival(food));
        let ours = arrivals.filter(|arrival| usize::from(arrival.seat) == self.seat);
        ours.map(|arrival| i32::from(arrival.moves)).min().unwrap_or(ASSUMED_FOOD_DISTANCE)
    }
}
