//! What many games add up to. It takes the same memory after any number of them.

use std::collections::BTreeMap;

use serde::Serialize;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::{Cause, Death};

/// The normal distribution has 95% of its weight within this many deviations.
const Z: f64 = 1.96;

/// How one player answered `/move`.
#[derive(Clone, Debug, Default)]
pub struct Replies {
    /// How many took each whole number of milliseconds.
    by_time: BTreeMap<u32, u64>,
    pub timeouts: u64,
    /// Replies that failed: no connection, a status other than 200, too large a body, or no move.
    pub errors: u64,
}

impl Replies {
    pub fn note(&mut self, milliseconds: u32) {
        *self.by_time.entry(milliseconds).or_default() += 1;
    }

    fn add(&mut self, other: &Self) {
        for (&time, count) in &other.by_time {
            *self.by_time.entry(time).or_default() += count;
        }
        self.timeouts += other.timeouts;
        self.errors += other.errors;
    }

    fn count(&self) -> u64 {
        self.by_time.values().sum()
    }

    fn percentile(&self, percent: u64) -> u32 {
        let wanted = (self.count() * percent).div_ceil(100);
        let mut seen = 0;
        for (&time, &count) in &self.by_time {
            seen += count;
            if seen >= wanted {
                return time;
            }
        }
        0
    }
}

/// How one player did in one game.
pub struct PlayerResult {
    pub death: Option<Death>,
    pub replies: Replies,
}

#[derive(Default)]
struct Tally {
    wins: u64,
    draws: u64,
    turns: u64,
    rating: WengLinRating,
    deaths: BTreeMap<Cause, u64>,
    replies: Replies,
}

pub struct Standings {
    names: Vec<String>,
    tallies: Vec<Tally>,
    games: u64,
}

#[derive(Serialize)]
pub struct Table {
    pub games: u64,
    /// Most wins first.
    pub players: Vec<Row>,
    /// Neighbours in the table whose difference in wins is not significant at the 5% level.
    pub too_close: Vec<[String; 2]>,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub wins: u64,
    pub draws: u64,
    pub win_rate: f64,
    /// The Wilson 95% confidence interval of the win rate.
    pub interval: [f64; 2],
    pub rating: f64,
    pub deviation: f64,
    pub mean_turns: f64,
    pub deaths: BTreeMap<Cause, u64>,
    pub moves: u64,
    pub median_ms: u32,
    pub p99_ms: u32,
    pub max_ms: u32,
    pub timeouts: u64,
    pub errors: u64,
}

impl Standings {
    pub fn new(names: Vec<String>) -> Self {
        Self { tallies: names.iter().map(|_| Tally::default()).collect(), names, games: 0 }
    }

    /// Counts a game that lasted `turns`, with a result for each player.
    pub fn add(&mut self, turns: u32, results: &[PlayerResult]) {
        self.games += 1;
        let ranks = ranks(results);
        let firsts = ranks.iter().filter(|&&rank| rank == 0).count();
        for ((tally, result), &rank) in self.tallies.iter_mut().zip(results).zip(&ranks) {
            let is_first = rank == 0 && results.len() > 1;
            tally.wins += u64::from(is_first && firsts == 1);
            tally.draws += u64::from(is_first && firsts > 1);
            tally.turns += u64::from(result.death.map_or(turns, |death| turns.min(death.turn)));
            if let Some(death) = result.death {
                *tally.deaths.entry(death.cause).or_default() += 1;
            }
            tally.replies.add(&result.replies);
        }
        self.update_ratings(&ranks);
    }

    /// The rating system is made for teams, so each player is a team of one.
    fn update_ratings(&mut self, ranks: &[usize]) {
        let ratings: Vec<_> = self.tallies.iter().map(|tally| [tally.rating]).collect();
        let teams: Vec<_> = ratings
            .iter()
            .zip(ranks)
            .map(|(team, &rank)| (&team[..], MultiTeamOutcome::new(rank)))
            .collect();
        let new_ratings = weng_lin_multi_team(&teams, &WengLinConfig::new());
        for (tally, team) in self.tallies.iter_mut().zip(new_ratings) {
            tally.rating = team[0];
        }
    }

    pub fn table(&self) -> Table {
        let games = self.games.max(1) as f64;
        let row = |(name, tally): (&String, &Tally)| Row {
            name: name.clone(),
            wins: tally.wins,
            draws: tally.draws,
            win_rate: tally.wins as f64 / games,
            interval: wilson_interval(tally.wins, self.games),
            rating: tally.rating.rating,
            deviation: tally.rating.uncertainty,
            mean_turns: tally.turns as f64 / games,
            deaths: tally.deaths.clone(),
            moves: tally.replies.count(),
            median_ms: tally.replies.percentile(50),
            p99_ms: tally.replies.percentile(99),
            max_ms: tally.replies.percentile(100),
            timeouts: tally.replies.timeouts,
            errors: tally.replies.errors,
        };
        let mut players: Vec<Row> = self.names.iter().zip(&self.tallies).map(row).collect();
        players.sort_by_key(|row| std::cmp::Reverse(row.wins));
        let mut too_close = Vec::new();
        for pair in players.windows(2) {
            if !is_clearly_ahead(&pair[0], &pair[1]) {
                too_close.push([pair[0].name.clone(), pair[1].name.clone()]);
            }
        }
        Table { games: self.games, players, too_close }
    }
}

/// Each player's rank, which is the number of players who outlived it.
fn ranks(results: &[PlayerResult]) -> Vec<usize> {
    let death_turn = |result: &PlayerResult| result.death.map_or(u32::MAX, |death| death.turn);
    let rank = |result: &PlayerResult| {
        results.iter().filter(|&other| death_turn(other) > death_turn(result)).count()
    };
    results.iter().map(rank).collect()
}

/// Whether the leader's share of the games that either of them won is clearly over a half.
fn is_clearly_ahead(leader: &Row, other: &Row) -> bool {
    let [lowest_share, _] = wilson_interval(leader.wins, leader.wins + other.wins);
    lowest_share > 0.5
}

fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    let wins = wins as f64;
    let games = games as f64;
    let spread = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(first_wins: u32, second_wins: u32, draws: u32) -> Table {
        let mut standings = Standings::new(vec!["a".into(), "b".into()]);
        let mut replies = Replies::default();
        for time in 1..=100 {
            replies.note(time);
        }
        let death = Some(Death { turn: 9, cause: Cause::Head, is_guess: false });
        for (count, deaths) in
            [(second_wins, [death, None]), (draws, [death; 2]), (first_wins, [None, death])]
        {
            let results = deaths.map(|death| PlayerResult { death, replies: replies.clone() });
            for _ in 0..count {
                standings.add(9, &results);
            }
        }
        standings.table()
    }

    #[test]
    fn a_row_has_its_counts_its_interval_and_its_times() {
        let Table { players, games, .. } = table(60, 30, 10);
        let (best, other) = (&players[0], &players[1]);
        assert_eq!((games, best.wins, best.draws, best.deaths[&Cause::Head]), (100, 60, 10, 40));
        assert_eq!(best.interval.map(|bound| (bound * 1e3).round()), [502.0, 691.0]);
        assert_eq!((best.moves, best.median_ms, best.p99_ms, best.max_ms), (10_000, 50, 99, 100));
        assert!(best.rating > 25.0 && other.rating < 25.0);
    }

    #[test]
    fn a_small_difference_is_not_told() {
        assert_eq!(table(41, 59, 0).too_close, [["b", "a"]]);
        assert!(table(61, 39, 0).too_close.is_empty());
        assert_eq!(table(0, 0, 0).too_close.len(), 1);
    }
}
