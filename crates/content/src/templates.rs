//! What a [`Template`] has to do with the campaign and the daily game.

use std::sync::Arc;

use tanchishe_formats::level::Level;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::template::Template;
use tanchishe_formats::value::explain;
use tanchishe_text::Message;

use crate::campaign::{self, CAMPAIGN, CampaignLevel};
use crate::daily;

/// The template for other games like the one in the replay. The daily game keeps its seed.
pub fn of_replay(replay: &Replay) -> Template {
    let is_daily = daily::day_of(replay).is_some();
    Template {
        mode: replay.mode,
        level_name: replay.level_name.clone(),
        setup: replay.setup.clone(),
        blender: false,
        players: replay.seats.iter().map(|seat| seat.player).collect(),
        autopilot: false,
        seed: is_daily.then_some(replay.seed),
    }
}

/// The name of the game's level as the player reads it, if the game is on a level.
pub fn level_label(game: &Template) -> Option<Message> {
    Some(campaign::label(game.level_name.as_ref()?, game.setup.board().size()))
}

/// The index of the game's level in [`CAMPAIGN`], if it is there.
pub fn campaign_position(game: &Template) -> Option<usize> {
    campaign::position(game.level_name.as_ref()?, game.setup.board().size())
}

pub fn campaign_level(game: &Template) -> Option<&'static CampaignLevel> {
    CAMPAIGN.get(campaign_position(game)?)
}

pub fn next_level(game: &Template) -> Option<&'static CampaignLevel> {
    CAMPAIGN.get(campaign_position(game)? + 1)
}

/// Whether the edges are joined, and not because a level of the campaign says so.
pub(crate) fn adds_wrap(game: &Template) -> bool {
    game.setup.board().wraps()
        && !campaign_level(game).is_some_and(|entry| entry.level.board.wraps())
}

/// The same rules and players on another level, without the twists that a campaign level brought.
pub fn on_level(game: &Template, level: &Level) -> Result<Template, Message> {
    let mut rules = game.setup.rules().clone();
    if let Some(previous) = campaign_level(game) {
        let left_behind = previous.level.twists;
        rules.twists = rules.twists.iter().filter(|&twist| !left_behind.contains(twist)).collect();
    }
    let builder = game.mode.builder().rules(rules).snakes(game.players.len());
    let setup = level.apply(builder, adds_wrap(game)).build().map_err(explain)?;
    Ok(Template { level_name: Some(level.name.clone()), setup: Arc::new(setup), ..game.clone() })
}
