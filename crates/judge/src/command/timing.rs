//! Whether the cost of a solution's move grows with the snake.

use std::io;
use std::time::{Duration, Instant};

use tanchishe_engine::Size;
use tanchishe_text::msg;

use super::{Solution, Verdict};
use crate::{Failure, Fault, cases};

const MOVES: usize = 100_000;
const LENGTHS: [usize; 2] = [10, 20_000];
const BOARD: Size = Size::new(200, 152);

/// The cost grows if the long snake takes this many times the short one's time, and `NOISE` more.
const GROWING: u32 = 2;
const NOISE: Duration = Duration::from_millis(50);

/// Stands for the time of a game that ran out of time.
const TIMED_OUT: Duration = Duration::MAX;

/// Advice on the cost of a move, unless the long games show a fault. Being slow is not a fault.
pub fn advise(solution: &Solution) -> io::Result<Verdict> {
    let mut times = [TIMED_OUT; 2];
    for (fastest, length) in times.iter_mut().zip(LENGTHS) {
        let mut case = cases::laps(BOARD, length, MOVES);
        // The food list is padded, so that both lengths have the same amount of input to read.
        case.food.resize(LENGTHS[1], case.food[length - 1]);
        // The quicker of two runs counts, since a busy machine only ever adds time.
        for _ in 0..2 {
            let start = Instant::now();
            match solution.try_case(&case)? {
                None => *fastest = start.elapsed().min(*fastest),
                Some(Failure { fault: Fault::Hang, .. }) => break,
                Some(failure) => return Ok(Verdict::Wrong(failure)),
            }
        }
    }
    let [short, long] = times;
    if short == TIMED_OUT {
        return Ok(Verdict::Right(msg!("judge-untimed", moves = MOVES)));
    }
    let id = if long > GROWING * short + NOISE { "judge-grows" } else { "judge-steady" };
    let [short, long] = times.map(|time| {
        if time == TIMED_OUT {
            format!("> {}", solution.timeout.as_millis())
        } else {
            time.as_millis().to_string()
        }
    });
    let [few, many] = LENGTHS;
    Ok(Verdict::Right(msg!(
        "judge-timing",
        moves = MOVES,
        few = few,
        short = short,
        many = many,
        long = long,
        advice = msg!(id)
    )))
}
