//! The built-in opponents.

mod grid;
mod search;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use tanchishe_engine::SplitMix64;

use self::grid::Grid;
use crate::api::MoveReply;
use crate::board::FULL_HEALTH;
use crate::master::{Master, Networks, Thought};
use crate::{Board, Move, Settings, limits};

/// An easy snake looks for food at this health or less. If every one did so from the start, they
/// would all meet at the centre and die.
const HUNGRY_HEALTH: i32 = 70;

/// Scores are multiplied by this, and a random number below it is added to break ties.
const TIE_BREAK_RANGE: i32 = 4;

// The weights of `cautious_score`. One move nearer to food is worth 1.
const REACHABLE_CELL_WEIGHT: i32 = 100;
const HEAD_COLLISION_PENALTY: i32 = 250;
const HAZARD_DAMAGE_PER_POINT: i32 = 3;

/// `master` leaves this much of a long timeout for its reply to travel.
const TRAVEL_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Wanders until it is hungry, and sees only what is right in front of it.
    Easy,
    /// Also keeps out of dead ends, and away from heads that would win a collision.
    Medium,
    /// Searches ahead.
    Hard,
    /// Searches for as long as it may, and judges positions with a network.
    Master,
}

/// How much `master` may search. The other opponents pay it no heed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// It stops after about so many positions, so the same seed gives the same move.
    Positions(u64),
    /// It thinks until it is late, on so many threads.
    Threads(usize),
}

impl Effort {
    pub const POSITIONS: RangeInclusive<u64> = 1..=1_000_000_000;
    pub const THREADS: RangeInclusive<usize> = 1..=256;

    pub fn positions(self) -> Option<u64> {
        match self {
            Self::Positions(positions) => Some(positions),
            Self::Threads(_) => None,
        }
    }

    pub fn threads(self) -> usize {
        match self {
            Self::Positions(_) => 1,
            Self::Threads(threads) => threads,
        }
    }
}

/// What an opponent may spend on a move.
pub struct Allowance<'a> {
    pub effort: Effort,
    /// A search asks this often, and stops once it says yes.
    pub is_late: &'a (dyn Fn() -> bool + Sync),
}

impl Default for Allowance<'_> {
    /// It has no clock, and lets `master` think for about a millisecond.
    fn default() -> Self {
        Self { effort: Effort::Positions(5_000), is_late: &|| false }
    }
}

#[derive(Clone, Copy)]
struct ScoredMove {
    way: Move,
    score: i32,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    /// After how long it should be told that it is late.
    pub fn thinking_time(self, timeout: Duration) -> Duration {
        let timeout = timeout.min(Duration::from_millis((*limits::TIMEOUT_MS.end()).into()));
        if self == Self::Master {
            (timeout / 2).max(timeout.saturating_sub(TRAVEL_TIME))
        } else {
            timeout / 2
        }
    }

    /// The same position and `seed` give the same move, unless the clock cuts a search short.
    pub fn choose(
        self,
        settings: &Settings,
        board: &Board,
        seat: usize,
        seed: u64,
        allowance: &Allowance,
    ) -> Move {
        self.reply(settings, board, seat, seed, allowance).way
    }

    /// The move of `choose`. With it, `master` shouts how far it searched.
    pub fn reply(
        self,
        settings: &Settings,
        board: &Board,
        seat: usize,
        seed: u64,
        allowance: &Allowance,
    ) -> MoveReply {
        let Allowance { effort, is_late } = *allowance;
        // A board that no game leads to has no bitboards, and `master` plays it as `hard` does.
        if self == Self::Master {
            let master = Master { networks: Networks::built_in(), effort, is_late };
            if let Some(Thought { way, gamble, depth, positions, .. }) =
                master.think(settings, board, seat, seed)
            {
                let shout = format!("depth {depth}, {positions} positions");
                return MoveReply { way: gamble.unwrap_or(way), shout };
            }
        }
        MoveReply {
            way: self.choose_plainly(settings, board, seat, seed, is_late),
            shout: String::new(),
        }
    }

    fn choose_plainly(
        self,
        settings: &Settings,
        board: &Board,
        seat: usize,
        seed: u64,
        is_late: &dyn Fn() -> bool,
    ) -> Move {
        if !board.snakes[seat].is_alive() {
            return Move::Up;
        }
        let mut grid = Grid::new(settings);
        grid.load(board);
        let best_first = self.rank_moves(&mut grid, board, seat, seed);
        if matches!(self, Self::Hard | Self::Master) && best_first.len() > 1 {
            search::best_move(grid, board, seat, best_first, is_late)
        } else {
            best_first.first().copied().unwrap_or(Move::Up)
        }
    }

