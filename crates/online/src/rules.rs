//! The game that a room plays. On the wire it is the query of a link.

mod starts;

use std::sync::Arc;

use tanchishe_content::game_link;
use tanchishe_engine::Food;
use tanchishe_engine::limits::SNAKES;
use tanchishe_formats::level::Level;
use tanchishe_formats::link;
use tanchishe_formats::options::{Lineup, Options};
use tanchishe_formats::replay::Player;
use tanchishe_formats::template::Template;
use tanchishe_text::{Message, msg};

use crate::Lane;
use crate::limits::{BOARD_SIDE, SHORTEST_TICK};

/// Up to this many searched cells, a tick is as cheap as sending it to a few players.
const CHEAP_SEARCH: usize = 5_000;
/// Up to this many, laying all the food takes a few milliseconds.
const SHORT_SEARCH: usize = 100_000;

/// Options that give a game for two or more, within a room's limits.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomRules {
    options: Options,
    query: String,
    /// That of the options, with a start for every seat.
    level: Option<Arc<Level>>,
    /// The most snakes that the board has room for.
    capacity: usize,
    /// A twist may search the whole board for each food that it lays, and lay them all in one tick.
    searched_cells: usize,
}

impl RoomRules {
    pub fn new(options: &Options) -> Result<Self, Message> {
        Self::parse(&game_link::of_options(options)?)
    }

    pub fn parse(query: &str) -> Result<Self, Message> {
        // Through our own spelling, so that it holds just what everyone else will read.
        let query = game_link::of_options(&game_link::options(&link::split(query)?)?)?;
        let options = game_link::options(&link::split(&query)?)?;
        let size = options.level.as_ref().map(|level| level.board.size()).or(options.size);
        // Before the board is built, which is what a large one makes slow.
        if size.is_some_and(|size| size.width.max(size.height) > BOARD_SIDE) {
            return Err(msg!("room-board-too-big", side = BOARD_SIDE));
        } else if options.tick.is_some_and(|tick| tick < SHORTEST_TICK) {
            return Err(msg!("room-too-fast", ms = SHORTEST_TICK.as_millis()));
        }
        let level = options.level.as_deref().map(starts::completed).map(Arc::new);
        let mut rules = Self { query, level, options, capacity: SNAKES, searched_cells: 0 };
        let template = loop {
            match rules.template(&vec![Player::Person; rules.capacity]) {
                Ok(template) => break template,
                Err(problem) if rules.capacity == 2 => return Err(problem),
                Err(_) => rules.capacity -= 1,
            }
        };
        let setup = &template.setup;
        if let Food::Random(foods) = setup.rules().food
            && (template.blender || !setup.rules().twists.is_empty())
        {
            rules.searched_cells = setup.board().size().area() * foods as usize;
        }
        Ok(rules)
    }

    /// Whether even a tick with no rival in it is a job.
    pub(crate) fn has_dear_ticks(&self) -> bool {
        self.searched_cells > CHEAP_SEARCH
    }

    /// That of the jobs of a match under these rules.
    pub(crate) fn lane(&self) -> Lane {
        if self.searched_cells > SHORT_SEARCH { Lane::Long } else { Lane::Short }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Who plays when so many people are in. Rivals take the seats of people who were expected, and
    /// give theirs up to people who were not.
    pub fn players(&self, people: usize) -> Vec<Player> {
        let Lineup { people: expected, rivals, strength } = self.options.lineup;
        let snakes = (people.max(expected) + rivals).clamp(2, self.capacity);
        (0..snakes).map(|seat| if seat < people { Player::Person } else { strength }).collect()
    }

    pub fn template(&self, players: &[Player]) -> Result<Template, Message> {
        let lineup = Lineup { people: players.len(), rivals: 0, ..self.options.lineup };
        let template =
            Options { lineup, level: self.level.clone(), autopilot: false, ..self.options.clone() }
                .template()?;
        Ok(Template { players: players.to_vec(), ..template })
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;

    fn seats(query: &str, people: usize) -> String {
        let players = RoomRules::parse(query).unwrap().players(people);
        players.iter().map(|player| &player.name()[..1]).collect()
    }

    #[test]
    fn rivals_sit_in_the_empty_seats() {
        assert_eq!(seats("", 1), "pm");
        assert_eq!(seats("", 3), "ppp");
        assert_eq!(seats("players=4&strength=easy", 2), "ppee");
        assert_eq!(seats("bots=2&strength=hard", 3), "ppph");
        assert_eq!(seats("size=2x2", 4), "ppp");
    }

    #[test]
    fn a_game_that_no_room_plays_says_why() {
        for (query, said) in [
            ("size=101x9", "at most 100x100"),
            ("speed=9", "at least 10 ms"),
            ("mode=puzzle", "listed food"),
            ("twist=fest", "feast"),
        ] {
            let problem = Lang::En.say(&RoomRules::parse(query).unwrap_err());
            assert!(problem.contains(said), "{problem}");
        }
    }
}
