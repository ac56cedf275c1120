//! The learner's `draw`, at the end of each case.

use tanchishe_text::msg;

use super::ticks::request;
use crate::cases::{self, Case};
use crate::failure::{Board, Failure};
use crate::model::{Model, Start, Tick};
use crate::pupil::{self, Pupil, Stop, new_game, put_food};
use crate::steps::Step;

pub fn check(pupil: &mut Pupil) -> Result<(), Stop> {
    let at_rest = Case { start: Start::new(3, 2, 2), ticks: Vec::<Tick>::new() };
    for case in [at_rest].into_iter().chain(cases::for_step(Step::Drawing)) {
        let mut model = Model::new(case.start);
        let mut words = vec![new_game(case.start)];
        for tick in &case.ticks {
            model.play(tick);
            words.push(request(tick));
        }
        model.sight.food = case.start.cells().filter(|&cell| model.is_free(cell)).last();
        words.push(format!("{} draw", put_food(model.sight.food)));
        let got = pupil::text(&pupil.ask(words.join(" "))?);
        pupil.ask("free".into())?;
        let expected = model.drawing();
        if got != expected {
            let boards = vec![
                Board::of_text("course-expected", &expected),
                Board::of_text("course-got", &got),
            ];
            let failure = Failure { boards, ..Failure::new(msg!(slip(&expected, &got))) };
            return Err(failure.starting(case.start).into());
        }
    }
    Ok(())
}

fn slip(expected: &str, got: &str) -> &'static str {
    let widths = |text: &str| Vec::from_iter(text.lines().map(str::len));
    if got.is_empty() {
        "course-slip-draw-nothing"
    } else if got.starts_with(expected) && got.ends_with('?') {
        "course-slip-draw-unended"
    } else if got.replace('\n', "") == expected.replace('\n', "") {
        "course-slip-draw-line-ends"
    } else if widths(got) != widths(expected) {
        "course-slip-draw-shape"
    } else {
        "course-slip-draw-symbols"
    }
}
