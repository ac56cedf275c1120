//! Calls a learner's game and answers the course. `src/pupil.rs` has the protocol.

#[rustfmt::skip]
mod game;

use std::collections::VecDeque;
use std::str::SplitWhitespace;
use std::time::{Duration, Instant};

use game::{Cell, Direction, Game, Screen};

const SLEPT: i64 = -1;
const SHOWN: i64 = -2;
const MOST_EVENTS: usize = 300;
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// It is also the screen that the learner's loop is given.
#[derive(Default)]
struct Driver {
    numbers: Vec<i64>,
    time: Duration,
    keys: VecDeque<(i32, usize)>,
    sleeps: i32,
    events: usize,
}

impl Driver {
    fn reply(&mut self) {
        let numbers: Vec<String> =
            self.numbers.drain(..).map(|number| number.to_string()).collect();
        println!(
            "<<tanchishe>> {} {}",
            std::mem::take(&mut self.time).as_nanos(),
            numbers.join(" ")
        );
    }

    fn add_cell(&mut self, cell: Option<Cell>) {
        let (x, y) = cell.unwrap_or((-1, -1));
        self.numbers.extend([i64::from(x), i64::from(y)]);
    }

    fn note(&mut self, kind: i64, value: u32, text: &str) {
        self.numbers.extend([kind, value.into()]);
        self.numbers.extend(text.bytes().map(i64::from));
        self.events += 1;
        if self.events == MOST_EVENTS {
            self.reply();
            std::process::exit(0);
        }
    }

    fn obey(&mut self, verb: &str, words: &mut SplitWhitespace, slot: &mut Option<Game>) {
        let mut number = || words.next().unwrap().parse::<i32>().unwrap();
        if verb == "new" {
            *self = Self::default();
            *slot = Some(Game::new(number(), number(), number()));
            return;
        }
        let game = slot.as_mut().unwrap();
        match verb {
            "food" => game.food = Some((number(), number())).filter(|food| food.0 >= 0),
            "turn" => game.turn(DIRECTIONS[number() as usize]),
            "step" => {
                let count = number();
                let start = Instant::now();
                for _ in 0..count {
                    game.step();
                }
                self.time += start.elapsed();
            }
            "look" => {
                self.numbers.push(game.state as i64);
                self.add_cell(game.food);
                for cell in game.body() {
                    self.add_cell(Some(cell));
                }
            }
            "inside" => self.numbers.push(game.is_inside(number(), number()).into()),
            "place" => {
                game.place_food();
                self.add_cell(game.food);
            }
            "pace" => self.numbers.extend([i64::from(game.score()), i64::from(game.delay())]),
            "draw" => self.numbers.extend(game.draw().bytes().map(i64::from)),
            "key" => self.keys.push_back((number(), number() as usize)),
            "play" => game.play(self),
            _ => self.numbers.push(0),
        }
    }
}

impl Screen for Driver {
    fn show(&mut self, board: &str, score: u32) {
        self.note(SHOWN, score, board);
    }

    fn sleep(&mut self, milliseconds: u32) {
        self.sleeps += 1;
        self.note(SLEPT, milliseconds, "");
    }

    fn read_key(&mut self) -> Option<Direction> {
        let &(due, key) = self.keys.front()?;
        if due > self.sleeps {
            return None;
        }
        self.keys.pop_front();
        Some(DIRECTIONS[key])
    }
}

fn main() {
    let mut driver = Driver::default();
    let mut game = None;
    driver.reply();
    for request in std::io::stdin().lines().map_while(Result::ok) {
        let mut words = request.split_whitespace();
        while let Some(verb) = words.next() {
            driver.obey(verb, &mut words, &mut game);
        }
        driver.reply();
    }
}
