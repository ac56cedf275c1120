//! The cases that a class must pass. All are within the problem's own limits.

use std::ops::RangeInclusive;

use tanchishe_engine::{Cell, Direction, Size};
use tanchishe_formats::case::Case;

use crate::cases::{self, Written, ways, written};
use crate::route::Route;
use crate::shrink;

pub const MOST_SIDE: u16 = 10_000;
const FOODS: RangeInclusive<usize> = 1..=50;
const MOST_MOVES: usize = 10_000;

/// More edge cases. Those for commands are used too, but some of them have no food and are dropped.
const EDGES: &[Written] = &[
    (2, 1, &[(0, 1)], "U"),
    (2, 1, &[(0, 1)], "D"),
    (1, 2, &[(1, 0)], "R"),
    (3, 2, &[(1, 0)], "RRR"),
    (2, 2, &[(1, 1)], "RLRL"),
    // Leaving a row by its side must not lead into the next row.
    (3, 2, &[(0, 2)], "DL"),
    // A food that comes back to where one was eaten.
    (5, 2, &[(0, 1), (0, 4), (0, 1)], "RRRRDLLLU"),
];

/// Offsets at which the edge cases are played again. Comparing numbers by identity works only up
/// to 127 in Java, and up to 256 in Python.
const FAR_CORNERS: [(u16, u16); 3] = [(128, 0), (300, 0), (130, 130)];

pub fn is_within_limits(case: &Case) -> bool {
    case.size.width.max(case.size.height) <= MOST_SIDE
        && FOODS.contains(&case.food.len())
        && case.moves.len() <= MOST_MOVES
        && cases::answer(case).is_some()
}

/// Every case, from small to large.
pub fn all(seed: u64) -> Vec<Case> {
    let edges: Vec<Case> = cases::edges().chain(EDGES.iter().map(written)).collect();
    let mut chosen = [edges.clone(), long_snakes(), vec![long_row()]].concat();
    for case in &edges {
        let route = Route::of(case, &cases::answer(case).expect("a fair case"));
        chosen.extend(FAR_CORNERS.map(|(right, down)| route.moved(right, down).case()));
    }
    chosen.extend(chosen.iter().map(transposed).collect::<Vec<_>>());
    let mut all: Vec<Case> = chosen.into_iter().chain(cases::random(seed, *FOODS.end())).collect();
    all.retain(is_within_limits);
    all.sort_by_key(shrink::weight);
    all.dedup();
    all
}

/// Bodies that hold two cells which a careless key takes for one.
fn long_snakes() -> Vec<Case> {
    let run = |letter: &str, length| letter.repeat(length);
    // Row 1, column 11 and row 11, column 1 are both "111".
    let hook = ["D".into(), run("R", 11), run("D", 10), run("L", 11)].concat();
    // Each column of one row meets each of the next, as in `row * 31 + column`.
    let hairpin = [run("R", 48), "D".into(), run("L", 48)].concat();
    let eating = |width, height, letters: &str| {
        Route::eating_first(Size::new(width, height), &ways(letters), *FOODS.end()).case()
    };
    vec![eating(12, 12, &hook), eating(49, 2, &hairpin)]
}

/// The snake runs along the longest row, and must not mistake any cell for the food in the next.
fn long_row() -> Case {
    let moves = vec![Direction::Right; MOST_MOVES];
    Case { size: Size::new(MOST_SIDE, 2), food: vec![Cell::new(0, 1)], moves }
}

/// A bite in the middle of the largest board.
pub fn largest() -> Case {
    let bite = Route::eating_first(Size::new(5_100, 5_100), &ways("RRRDLLURD"), 6);
    bite.moved(4_900, 4_900).case()
}

pub fn swapped(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().map(|cell| Cell::new(cell.y, cell.x)).collect()
}

/// The same game, with rows for columns.
fn transposed(case: &Case) -> Case {
    let turned = |way: &Direction| match way {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    };
    Case {
        size: Size::new(case.size.height, case.size.width),
        food: swapped(&case.food),
        moves: case.moves.iter().map(turned).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chosen_cases_are_within_the_limits() {
        let chosen = EDGES.iter().map(written).chain(long_snakes()).chain([long_row(), largest()]);
        for case in chosen {
            assert!(is_within_limits(&case) && is_within_limits(&transposed(&case)), "{case:?}");
        }
        assert_eq!(largest().size, Size::new(MOST_SIDE, MOST_SIDE));
        assert_eq!(cases::answer(&largest()).unwrap().last(), Some(&-1));
    }

    #[test]
    fn no_food_and_too_much_food_are_outside_them() {
        let row =
            |foods| Route::eating_first(Size::new(99, 1), &ways(&"R".repeat(60)), foods).case();
        assert_eq!(
            [0, 1, 50, 51].map(|foods| is_within_limits(&row(foods))),
            [false, true, true, false]
        );
    }
}
