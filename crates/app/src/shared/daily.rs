//! The daily game in words.

use std::time::Duration;

use chrono::NaiveDate;
use tanchishe_content::{daily, describe};
use tanchishe_formats::speed::{Speed, milliseconds};
use tanchishe_formats::twists::TwistChoice;
use tanchishe_text::{Message, msg};

use super::{Context, Screen};

/// The mode and the twists of that day's game.
pub fn rules(day: NaiveDate) -> Message {
    let options = daily::options(day);
    let twists = options.level.and_then(|level| TwistChoice::from(level.twists).label());
    let mode = describe::mode(options.mode);
    match twists {
        Some(twists) => msg!("list", list = mode, next = twists),
        None => mode,
    }
}

pub fn streak(context: &Context) -> Option<String> {
    let days = context.progress.ledger.streak(context.today());
    (days > 0).then(|| context.say(&msg!("daily-streak", days = days)))
}

/// The player's result on that day, to copy. `tick` is the speed, if it was not the day's own.
pub fn result(day: NaiveDate, score: u64, tick: Option<Duration>, context: &Context) -> Screen {
    let mut rules = rules(day);
    if let Some(tick) = tick {
        let speed = match Speed::of_tick(tick, daily::options(day).mode) {
            Speed::Custom(_) => milliseconds(tick),
            named => named.label(),
        };
        rules = msg!("list", list = rules, next = speed);
    }
    let lines = [msg!("daily-title", day = day), rules, msg!("daily-score", score = score)];
    let mut lines = lines.map(|line| context.say(&line)).to_vec();
    if day == context.today() {
        lines.extend(streak(context));
    }
    lines.push(context.link(&format!("daily={day}")));
    Screen::Copy(lines.join("\n"))
}
