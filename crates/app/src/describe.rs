//! Words for a kept game, the same in the menus and on the command line.

use chrono::FixedOffset;
use tanchishe_engine::{Mode, Pace};
use tanchishe_formats::replay::Replay;
use tanchishe_text::{Lang, msg};

use crate::speed::milliseconds;
use crate::{Recipe, Speed, campaign};

pub(crate) fn mode_name(lang: Lang, mode: Mode) -> String {
    lang.text(&format!("mode-{}", mode.name()))
}

/// The mode, and each way in which the game's rules differ from it.
pub fn rules(lang: Lang, replay: &Replay) -> String {
    let (recipe, plain) = (Recipe::of(replay), Recipe::new(replay.mode));
    let speed = |tick| match replay.setup.rules().pace {
        Pace::Steady(_) => Speed::of_tick(tick, recipe.mode).label(),
        _ => milliseconds(tick),
    };
    let parts = [
        recipe
            .level
            .as_ref()
            .map(|level| msg!("verbatim", text = campaign::level_name(lang, level))),
        recipe.size.map(|size| msg!("verbatim", text = size)),
        recipe.tick.map(speed),
        recipe.wrap.then(|| msg!("rules-wrap")),
        (recipe.foods != plain.foods).then(|| msg!("rules-foods", count = recipe.foods)),
        (recipe.growth != plain.growth).then(|| msg!("rules-growth", count = recipe.growth)),
        (replay.seats.len() > 1).then(|| msg!("rules-snakes", count = replay.seats.len())),
        (!replay.is_ranked()).then(|| msg!("rules-unranked")),
    ];
    let parts = parts.into_iter().flatten().map(|part| lang.say(&part));
    [mode_name(lang, recipe.mode)]
        .into_iter()
        .chain(parts)
        .collect::<Vec<_>>()
        .join(&lang.text("list-comma"))
}

pub fn headings(lang: Lang) -> Vec<String> {
    ["rank", "score", "length", "time", "outcome", "date"]
        .map(|name| lang.text(&format!("column-{name}")))
        .into()
}

/// One line of a score table. `index` counts from 0.
pub fn row(lang: Lang, index: usize, replay: &Replay, zone: FixedOffset) -> Vec<String> {
    let (standing, seconds) = (replay.standing(), replay.played.as_secs());
    vec![
        if replay.is_ranked() { (index + 1).to_string() } else { "-".into() },
        standing.score.to_string(),
        standing.length.to_string(),
        format!("{}:{:02}", seconds / 60, seconds % 60),
        lang.text(&format!("outcome-{}", standing.outcome.name())),
        replay.date.with_timezone(&zone).format("%Y-%m-%d %H:%M").to_string(),
    ]
}
