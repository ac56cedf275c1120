//! Checks beyond what the problem asks. They fail nobody, but an interviewer might raise them.

use std::time::{Duration, Instant};

use tanchishe_engine::{Cell, Size};
use tanchishe_formats::case::Case;
use tanchishe_text::{Message, msg};

use super::cases::MOST_SIDE;
use super::driver::Driver;
use super::trial::{Solution, Stride};
use crate::Fault;
use crate::cases::{self, written};

/// No constructor needs this long for a few fields, and none clears the largest board in less.
const SLOW_START: Duration = Duration::from_micros(300);

/// A start is slow if it takes `SLOW_START` more than this many starts on a tiny board.
const SLOW_START_FACTOR: u32 = 10;

/// A busy machine only ever adds time, so one quick start in this many tries clears a class.
const START_TRIES: usize = 4;

/// Whether the constructor does work for every cell. A fault on a large board counts as yes.
pub fn fills_the_board(solution: &mut Solution) -> Result<bool, Message> {
    let timeout = solution.timeout;
    let filled = solution.drive(|driver| {
        let mut tiny_start = || time_to_start(driver, 2, timeout);
        let usual = tiny_start()?.min(tiny_start()?).min(tiny_start()?);
        let limit = SLOW_START + SLOW_START_FACTOR * usual;
        // The smaller board comes first, since a set of every cell of the largest takes gigabytes.
        for side in [1_000, MOST_SIDE] {
            if !starts_within(limit, driver, side, timeout)? {
                return Ok(true);
            }
        }
        Ok(false)
    })?;
    Ok(filled.unwrap_or(true))
}

fn starts_within(
    limit: Duration,
    driver: &mut Driver,
    side: u16,
    timeout: Duration,
) -> Result<bool, Fault> {
    for _ in 0..START_TRIES {
        if time_to_start(driver, side, timeout)? < limit {
            return Ok(true);
        }
    }
    Ok(false)
}

/// How long the constructor takes for a square board.
fn time_to_start(driver: &mut Driver, side: u16, timeout: Duration) -> Result<Duration, Fault> {
    let case = Case { size: Size::new(side, side), food: vec![Cell::new(1, 0)], moves: Vec::new() };
    Ok(driver.new_game(&case, Instant::now() + timeout)?.time)
}

pub fn beyond_the_limits(solution: &mut Solution) -> Result<Vec<Message>, Message> {
    let mut advice = Vec::new();
    if solution.try_case(&written(&(3, 2, &[], "RDRR")), Stride::Whole)?.is_some() {
        advice.push(msg!("advice-no-food"));
    }
    if !plays_two_games_at_once(solution)? {
        advice.push(msg!("advice-two-games"));
    }
    Ok(advice)
}

/// The sites play one game after another, so state that each constructor resets passes there.
fn plays_two_games_at_once(solution: &mut Solution) -> Result<bool, Message> {
    let games =
        [written(&(3, 2, &[(1, 2), (0, 1)], "RDRULU")), written(&(1, 6, &[(1, 0)], "DDDDDD"))];
    let timeout = solution.timeout;
    let played = solution.drive(|driver| {
        let deadline = Instant::now() + timeout;
        for game in &games {
            driver.new_game(game, deadline)?;
        }
        for game in &games {
            driver.swap_games(deadline)?;
            if Some(driver.play(&game.moves, deadline)?.scores) != cases::answer(game) {
                return Err(Fault::Wrong);
            }
        }
        Ok(())
    })?;
    Ok(played.is_ok())
}
