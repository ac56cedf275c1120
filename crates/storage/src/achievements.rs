//! The achievements. Each one's texts are the messages `feat-ID` and `feat-ID-line`.

use tanchishe_content::stars;

use crate::Progress;

pub struct Achievement {
    /// Kept in players' files.
    pub id: &'static str,
    pub needs: u64,
    /// How far the player has come.
    pub count: fn(&Progress) -> u64,
}

const fn achievement(id: &'static str, needs: u64, count: fn(&Progress) -> u64) -> Achievement {
    Achievement { id, needs, count }
}

fn with_at_least(least: u8, stars: impl Iterator<Item = u8>) -> u64 {
    stars.filter(|&count| count >= least).count() as u64
}

pub const ACHIEVEMENTS: [Achievement; 20] = [
    achievement("snack", 10, |progress| progress.statistics.most_foods),
    achievement("dinner", 40, |progress| progress.statistics.most_foods),
    achievement("banquet", 100, |progress| progress.statistics.most_foods),
    achievement("glutton", 1_000, |progress| progress.statistics.foods),
    achievement("regular", 25, |progress| progress.statistics.games),
    achievement("hour", 60, |progress| progress.statistics.played.as_secs() / 60),
    achievement("full", 1, |progress| progress.statistics.full_boards),
    achievement("tourist", 5, |progress| progress.statistics.modes.len() as u64),
    achievement("curious", 5, |progress| progress.statistics.twists.len() as u64),
    achievement("twisted", 16, |progress| progress.statistics.twists.len() as u64),
    achievement("cocktail", 3, |progress| progress.statistics.most_twists as u64),
    achievement("duellist", 1, |progress| progress.statistics.hard_rivals_beaten),
    achievement("setting-out", 1, |progress| with_at_least(1, stars::of_levels(&progress.ledger))),
    achievement("stargazer", 40, |progress| stars::campaign_total(&progress.ledger).into()),
    achievement("journey", 36, |progress| with_at_least(1, stars::of_levels(&progress.ledger))),
    achievement("flawless", 36, |progress| {
        with_at_least(stars::MOST, stars::of_levels(&progress.ledger))
    }),
    achievement("thinker", 5, |progress| with_at_least(1, stars::of_puzzles(&progress.ledger))),
    achievement("mastermind", 24, |progress| {
        with_at_least(stars::MOST, stars::of_puzzles(&progress.ledger))
    }),
    achievement("habit", 3, |progress| progress.ledger.longest_streak() as u64),
    achievement("week", 7, |progress| progress.ledger.longest_streak() as u64),
];
