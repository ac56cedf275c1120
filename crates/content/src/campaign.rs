//! The built-in levels, in six worlds.

use std::sync::{Arc, LazyLock};

use tanchishe_engine::Size;
use tanchishe_formats::level::Level;
use tanchishe_text::{Lang, Message, msg};

use crate::puzzles::Puzzle;

/// In the order of play: an id, a par in ticks, and the file. A level's texts are the messages
/// `campaign-ID` and `campaign-ID-line`.
const FILES: &[(&str, u64, &str)] = &[
    ("meadow", 125, include_str!("../levels/01-meadow.level")),
    ("pillars", 185, include_str!("../levels/02-pillars.level")),
    ("round", 145, include_str!("../levels/03-round.level")),
    ("rooms", 205, include_str!("../levels/04-rooms.level")),
    ("portals", 160, include_str!("../levels/05-portals.level")),
    ("cross", 310, include_str!("../levels/06-cross.level")),
    ("comb", 595, include_str!("../levels/07-comb.level")),
    ("keep", 420, include_str!("../levels/08-keep.level")),
    ("islands", 230, include_str!("../levels/09-islands.level")),
    ("reef", 300, include_str!("../levels/10-reef.level")),
    ("spiral", 810, include_str!("../levels/11-spiral.level")),
    ("city", 455, include_str!("../levels/12-city.level")),
    ("windfall", 155, include_str!("../levels/13-windfall.level")),
    ("flutter", 165, include_str!("../levels/14-flutter.level")),
    ("toadstools", 155, include_str!("../levels/15-toadstools.level")),
    ("harvest", 155, include_str!("../levels/16-harvest.level")),
    ("hedges", 215, include_str!("../levels/17-hedges.level")),
    ("gale", 485, include_str!("../levels/18-gale.level")),
    ("gatehouse", 195, include_str!("../levels/19-gatehouse.level")),
    ("mason", 195, include_str!("../levels/20-mason.level")),
    ("cellar", 105, include_str!("../levels/21-cellar.level")),
    ("dungeon", 275, include_str!("../levels/22-dungeon.level")),
    ("storeroom", 170, include_str!("../levels/23-storeroom.level")),
    ("siege", 410, include_str!("../levels/24-siege.level")),
    ("stepping", 105, include_str!("../levels/25-stepping.level")),
    ("about-turn", 125, include_str!("../levels/26-about-turn.level")),
    ("twins", 80, include_str!("../levels/27-twins.level")),
    ("night", 145, include_str!("../levels/28-night.level")),
    ("fireflies", 255, include_str!("../levels/29-fireflies.level")),
    ("prism", 120, include_str!("../levels/30-prism.level")),
    ("minefield", 140, include_str!("../levels/31-minefield.level")),
    ("quarry", 200, include_str!("../levels/32-quarry.level")),
    ("lava", 80, include_str!("../levels/33-lava.level")),
    ("crater", 240, include_str!("../levels/34-crater.level")),
    ("rockfall", 260, include_str!("../levels/35-rockfall.level")),
    ("eruption", 345, include_str!("../levels/36-eruption.level")),
];

pub const LEVELS_A_WORLD: usize = 6;
/// Each world's id, and the stars that open it. Its name is the message `world-ID`.
pub const WORLDS: [(&str, u32); 6] = [
    ("fields", 0),
    ("coast", 5),
    ("orchard", 14),
    ("castle", 22),
    ("mirrors", 32),
    ("volcano", 42),
];
/// The first levels, this many of them, win over a player's level of the same name. Later ones do
/// not, since the player may have used the name before the campaign did.
const RESERVED_NAMES: usize = 12;

pub struct CampaignLevel {
    pub id: &'static str,
    /// The most ticks for three stars.
    pub par: u64,
    pub level: Arc<Level>,
}

pub static CAMPAIGN: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
    let entry = |&(id, par, text): &(&'static str, u64, &str)| CampaignLevel {
        id,
        par,
        level: Arc::new(Level::parse_as_written(text.as_bytes(), id).expect("a valid level")),
    };
    FILES.iter().map(entry).collect()
});

impl CampaignLevel {
    pub fn name(&self) -> Message {
        msg!(format!("campaign-{}", self.id))
    }

    pub fn lesson(&self) -> Message {
        msg!(format!("campaign-{}-line", self.id))
    }
}

/// Where the level of this name and size stands in the campaign, if it does.
pub fn position(name: &str, size: Size) -> Option<usize> {
    CAMPAIGN.iter().position(|entry| entry.level.name == name && entry.level.board.size() == size)
}

/// Whether a game on this level could pass for one on a level of the campaign.
pub(crate) fn has_lookalike_of(level: &Level) -> bool {
    let Some(index) = position(&level.name, level.board.size()) else { return false };
    // An option can join the edges, so they do not tell two levels apart.
    CAMPAIGN[index].level.board.clone().with_wrap(level.board.wraps()) == level.board
}

/// What to call the level of this name and size: the built-in ones have a name in each language.
pub fn label(name: &str, size: Size) -> Message {
    if let Some(index) = position(name, size) {
        return CAMPAIGN[index].name();
    }
    match Puzzle::on_level(name, size) {
        Some(puzzle) => puzzle.label(),
        None => msg!("verbatim", text = name),
    }
}

/// A level by its number from 1, its id, or its name in any language. `own` looks among the
/// player's levels, which keep their names when the campaign grows.
pub fn find(name: &str, own: impl FnOnce() -> Option<Arc<Level>>) -> Option<Arc<Level>> {
    // Commands and links may still have this level's other Chinese name.
    let name = if ["两间房", "兩間房"].contains(&name.trim()) { "rooms" } else { name };
    let Some(index) = (0..CAMPAIGN.len()).find(|&index| is_called(index, name.trim())) else {
        return own();
    };
    let built_in = CAMPAIGN[index].level.clone();
    if index < RESERVED_NAMES {
        return Some(built_in);
    }
    Some(own().unwrap_or(built_in))
}

/// Whether `name` is the number, the id or a translated name of the level at `index`.
fn is_called(index: usize, name: &str) -> bool {
    let entry = &CAMPAIGN[index];
    name == (index + 1).to_string()
        || name.eq_ignore_ascii_case(entry.id)
        || Lang::ALL.iter().any(|lang| name.eq_ignore_ascii_case(&lang.say(&entry.name())))
}
