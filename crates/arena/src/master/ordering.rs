//! Which moves are searched, and in what order.

use super::features::nearest_rival;
use crate::Move;
use crate::position::{Bits, CellMap, OFF_BOARD, Position, Terrain};

/// A move is numbered `4 * seat + way`.
pub const WAYS: usize = Move::ALL.len();

/// A priority holds the move's number in its lowest bits, so the largest one names its move.
const NUMBER_BITS: u32 = 6;
const SKIPPED: i32 = -1;
const MOST_HISTORY: i32 = 1 << 12;
const HISTORY_PER_TURN: i32 = 96;
const HINT_BONUS: i32 = 4 * MOST_HISTORY;

// The weights of `likely_move`. Each open cell beside the one that a move leads to is worth 1.
const FOOD_BONUS: i32 = 2;
const HAZARD_PENALTY: i32 = 1;
const HEAD_COLLISION_PENALTY: i32 = 3;

/// How often a move from a cell has been the best: the history heuristic.
pub struct History<const WORDS: usize>([CellMap<[i16; WAYS], WORDS>; 2]);

impl<const WORDS: usize> History<WORDS> {
    pub fn new() -> Self {
        Self([CellMap::filled([0; WAYS]); 2])
    }

    #[inline(always)]
    pub fn reward<const SEATS: usize>(
        &mut self,
        position: &Position<WORDS, SEATS>,
        number: usize,
        depth: i32,
    ) {
        let bonus = (HISTORY_PER_TURN * depth).min(MOST_HISTORY / 4);
        let seat = number / WAYS % SEATS;
        let counts = &mut self.0[seat.min(1)][position.snakes[seat].head];
        // The other moves fade, so that what was best lately counts for most.
        for count in &mut *counts {
            *count -= (i32::from(*count) * bonus / MOST_HISTORY) as i16;
        }
        counts[number % WAYS] += bonus as i16;
    }
}

/// The moves that are searched from one position.
///
/// Trying every combination of three rivals' moves would take 27 replies. Instead, each reply is
/// one rival's move, and the others then make their likely ones. That takes 7.
pub struct Choices<const SEATS: usize> {
    pub own: Picker<SEATS>,
    pub replies: Picker<SEATS>,
    likely_moves: [Move; SEATS],
}

impl<const SEATS: usize> Choices<SEATS> {
    /// `depth` is the turns that are still to be searched.
    #[inline(always)]
    pub fn new<const WORDS: usize>(
        position: &Position<WORDS, SEATS>,
        terrain: &Terrain<WORDS>,
        history: &History<WORDS>,
        depth: i32,
    ) -> Self {
        let blocked = position.blocked();
        // A snake with no way out must still move. So must an empty seat, if we are alone.
        let ways_of = |seat: usize| {
            let is_alive = position.snakes[seat].is_alive();
            let mut ways =
                position.openings(terrain, &blocked, seat).map(|is_open| is_open & is_alive);
            ways[0] |= ways == [false; WAYS];
            ways
        };
        let mut choices =
            Self { own: Picker::new(), replies: Picker::new(), likely_moves: [Move::Up; SEATS] };
        let nearest = nearest_rival(position, terrain);
        choices.own.add(position, history, 0, ways_of(0));
        choices.replies.add(position, history, nearest, ways_of(nearest));
        if position.living() <= 2 {
            return choices;
        }
        for (seat, rival) in
            position.snakes.iter().enumerate().skip(1).filter(|(_, rival)| rival.is_alive())
        {
            let likely = likely_move(position, terrain, &blocked, seat);
            choices.likely_moves[seat] = likely;
            let can_meet_us =
                i32::from(terrain.distance(position.snakes[0].head, rival.head)) <= 2 * depth;
            if seat != nearest && can_meet_us {
                let mut others = ways_of(seat);
                others[likely as usize] = false;
                choices.replies.add(position, history, seat, others);
            }
        }
        choices
    }

    /// By seat, the moves of the turn in which we go `way`, and `reply` is made.
    #[inline(always)]
    pub fn moves(&self, way: Move, reply: usize) -> [Move; SEATS] {
        let mut moves = self.likely_moves;
        moves[reply / WAYS % SEATS] = Move::ALL[reply % WAYS];
        moves[0] = way;
        moves
    }
}

/// The moves that are still to be searched.
#[derive(Clone, Copy)]
pub struct Picker<const SEATS: usize> {
    priorities: [[i32; WAYS]; SEATS],
}

impl<const SEATS: usize> Picker<SEATS> {
    #[inline(always)]
    fn new() -> Self {
        Self { priorities: [[SKIPPED; WAYS]; SEATS] }
    }

    #[inline(always)]
    fn add<const WORDS: usize>(
        &mut self,
        position: &Position<WORDS, SEATS>,
        history: &History<WORDS>,
        seat: usize,
        ways: [bool; WAYS],
    ) {
        let counts = history.0[seat.min(1)][position.snakes[seat].head];
        for way in 0..WAYS {
            let priority = i32::from(counts[way]) << NUMBER_BITS | (WAYS * seat + way) as i32;
            self.priorities[seat][way] = if ways[way] { priority } else { SKIPPED };
        }
    }

    /// Puts a move first, if it is among those to be searched.
    #[inline(always)]
    pub fn prefer(&mut self, number: usize) {
        let priority = &mut self.priorities[number / WAYS % SEATS][number % WAYS];
        *priority += i32::from(*priority != SKIPPED) * (HINT_BONUS << NUMBER_BITS);
    }

    /// Takes the number of the best move that is left. It makes no jump that depends on the moves.
    #[inline(always)]
    pub fn pick(&mut self) -> Option<usize> {
        let priorities = self.priorities.as_flattened_mut();
        let best = priorities.iter().copied().fold(SKIPPED, i32::max);
        if best == SKIPPED {
            return None;
        }
        let number = best as usize % (1 << NUMBER_BITS) % priorities.len();
        priorities[number] = SKIPPED;
        Some(number)
    }
}

/// What a rival does while another one is being searched.
fn likely_move<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    blocked: &Bits<WORDS>,
    seat: usize,
) -> Move {
    let snake = &position.snakes[seat];
    let is_open = |cell| (cell != OFF_BOARD) & !blocked.contains(cell);
    let worth = |way: &Move| {
        let target = terrain.ahead(snake.head, *way);
        if !is_open(target) {
            return i32::MIN;
        }
        let may_lose_head = position.snakes.iter().enumerate().any(|(other_seat, other)| {
            other_seat != seat
                && other.length >= snake.length
                && terrain.distance(other.head, target) == 1
        });
        let exits = Move::ALL.into_iter().filter(|&way| is_open(terrain.ahead(target, way)));
        exits.count() as i32 + FOOD_BONUS * i32::from(position.food.contains(target))
            - HAZARD_PENALTY * i32::from(position.hazards.contains(target))
            - HEAD_COLLISION_PENALTY * i32::from(may_lose_head)
    };
    Move::ALL.into_iter().max_by_key(worth).unwrap_or(Move::Up)
}
