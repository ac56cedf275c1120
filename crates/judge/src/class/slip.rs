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
    } else if let Some(id) = identity(solution, failure) {
        id
    } else if is_cured_by_more_food(solution, failure) {
        "slip-last-food"
    } else {
        by_last_move(solution, failure)?
    };
    Some(msg!(id))
}

fn gives(solution: &mut Solution, case: &Case, scores: &[i64]) -> bool {
    solution.play(case, scores.into(), Stride::Whole).is_ok_and(|played| played.fault.is_none())
}

/// Whether the class gives a case's right scores for the changed case: here, and in a whole game.
fn is_cured_by(solution: &mut Solution, failure: &Failure, change: impl Fn(&Case) -> Case) -> bool {
    let game = written(&(4, 2, &[(1, 2), (0, 3)], "RDRRULD"));
    let scores = cases::answer(&game).expect("a fair case");
    gives(solution, &change(&failure.case), &failure.expected)
        && gives(solution, &change(&game), &scores)
}

fn roomier(case: &Case) -> Case {
    Case { size: Size::new(case.size.width + 1, case.size.height + 1), ..case.clone() }
}

fn is_cured_by_more_food(solution: &mut Solution, failure: &Failure) -> bool {
    let mut case = roomier(&failure.case);
    if gives(solution, &case, &failure.expected) {
        return false;
    }
    case.food.push(Cell::new(case.size.width - 1, case.size.height - 1));
    gives(solution, &case, &failure.expected)
}

/// In Java, that is never true of a direction.
fn compares_strings(solution: &Solution) -> bool {
    let text = solution.program.plan.solution.replace(' ', "");
    let compares = |letter| text.contains(&format!("==\"{letter}\""));
    solution.program.language.name == "Java" && "UDLR".chars().any(compares)
}

/// A comparison that goes wrong where the language stops sharing its small numbers.
fn identity(solution: &Solution, failure: &Failure) -> Option<&'static str> {
    let identity = solution.program.language.identity.as_ref()?;
    let Size { width, height } = failure.case.size;
    let is_large = failure.case.size.area().max(usize::from(width.max(height)) + 1)
        > identity.first_wrong_number;
    let misses_something = failure.fault == Fault::Wrong && failure.actual.last() != Some(&-1);
    (is_large && misses_something && solution.program.plan.solution.contains(identity.sign))
        .then_some(identity.message)
}

fn by_last_move(solution: &mut Solution, failure: &Failure) -> Option<&'static str> {
    let (case, route) = (&failure.case, Route::of(&failure.case, &failure.expected));
    let places = route.places();
    let (&head, trail) = places.split_last()?;
    let eats = route.steps.last()?.eats;
    let (left_behind, body) = trail.split_at(trail.len() - 1 - (route.meals() - usize::from(eats)));
    let (width, height) = (i32::from(case.size.width), i32::from(case.size.height));
    let is_on_board = (0..width).contains(&head.0) && (0..height).contains(&head.1);
    let is_food = |cell: &Cell| (cell.x.into(), cell.y.into()) == head;
    let joined = |(x, y): Place| format!("{y}{x}");

    // One that cannot make the plainest move has some other trouble.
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
        (_, Some(-1)) if body.len() == 1 && gives(solution, &roomier(case), &failure.expected) => {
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
