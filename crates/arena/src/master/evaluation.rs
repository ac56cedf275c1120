//! How good a position is for seat 0, with the best instructions that this processor has.

use super::features::{self, nearest_rival};
use super::flood::{self, CHECKPOINTS};
use super::network::{Kind, Networks};
use crate::position::{Position, Terrain};

/// No estimate is beyond this, either way. Forced ends are.
pub const MOST_ESTIMATE: i32 = 8_000;

/// For each food eaten since the root. To the network, food within reach is nearly as good as food
/// eaten, so without this a snake would put off eating for ever.
const MEAL_BONUS: i32 = 30;

// The weights of a snake that is alone. It lasts longest if it eats as late as it can.
const SOLO_CELL_WEIGHT: i32 = 4;
const SOLO_LENGTH_PENALTY: i32 = 60;
/// For each point of health that it lacks to reach food with `SOLO_HEALTH_RESERVE` to spare.
const SOLO_HUNGER_PENALTY: i32 = 30;
const SOLO_HEALTH_RESERVE: i32 = 12;

pub struct Evaluator<'a, const WORDS: usize, const SEATS: usize> {
    terrain: &'a Terrain<WORDS>,
    networks: &'a Networks,
    root: &'a Position<WORDS, SEATS>,
    rivals_meal_penalty: i32,
    #[cfg(target_arch = "x86_64")]
    simd: Option<pulp::x86::V3>,
}

impl<'a, const WORDS: usize, const SEATS: usize> Evaluator<'a, WORDS, SEATS> {
    /// `root` is the position that the search begins with.
    pub fn new(
        terrain: &'a Terrain<WORDS>,
        root: &'a Position<WORDS, SEATS>,
        networks: &'a Networks,
    ) -> Self {
        Self {
            terrain,
            networks,
            root,
            rivals_meal_penalty: MEAL_BONUS / (root.living() as i32 - 1).max(1),
            #[cfg(target_arch = "x86_64")]
            simd: pulp::x86::V3::try_new(),
        }
    }

    /// Seat 0 must be alive.
    #[inline(always)]
    pub fn score(&self, position: &Position<WORDS, SEATS>) -> i32 {
        let score = if position.living() == 1 {
            self.score_alone(position)
        } else {
            self.score_among_rivals(position) + self.meals_bonus(position)
        };
        score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    #[inline(always)]
    fn meals_bonus(&self, position: &Position<WORDS, SEATS>) -> i32 {
        let meals = |seat: usize| {
            i32::from(position.snakes[seat].length.saturating_sub(self.root.snakes[seat].length))
        };
        MEAL_BONUS * meals(0) - self.rivals_meal_penalty * (1..SEATS).map(meals).sum::<i32>()
    }

    #[inline(always)]
    fn score_among_rivals(&self, position: &Position<WORDS, SEATS>) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = self.simd {
            return simd.vectorize(
                #[inline(always)]
                || self.score_with_avx2(simd, position),
            );
        }
        self.score_plainly(position)
    }

    #[inline(never)]
    fn score_plainly(&self, position: &Position<WORDS, SEATS>) -> i32 {
        let terrain = self.terrain;
        let rival = nearest_rival(position, terrain);
        let flood = flood::flood(position, terrain, rival);
        let network = &self.networks[Kind::of(position, terrain)];
        network.score(&features::of(position, terrain, &flood, rival))
    }

    /// All that this calls is inlined, and so is compiled for AVX2 too.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn score_with_avx2(&self, simd: pulp::x86::V3, position: &Position<WORDS, SEATS>) -> i32 {
        use super::avx2;

        let terrain = self.terrain;
        let rival = nearest_rival(position, terrain);
        let flood = if avx2::can_flood::<WORDS>(&terrain.settings) {
            avx2::flood(simd, position, terrain, rival)
        } else {
            flood::flood(position, terrain, rival)
        };
        let network = &self.networks[Kind::of(position, terrain)];
        avx2::score(simd, network, &features::of(position, terrain, &flood, rival))
    }

    #[inline(never)]
    fn score_alone(&self, position: &Position<WORDS, SEATS>) -> i32 {
        let snake = &position.snakes[0];
        let flood = flood::flood(position, self.terrain, 1);
        let cells = flood.regions[CHECKPOINTS.len() - 1][0].count() as i32;
        let turns_to_food = i32::from(flood.foodless_turns[0]) + 1;
        let hunger = (SOLO_HEALTH_RESERVE + turns_to_food - i32::from(snake.health)).max(0);
        SOLO_CELL_WEIGHT * cells
            - SOLO_LENGTH_PENALTY * i32::from(snake.length)
            - SOLO_HUNGER_PENALTY * hunger
    }
}
