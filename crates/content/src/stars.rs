//! Stars: what a win on a built-in level or a puzzle is worth.

use tanchishe_engine::{Mode, Outcome, Setup};
use tanchishe_formats::progress::{Ledger, MOST_STARS};
use tanchishe_formats::replay::Replay;

use crate::campaign::{CAMPAIGN, CampaignLevel, LEVELS_A_WORLD, WORLDS};
use crate::puzzles::{PUZZLES, Puzzle};

pub const MOST: u8 = MOST_STARS;

/// How a built-in level or a puzzle gives its stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StarRules {
    /// What its stars are kept under.
    pub id: String,
    /// `None` under other rules than those that the par was set for.
    pub par: Option<u64>,
    /// The name of the built-in level, as a replay has it in every language.
    level_name: &'static str,
}

impl StarRules {
    /// The level or puzzle whose stars this game can earn. A player's copy of one earns none.
    pub fn of_replay(replay: &Replay) -> Option<Self> {
        Self::of(&replay.setup).filter(|star_rules| star_rules.is_played_in(replay))
    }

    /// The built-in level or puzzle that has this setup. A copy of it has the same setup.
    pub fn of(setup: &Setup) -> Option<Self> {
        let rules = setup.rules();
        if rules.goal.is_none() || setup.starts().len() > 1 {
            return None;
        }
        if let Some(puzzle) = Puzzle::of(setup) {
            let level_name = &puzzle.level.name;
            return Some(Self { id: puzzle.id(), par: Some(puzzle.par), level_name });
        }
        let entry = CAMPAIGN.iter().find(|CampaignLevel { level, .. }| {
            (setup.board(), rules.goal, rules.twists) == (&level.board, level.goal, level.twists)
        })?;
        // A par counts ticks, so it holds at any speed.
        let mut at_own_speed = rules.clone();
        at_own_speed.fixed_tick = None;
        let own = entry.level.apply(Mode::Classic.builder(), false).build().ok()?;
        let is_as_designed = (own.rules(), own.starts()) == (&at_own_speed, setup.starts());
        let par = is_as_designed.then_some(entry.par);
        Some(Self { id: entry.id.into(), par, level_name: &entry.level.name })
    }

    /// The name tells a copy apart, because `level_file::parse` lets no copy keep a built-in name.
    fn is_played_in(&self, replay: &Replay) -> bool {
        replay.level_name.as_deref() == Some(self.level_name)
    }

    /// The most ticks in which a win gets this many stars, two or three.
    pub fn limit(&self, stars: u8) -> Option<u64> {
        self.par.map(|par| if stars == MOST { par } else { par * 3 / 2 })
    }

    pub fn stars(&self, replay: &Replay) -> u8 {
        let is_won = replay.is_ranked() && replay.standing().outcome == Outcome::Won;
        if !is_won || !self.is_played_in(replay) {
            return 0;
        }
        let is_met = |&stars: &u8| self.limit(stars).is_some_and(|limit| replay.ticks <= limit);
        (2..=MOST).rev().find(is_met).unwrap_or(1)
    }
}

/// The player's stars for each level of the campaign, in order.
pub fn of_levels(ledger: &Ledger) -> impl Iterator<Item = u8> {
    CAMPAIGN.iter().map(|entry| ledger.stars_of(entry.id))
}

/// The player's stars for each puzzle, in order.
pub fn of_puzzles(ledger: &Ledger) -> impl Iterator<Item = u8> {
    PUZZLES.iter().map(|puzzle| ledger.stars_of(&puzzle.id()))
}

pub fn campaign_total(ledger: &Ledger) -> u32 {
    of_levels(ledger).map(u32::from).sum()
}

/// How many more stars open the world of this level. A world with a cleared level is open.
pub fn missing_for(ledger: &Ledger, level: usize) -> u32 {
    let world = level / LEVELS_A_WORLD;
    let mut stars_in_world = of_levels(ledger).skip(world * LEVELS_A_WORLD).take(LEVELS_A_WORLD);
    if stars_in_world.any(|count| count > 0) {
        return 0;
    }
    let (_, needed) = WORLDS[world];
    needed.saturating_sub(campaign_total(ledger))
}
