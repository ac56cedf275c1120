//! The flood fill: which cells each side reaches first, as tails move out of the way.
//!
//! One side is the snake in seat 0, and the other is all its rivals together.

use crate::position::{Bits, Cell, FastSnake, Position, Terrain};

/// The regions are noted after so many turns.
pub const CHECKPOINTS: [u16; 6] = [1, 2, 4, 7, 11, TURNS];
/// Tails are followed for so many turns.
pub const TURNS: u16 = 16;

/// Each pair is ours, and then the rivals'.
#[derive(Debug, PartialEq, Eq)]
pub struct Flood<const WORDS: usize> {
    /// At each checkpoint, the cells that a side has reached, with its heads.
    pub regions: [[Bits<WORDS>; 2]; CHECKPOINTS.len()],
    /// The turns, of the first [`TURNS`], after which a side had reached no food.
    pub foodless_turns: [i16; 2],
}

/// A tail as it would move if its snake never ate again.
#[derive(Clone, Copy)]
pub struct Tail {
    cell: Cell,
    /// It first moves on the turn after this.
    stacked: u16,
    cells: u16,
}

impl Tail {
    #[inline(always)]
    pub fn of(snake: &FastSnake) -> Self {
        Self { cell: snake.tail, stacked: snake.stacked, cells: snake.length - snake.stacked }
    }

    /// The cell that it leaves after `turns_before` turns, if any. Call it for each turn in order.
    #[inline(always)]
    pub fn leave<const WORDS: usize, const SEATS: usize>(
        &mut self,
        position: &Position<WORDS, SEATS>,
        terrain: &Terrain<WORDS>,
        turns_before: u16,
    ) -> Option<Cell> {
        // While the tail waits, the difference wraps round to a large number.
        if turns_before.wrapping_sub(self.stacked) >= self.cells {
            return None;
        }
        let left = self.cell;
        self.cell = position.next_toward_head(terrain, left);
        Some(left)
    }
}

#[inline(always)]
pub fn heads<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
) -> [Bits<WORDS>; 2] {
    let mut rivals = Bits::EMPTY;
    for snake in &position.snakes[1..] {
        if snake.is_alive() {
            rivals.insert(snake.head);
        }
    }
    [Bits::of(position.snakes[0].head), rivals]
}

/// A cell that both sides reach on the same turn goes to the longer of us and `rival`, or to
/// nobody.
#[inline(always)]
pub fn wins_ties<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    rival: usize,
) -> [bool; 2] {
    let own = position.snakes[0].length;
    let other = position.snakes[rival].length;
    [own > other, other > own]
}

struct Water<const WORDS: usize> {
    regions: [Bits<WORDS>; 2],
    unclaimed: Bits<WORDS>,
    /// For each side, every cell if it wins ties, and else none.
    ties_won: [Bits<WORDS>; 2],
}

impl<const WORDS: usize> Water<WORDS> {
    /// Returns whether any cell was reached.
    #[inline(always)]
    fn spread(&mut self, terrain: &Terrain<WORDS>) -> bool {
        let ours = terrain.around(self.regions[0]) & self.unclaimed;
        let theirs = terrain.around(self.regions[1]) & self.unclaimed;
        self.regions[0] = self.regions[0] | (ours & (!theirs | self.ties_won[0]));
        self.regions[1] = self.regions[1] | (theirs & (!ours | self.ties_won[1]));
        self.unclaimed = self.unclaimed & !(ours | theirs);
        !(ours | theirs).is_empty()
    }
}

#[inline(always)]
pub fn flood<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    rival: usize,
) -> Flood<WORDS> {
    let constricts = terrain.settings.ruleset.constricts();
    let mut water = Water {
        regions: heads(position),
        unclaimed: terrain.cells & !position.bodies,
        ties_won: wins_ties(position, rival)
            .map(|wins| if wins { !Bits::EMPTY } else { Bits::EMPTY }),
    };
    let mut tails = position.snakes.each_ref().map(Tail::of);
    let moving_tails = if constricts { &mut [][..] } else { &mut tails[..] };
    let mut flood = Flood { regions: [water.regions; CHECKPOINTS.len()], foodless_turns: [0; 2] };
    let mut turns = 0;
    for (noted, checkpoint) in flood.regions.iter_mut().zip(CHECKPOINTS) {
        while turns < checkpoint {
            for tail in &mut *moving_tails {
                if let Some(cell) = tail.leave(position, terrain, turns) {
                    water.unclaimed.insert(cell);
                }
            }
            water.spread(terrain);
            for (foodless, region) in flood.foodless_turns.iter_mut().zip(water.regions) {
                *foodless += i16::from((region & position.food).is_empty());
            }
            turns += 1;
        }
        *noted = water.regions;
    }
    // A constrictor lives for as long as it has cells, so every last one counts.
    if constricts {
        while water.spread(terrain) {}
        flood.regions[CHECKPOINTS.len() - 1] = water.regions;
    }
    flood
}
