//! A step must cost about the same however long the snake is.

use std::time::Duration;

use tanchishe_text::msg;

use crate::failure::Failure;
use crate::model::Start;
use crate::pupil::{Pupil, Stop, new_game, put_food};

const SHORT: i64 = 10;
const LONG: i64 = 60_000;
/// The quickest run counts, so a busy machine changes nothing.
const RUNS: u32 = 40;
const STEPS_A_RUN: u32 = 25;
const ATTEMPTS: usize = 3;
/// A long snake may cost this many times a short one, and this much more for missing the cache.
const RATIO_ALLOWED: u32 = 3;
const EXTRA_ALLOWED: Duration = Duration::from_nanos(1_000);

pub fn check(pupil: &mut Pupil) -> Result<(), Stop> {
    let mut short = Duration::MAX;
    let mut long = Duration::MAX;
    for _ in 0..ATTEMPTS {
        short = short.min(time_of_a_step(SHORT, pupil)?);
        long = long.min(time_of_a_step(LONG, pupil)?);
        if long <= RATIO_ALLOWED * short + EXTRA_ALLOWED {
            return Ok(());
        }
    }
    let times = msg!(
        "course-times",
        short = short.as_nanos(),
        few = SHORT,
        long = long.as_nanos(),
        many = LONG
    );
    Err(Failure { story: vec![times], ..Failure::new(msg!("course-slip-slow")) }.into())
}

fn time_of_a_step(length: i64, pupil: &mut Pupil) -> Result<Duration, Stop> {
    let start = Start::new(length + i64::from(RUNS * STEPS_A_RUN) + 1, 1, length);
    let mut lines = vec![format!("{} {}", new_game(start), put_food(None))];
    lines.extend((0..RUNS).map(|_| format!("step {STEPS_A_RUN}")));
    lines.push("free".into());
    let heard = pupil.send(&lines)?;
    if let Some(mut fault) = heard.fault {
        if fault.is_hang() {
            fault.slip = msg!("course-slip-slow");
        }
        return Err(fault.starting(start).into());
    }
    let runs = heard.answers[1..=RUNS as usize].iter();
    Ok(runs.map(|run| run.time / STEPS_A_RUN).min().unwrap_or_default())
}
