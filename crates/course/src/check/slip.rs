//! The likely slip behind one wrong tick. Every earlier step has passed, which rules most out.

use tanchishe_engine::Direction;

use crate::model::{Model, Point, Sight, State, neighbour};
use crate::steps::Step;

pub struct Moment<'a> {
    pub step: Step,
    pub keys: &'a [Direction],
    pub before: &'a Model,
    pub after: &'a Model,
    pub got: &'a Sight,
}

/// The id of a message, or `None` if the tick was right.
pub fn likely(moment: &Moment) -> Option<&'static str> {
    let Moment { step, before, after, got, .. } = *moment;
    let expected = &after.sight;
    if got.state == expected.state && got.body == expected.body {
        return of_food(moment);
    }
    Some(if before.sight.state != State::Playing {
        "course-slip-moves-when-over"
    } else if step == Step::QuickKeys {
        of_quick_keys(moment)
    } else if got.state != expected.state {
        of_state(moment)
    } else if got.state == State::Lost {
        "course-slip-moved-into-crash"
    } else if got.body == before.sight.body {
        "course-slip-still"
    } else if got.body.len() < before.sight.body.len() {
        "course-slip-shrinks"
    } else if got.body.first() != expected.body.first() {
        of_head(moment)
    } else {
        of_body(moment)
    })
}

impl Moment<'_> {
    fn ate(&self) -> bool {
        self.after.eaten > self.before.eaten
    }

    fn head(&self) -> Point {
        self.before.sight.body[0]
    }

    fn went(&self, way: Direction) -> bool {
        self.got.body.first() == Some(&neighbour(self.head(), way))
    }
}

fn of_state(moment: &Moment) -> &'static str {
    let Moment { before, after, got, .. } = *moment;
    let target = neighbour(moment.head(), after.heading);
    match (after.sight.state, got.state) {
        (State::Won, _) => "course-slip-no-win",
        (_, State::Won) => "course-slip-early-win",
        (State::Lost, _) if before.start.contains(target) => "course-slip-bite",
        (State::Lost, _) => "course-slip-through-wall",
        _ if before.sight.body.last() == Some(&target) => "course-slip-tail",
        _ if moment.keys.contains(&before.heading.opposite()) => "course-slip-reverse",
        _ if moment.step == Step::Walls && before.start.is_on_rim(target) => {
            "course-slip-wall-near"
        }
        _ => "course-slip-dies-early",
    }
}

fn of_head(moment: &Moment) -> &'static str {
    let Moment { keys, before, after, .. } = *moment;
    let is_upright = matches!(after.heading, Direction::Up | Direction::Down);
    if keys.contains(&before.heading.opposite()) {
        "course-slip-reverse"
    } else if is_upright && moment.went(after.heading.opposite()) {
        "course-slip-upside-down"
    } else if moment.went(before.heading) {
        "course-slip-no-turn"
    } else {
        "course-slip-head"
    }
}

fn of_body(moment: &Moment) -> &'static str {
    let expected = moment.after.sight.body.len();
    let got = moment.got.body.len();
    if moment.ate() && got > expected {
        "course-slip-grows-twice"
    } else if moment.ate() {
        "course-slip-grows-late"
    } else if got > expected {
        "course-slip-tail-kept"
    } else {
        "course-slip-following"
    }
}

fn of_quick_keys(moment: &Moment) -> &'static str {
    let dies = moment.got.state == State::Lost && moment.after.sight.state != State::Lost;
    if moment.keys.len() > 1 && (dies || moment.went(moment.before.heading.opposite())) {
        "course-slip-quick-reverse"
    } else {
        "course-slip-queue"
    }
}

fn of_food(moment: &Moment) -> Option<&'static str> {
    let Moment { step, before, after, got, .. } = *moment;
    if step < Step::Food || after.sight.state != State::Playing {
        return None;
    }
    match got.food {
        Some(food) if moment.ate() && after.is_free(food) => None,
        food if moment.ate() && food == before.sight.food => Some("course-slip-food-stays"),
        _ if moment.ate() => Some("course-slip-food-on-snake"),
        // A game may well replace food that the check has taken away.
        food => (food != before.sight.food && before.sight.food.is_some())
            .then_some("course-slip-food-moves"),
    }
}
