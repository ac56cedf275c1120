//! Whether the cost of a solution's move grows with the snake.

use std::io;
use std::time::{Duration, Instant};

use tanchishe_engine::Size;
use tanchishe_text::msg;

use super::{Solution, Verdict};
use crate::{Failure, Fault, cases};

const MOVES: usize = 100_000;
const LENGTHS: [usize; 2] = [10, 20_000];

/// Advice on the cost of a move, unless the long games show a fault. Being slow is none.
pub fn advise(solution: &Solution) -> io::Result<Verdict> {
    let mut times = [Duration::MAX; 2];
    for (fastest, length) in times.iter_mut().zip(LENGTHS) {
        let mut case = cases::laps(Size::new(200, 152), length, MOVES);
        // Every length has as much input to read.
        case.food.resize(LENGTHS[1], case.food[length - 1]);
        // The quicker of two runs, since a busy machine only ever adds time.
        for _ in 0..2 {
            let start = Instant::now();
            match solution.try_case(&case)? {
                None => *fastest = start.elapsed().min(*fastest),
                Some(Failure { fault: Fault::Hang, .. }) => break,
                Some(failure) => return Ok(Verdict::Wrong(failure)),
            }
        }
    }
    let id = match times {
        [Duration::MAX, _] => {
            return Ok(Verdict::Right(msg!("judge-untimed", moves = MOVES)));
        }
        [short, long] if long > 2 * short + Duration::from_millis(50) => "judge-grows",
        _ => "judge-steady",
    };
    let [short, long] = times.map(|time| match time {
        Duration::MAX => format!("> {}", solution.timeout.as_millis()),
        time => time.as_millis().to_string(),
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
