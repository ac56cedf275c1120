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
    /// No connection, another status, too large, or no move.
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
        (self.timeouts, self.errors) = (self.timeouts + other.timeouts, self.errors + other.errors);
    }

    fn count(&self) -> u64 {
        self.by_time.values().sum()
    }

    fn percentile(&self, percent: u64) -> u32 {
        let (wanted, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        let reached = self.by_time.iter().find(|&(_, count)| {
            seen += count;
            seen >= wanted
        });
        reached.map_or(0, |(&time, _)| time)
    }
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
    /// Neighbours in the table whose wins differ by no more than chance gives one time in twenty.
    pub too_close: Vec<[String; 2]>,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub wins: u64,
    pub draws: u64,
    pub win_rate: f64,
    /// Wilson's, at 95%.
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

    /// A game of so many turns, with each player's death and replies.
    pub fn add(&mut self, turns: u32, players: &[(Option<Death>, Replies)]) {
        self.games += 1;
        let lasted: Vec<u32> =
            players.iter().map(|(death, _)| death.map_or(u32::MAX, |it| it.turn)).collect();
        let rank = |player: usize| lasted.iter().filter(|&&other| other > lasted[player]).count();
        let firsts = (0..players.len()).filter(|&player| rank(player) == 0).count();
        for (player, (tally, (death, replies))) in self.tallies.iter_mut().zip(players).enumerate()
        {
            let is_first = rank(player) == 0 && players.len() > 1;
            tally.wins += u64::from(is_first && firsts == 1);
            tally.draws += u64::from(is_first && firsts > 1);
            tally.turns += u64::from(turns.min(lasted[player]));
            death.iter().for_each(|death| *tally.deaths.entry(death.cause).or_default() += 1);
            tally.replies.add(replies);
        }

        let ratings: Vec<_> = self.tallies.iter().map(|tally| [tally.rating]).collect();
        let teams: Vec<_> = (0..)
            .zip(&ratings)
            .map(|(player, team)| (&team[..], MultiTeamOutcome::new(rank(player))))
            .collect();
        for (tally, team) in
            self.tallies.iter_mut().zip(weng_lin_multi_team(&teams, &WengLinConfig::new()))
        {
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
            interval: wilson(tally.wins, self.games),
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
        // Of the games that either won, is the better one's share clearly over a half?
        let is_close = |pair: &&[Row]| wilson(pair[0].wins, pair[0].wins + pair[1].wins)[0] <= 0.5;
        let too_close = players
            .windows(2)
            .filter(is_close)
            .map(|it| [0, 1].map(|at| it[at].name.clone()))
            .collect();
        Table { games: self.games, players, too_close }
    }
}

fn wilson(wins: u64, games: u64) -> [f64; 2] {
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(first_wins: u32, second_wins: u32, draws: u32) -> Table {
        let mut standings = Standings::new(vec!["a".into(), "b".into()]);
        let mut replies = Replies::default();
        (1..=100).for_each(|time| replies.note(time));
        let death = Some(Death { turn: 9, cause: Cause::Head, is_guess: false });
        for (count, deaths) in
            [(second_wins, [death, None]), (draws, [death; 2]), (first_wins, [None, death])]
        {
            (0..count).for_each(|_| standings.add(9, &deaths.map(|it| (it, replies.clone()))));
        }
        standings.table()
    }

    #[test]
    fn a_row_has_its_counts_its_interval_and_its_times() {
        let Table { players, games, .. } = table(60, 30, 10);
        let (best, other) = (&players[0], &players[1]);
        assert_eq!((games, best.wins, best.draws, best.deaths[&Cause::Head]), (100, 60, 10, 40));
        assert_eq!(best.interval.map(|it| (it * 1e3).round()), [502.0, 691.0]);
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
