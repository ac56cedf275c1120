//! Words for a kept game, the same in the menus and on the command line.

use chrono::FixedOffset;
use tanchishe_engine::{Mode, Pace};
use tanchishe_formats::options::{GameOption, OPTIONS, WRAP};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_formats::template::Template;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_text::{Lang, Message, msg};

use crate::difference::Difference;
use crate::puzzles::Puzzle;
use crate::{daily, templates};

pub fn mode(mode: Mode) -> Message {
    msg!(format!("mode-{}", mode.name()))
}

/// The mode, or that it is a daily game, and each way in which its rules differ from the mode's.
pub fn rules(replay: &Replay, is_daily: bool) -> Message {
    if replay.is_ranked()
        && let Some(puzzle) = Puzzle::of(&replay.setup)
    {
        return puzzle.label();
    }
    let game = templates::of_replay(replay);
    let mut parts: Vec<Message> =
        OPTIONS.iter().filter_map(|option| option_words(option, &game)).collect();
    if replay.seats.len() > 1 {
        parts.push(msg!("rules-snakes", count = replay.seats.len()));
    }
    if !replay.is_ranked() {
        parts.push(msg!("rules-unranked"));
    }
    let name = if is_daily { msg!("menu-daily") } else { mode(game.mode) };
    parts.into_iter().fold(name, |list, next| msg!("list", list = list, next = next))
}

/// What a game's title says about one option, if anything.
fn option_words(option: &GameOption, game: &Template) -> Option<Message> {
    let own_words = msg!(format!("rules-{}", option.name));
    let has_speed_list = matches!(game.setup.rules().pace, Pace::Steady(_));
    match Difference::of(option, game)? {
        Difference::Level => templates::level_label(game),
        Difference::Size(size) => Some(msg!("verbatim", text = size)),
        Difference::Tick(tick) if has_speed_list => Some(Speed::of_tick(tick, game.mode).label()),
        Difference::Tick(tick) => Some(milliseconds(tick)),
        Difference::Twists(set) => TwistChoice::from(set).label(),
        // A level's name stands for its edges too.
        Difference::On if option.name == WRAP.name && game.level_name.is_some() => None,
        Difference::On => Some(own_words),
        Difference::Count(count) => Some(own_words.with("count", count)),
    }
}

/// Which game it is, and how it stands.
pub fn unfinished(replay: &Replay) -> Message {
    let rules = rules(replay, daily::day_of(replay).is_some());
    if replay.seats.len() == 1 {
        return msg!("menu-continue-line", rules = rules, score = replay.standing().score);
    }
    let wins: Vec<String> = replay.seats.iter().map(|seat| seat.wins.to_string()).collect();
    msg!("menu-continue-match", rules = rules, rounds = wins.join(" : "))
}

pub fn headings(lang: Lang) -> Vec<String> {
    ["rank", "score", "length", "time", "outcome", "date"]
        .map(|name| lang.text(&format!("column-{name}")))
        .into()
}

/// One line of a score table. `index` counts from 0.
pub fn row(lang: Lang, index: usize, replay: &Replay, zone: FixedOffset) -> Vec<String> {
    let standing = replay.standing();
    let seconds = replay.played.as_secs();
    vec![
        if replay.is_ranked() { (index + 1).to_string() } else { "-".into() },
        standing.score.to_string(),
        standing.length.to_string(),
        format!("{}:{:02}", seconds / 60, seconds % 60),
        lang.text(&format!("row-{}", standing.outcome.name())),
        replay.date.with_timezone(&zone).format("%Y-%m-%d %H:%M").to_string(),
    ]
}
