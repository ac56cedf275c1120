//! The learner's loop, on a screen that writes down what is done with it.

use tanchishe_engine::Direction::{self, Left, Right, Up};
use tanchishe_text::msg;

use super::ticks::request;
use crate::failure::{Board, Failure};
use crate::model::{Model, Start, State, Tick};
use crate::pupil::{self, Pupil, Stop, new_game, put_food};

const START: Start = Start::new(8, 5, 2);
/// After this many sleeps, a key that was held down and then another wait to be read.
const FIRST_KEYS: (usize, &[Direction]) = (1, &[Right, Right, Right, Up]);
const LATER_KEYS: (usize, &[Direction]) = (3, &[Left]);
const SLEPT: i64 = -1;
const MOST_EVENTS: usize = 300;

#[derive(Default)]
struct Screen {
    /// A board that is shown twice in a row counts once.
    boards: Vec<String>,
    scores: Vec<i64>,
    sleeps: Vec<i64>,
}

pub fn check(pupil: &mut Pupil) -> Result<(), Stop> {
    // One meal comes first, so that neither the score nor the delay is that of a new game.
    let meal = Tick { food: Some((2, 2)), keys: Vec::new() };
    let mut model = Model::new(START);
    model.play(&meal);
    let mut words = vec![new_game(START), request(&meal), put_food(None)];
    for (sleeps, keys) in [FIRST_KEYS, LATER_KEYS] {
        words.extend(keys.iter().map(|&key| format!("key {sleeps} {}", key as usize)));
    }
    words.push("play".into());
    let screen = Screen::of(&pupil.ask(words.join(" "))?);

    // A loop may sleep before its step or after it, and need not show the board before the first.
    let right_ones = [1, 0].map(|sleeps_first| boards_of(model.clone(), sleeps_first));
    let is_right =
        right_ones.iter().any(|boards| screen.boards == *boards || screen.boards == boards[1..]);
    let slip = if screen.scores.len() + screen.sleeps.len() >= MOST_EVENTS {
        "course-slip-loop-endless"
    } else if screen.boards.len() < 2 {
        "course-slip-loop-nothing"
    } else if screen.sleeps.len() + 1 < screen.boards.len()
        || screen.sleeps.iter().any(|&sleep| sleep != model.delay())
    {
        "course-slip-loop-sleep"
    } else if !is_right {
        return Err(wrong_boards(&right_ones[0], &screen.boards).starting(START).into());
    } else if screen.scores.iter().any(|&score| score != model.score()) {
        "course-slip-loop-score"
    } else if let [count @ (1..)] = pupil.ask("free".into())?[..] {
        return Err(Failure::new(msg!("course-slip-leak", count = count)).into());
    } else {
        return Ok(());
    };
    // A driver that has seen too many events has ended itself.
    pupil.restart();
    Err(Failure::new(msg!(slip)).into())
}

impl Screen {
    fn of(mut numbers: &[i64]) -> Self {
        let mut screen = Self::default();
        while let [kind, value, rest @ ..] = numbers {
            let length = rest.iter().take_while(|&&number| number >= 0).count();
            if *kind == SLEPT {
                screen.sleeps.push(*value);
            } else {
                screen.scores.push(*value);
                screen.boards.push(pupil::text(&rest[..length]));
            }
            numbers = &rest[length..];
        }
        screen.boards.dedup();
        screen
    }
}

/// The boards that a right loop shows, if it sleeps this many times before its first step.
fn boards_of(mut model: Model, sleeps_first: usize) -> Vec<String> {
    let mut boards = vec![model.drawing()];
    let mut sleeps = sleeps_first;
    while model.sight.state == State::Playing {
        let due = [FIRST_KEYS, LATER_KEYS].into_iter().find(|&(after, _)| after == sleeps);
        model
            .play(&Tick { food: None, keys: due.map(|(_, keys)| keys.into()).unwrap_or_default() });
        boards.push(model.drawing());
        sleeps += 1;
    }
    boards.dedup();
    boards
}

fn wrong_boards(expected: &[String], got: &[String]) -> Failure {
    let expected = if got[0] == expected[0] { expected } else { &expected[1..] };
    let index = expected.iter().zip(got).take_while(|(expected, got)| expected == got).count();
    let board = |caption, boards: &[String]| {
        Board::of_text(caption, boards.get(index).map_or("", |board| board))
    };
    Failure {
        story: vec![msg!("course-loop-story", number = index + 1)],
        boards: vec![board("course-expected", expected), board("course-got", got)],
        ..Failure::new(msg!("course-slip-loop-keys"))
    }
}
