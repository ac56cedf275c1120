//! The flood fill and the network in AVX2. Tests hold both to their plain forms.
//!
//! A vector has 256 bits: our 128 cells in its lower half, and the rivals' in its upper half. So
//! each instruction spreads both sides at once.

use std::arch::x86_64::__m256i as Vector;

use pulp::cast;
use pulp::x86::V3;

use super::features::Features;
use super::flood::{CHECKPOINTS, Flood, Tail, heads, wins_ties};
use super::network::{HIDDEN, Network};
use crate::Settings;
use crate::position::{Bits, Position, Terrain};

const WORDS_OF_A_SIDE: usize = 2;
const CELLS_OF_A_SIDE: usize = 128;
const WORD_BYTES: i32 = 8;
/// The words of a vector in the order 2, 3, 0, 1.
const SWAP_SIDES: i32 = 0b01_00_11_10;
/// The 32-bit numbers in a vector.
const LANES: usize = 8;

/// Each cell alone. Loading one is quicker than shifting a bit across two words.
static SINGLE_CELLS: [u128; CELLS_OF_A_SIDE] = {
    let mut cells = [0; CELLS_OF_A_SIDE];
    let mut cell = 0;
    while cell < CELLS_OF_A_SIDE {
        cells[cell] = 1 << cell;
        cell += 1;
    }
    cells
};

#[inline(always)]
pub fn can_flood<const WORDS: usize>(settings: &Settings) -> bool {
    WORDS == WORDS_OF_A_SIDE && !settings.ruleset.wraps() && !settings.ruleset.constricts()
}

#[inline(always)]
fn pack<const WORDS: usize>([ours, theirs]: [Bits<WORDS>; 2]) -> Vector {
    cast([ours.0[0], ours.0[1], theirs.0[0], theirs.0[1]])
}

#[inline(always)]
fn unpack<const WORDS: usize>(vector: Vector) -> [Bits<WORDS>; 2] {
    let words: [[u64; WORDS_OF_A_SIDE]; 2] = cast(vector);
    let mut sides = [Bits::EMPTY; 2];
    sides[0].0[..WORDS_OF_A_SIDE].copy_from_slice(&words[0]);
    sides[1].0[..WORDS_OF_A_SIDE].copy_from_slice(&words[1]);
    sides
}

/// What `Terrain::around` needs, as vectors.
struct Shape {
    simd: V3,
    width: Vector,
    /// The bits of a word, less the width.
    rest_of_word: Vector,
    left_column: Vector,
    right_column: Vector,
}

impl Shape {
    #[inline(always)]
    fn new<const WORDS: usize>(simd: V3, terrain: &Terrain<WORDS>) -> Self {
        let width = terrain.settings.width as u64;
        Self {
            simd,
            width: cast([width; 4]),
            rest_of_word: cast([u64::from(u64::BITS) - width; 4]),
            left_column: pack([terrain.left_column; 2]),
            right_column: pack([terrain.right_column; 2]),
        }
    }

    /// AVX2 shifts each word alone, so the bits that cross between words are shifted in from a
    /// copy.
    #[inline(always)]
    fn around(&self, from: Vector) -> Vector {
        let avx2 = self.simd.avx2;
        let word_below = avx2._mm256_bslli_epi128::<WORD_BYTES>(from);
        let word_above = avx2._mm256_bsrli_epi128::<WORD_BYTES>(from);
        let up = avx2._mm256_or_si256(
            avx2._mm256_sllv_epi64(from, self.width),
            avx2._mm256_srlv_epi64(word_below, self.rest_of_word),
        );
        let down = avx2._mm256_or_si256(
            avx2._mm256_srlv_epi64(from, self.width),
            avx2._mm256_sllv_epi64(word_above, self.rest_of_word),
        );
        let right = avx2._mm256_or_si256(
            avx2._mm256_slli_epi64::<1>(from),
            avx2._mm256_srli_epi64::<63>(word_below),
        );
        let left = avx2._mm256_or_si256(
            avx2._mm256_srli_epi64::<1>(from),
            avx2._mm256_slli_epi64::<63>(word_above),
        );
        // A step to the right that lands in the left column has gone round the edge.
        let sideways = avx2._mm256_or_si256(
            avx2._mm256_andnot_si256(self.left_column, right),
            avx2._mm256_andnot_si256(self.right_column, left),
        );
        avx2._mm256_or_si256(avx2._mm256_or_si256(up, down), sideways)
    }
}

