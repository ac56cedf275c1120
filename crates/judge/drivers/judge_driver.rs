//! Stands below a learner's type and answers the judge. `src/class/driver.rs` has the protocol.

use std::io::{self, BufRead};
use std::time::Instant;

macro_rules! serve {
    ($game:ty, $method:ident) => {
        fn main() {
            judge_driver::serve(
                |width, height, food| <$game>::new(width as _, height as _, food),
                |game, letter| game.$method(judge_driver::Direction::of(letter)) as i64,
            )
        }
    };
}

/// The forms in which a method may take its direction.
pub trait Direction {
    fn of(letter: &'static str) -> Self;
}

impl Direction for String {
    fn of(letter: &'static str) -> Self {
        letter.into()
    }
}

impl Direction for &'static str {
    fn of(letter: &'static str) -> Self {
        letter
    }
}

impl Direction for char {
    fn of(letter: &'static str) -> Self {
        letter.as_bytes()[0].into()
    }
}

pub fn serve<Game>(
    new: impl Fn(i32, i32, Vec<Vec<i32>>) -> Game,
    play: impl Fn(&mut Game, &'static str) -> i64,
) {
    let mut games = Vec::new();
    println!("<<tanchishe>> 0");
    for request in io::stdin().lock().lines().map_while(Result::ok) {
        let (verb, rest) = request.split_once(' ').unwrap_or((&request, ""));
        let (mut start, mut scores) = (Instant::now(), Vec::new());
        match verb {
            "new" => {
                let numbers: Vec<i32> = rest.split(' ').flat_map(str::parse).collect();
                let food = numbers[2..].chunks(2).map(<[i32]>::to_vec).collect();
                games.drain(..games.len().saturating_sub(1));
                start = Instant::now();
                games.push(new(numbers[0], numbers[1], food));
            }
            "move" => {
                for letter in rest.bytes() {
                    let letter = match letter {
                        b'U' => "U",
                        b'D' => "D",
                        b'L' => "L",
                        _ => "R",
                    };
                    scores.push(play(games.last_mut().unwrap(), letter));
                    if scores.last() == Some(&-1) {
                        break;
                    }
                }
            }
            _ => games.reverse(),
        }
        let nanos = start.elapsed().as_nanos();
        let scores: String = scores.iter().map(|score| format!(" {score}")).collect();
        println!("<<tanchishe>> {nanos}{scores}");
    }
}
