//! The first two steps, in which nothing moves yet.

use tanchishe_text::msg;

use crate::failure::{Board, Failure, listed};
use crate::model::{Model, Point, Sight, Start};
use crate::pupil::{self, Pupil, Stop, new_game};

pub fn board(pupil: &mut Pupil) -> Result<(), Stop> {
    for start in [Start::new(4, 3, 2), Start::new(3, 5, 2), Start::new(7, 7, 3)] {
        let with_margin = Start::new(start.width + 2, start.height + 2, 0);
        let cells: Vec<Point> = with_margin.cells().map(|(x, y)| (x - 1, y - 1)).collect();
        let questions: String = cells.iter().map(|(x, y)| format!(" inside {x} {y}")).collect();
        let answers = pupil.ask(format!("{}{questions} free", new_game(start)))?;
        let got: Vec<bool> = answers.iter().take(cells.len()).map(|&answer| answer == 1).collect();
        let inside = |board: Start| Vec::from_iter(cells.iter().map(|&cell| board.contains(cell)));
        let expected = inside(start);
        let Some(wrong) = expected.iter().zip(&got).position(|(expected, got)| expected != got)
        else {
            continue;
        };

        let is_swapped = got == inside(Start::new(start.height, start.width, 0));
        let slip = if is_swapped {
            "course-slip-sides"
        } else if !got.contains(&true) {
            "course-slip-nothing-inside"
        } else if expected[wrong] {
            "course-slip-wall-near"
        } else {
            "course-slip-wall-far"
        };
        let drawn = |caption, flags: &[bool]| {
            let row = |row: &[bool]| {
                row.iter().map(|&is_inside| if is_inside { ". " } else { "# " }).collect()
            };
            Board::of_rows(caption, flags.chunks(with_margin.width as usize).map(row).collect())
        };
        let (x, y) = cells[wrong];
        let failure = Failure {
            boards: vec![drawn("course-expected", &expected), drawn("course-got", &got)],
            notes: vec![msg!(
                if expected[wrong] { "course-is-inside" } else { "course-is-outside" },
                x = x,
                y = y
            )],
            ..Failure::new(msg!(slip))
        };
        return Err(failure.starting(start).into());
    }
    Ok(())
}

pub fn snake(pupil: &mut Pupil) -> Result<(), Stop> {
    for start in
        [Start::new(5, 3, 3), Start::new(4, 3, 2), Start::new(7, 4, 5), Start::new(5, 7, 5)]
    {
        let got =
            Sight { food: None, ..pupil::sight(&pupil.ask(format!("{} look", new_game(start)))?) };
        let expected = Model::new(start).sight;
        if got != expected {
            let slip = if got.state != expected.state {
                "course-slip-dies-early"
            } else if got.body.len() != expected.body.len() {
                "course-slip-start-length"
            } else if got.body.iter().rev().eq(&expected.body) {
                "course-slip-tail-first"
            } else {
                "course-slip-start-place"
            };
            let failure = Failure {
                boards: vec![
                    Board::of("course-expected", start, &expected),
                    Board::of("course-got", start, &got),
                ],
                notes: vec![msg!(
                    "course-bodies",
                    expected = listed(&expected.body),
                    got = listed(&got.body)
                )],
                ..Failure::new(msg!(slip))
            };
            return Err(failure.starting(start).into());
        }
        if let [count @ (1..)] = pupil.ask("free".into())?[..] {
            return Err(Failure::new(msg!("course-slip-leak", count = count))
                .starting(start)
                .into());
        }
    }
    Ok(())
}
