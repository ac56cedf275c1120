//! A position with its random events. A seed gives the very game that [`Game`](crate::Game) plays.

use tanchishe_engine::SplitMix64;

use super::{Bits, Cell, CellMap, FastSnake, OFF_BOARD, Position, Terrain};
use crate::board::{FULL_HEALTH, START_LENGTH};
use crate::rules::{self, SafeArea};
use crate::{Move, placing};

#[derive(Clone, Debug)]
pub struct FastGame<const WORDS: usize, const SEATS: usize> {
    pub position: Position<WORDS, SEATS>,
    pub turn: u32,
    /// How many began it.
    snakes: usize,
    random: SplitMix64,
    safe_area: SafeArea,
}

impl<const WORDS: usize, const SEATS: usize> FastGame<WORDS, SEATS> {
    /// `None` if so many snakes do not fit.
    pub fn new(terrain: &Terrain<WORDS>, snakes: usize, seed: u64) -> Option<Self> {
        let settings = &terrain.settings;
        let mut random = SplitMix64::new(seed);
        let heads = placing::starts(settings, snakes, &mut random)?;
        let position = Position::empty();
        let mut game = Self { position, turn: 0, snakes, random, safe_area: SafeArea::default() };
        for (seat, &head) in heads.iter().enumerate() {
            let cell = terrain.cell(head);
            game.position.bodies.insert(cell);
            game.position.snakes[seat] = FastSnake {
                head: cell,
                tail: cell,
                length: START_LENGTH as u16,
                stacked: START_LENGTH as u16 - 1,
                health: FULL_HEALTH as i16,
                out: None,
            };
        }
        if !settings.ruleset.constricts() {
            match placing::fixed_first_food(&heads, settings, &mut game.random) {
                Some(food) => {
                    game.position.food = food.iter().map(|&at| terrain.cell(at)).collect();
                }
                None => game.add_food(terrain, snakes),
            }
        }
        Some(game)
    }

    #[inline]
    pub fn is_over(&self, terrain: &Terrain<WORDS>) -> bool {
        rules::is_over(&terrain.settings, self.snakes, self.position.living(), self.turn)
    }

    /// `moves` are by seat.
    #[inline(always)]
    pub fn step(&mut self, terrain: &Terrain<WORDS>, moves: &[Move; SEATS]) {
        let settings = &terrain.settings;
        self.position.play(terrain, moves);
        self.turn += 1;
        if settings.shrinks_on(self.turn) {
            self.safe_area.shrink(&mut self.random);
            self.position.hazards =
                self.safe_area.hazards(settings).map(|point| terrain.cell(point)).collect();
        }
        let count = rules::food_to_add(settings, self.position.food.count(), &mut self.random);
        if count > 0 {
            self.add_food(terrain, count);
        }
    }

    /// As `placing::add_food`, draw for draw.
    #[inline(always)]
    fn add_food(&mut self, terrain: &Terrain<WORDS>, count: usize) {
        let free = terrain.cells & !self.barred_to_food(terrain);
        let mut left = free.count();
        if count == 1 && left > 0 {
            self.position.food.insert(nth(free, self.random.below(left)));
            return;
        }
        let mut list = CellMap::<Cell, WORDS>::filled(0);
        for (index, cell) in (0..).zip(free.cells()) {
            list[index] = cell;
        }
        for _ in 0..count.min(left) {
            let index = self.random.below(left) as Cell;
            left -= 1;
            self.position.food.insert(list[index]);
            list[index] = list[left as Cell];
        }
    }

    fn barred_to_food(&self, terrain: &Terrain<WORDS>) -> Bits<WORDS> {
        let mut barred = self.position.bodies | self.position.food;
        for snake in self.position.snakes.iter().filter(|snake| snake.is_alive()) {
            for point in placing::beside(terrain.point(snake.head)) {
                let cell = terrain.cell(point);
                if cell != OFF_BOARD {
                    barred.insert(cell);
                }
            }
        }
        barred
    }
}

/// The cell that has `index` cells of the set below it. The set must have more than that.
#[inline(always)]
fn nth<const WORDS: usize>(set: Bits<WORDS>, index: usize) -> Cell {
    let mut index = index as u32;
    let mut first = 0;
    for word in set.0 {
        if index >= word.count_ones() {
            index -= word.count_ones();
            first += u64::BITS;
            continue;
        }
        // A binary search finds the highest bit with at most `index` set bits below it.
        let mut bit = 0;
        for half in [32, 16, 8, 4, 2, 1] {
            let below = (word & ((1 << (bit + half)) - 1)).count_ones();
            bit += half * u32::from(below <= index);
        }
        return (first + bit) as Cell;
    }
    unreachable!("the set was counted")
}
