//! Makes a failing case as small as it can be while it still fails in the same way.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use tanchishe_engine::{Cell, Size};
use tanchishe_formats::case::Case;

use crate::{Failure, Fault, Solution, cases};

/// A solution that is slow to start gets a case that is merely smaller.
const TIME_ALLOWED: Duration = Duration::from_secs(6);

pub fn smallest(solution: &Solution, mut failure: Failure) -> Failure {
    let start = Instant::now();
    // Each try at a hang would cost a whole timeout.
    while failure.fault != Fault::Hang {
        let fails_alike = |mut case: Case| {
            case.moves.truncate(cases::answer(&case)?.len());
            let smaller = solution.try_case(&case).ok()??;
            (discriminant(&smaller.fault) == discriminant(&failure.fault)).then_some(smaller)
        };
        let found = smaller_cases(&failure)
            .take_while(|_| start.elapsed() < TIME_ALLOWED)
            .find_map(fails_alike);
        match found {
            Some(smaller) => failure = smaller,
            None => break,
        }
    }
    failure
}

/// The boldest cuts come first.
fn smaller_cases(failure: &Failure) -> impl Iterator<Item = Case> {
    let case = &failure.case;
    let needed = failure.first_wrong_move() + 1;
    let cut_short = (needed < case.moves.len())
        .then(|| Case { moves: case.moves[..needed].into(), ..case.clone() });
    let Size { width, height } = case.size;
    let sizes =
        [(width / 2, height), (width, height / 2), (width - 1, height), (width, height - 1)];
    let narrower = sizes
        .into_iter()
        .map(|(width, height)| Case { size: Size::new(width, height), ..case.clone() });
    let fewer_foods = cuts(&case.food).map(|food| Case { food, ..case.clone() });
    let fewer_moves = cuts(&case.moves).map(|moves| Case { moves, ..case.clone() });
    cut_short
        .into_iter()
        .chain(narrower)
        .chain(fewer_foods)
        .chain(fewer_moves)
        .chain(straightened(case))
}

/// The list without each half, then each quarter, and so on down to each pair and each item.
fn cuts<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = std::iter::successors(Some(items.len().next_power_of_two()), |length| {
        (*length > 1).then_some(length / 2)
    });
    lengths.flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], &items[items.len().min(start + length)..]].concat()
        };
        (0..items.len()).step_by(if length == 2 { 1 } else { length }).rev().map(without)
    })
}

/// Drops the first move and shifts the food to match, which keeps the shape of the rest.
fn straightened(case: &Case) -> Option<Case> {
    let (first, moves) = case.moves.split_first()?;
    let shifted = case.food.iter().map(|&cell| case.size.neighbour(cell, first.opposite()));
    let food = shifted.collect::<Option<Vec<Cell>>>()?;
    Some(Case { size: case.size, food, moves: moves.into() })
}
