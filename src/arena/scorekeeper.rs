//! Counts games in the order of their numbers, whichever ends first. Ratings depend on that order,
//! and a test that took short games first would be biased.

use std::collections::BTreeMap;

use tanchishe_arena::{GameResult, Pairs, Sprt, Standings, Verdict};

pub struct Scorekeeper {
    standings: Standings,
    sprt: Option<Sprt>,
    next_number: u64,
    /// The games that ended before an earlier one, by number.
    waiting: BTreeMap<u64, GameResult>,
}

impl Scorekeeper {
    pub fn new(names: Vec<String>, sprt: Option<Sprt>) -> Self {
        Self { standings: Standings::new(names), sprt, next_number: 0, waiting: BTreeMap::new() }
    }

    pub fn add(&mut self, result: GameResult) {
        self.waiting.insert(result.number, result);
        while !self.is_decided()
            && let Some(result) = self.waiting.remove(&self.next_number)
        {
            self.standings.add(&result);
            self.next_number += 1;
        }
    }

    /// The test, if there is one, with the pairs that it has had.
    pub fn test(&self) -> Option<(Sprt, Pairs)> {
        self.sprt.map(|sprt| (sprt, self.standings.pairs_against(1)))
    }

    pub fn is_decided(&self) -> bool {
        self.test().is_some_and(|(sprt, pairs)| sprt.verdict(pairs) != Verdict::Undecided)
    }

    /// Unless there is a test, it also counts the games that wait for one that was stopped.
    pub fn finish(mut self) -> Standings {
        if self.sprt.is_none() {
            for result in self.waiting.values() {
                self.standings.add(result);
            }
        }
        self.standings
    }
}
