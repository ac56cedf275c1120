//! Whether the cost of a move grows with the snake.
//!
//! The driver times short runs of moves, and the quickest run counts. A run is far shorter than the
//! scheduler's time slice, so even on a busy machine some run is not interrupted.

use std::time::{Duration, Instant};

use tanchishe_engine::{Direction, Size};
use tanchishe_text::{Message, msg};

use super::driver::Driver;
use super::trial::Solution;
use crate::{Fault, cases};

const SHORT_LENGTH: usize = 10;
const LENGTHS: [usize; 3] = [1_000, 20_000, 100_000];
const BOARD: Size = Size::new(400, 302);
const RUNS: usize = 16;
const MOVES_IN_A_RUN: usize = 50;

/// The snake is grown this many meals at a time, and each batch has the timeout of a whole case.
const MEALS_AT_ONCE: usize = 1_000;

// These three are ratios of a long snake's cost to the short snake's. A ratio between the first two
// is measured again at a greater length, where linear growth shows far more than a tree's or a
// cache's does.
const PLAINLY_STEADY: u32 = 2;
const PLAINLY_GROWING: u32 = 15;
/// The ratio that decides at the last length.
const GROWING: u32 = 6;

struct Costs {
    /// The cost of a move that eats, while the snake is short and the food list long.
    meal: Duration,
    /// The cost of a move at full length.
    lap: Duration,
}

pub fn advise(solution: &mut Solution) -> Result<Message, Message> {
    let timeout = solution.timeout;
    for length in LENGTHS {
        // The short snake goes first, so a JIT compiler's warm-up can only favour the long one.
        let short_costs = solution.drive(|driver| measure(driver, SHORT_LENGTH, timeout))?;
        let Ok(Costs { lap: short, .. }) = short_costs else { break };
        let long = match solution.drive(|driver| measure(driver, length, timeout))? {
            Ok(long) => long,
            Err(Fault::Hang | Fault::Flood) => {
                return Ok(msg!("cost-too-slow", many = length, advice = msg!("judge-grows")));
            }
            Err(_) => return Ok(msg!("advice-long-snake", many = length)),
        };
        // A class that shifts its food list at each meal would take minutes to grow further.
        let is_last = length == LENGTHS[2] || long.meal > PLAINLY_GROWING * short;
        let growing_ratio = if is_last { GROWING } else { PLAINLY_GROWING };
        let grows = long.lap > growing_ratio * short;
        let is_steady = length > LENGTHS[0] && long.lap <= PLAINLY_STEADY * short;
        if grows || is_steady || is_last {
            let advice = msg!(if grows { "judge-grows" } else { "judge-steady" });
            return Ok(msg!(
                "cost",
                few = SHORT_LENGTH,
                short = short.as_nanos(),
                many = length,
                long = long.lap.as_nanos(),
                advice = advice
            ));
        }
    }
    Ok(msg!("cost-untimed"))
}

fn measure(driver: &mut Driver, length: usize, timeout: Duration) -> Result<Costs, Fault> {
    let timed = RUNS * MOVES_IN_A_RUN;
    let case = cases::laps(BOARD, length, length - 1 + timed);
    let (meals, laps) = case.moves.split_at(length - 1);
    let (first_meals, other_meals) = meals.split_at(timed.min(meals.len()));
    driver.new_game(&case, Instant::now() + timeout)?;

    let mut moves_made = 0;
    let mut quickest_move = |moves: &[Direction], at_once| {
        let mut quickest = Duration::MAX;
        for run in moves.chunks(at_once) {
            driver.printed.clear();
            let answer = driver.play(run, Instant::now() + timeout)?;
            moves_made += run.len();
            if answer.scores.last() != Some(&(moves_made.min(meals.len()) as i64)) {
                return Err(Fault::Wrong);
            }
            quickest = quickest.min(answer.time / run.len() as u32);
        }
        // Some clocks are too coarse to see a run at all.
        Ok(quickest.max(Duration::from_nanos(1)))
    };
    let meal = quickest_move(first_meals, MOVES_IN_A_RUN)?;
    quickest_move(other_meals, MEALS_AT_ONCE)?;
    Ok(Costs { meal, lap: quickest_move(laps, MOVES_IN_A_RUN)? })
}
