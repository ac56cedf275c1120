//! Whether the cost of a solution's move grows with the snake.

use std::io;
use std::time::{Duration, Instant};

use tanchishe_text::msg;

use crate::{Failure, Fault, Solution, Verdict, cases};

/// Advice on the cost of a move, unless the long games show a fault. Being slow is none.
pub fn advise(solution: &Solution) -> io::Result<Verdict> {
    let mut times = [Duration::MAX; 2];
    for (fastest, length) in times.iter_mut().zip(cases::TIMED_LENGTHS) {
        let case = cases::timed(length);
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
            return Ok(Verdict::Right(msg!("judge-untimed", moves = cases::TIMED_MOVES)));
        }
        [short, long] if long > 2 * short + Duration::from_millis(50) => "judge-grows",
        _ => "judge-steady",
    };
    let [short, long] = times.map(|time| match time {
        Duration::MAX => format!("> {}", solution.timeout.as_millis()),
        time => time.as_millis().to_string(),
    });
    let [few, many] = cases::TIMED_LENGTHS;
    Ok(Verdict::Right(msg!(
        "judge-timing",
        moves = cases::TIMED_MOVES,
        few = few,
        short = short,
        many = many,
        long = long,
        advice = msg!(id)
    )))
}
