//! The page that changes a room's game edits the settings, so they hold the room's game meanwhile.

use tanchishe_engine::Mode;
use tanchishe_formats::options::Options;
use tanchishe_formats::speed::Speed;
use tanchishe_formats::twists::TwistChoice;

use crate::settings::Settings;

/// The settings that describe a game for several snakes.
pub(super) struct GameChoice {
    mode: Mode,
    speed: Speed,
    custom: Options,
    twists: TwistChoice,
}

impl GameChoice {
    pub fn of_settings(settings: &Settings) -> Self {
        Self {
            mode: settings.mode,
            speed: settings.speed,
            custom: settings.custom.clone(),
            twists: settings.versus_twists,
        }
    }

    pub fn of_room(game: &Options, settings: &Settings) -> Self {
        // The twists of a game for one are no part of a room's game.
        let Options { mode, tick, lineup, twists, .. } = settings.custom;
        Self {
            mode: game.mode,
            speed: game.tick.map_or(Speed::Normal, |tick| Speed::of_tick(tick, game.mode)),
            custom: Options { mode, tick, lineup, twists, ..game.clone() },
            twists: game.twists,
        }
    }

    pub fn put_into(self, settings: &mut Settings) {
        settings.mode = self.mode;
        settings.speed = self.speed;
        settings.custom = self.custom;
        settings.versus_twists = self.twists;
    }
}