    /// The open moves, best first, judged without looking ahead.
    fn rank_moves(self, grid: &mut Grid, board: &Board, seat: usize, seed: u64) -> Vec<Move> {
        let mut random = SplitMix64::new(seed);
        let mut moves = Vec::new();
        for way in grid.open_moves(&board.snakes[seat]) {
            let score = match self {
                Self::Easy if board.snakes[seat].health > HUNGRY_HEALTH => 0,
                Self::Easy => -food_distance(grid.settings, board, seat, way),
                Self::Medium | Self::Hard | Self::Master => cautious_score(grid, board, seat, way),
            };
            let tie_break = random.below(TIE_BREAK_RANGE as usize) as i32;
            moves.push(ScoredMove { way, score: score * TIE_BREAK_RANGE + tie_break });
        }
        moves.sort_by_key(|scored| Reverse(scored.score));
        moves.into_iter().map(|scored| scored.way).collect()
    }
}

/// A seed for one move of an opponent. The seat has the lowest 4 bits, the turn the next 20, and
/// the game's seed the rest.
pub fn move_seed(game_seed: u64, turn: u32, seat: usize) -> u64 {
    (game_seed << 24) ^ (u64::from(turn) << 4) ^ (seat as u64)
}

/// How far the nearest food is after a move, or 0 if there is none.
fn food_distance(settings: &Settings, board: &Board, seat: usize, way: Move) -> i32 {
    let head = settings.ahead(board.snakes[seat].head(), way);
    board.food.iter().map(|&food| grid::distance(settings, head, food)).min().unwrap_or(0)
}

/// Scores a move by the free cells that it leads to, its dangers, and the distance to food.
fn cautious_score(grid: &mut Grid, board: &Board, seat: usize, way: Move) -> i32 {
    let settings = grid.settings;
    let snake = &board.snakes[seat];
    let head = settings.ahead(snake.head(), way);
    let length = snake.body.len();
    let may_lose_head_collision = board.living().any(|(other_seat, other)| {
        other_seat != seat
            && other.body.len() >= length
            && grid::distance(settings, other.head(), head) == 1
    });
    let cells_needed = if settings.ruleset.constricts() { settings.area() } else { length };
    let reachable_cells = grid.count_reachable(head, cells_needed);
    let damage = if board.hazards.contains(&head) && !board.food.contains(&head) {
        settings.hazard_damage.clamp(0, FULL_HEALTH)
    } else {
        0
    };
    REACHABLE_CELL_WEIGHT * reachable_cells as i32
        - HEAD_COLLISION_PENALTY * i32::from(may_lose_head_collision)
        - food_distance(settings, board, seat, way)
        - damage / HAZARD_DAMAGE_PER_POINT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turn::tests::board;
    use crate::{Game, Ruleset};

    /// A short timeout keeps the search quick. The manual's figures are with the usual one.
    fn wins(ruleset: Ruleset, stronger: Strength, weaker: Strength, games: u64) -> usize {
        let settings =
            Settings { ruleset, width: 7, height: 7, timeout_ms: 20, ..Settings::default() };
        let is_won = |seed: &u64| {
            let mut game = Game::new(settings, 2, *seed).unwrap();
            while !game.is_over() {
                let move_seed = seed << 32 | u64::from(game.turn);
                let moves = [(0, stronger), (1, weaker)].map(|(seat, strength)| {
                    strength.choose(&settings, &game.board, seat, move_seed, &Allowance::default())
                });
                game.step(&moves);
            }
            game.board.snakes[0].is_alive()
        };
        (0..games).filter(is_won).count()
    }

    #[test]
    fn each_beats_the_one_below() {
        assert!(wins(Ruleset::Standard, Strength::Medium, Strength::Easy, 100) >= 70);
        assert!(wins(Ruleset::Standard, Strength::Hard, Strength::Medium, 50) >= 35);
        for ruleset in [Ruleset::Wrapped, Ruleset::Constrictor, Ruleset::Royale] {
            assert!(wins(ruleset, Strength::Hard, Strength::Easy, 20) >= 14, "{ruleset:?}");
        }
    }

    #[test]
    fn a_search_with_no_time_still_gives_a_safe_move() {
        let board = board(&["00 10 20", "55 56 57"], 50, "", "");
        let allowance = Allowance { effort: Effort::Threads(2), is_late: &|| true };
        for strength in Strength::ALL {
            assert_eq!(strength.choose(&Settings::default(), &board, 0, 0, &allowance), Move::Up);
        }
    }
}
