//! A small network that turns features into the odds of winning.
//!
//! It has one hidden layer of rectified neurons. All its numbers are integers, so that it gives the
//! same score on every machine.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::features::{FEATURES, Features, NAMES};
use crate::position::{Position, Terrain};

pub const HIDDEN: usize = 32;
/// A score is the log-odds of winning, times this.
pub const SCORE_PER_LOGIT: i32 = 256;
/// A neuron's sum loses so many bits, and the output's sum so many, to stay in range.
const HIDDEN_SHIFT: u32 = 6;
const OUTPUT_SHIFT: u32 = 8;

/// Each kind of game has its own network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Duel,
    /// A duel that wraps or has hazards, as in a royale.
    Hazards,
    /// Three snakes or more.
    Crowd,
    Constrictor,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Duel, Self::Hazards, Self::Crowd, Self::Constrictor];

    pub fn name(self) -> &'static str {
        ["duel", "hazards", "crowd", "constrictor"][self as usize]
    }

    #[inline(always)]
    pub(super) fn of<const WORDS: usize, const SEATS: usize>(
        position: &Position<WORDS, SEATS>,
        terrain: &Terrain<WORDS>,
    ) -> Self {
        let ruleset = terrain.settings.ruleset;
        if ruleset.constricts() {
            Self::Constrictor
        } else if position.living() > 2 {
            Self::Crowd
        } else if ruleset.wraps() || !position.hazards.is_empty() {
            Self::Hazards
        } else {
            Self::Duel
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Network {
    /// By feature and neuron, a weight for each number of the feature's pair.
    pub weights: [[[i16; 2]; HIDDEN]; FEATURES],
    pub biases: [i32; HIDDEN],
    pub outputs: [i32; HIDDEN],
    pub output_bias: i32,
}

impl Network {
    /// What a weight or a bias of 1.0 is stored as.
    pub const HIDDEN_ONE: i32 = 1 << 13;
    pub const OUTPUT_ONE: i32 =
        (SCORE_PER_LOGIT << OUTPUT_SHIFT) / (Self::HIDDEN_ONE >> HIDDEN_SHIFT);
    pub const OUTPUT_BIAS_ONE: i32 = SCORE_PER_LOGIT << OUTPUT_SHIFT;

    #[inline(always)]
    pub fn score(&self, features: &Features) -> i32 {
        let mut sums = self.biases;
        for (pair, weights) in features.iter().zip(&self.weights) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += i32::from(pair[0]) * i32::from(weights[0])
                    + i32::from(pair[1]) * i32::from(weights[1]);
            }
        }
        self.output(sums)
    }

    #[inline(always)]
    pub(super) fn output(&self, sums: [i32; HIDDEN]) -> i32 {
        let mut total = self.output_bias;
        for (sum, weight) in sums.into_iter().zip(self.outputs) {
            total += (sum.max(0) >> HIDDEN_SHIFT) * weight;
        }
        total >> OUTPUT_SHIFT
    }

    /// Reads what `Display` writes: on each line, a name and its numbers.
    pub fn parse(text: &str) -> Option<Self> {
        let row = |name: &str| -> Option<Vec<i32>> {
            let numbers =
                text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))?;
            numbers.split(' ').map(|number| number.parse().ok()).collect()
        };
        let mut network = Self {
            biases: row("biases")?.try_into().ok()?,
            outputs: row("outputs")?.try_into().ok()?,
            output_bias: *row("output-bias")?.first()?,
            ..Self::default()
        };
        for (name, weights) in NAMES.into_iter().zip(&mut network.weights) {
            let numbers: [i32; 2 * HIDDEN] = row(name)?.try_into().ok()?;
            weights.as_flattened_mut().copy_from_slice(&numbers.map(|number| number as i16));
        }
        Some(network)
    }
}

impl Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, weights) in NAMES.into_iter().zip(&self.weights) {
            write_row(f, name, weights.as_flattened())?;
        }
        write_row(f, "biases", &self.biases)?;
        write_row(f, "outputs", &self.outputs)?;
        write_row(f, "output-bias", &[self.output_bias])
    }
}

fn write_row(f: &mut fmt::Formatter, name: &str, numbers: &[impl Display]) -> fmt::Result {
    write!(f, "{name}")?;
    for number in numbers {
        write!(f, " {number}")?;
    }
    writeln!(f)
}

/// One for each [`Kind`].
#[derive(Clone, Debug, Default)]
pub struct Networks([Network; Kind::ALL.len()]);

impl Networks {
    /// The example `train` makes these files.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Networks> = LazyLock::new(|| {
            let texts = [
                include_str!("networks/duel.txt"),
                include_str!("networks/hazards.txt"),
                include_str!("networks/crowd.txt"),
                include_str!("networks/constrictor.txt"),
            ];
            Networks(texts.map(|text| Network::parse(text).expect("the trainer wrote it")))
        });
        &BUILT_IN
    }
}

impl Index<Kind> for Networks {
    type Output = Network;

    #[inline(always)]
    fn index(&self, kind: Kind) -> &Network {
        &self.0[kind as usize]
    }
}

impl IndexMut<Kind> for Networks {
    fn index_mut(&mut self, kind: Kind) -> &mut Network {
        &mut self.0[kind as usize]
    }
}