/// As `flood::flood`, for the games that [`can_flood`] allows.
#[inline(always)]
pub fn flood<const WORDS: usize, const SEATS: usize>(
    simd: V3,
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    rival: usize,
) -> Flood<WORDS> {
    let avx2 = simd.avx2;
    let shape = Shape::new(simd, terrain);
    let zero = simd.avx._mm256_setzero_si256();
    let food = pack([position.food; 2]);
    let [we_win, they_win] = wins_ties(position, rival).map(|wins| -i64::from(wins));
    let ties_won: Vector = cast([we_win, we_win, they_win, they_win]);
    let mut regions = pack(heads(position));
    let mut unclaimed = pack([terrain.cells & !position.bodies; 2]);
    let mut tails = position.snakes.each_ref().map(Tail::of);
    let mut foodless_turns = zero;
    let mut noted = [zero; CHECKPOINTS.len()];
    let mut turns = 0;
    for (noted, checkpoint) in noted.iter_mut().zip(CHECKPOINTS) {
        while turns < checkpoint {
            for tail in &mut tails {
                if let Some(cell) = tail.leave(position, terrain, turns) {
                    let cell = cast(SINGLE_CELLS[usize::from(cell) % CELLS_OF_A_SIDE]);
                    let on_both_sides = avx2._mm256_broadcastsi128_si256(cell);
                    unclaimed = avx2._mm256_or_si256(unclaimed, on_both_sides);
                }
            }
            let reached = avx2._mm256_and_si256(shape.around(regions), unclaimed);
            let by_other_side = avx2._mm256_permute4x64_epi64::<SWAP_SIDES>(reached);
            let lost = avx2._mm256_andnot_si256(ties_won, by_other_side);
            regions = avx2._mm256_or_si256(regions, avx2._mm256_andnot_si256(lost, reached));
            unclaimed =
                avx2._mm256_andnot_si256(avx2._mm256_or_si256(reached, by_other_side), unclaimed);
            // A comparison that holds gives -1.
            let is_foodless = avx2._mm256_cmpeq_epi64(avx2._mm256_and_si256(regions, food), zero);
            foodless_turns = avx2._mm256_sub_epi64(foodless_turns, is_foodless);
            turns += 1;
        }
        *noted = regions;
    }
    let by_word: [i64; 4] = cast(foodless_turns);
    let mut flood = Flood {
        regions: [[Bits::EMPTY; 2]; CHECKPOINTS.len()],
        foodless_turns: [by_word[0].min(by_word[1]) as i16, by_word[2].min(by_word[3]) as i16],
    };
    for (regions, noted) in flood.regions.iter_mut().zip(noted) {
        *regions = unpack(noted);
    }
    flood
}

/// As `Network::score`. One instruction weighs both numbers of a feature for eight neurons.
#[inline(always)]
pub fn score(simd: V3, network: &Network, features: &Features) -> i32 {
    let avx2 = simd.avx2;
    let mut sums: [Vector; HIDDEN / LANES] = cast(network.biases);
    for (&pair, &weights) in features.iter().zip(&network.weights) {
        let pair = simd.avx._mm256_set1_epi32(cast(pair));
        let weights: [Vector; HIDDEN / LANES] = cast(weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = avx2._mm256_add_epi32(*sum, avx2._mm256_madd_epi16(pair, weights));
        }
    }
    network.output(cast(sums))
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::SplitMix64;

    use super::*;
    use crate::master::{Kind, Networks, features};
    use crate::position::FastGame;
    use crate::position::tests::{random_moves, random_settings};

    #[test]
    fn vectors_give_what_the_plain_code_gives() {
        let Some(simd) = V3::try_new() else { return };
        let mut compared = 0;
        for seed in 0..300 {
            let mut random = SplitMix64::new(seed);
            let settings = random_settings(&mut random);
            if settings.area() > CELLS_OF_A_SIDE || !can_flood::<2>(&settings) {
                continue;
            }
            let terrain = Terrain::<2>::new(&settings, &[]);
            let mut game = FastGame::<2, 4>::new(&terrain, 1 + random.below(4), seed).unwrap();
            while game.position.snakes[0].is_alive() && game.turn < 200 {
                let position = game.position;
                let rival = features::nearest_rival(&position, &terrain);
                let plain = crate::master::flood::flood(&position, &terrain, rival);
                assert_eq!(flood(simd, &position, &terrain, rival), plain);
                let network = &Networks::built_in()[Kind::of(&position, &terrain)];
                let features = features::of(&position, &terrain, &plain, rival);
                assert_eq!(score(simd, network, &features), network.score(&features));
                game.step(&terrain, &random_moves(&position, &terrain, &mut random));
                compared += 1;
            }
        }
        assert!(compared > 1_000);
    }
}
