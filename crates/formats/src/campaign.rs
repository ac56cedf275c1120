//! The built-in levels.

use std::sync::{Arc, LazyLock};

use tanchishe_engine::Size;
use tanchishe_text::{Lang, Message, msg};

use crate::level::Level;
use crate::replay::Replay;

/// In the order of play. A level's texts are the messages `campaign-ID` and `campaign-ID-line`.
const FILES: &[(&str, &str)] = &[
    ("meadow", include_str!("../levels/01-meadow.level")),
    ("pillars", include_str!("../levels/02-pillars.level")),
    ("round", include_str!("../levels/03-round.level")),
    ("rooms", include_str!("../levels/04-rooms.level")),
    ("portals", include_str!("../levels/05-portals.level")),
    ("cross", include_str!("../levels/06-cross.level")),
    ("comb", include_str!("../levels/07-comb.level")),
    ("keep", include_str!("../levels/08-keep.level")),
    ("islands", include_str!("../levels/09-islands.level")),
    ("reef", include_str!("../levels/10-reef.level")),
    ("spiral", include_str!("../levels/11-spiral.level")),
    ("city", include_str!("../levels/12-city.level")),
];

pub struct CampaignLevel {
    pub id: &'static str,
    pub level: Arc<Level>,
}

pub static CAMPAIGN: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
    let entry = |&(id, text): &(&'static str, &str)| CampaignLevel {
        id,
        level: Arc::new(Level::parse(text.as_bytes(), id).expect("a valid level")),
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

    /// Progress is not stored: a level is cleared if a kept game that a person won says so.
    pub fn is_cleared(&self, wins: &[Arc<Replay>]) -> bool {
        wins.iter().any(|win| {
            let rules = win.setup.rules();
            *win.setup.board() == self.level.board
                && (rules.goal, rules.twists) == (self.level.goal, self.level.twists)
        })
    }
}

/// Where the level of this name and size stands in the campaign, if it does.
pub fn position(name: &str, size: Size) -> Option<usize> {
    CAMPAIGN.iter().position(|entry| entry.level.name == name && entry.level.board.size() == size)
}

/// What to call the level of this name and size: the campaign's have a name in each language.
pub fn label(name: &str, size: Size) -> Message {
    match position(name, size) {
        Some(index) => CAMPAIGN[index].name(),
        None => msg!("verbatim", text = name),
    }
}

/// A level by its number from 1, its id, or its name in any language.
pub fn find(name: &str) -> Option<Arc<Level>> {
    // Commands and links may still have this level's other Chinese name.
    let name = if ["两间房", "兩間房"].contains(&name.trim()) { "rooms" } else { name };
    let answers = |(number, entry): &(usize, &CampaignLevel)| {
        let names = Lang::ALL
            .map(|lang| lang.say(&entry.name()))
            .into_iter()
            .chain([number.to_string(), entry.id.into()]);
        names.into_iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    (1..).zip(CAMPAIGN.iter()).find(answers).map(|(_, entry)| entry.level.clone())
}

#[cfg(test)]
mod tests {
    use tanchishe_bot::{Autopilot, Bot};
    use tanchishe_engine::{Game, Mode, Outcome};

    use super::*;

    #[test]
    fn every_level_fits_a_small_terminal_and_can_be_cleared() {
        for CampaignLevel { id, level } in CAMPAIGN.iter() {
            let size = level.board.size();
            assert!(size.width <= 25 && size.height <= 21 && level.goal >= Some(10), "{id}");
            assert_eq!(level.board.unreachable_from([level.starts[0].0]), [], "{id}");
            let mut game =
                Game::new(level.apply(Mode::Classic.builder(), false).build().unwrap(), 1);
            let mut autopilot = Autopilot::new();
            while !game.is_over() && game.ticks() < 10_000 {
                game.step(&[Some(autopilot.decide(game.view(), 0))]);
            }
            assert_eq!(game.snakes()[0].outcome(), Outcome::Won, "{id}");
        }
    }
}
