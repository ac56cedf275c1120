//! What the problem does not ask for, and so fails nobody, but an interviewer might.

use std::time::{Duration, Instant};

use tanchishe_engine::{Cell, Size};
use tanchishe_formats::case::Case;
use tanchishe_text::{Message, msg};

use super::cases::MOST_SIDE;
use super::trial::{Solution, Stride};
use crate::Fault;
use crate::cases::{self, written};

/// No constructor needs this long for a few fields, and none clears the largest board in less.
const SLOW_START: Duration = Duration::from_micros(300);

/// Whether the constructor does work for every cell. The smaller board comes first, to spare the
/// machine: a set of every cell of the largest would take gigabytes.
pub fn fills_the_board(solution: &mut Solution) -> Result<bool, Message> {
    let timeout = solution.timeout;
    let filled = solution.drive(|driver| {
        let mut time_to_start = |side| {
            let case = Case {
                size: Size::new(side, side),
                food: vec![Cell::new(1, 0)],
                moves: Vec::new(),
            };
            driver.new_game(&case, Instant::now() + timeout).map(|answer| answer.time)
        };
        let usual = time_to_start(2)?.min(time_to_start(2)?).min(time_to_start(2)?);
        'sides: for side in [1_000, MOST_SIDE] {
            // A busy machine only ever adds time, so one quick start settles it.
            for _ in 0..4 {
                if time_to_start(side)? < SLOW_START + 10 * usual {
                    continue 'sides;
                }
            }
            return Ok(true);
        }
        Ok(false)
    })?;
    Ok(filled.unwrap_or(true))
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
