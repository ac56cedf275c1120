//! Placing food: any way will do that gives each free cell the same chance.

use std::collections::BTreeMap;

use tanchishe_text::msg;

use crate::failure::{Board, Failure, listed};
use crate::model::{Model, Point, Sight, Start};
use crate::pupil::{self, Pupil, Stop, new_game};

/// A fair game strays from this by 14 or so. `FAIR` allows seven times that.
const DRAWS_A_CELL: usize = 200;
const FAIR: std::ops::RangeInclusive<usize> = 100..=300;

pub fn check(pupil: &mut Pupil) -> Result<(), Stop> {
    for start in [Start::new(6, 4, 3), Start::new(4, 5, 3)] {
        let model = Model::new(start);
        let first = pupil::sight(&pupil.ask(format!("{} look", new_game(start)))?);
        if first.food.is_none() {
            return Err(Failure::new(msg!("course-slip-no-food")).starting(start).into());
        }
        let free_cells = start.cells().filter(|&cell| model.is_free(cell));
        let mut counts: BTreeMap<Point, usize> = free_cells.map(|cell| (cell, 0)).collect();
        let numbers = pupil.ask(vec!["place"; DRAWS_A_CELL * counts.len()].join(" "))?;
        pupil.ask("free".into())?;
        for food in numbers.chunks(2).map(pupil::pair).chain(first.food) {
            match counts.get_mut(&food) {
                Some(count) => *count += 1,
                None => return Err(misplaced(&model, food).starting(start).into()),
            }
        }
        if !counts.values().all(|count| FAIR.contains(count)) {
            return Err(unfair(&model, &counts).starting(start).into());
        }
    }
    Ok(())
}

fn misplaced(model: &Model, food: Point) -> Failure {
    let slip = if model.start.contains(food) {
        "course-slip-food-on-snake"
    } else {
        "course-slip-food-outside"
    };
    let got = Sight { food: Some(food), ..model.sight.clone() };
    Failure {
        boards: vec![Board::of("course-got", model.start, &got)],
        notes: vec![msg!("course-your-food", food = listed(&[food]))],
        ..Failure::new(msg!(slip))
    }
}

fn unfair(model: &Model, counts: &BTreeMap<Point, usize>) -> Failure {
    let used = counts.values().filter(|&&count| count > 1).count();
    let slip = if used <= 2 {
        "course-slip-food-same"
    } else if used < counts.len() {
        "course-slip-food-never"
    } else {
        "course-slip-food-unfair"
    };
    let drawn = |caption, count_at: &dyn Fn(usize) -> usize| {
        let cell = |cell| match counts.get(&cell) {
            Some(&count) => format!("{:>5}", count_at(count)),
            None => format!("{:>5}", model.sight.symbol_at(cell).unwrap_or('o')),
        };
        let row = |y| (0..model.start.width).map(|x| cell((x, y))).collect();
        Board::of_rows(caption, (0..model.start.height).map(row).collect())
    };
    Failure {
        story: vec![msg!("course-draws", count = DRAWS_A_CELL * counts.len())],
        boards: vec![
            drawn("course-expected-about", &|_| DRAWS_A_CELL),
            drawn("course-got", &|count| count),
        ],
        ..Failure::new(msg!(slip))
    }
}
