//! How a game's board or rules differ from its mode's own, for its title and its link.

use std::time::Duration;

use tanchishe_engine::{Size, Twists};
use tanchishe_formats::options::{GameOption, Kind, WRAP};
use tanchishe_formats::template::Template;

use crate::templates;

pub enum Difference {
    Level,
    Size(Size),
    Tick(Duration),
    Twists(Twists),
    On,
    Count(u32),
}

impl Difference {
    /// Returns `None` if the game is as its mode would have it, as far as this option goes.
    pub fn of(option: &GameOption, game: &Template) -> Option<Self> {
        let rules = game.setup.rules();
        let is_on_level = game.level_name.is_some();
        match option.kind {
            Kind::Level if is_on_level => Some(Self::Level),
            Kind::Size if !is_on_level && !game.is_on_own_board() => {
                Some(Self::Size(game.setup.board().size()))
            }
            Kind::Speed => rules.fixed_tick.map(Self::Tick),
            Kind::Twists if !rules.twists.is_empty() => Some(Self::Twists(rules.twists)),
            // Nobody asked for the edges that a level of the campaign joins by itself.
            Kind::Switch { .. } if option.name == WRAP.name && !templates::adds_wrap(game) => None,
            Kind::Switch { read, .. } if read(&game.setup) => Some(Self::On),
            Kind::Count { read, .. } if read(rules) != read(&game.mode.rules()) => {
                Some(Self::Count(read(rules)))
            }
            _ => None,
        }
    }
}
