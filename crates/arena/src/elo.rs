//! Judging a duel by pairs of games: the difference in Elo, and a sequential test of it.
//!
//! The two games of a pair have one seed with the seats swapped, so luck of the start cancels out.

use serde::Serialize;

/// The normal distribution has 95% of its weight within this many deviations.
pub(crate) const Z: f64 = 1.96;
/// The test may be wrong this often, each way.
const ERROR_RATE: f64 = 0.05;
/// Half a lost pair and half a won one are added to the spread, so that a few pairs that happen to
/// be alike are no proof.
const PRIOR: [f64; 5] = [0.5, 0.0, 0.0, 0.0, 0.5];
/// A test looks after every pair, so it needs more. Without it, an early run of level pairs would
/// end 8% of the tests of a better snake with "not better".
const PRIOR_OF_A_TEST: [f64; 5] = [2.0, 0.0, 0.0, 0.0, 2.0];
/// A perfect score would be infinitely many Elo.
const HIGHEST_SCORE: f64 = 0.999;

/// How many pairs gave the first snake 0, 1/2, 1, 3/2 and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pairs(pub [u64; 5]);

/// The first snake's score in a pair, from 0 to 1.
struct Spread {
    count: f64,
    mean: f64,
    variance: f64,
}

impl Pairs {
    fn spread(self, prior: [f64; 5]) -> Spread {
        let weighted = |of_score: &dyn Fn(f64) -> f64| -> f64 {
            let term =
                |index: usize| (self.0[index] as f64 + prior[index]) * of_score(index as f64 / 4.0);
            (0..5).map(term).sum()
        };
        let count = weighted(&|_| 1.0);
        let mean = weighted(&|score| score) / count;
        Spread { count, mean, variance: weighted(&|score| (score - mean).powi(2)) / count }
    }

    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    pub fn elo(self) -> f64 {
        if self.count() == 0 { 0.0 } else { elo_of(self.spread([0.0; 5]).mean) }
    }

    /// The 95% confidence interval of the difference.
    pub fn elo_interval(self) -> [f64; 2] {
        let Spread { count, mean, variance } = self.spread(PRIOR);
        let margin = Z * (variance / count).sqrt();
        [elo_of(mean - margin), elo_of(mean + margin)]
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(1.0 - HIGHEST_SCORE, HIGHEST_SCORE);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test of whether the first snake is `elo1` ahead, or only `elo0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    #[serde(rename = "better")]
    Better,
    #[serde(rename = "not better")]
    NotBetter,
    #[serde(rename = "undecided")]
    Undecided,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from 0.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The log-likelihood ratio, by the normal approximation that chess engines' testers use.
    pub fn llr(self, pairs: Pairs) -> f64 {
        let Spread { count, mean, variance } = pairs.spread(PRIOR_OF_A_TEST);
        let low = score_of(self.elo0);
        let high = score_of(self.elo1);
        count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub fn verdict(self, pairs: Pairs) -> Verdict {
        match self.llr(pairs) {
            llr if llr >= Self::bound() => Verdict::Better,
            llr if llr <= -Self::bound() => Verdict::NotBetter,
            _ => Verdict::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::SplitMix64;

    use super::*;

    const TEST: Sprt = Sprt { elo0: 0.0, elo1: 20.0 };

    /// OpenBench's results for PlentyChess's pull requests 334, 213 and 233.
    #[test]
    fn elo_and_its_interval_are_the_published_ones() {
        for (pairs, elo, margin) in [
            ([214, 8_992, 19_871, 9_102, 235], 0.69, 1.25),
            ([44, 241, 590, 413, 71], 28.96, 8.30),
            ([59, 1_365, 2_872, 1_515, 89], 6.18, 3.40),
        ] {
            let [low, high] = Pairs(pairs).elo_interval();
            assert!((Pairs(pairs).elo() - elo).abs() < 0.006, "{pairs:?}");
            assert!(((high - low) / 2.0 / margin - 1.0).abs() < 0.01, "{low} to {high}");
        }
    }

    /// fastchess's pull request 783 gives 2.94598 for bounds of 0 and 2 in normalised Elo.
    #[test]
    fn the_ratio_is_the_published_one() {
        let pairs = Pairs([379, 10_170, 21_828, 10_640, 343]);
        let deviation_of_a_game = (2.0 * pairs.spread([0.0; 5]).variance).sqrt();
        let elo1 = elo_of(0.5 + 2.0 * deviation_of_a_game * 10_f64.ln() / 800.0);
        let llr = Sprt { elo0: 0.0, elo1 }.llr(pairs);
        assert!((llr - 2.946).abs() < 0.005 && (Sprt::bound() - 2.944).abs() < 0.001, "{llr}");
    }

    #[test]
    fn a_few_better_pairs_among_level_ones_are_told_and_two_pairs_are_not() {
        assert!(Pairs([0, 0, 492, 8, 0]).elo_interval()[0] > 0.0);
        assert!(Pairs([0, 0, 0, 0, 2]).elo_interval()[0] < 0.0);
    }

    /// Of 1,000 tests of a snake that is so many Elo ahead: how many say "better", and their mean
    /// number of games. In `level_percent` of the pairs the seed decides both games.
    fn simulated(elo: f64, level_percent: usize) -> (u64, u64) {
        let mut random = SplitMix64::new(1);
        let open_share = 1.0 - level_percent as f64 / 100.0;
        let chance = 0.5 + (score_of(elo) - 0.5) / open_share;
        let (mut better, mut games) = (0, 0);
        for _ in 0..1_000 {
            let mut pairs = Pairs::default();
            while TEST.verdict(pairs) == Verdict::Undecided {
                let is_level = random.below(100) < level_percent;
                let wins =
                    (0..2).filter(|_| (random.below(1_000_000) as f64) < chance * 1e6).count();
                pairs.0[if is_level { 2 } else { 2 * wins }] += 1;
            }
            better += u64::from(TEST.verdict(pairs) == Verdict::Better);
            games += 2 * pairs.count();
        }
        (better, games / 1_000)
    }

    #[test]
    fn the_test_errs_as_rarely_as_it_claims() {
        for level_percent in [0, 50, 80] {
            let (against_a_copy, _) = simulated(TEST.elo0, level_percent);
            let (against_a_weaker, _) = simulated(TEST.elo1, level_percent);
            println!(
                "{level_percent}% level: better {against_a_copy} at 0 Elo, {against_a_weaker} at 20"
            );
            assert!(against_a_copy <= 65 && against_a_weaker >= 935);
        }
    }

    #[test]
    fn a_clear_gain_takes_far_fewer_games_than_a_fixed_count() {
        // With no draws a game's deviation is 1/2, and each error of 5% costs 1.645 deviations.
        let fixed = (2.0 * 1.645 * 0.5 / (score_of(TEST.elo1) - 0.5)).powi(2) as u64;
        let (better, games) = simulated(50.0, 0);
        println!("50 Elo: {games} games, better {better}; a fixed count needs {fixed}");
        assert!(better >= 995 && games < fixed / 4);
    }
}
