//! The daily game in words.

use chrono::NaiveDate;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_formats::{daily, describe};
use tanchishe_text::{Message, msg};

use super::{Context, Screen};

/// Its mode and its twists.
pub fn rules(day: NaiveDate) -> Message {
    let options = daily::options(day);
    let twists = options.level.and_then(|level| TwistChoice::from(level.twists).label());
    let join = |list, next| msg!("list", list = list, next = next);
    twists.into_iter().fold(describe::mode(options.mode), join)
}

pub fn streak(context: &Context) -> Option<String> {
    let days = context.progress.ledger.streak(context.today());
    (days > 0).then(|| context.say(&msg!("daily-streak", days = days)))
}

/// The player's result on that day, to copy.
pub fn result(day: NaiveDate, score: u64, context: &Context) -> Screen {
    let lines = [msg!("daily-title", day = day), rules(day), msg!("daily-score", score = score)];
    let mut lines = lines.map(|line| context.say(&line)).to_vec();
    lines.extend(streak(context).filter(|_| day == context.today()));
    lines.push(context.link(&format!("daily={day}")));
    Screen::Copy(lines.join("\n"))
}
