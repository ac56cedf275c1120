//! What many games add up to. It takes the same memory after any number of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::elo::Z;
use crate::{Cause, Death, Lapse, Pairs};

/// How one player answered `/move`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replies {
    /// How many took each whole number of milliseconds.
    by_time: BTreeMap<u32, u64>,
    pub timeouts: u64,
    /// Replies that failed: no connection, a status other than 200, too large a body, or no move.
    pub errors: u64,
    /// The first of those.
    pub first_error: Option<Lapse>,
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
        if self.first_error.is_none() {
            self.first_error = other.first_error.clone();
        }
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

#[derive(Serialize, Deserialize)]
pub struct GameResult {
    /// It counts from 0. In duels, an even game and the next are a pair.
    pub number: u64,
    pub turns: u32,
    /// In the order of the entrants, whatever their seats were.
    pub players: Vec<PlayerResult>,
}

/// How one player did in one game.
#[derive(Serialize, Deserialize)]
pub struct PlayerResult {
    pub entrant: usize,
    pub death: Option<Death>,
    /// Whether it died on a turn for which it gave no valid reply.
    pub is_unanswered: bool,
    pub replies: Replies,
}

#[derive(Default)]
struct Tally {
    games: u64,
    late_losses: u64,
    unanswered_deaths: u64,
    /// How the first entrant fared in its duels with this one.
    pairs: Pairs,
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
    /// The last duel's number, and the first entrant's half points in it.
    last_duel: Option<(u64, usize)>,
}

#[derive(Serialize)]
pub struct Table {
    pub games: u64,
    /// Most wins first.
    pub players: Vec<Row>,
    /// Neighbours in the table whose difference in wins is not significant at the 5% level.
    pub too_close: Vec<[String; 2]>,
    /// The first entrant against each that it has met alone.
    pub duels: Vec<Duel>,
}

#[derive(Serialize)]
pub struct Duel {
    pub first: String,
    pub second: String,
    pub pairs: Pairs,
    /// How far the first is ahead, and the 95% confidence interval of that.
    pub elo: f64,
    pub interval: [f64; 2],
}

impl Duel {
    pub fn leader_first(&self) -> [String; 2] {
        let names = [self.first.clone(), self.second.clone()];
        if self.elo < 0.0 { [names[1].clone(), names[0].clone()] } else { names }
    }

    pub fn is_clear(&self) -> bool {
        self.interval[0] > 0.0 || self.interval[1] < 0.0
    }
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub win_rate: f64,
    /// The Wilson 95% confidence interval of the win rate.
    pub interval: [f64; 2],
    pub rating: f64,
    pub deviation: f64,
    pub mean_turns: f64,
    pub deaths: BTreeMap<Cause, u64>,
    /// These are not among `deaths`.
    pub unanswered_deaths: u64,
    /// The games that it did not win, and in which it was late.
    pub late_losses: u64,
    pub first_error: Option<Lapse>,
    pub moves: u64,
    pub median_ms: u32,
    pub p99_ms: u32,
    pub max_ms: u32,
    pub timeouts: u64,
    pub errors: u64,
}

impl Standings {
    pub fn new(names: Vec<String>) -> Self {
        Self {
            tallies: names.iter().map(|_| Tally::default()).collect(),
            names,
            games: 0,
            last_duel: None,
        }
    }

    /// Games must come in the order of their numbers.
    pub fn add(&mut self, GameResult { number, turns, players }: &GameResult) {
        self.games += 1;
        let ranks = ranks(players);
        let firsts = ranks.iter().filter(|&&rank| rank == 0).count();
        for (result, &rank) in players.iter().zip(&ranks) {
            let tally = &mut self.tallies[result.entrant];
            let is_first = rank == 0 && players.len() > 1;
            let has_won = is_first && firsts == 1;
            tally.games += 1;
            tally.wins += u64::from(has_won);
            tally.draws += u64::from(is_first && !has_won);
            tally.late_losses += u64::from(!has_won && result.replies.timeouts > 0);
            tally.turns += u64::from(result.death.map_or(*turns, |death| death.turn));
            match result.death {
                Some(_) if result.is_unanswered => tally.unanswered_deaths += 1,
                Some(death) => *tally.deaths.entry(death.cause).or_default() += 1,
                None => {}
            }
            tally.replies.add(&result.replies);
        }
        if let [_, opponent] = &players[..] {
            self.add_duel(*number, opponent.entrant, 1 + ranks[1] - ranks[0]);
        }
        self.update_ratings(players, &ranks);
    }

