//! Which theme a game wears.

use tanchishe_content::worlds;
use tanchishe_engine::{Mode, Size};
use tanchishe_formats::replay::Replay;

use super::Settings;
use crate::ui::coat::Coat;
use crate::ui::theme::{Shape, Theme, ThemeName, World};

/// A level by its name and size, as a replay knows it.
pub type LevelId<'a> = (&'a str, Size);

/// The theme of a game, for a player who has `chosen` one or not.
pub fn theme_of_game(chosen: Option<ThemeName>, game: &Replay) -> &'static Theme {
    let level = game.level_name.as_deref().map(|name| (name, game.setup.board().size()));
    theme_on(chosen, game.mode, level).theme()
}

fn theme_on(chosen: Option<ThemeName>, mode: Mode, level: Option<LevelId>) -> ThemeName {
    let world = |index: usize| ThemeName::World(World::ALL[index]);
    let of_campaign = level.and_then(|(name, size)| worlds::of_campaign_level(name, size));
    match (chosen, ThemeName::of_mode(mode), of_campaign) {
        // A level of the campaign stays in its own world, whichever other is chosen.
        (None | Some(ThemeName::World(_)), None, Some(index)) => world(index),
        (Some(theme), ..) | (None, Some(theme), _) => theme,
        (None, None, None) => {
            world(level.and_then(|(name, size)| worlds::for_variety(name, size)).unwrap_or(0))
        }
    }
}

impl Settings {
    pub(crate) fn theme_of(&self, game: &Replay) -> &'static Theme {
        theme_of_game(self.theme, game)
    }

    pub(crate) fn theme_on(&self, mode: Mode, level: Option<LevelId>) -> &'static Theme {
        theme_on(self.theme, mode, level).theme()
    }

    pub(crate) fn theme_of_menus(&self) -> &'static Theme {
        self.theme_on(Mode::Classic, None)
    }

    /// A theme for eyes that need outlines keeps its own snake.
    pub(crate) fn worn_coat(&self) -> Option<Coat> {
        if self.theme_of_menus().shape == Shape::Marked { None } else { self.coat }
    }
}
