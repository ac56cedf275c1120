//! Proving a challenge by playing its run through. A stranger may have made it, so the work is bounded.

use tanchishe_engine::{Event, Food, Setup};
use tanchishe_formats::challenge::Challenge;
use tanchishe_text::{Message, msg};

use crate::Playback;

/// The work that a run may take, counted in cells looked at. Counting, and not timing, makes the
/// sender's machine and the friend's agree.
const MOST_WORK: u64 = 10_000_000;
/// Showing a board costs this much for each of its cells.
const WORK_TO_SHOW_A_CELL: u64 = 4;
/// Without twists, food is placed by counting this many cells at once.
const CELLS_IN_A_WORD: u64 = 64;

/// The challenge in a link, once its moves have given the result that it states.
pub fn open(link: &str) -> Result<Challenge, Message> {
    let challenge = Challenge::parse(link)?;
    prove(&challenge)?;
    Ok(challenge)
}

/// The query of a link to this challenge, if a friend's game would accept it.
pub fn query(challenge: &Challenge) -> Result<String, Message> {
    let query = challenge.query()?;
    prove(challenge)?;
    Ok(query)
}

fn prove(challenge: &Challenge) -> Result<(), Message> {
    let costs = Costs::of(&challenge.run.setup);
    let mut work = costs.start;
    if work > MOST_WORK {
        return Err(msg!("challenge-too-costly"));
    }
    let mut playback = Playback::new(challenge.run.clone());
    while let Some(events) = playback.step() {
        let places_something = |event: &&Event| {
            matches!(event, Event::Ate { .. } | Event::Twisted { is_slight: false, .. })
        };
        work += costs.tick + costs.placing * events.iter().filter(places_something).count() as u64;
        if work > MOST_WORK {
            return Err(msg!("challenge-too-costly"));
        }
    }
    playback.verify()
}

struct Costs {
    start: u64,
    tick: u64,
    /// Of finding a cell for a food or for a twist's thing.
    placing: u64,
}

impl Costs {
    fn of(setup: &Setup) -> Self {
        let cells = setup.board().size().area() as u64;
        let rules = setup.rules();
        let foods = if let Food::Random(count) = rules.food { u64::from(count) } else { 1 };
        let twists = rules.twists.iter().count() as u64;
        // A twist may search the whole board for a place, and may move each of its things at each tick.
        let placing = cells / CELLS_IN_A_WORD + foods + twists * cells;
        Self {
            start: WORK_TO_SHOW_A_CELL * cells + foods * placing,
            tick: 1 + twists * foods * foods.max(16),
            placing,
        }
    }
}
