//! The achievements. Each one's texts are the messages `feat-ID` and `feat-ID-line`.

use tanchishe_formats::stars;

use crate::Progress;

pub struct Achievement {
    /// Kept in players' files.
    pub id: &'static str,
    pub needs: u64,
    /// How far the player has come.
    pub count: fn(&Progress) -> u64,
}

const fn feat(id: &'static str, needs: u64, count: fn(&Progress) -> u64) -> Achievement {
    Achievement { id, needs, count }
}

fn with_at_least(least: u8, stars: impl Iterator<Item = u8>) -> u64 {
    stars.filter(|&count| count >= least).count() as u64
}

pub const ACHIEVEMENTS: [Achievement; 20] = [
    feat("snack", 10, |it| it.statistics.most_foods),
    feat("dinner", 40, |it| it.statistics.most_foods),
    feat("banquet", 100, |it| it.statistics.most_foods),
    feat("glutton", 1_000, |it| it.statistics.foods),
    feat("regular", 25, |it| it.statistics.games),
    feat("hour", 60, |it| it.statistics.played.as_secs() / 60),
    feat("full", 1, |it| it.statistics.full_boards),
    feat("tourist", 5, |it| it.statistics.modes.len() as u64),
    feat("curious", 5, |it| it.statistics.twists.iter().count() as u64),
    feat("twisted", 16, |it| it.statistics.twists.iter().count() as u64),
    feat("cocktail", 3, |it| it.statistics.most_twists as u64),
    feat("duellist", 1, |it| it.statistics.hard_rivals_beaten),
    feat("setting-out", 1, |it| with_at_least(1, it.ledger.level_stars())),
    feat("stargazer", 40, |it| it.ledger.campaign_stars().into()),
    feat("journey", 36, |it| with_at_least(1, it.ledger.level_stars())),
    feat("flawless", 36, |it| with_at_least(stars::MOST, it.ledger.level_stars())),
    feat("thinker", 5, |it| with_at_least(1, it.ledger.puzzle_stars())),
    feat("mastermind", 24, |it| with_at_least(stars::MOST, it.ledger.puzzle_stars())),
    feat("habit", 3, |it| it.ledger.longest_streak() as u64),
    feat("week", 7, |it| it.ledger.longest_streak() as u64),
];
