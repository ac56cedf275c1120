//! Makes a failing case smaller, until no simple cut still fails.

mod cuts;

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use tanchishe_formats::case::Case;

use crate::route::Route;
use crate::{Failure, Fault, cases};

/// A solution that is slow to start gets a case that is merely smaller.
const TIME_ALLOWED: Duration = Duration::from_secs(6);

/// How large a case is. The fields are compared in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    moves: usize,
    foods: usize,
    /// The board's width plus its height.
    sides: u32,
}

pub fn weight(case: &Case) -> Weight {
    let sides = u32::from(case.size.width) + u32::from(case.size.height);
    Weight { moves: case.moves.len(), foods: case.food.len(), sides }
}

/// Shrinks a failure. `fails` runs a smaller case, and is also given the fault of the smallest
/// failure so far.
pub fn smallest(
    mut failure: Failure,
    fewest_foods: usize,
    mut fails: impl FnMut(&Case, &Fault) -> Option<Failure>,
) -> Failure {
    let start = Instant::now();
    let mut tried = HashSet::new();
    // A hang is not shrunk, since each try would cost a whole timeout.
    while failure.fault != Fault::Hang {
        let fails_alike = |mut case: Case| {
            if case.food.len() < fewest_foods {
                case = with_a_food(case)?;
            }
            case.moves.truncate(cases::answer(&case)?.len());
            if weight(&case) >= weight(&failure.case) || !tried.insert(case.clone()) {
                return None;
            }
            // A wrong answer teaches more than any other fault.
            fails(&case, &failure.fault).filter(|smaller| {
                smaller.fault == Fault::Wrong
                    || discriminant(&smaller.fault) == discriminant(&failure.fault)
            })
        };
        let found = cuts::smaller_cases(&failure)
            .take_while(|_| start.elapsed() < TIME_ALLOWED)
            .find_map(fails_alike);
        match found {
            Some(smaller) => failure = smaller,
            None => break,
        }
    }
    failure
}

/// Adds a food on a cell that the snake never visits, if there is one.
fn with_a_food(mut case: Case) -> Option<Case> {
    let visited: HashSet<_> =
        Route::eating_first(case.size, &case.moves, 0).places().into_iter().collect();
    let unvisited =
        case.size.cells().find(|cell| !visited.contains(&(cell.x.into(), cell.y.into())))?;
    case.food.push(unvisited);
    Some(case)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks each of the random cases that `answers` gets wrong.
    fn shrunk(answers: impl Fn(&Case, &[i64]) -> Vec<i64>) -> Vec<Case> {
        let fails = |case: &Case, _: &Fault| {
            let expected = cases::answer(case)?;
            let actual = answers(case, &expected);
            (actual != expected).then_some(Failure {
                case: case.clone(),
                fault: Fault::Wrong,
                expected,
                actual,
                printed: String::new(),
            })
        };
        let failures = cases::random(1, 50).filter_map(|case| fails(&case, &Fault::Wrong));
        let smallest: Vec<_> = failures.map(|failure| smallest(failure, 1, fails).case).collect();
        assert!(smallest.len() > 10);
        smallest
    }

    #[test]
    fn a_fault_of_long_snakes_needs_no_move_but_the_meals() {
        for case in shrunk(|_, right| right.iter().map(|score| score % 31).collect()) {
            assert_eq!((case.moves.len(), case.food.len()), (31, 31), "{case:?}");
        }
    }

    #[test]
    fn a_bite_that_goes_unnoticed_needs_three_moves() {
        let only_walls = |case: &Case, right: &[i64]| {
            let (x, y) = Route::of(case, right).places()[right.len()];
            let is_on_board = (0..case.size.width.into()).contains(&x)
                && (0..case.size.height.into()).contains(&y);
            right.iter().map(|&score| if is_on_board { score.max(0) } else { score }).collect()
        };
        for case in shrunk(only_walls) {
            assert!(weight(&case) <= Weight { moves: 5, foods: 4, sides: 5 }, "{case:?}");
        }
    }
}
