//! The likely slip behind a shrunken failure, where the pattern is plain.
//!
//! The case is as small as it can be, so whatever is left in it matters. Where two slips would look
//! alike, the class is given a changed case that would cure only one of them.

use tanchishe_engine::{Cell, Size};
use tanchishe_formats::case::Case;
use tanchishe_text::{Message, msg};

use super::cases::swapped;
use super::trial::{Solution, Stride};
use crate::cases::{self, written};
use crate::route::{Place, Route};
use crate::{Failure, Fault};

pub fn likely(solution: &mut Solution, failure: &Failure) -> Option<Message> {
    if !matches!(failure.fault, Fault::Wrong | Fault::Crash(_)) {
        return None;
    }
    let food_swapped = |case: &Case| Case { food: swapped(&case.food), ..case.clone() };
    let sides_swapped =
        |case: &Case| Case { size: Size::new(case.size.height, case.size.width), ..case.clone() };
    let both_swapped = |case: &Case| sides_swapped(&food_swapped(case));
    let id = if compares_strings(solution) {
        "slip-strings"
    } else if is_cured_by(solution, failure, sides_swapped) {
        "slip-sides"
    } else if is_cured_by(solution, failure, food_swapped)
        || is_cured_by(solution, failure, both_swapped)
    {
        "slip-rows"
    } else if let Some(id) = identity_slip(solution, failure) {
        id
    } else if is_cured_by_more_food(solution, failure) {
        "slip-last-food"
    } else if grows_by_two(solution) {
        "slip-twice"
    } else {
        by_last_move(solution, failure)?
    };
    Some(msg!(id))
}

/// Whether the class plays a case with exactly these scores.
fn gives(solution: &mut Solution, case: &Case, scores: &[i64]) -> bool {
    solution.play(case, scores.into(), Stride::Whole).is_ok_and(|played| played.fault.is_none())
}

/// Whether the class gives the right scores once `change` is made to its input, both for the failed
/// case and for a longer game.
fn is_cured_by(solution: &mut Solution, failure: &Failure, change: impl Fn(&Case) -> Case) -> bool {
    let game = written(&(4, 2, &[(1, 2), (0, 3)], "RDRRULD"));
    let scores = cases::answer(&game).expect("a fair case");
    gives(solution, &change(&failure.case), &failure.expected)
        && gives(solution, &change(&game), &scores)
}

fn enlarged(case: &Case) -> Case {
    Case { size: Size::new(case.size.width + 1, case.size.height + 1), ..case.clone() }
}

fn is_cured_by_more_food(solution: &mut Solution, failure: &Failure) -> bool {
    let mut case = enlarged(&failure.case);
    if gives(solution, &case, &failure.expected) {
        return false;
    }
    case.food.push(Cell::new(case.size.width - 1, case.size.height - 1));
    gives(solution, &case, &failure.expected)
}

/// Whether one meal shows as two: in the score, or in a bite that needs a longer snake.
fn grows_by_two(solution: &mut Solution) -> bool {
    let unfed = written(&(5, 2, &[(1, 4)], "RRL"));
    let fed = written(&(5, 2, &[(0, 1), (1, 4)], "RRR"));
    // A snake of two may turn back into its tail's cell, and a snake of three bites its neck there.
    let turning_back = written(&(5, 2, &[(0, 1), (1, 4)], "RRRL"));
    // Likewise a snake of three may circle four cells, and a snake of five may not.
    let circling = written(&(5, 3, &[(0, 1), (0, 2), (2, 4)], "RRRRDLU"));
    let scores_twice = gives(solution, &fed, &[2, 2, 2]);
    let bites_early = gives(solution, &turning_back, &[1, 1, 1, -1])
        && gives(solution, &circling, &[1, 2, 2, 2, 2, 2, -1]);
    (scores_twice || bites_early) && gives(solution, &unfed, &[0, 0, 0])
}

/// Whether a Java class compares a direction with `==`, which is never true.
fn compares_strings(solution: &Solution) -> bool {
    let text = solution.program.plan.solution.replace(' ', "");
    let compares = |letter| text.contains(&format!("==\"{letter}\""));
    solution.program.language.name == "Java" && "UDLR".chars().any(compares)
}

/// A comparison that goes wrong where the language stops sharing its small numbers.
fn identity_slip(solution: &Solution, failure: &Failure) -> Option<&'static str> {
    let identity = solution.program.language.identity.as_ref()?;
    let Size { width, height } = failure.case.size;
    let is_large = failure.case.size.area().max(usize::from(width.max(height)) + 1)
        > identity.first_wrong_number;
    let misses_something = failure.fault == Fault::Wrong && failure.actual.last() != Some(&-1);
    (is_large && misses_something && solution.program.plan.solution.contains(identity.sign))
        .then_some(identity.message)
}

/// Names the slip from what the head met in the last move, and what the class answered.
fn by_last_move(solution: &mut Solution, failure: &Failure) -> Option<&'static str> {
    let case = &failure.case;
    let route = Route::of(case, &failure.expected);
    let places = route.places();
    let (&head, trail) = places.split_last()?;
    let eats = route.steps.last()?.eats;
    // The body before the last move, tail first, is the end of the trail.
    let length_before = 1 + route.meals() - usize::from(eats);
    let (left_behind, body) = trail.split_at(trail.len() - length_before);
    let width = i32::from(case.size.width);
    let height = i32::from(case.size.height);
    let is_on_board = (0..width).contains(&head.0) && (0..height).contains(&head.1);
    let is_food = |cell: &Cell| (cell.x.into(), cell.y.into()) == head;
    let joined = |(x, y): Place| format!("{y}{x}");

    // A class that cannot make the plainest move has some other trouble.
    let plainest = written(&(3, 3, &[(2, 2)], "R"));
    if !gives(solution, &plainest, &[0]) {
        return None;
    }
    let expected = *failure.expected.last()?;
    Some(match (expected, failure.actual.get(trail.len() - 1).copied()) {
        (-1, _) if !is_on_board => "slip-wall",
        (-1, Some(_)) => "slip-bite",
        (_, Some(-1)) if body[0] == head => "slip-tail",
        (_, Some(-1)) if left_behind.contains(&head) => "slip-left-behind",
        (_, Some(-1)) if body.len() == 1 && gives(solution, &enlarged(case), &failure.expected) => {
            "slip-edge"
        }
        (_, Some(-1)) if body.iter().any(|&place| joined(place) == joined(head)) => "slip-joined",
        (_, Some(-1)) if body.len() > 1 => "slip-keys",
        (_, Some(actual)) if actual > expected && route.uneaten.iter().any(is_food) => "slip-order",
        (_, Some(actual)) if actual > expected && case.food.iter().any(is_food) && !eats => {
            "slip-eaten"
        }
        (_, Some(actual)) if eats && actual + 1 == expected && expected == 1 => "slip-uneaten",
        _ => return None,
    })
}