    fn add_duel(&mut self, number: u64, opponent: usize, half_points: usize) {
        if let Some((earlier, earlier_points)) = self.last_duel.replace((number, half_points))
            && earlier / 2 == number / 2
        {
            self.tallies[opponent].pairs.0[earlier_points + half_points] += 1;
        }
    }

    /// How the first entrant has fared against this one.
    pub fn pairs_against(&self, opponent: usize) -> Pairs {
        self.tallies[opponent].pairs
    }

    /// The rating system is made for teams, so each player is a team of one.
    fn update_ratings(&mut self, players: &[PlayerResult], ranks: &[usize]) {
        let ratings: Vec<_> =
            players.iter().map(|player| [self.tallies[player.entrant].rating]).collect();
        let teams: Vec<_> = ratings
            .iter()
            .zip(ranks)
            .map(|(team, &rank)| (&team[..], MultiTeamOutcome::new(rank)))
            .collect();
        let new_ratings = weng_lin_multi_team(&teams, &WengLinConfig::new());
        for (player, team) in players.iter().zip(new_ratings) {
            self.tallies[player.entrant].rating = team[0];
        }
    }

    fn duels(&self) -> Vec<Duel> {
        let met = self.names.iter().zip(&self.tallies).filter(|(_, tally)| tally.pairs.count() > 0);
        let duel = |(name, &Tally { pairs, .. }): (&String, &Tally)| Duel {
            first: self.names[0].clone(),
            second: name.clone(),
            pairs,
            elo: pairs.elo(),
            interval: pairs.elo_interval(),
        };
        met.map(duel).collect()
    }

    pub fn table(&self) -> Table {
        let row = |(name, tally): (&String, &Tally)| Row {
            name: name.clone(),
            games: tally.games,
            wins: tally.wins,
            draws: tally.draws,
            win_rate: tally.wins as f64 / tally.games.max(1) as f64,
            interval: wilson_interval(tally.wins, tally.games),
            rating: tally.rating.rating,
            deviation: tally.rating.uncertainty,
            mean_turns: tally.turns as f64 / tally.games.max(1) as f64,
            deaths: tally.deaths.clone(),
            unanswered_deaths: tally.unanswered_deaths,
            late_losses: tally.late_losses,
            first_error: tally.replies.first_error.clone(),
            moves: tally.replies.count(),
            median_ms: tally.replies.percentile(50),
            p99_ms: tally.replies.percentile(99),
            max_ms: tally.replies.percentile(100),
            timeouts: tally.replies.timeouts,
            errors: tally.replies.errors,
        };
        let mut players: Vec<Row> = self.names.iter().zip(&self.tallies).map(row).collect();
        players.sort_by_key(|row| std::cmp::Reverse(row.wins));
        let duels = self.duels();
        let too_close = if duels.is_empty() {
            let close = players.windows(2).filter(|pair| !is_clearly_ahead(&pair[0], &pair[1]));
            close.map(|pair| [pair[0].name.clone(), pair[1].name.clone()]).collect()
        } else {
            let close = duels.iter().filter(|duel| !duel.is_clear());
            close.map(Duel::leader_first).collect()
        };
        Table { games: self.games, players, too_close, duels }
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
            for _ in 0..count {
                let result = |entrant: usize| PlayerResult {
                    entrant,
                    death: deaths[entrant],
                    is_unanswered: false,
                    replies: replies.clone(),
                };
                standings.add(&GameResult {
                    number: standings.games,
                    turns: 9,
                    players: [0, 1].map(result).into(),
                });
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
        let clear = table(66, 33, 1);
        assert!(clear.too_close.is_empty() && clear.duels[0].elo > 100.0);
        assert_eq!(clear.duels[0].pairs, Pairs([16, 1, 0, 0, 33]));
        assert_eq!(table(0, 0, 0).too_close.len(), 1);
    }
}
