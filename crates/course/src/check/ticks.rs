//! Playing cases beside the model, tick by tick, and cutting a failing one down.

use std::time::{Duration, Instant};

use tanchishe_engine::Direction;
use tanchishe_text::{Message, msg};

use super::slip::{self, Moment};
use crate::cases::{self, Case};
use crate::failure::{Board, Failure, listed};
use crate::model::{Model, Sight, State, Tick};
use crate::pupil::{self, Pupil, Stop, new_game, put_food, turns};
use crate::steps::Step;

const TIME_TO_SHRINK: Duration = Duration::from_secs(1);
/// A longer game is told only by its last ticks.
const TICKS_TOLD: usize = 6;
/// Boards wider than this do not fit side by side.
const WIDEST_SHOWN: i64 = 9;

pub fn check(step: Step, pupil: &mut Pupil) -> Result<(), Stop> {
    for case in cases::for_step(step) {
        if let Some(failure) = try_case(&case, step, pupil)? {
            return Err(smallest(case, failure, step, pupil)?.into());
        }
    }
    Ok(())
}

/// Cuts the case for as long as it shows the same slip.
fn smallest(
    mut case: Case,
    mut failure: Failure,
    step: Step,
    pupil: &mut Pupil,
) -> Result<Failure, Stop> {
    let deadline = Instant::now() + TIME_TO_SHRINK;
    let mut untried = if failure.is_hang() { Vec::new() } else { case.smaller() };
    while let Some(smaller) = untried.pop()
        && Instant::now() < deadline
    {
        if smaller.is_fair_at(step)
            && let Some(found) = try_case(&smaller, step, pupil)?
            && found.slip.id() == failure.slip.id()
        {
            case = smaller;
            failure = found;
            untried = case.smaller();
        }
    }
    Ok(failure)
}

pub fn request(tick: &Tick) -> String {
    format!("{} {}step 1", put_food(tick.food), turns(&tick.keys))
}

fn try_case(case: &Case, step: Step, pupil: &mut Pupil) -> Result<Option<Failure>, Stop> {
    let asks_pace = step >= Step::Score;
    let questions = if asks_pace { "pace look" } else { "look" };
    let mut lines = vec![new_game(case.start)];
    lines.extend(case.ticks.iter().map(|tick| format!("{} {questions}", request(tick))));
    lines.push("free".into());
    let mut heard = pupil.send(&lines)?;

    let mut model = Model::new(case.start);
    for (index, tick) in case.ticks.iter().enumerate() {
        model.sight.food = tick.food;
        let before = model.clone();
        model.play(tick);
        let failure = match heard.answers.get(index + 1) {
            Some(answer) => {
                let (pace, look) =
                    answer.scores.split_at(if asks_pace { answer.scores.len().min(2) } else { 0 });
                let moment = Moment {
                    step,
                    keys: &tick.keys,
                    before: &before,
                    after: &model,
                    got: &pupil::sight(look),
                };
                let failure = compare(&moment).or_else(|| compare_pace(&model, pace));
                failure.map(|failure| Failure { printed: heard.printed.clone(), ..failure })
            }
            None => heard.fault.take().map(|fault| with_position(fault, &before, &model)),
        };
        if let Some(failure) = failure {
            return Ok(Some(with_story(failure, case, index + 1)));
        }
    }
    let leak = match heard.answers.last().map(|answer| &answer.scores[..]) {
        Some(&[count @ (1..)]) => Some(Failure::new(msg!("course-slip-leak", count = count))),
        _ => None,
    };
    Ok(heard.fault.or(leak).map(|failure| with_story(failure, case, case.ticks.len())))
}

fn compare(moment: &Moment) -> Option<Failure> {
    let Moment { step, before, after, got, .. } = *moment;
    let slip = slip::likely(moment)?;
    let start = before.start;
    // New food is the learner's to place, so the expected board shows none of its own.
    let got = Sight { food: got.food.filter(|_| step >= Step::Eating), ..got.clone() };
    let mut failure = Failure::new(msg!(slip));
    if start.width <= WIDEST_SHOWN {
        failure.boards = vec![
            Board::of("course-before", start, &before.sight),
            Board::of("course-expected", start, &after.sight),
            Board::of("course-got", start, &got),
        ];
    }
    if got.body != after.sight.body {
        failure.notes.push(msg!(
            "course-bodies",
            expected = listed(&after.sight.body),
            got = listed(&got.body)
        ));
    } else if got.state == after.sight.state {
        failure.notes.push(msg!("course-your-food", food = listed(got.food.as_slice())));
    }
    Some(failure)
}

/// `numbers` is empty before the step that asks for them.
fn compare_pace(model: &Model, numbers: &[i64]) -> Option<Failure> {
    let &[score, delay] = numbers else { return None };
    let (slip, expected, got) = if score != model.score() {
        ("course-slip-score", model.score(), score)
    } else if delay != model.delay() {
        ("course-slip-delay", model.delay(), delay)
    } else {
        return None;
    };
    Some(Failure::new(msg!(slip, eaten = model.eaten, expected = expected, got = got)))
}

fn with_position(mut fault: Failure, before: &Model, after: &Model) -> Failure {
    if fault.is_hang() && after.sight.state == State::Won {
        fault.slip = msg!("course-slip-full-board");
    }
    if before.start.width <= WIDEST_SHOWN {
        fault.boards = vec![
            Board::of("course-before", before.start, &before.sight),
            Board::of("course-expected", before.start, &after.sight),
        ];
    }
    fault
}

/// Tells what was done in the first `count` ticks.
fn with_story(mut failure: Failure, case: &Case, count: usize) -> Failure {
    let ticks = case.ticks[..count].iter().enumerate().skip(count.saturating_sub(TICKS_TOLD));
    failure.story.extend(ticks.map(|(index, tick)| told(index + 1, tick)));
    failure.starting(case.start)
}

fn told(number: usize, tick: &Tick) -> Message {
    let name = |key: &Direction| format!("`turn`(`{}`), ", format!("{key:?}").to_uppercase());
    let calls = tick.keys.iter().map(name).collect::<String>() + "`step`()";
    match tick.food {
        Some((x, y)) => msg!("course-tick-with-food", number = number, calls = calls, x = x, y = y),
        None => msg!("course-tick", number = number, calls = calls),
    }
}
