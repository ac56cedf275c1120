//! The games that each step is checked on, and the smaller games that a failing one is cut to.

use tanchishe_engine::{Direction, SplitMix64};

use crate::model::{Model, Start, State, Tick, neighbour};
use crate::steps::Step;

const RANDOM_CASES: u64 = 24;
const MOST_TICKS: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub start: Start,
    pub ticks: Vec<Tick>,
}

/// A width, a height, a length and a word for each tick: its keys, `.` for none, and `*` if the
/// snake finds food there.
type Written = (i64, i64, i64, &'static str);

fn written_for(step: Step) -> &'static [Written] {
    match step {
        Step::Moving => &[(5, 3, 3, "."), (7, 3, 2, ". . . ."), (9, 4, 5, ". . .")],
        Step::Turning => &[
            (4, 5, 3, "U"),
            (4, 5, 3, "D"),
            (5, 3, 3, "L"),
            (4, 7, 3, "U D"),
            (6, 7, 4, "U L R D R ."),
            (7, 7, 3, "D U R L U ."),
        ],
        Step::Walls => &[
            (4, 3, 2, ". . . ."),
            (4, 3, 2, "U . L"),
            (4, 3, 2, "D . L"),
            (4, 3, 2, "U L . D"),
            (4, 4, 2, "D L ."),
            (3, 5, 3, ". U"),
        ],
        Step::Eating => &[(6, 3, 2, "* . ."), (7, 3, 2, "* * . ."), (5, 5, 3, "U* . L* .")],
        Step::Biting => &[
            (4, 4, 4, "U L D R U L"),
            (5, 4, 5, "U L D ."),
            (5, 4, 3, "* U L D R"),
            (5, 4, 3, "* U L* D"),
            (6, 5, 6, "D L L U"),
        ],
        Step::Food => &[(4, 1, 2, "* * ."), (2, 2, 2, "U* L* D"), (3, 2, 3, "U* L* *")],
        Step::Score => &[(5, 1, 2, ". * . ."), (20, 1, 2, "* * * * * * * * * * * * * * * * .")],
        Step::QuickKeys => &[
            (4, 3, 3, "UL ."),
            (4, 3, 3, "DL ."),
            (5, 3, 3, "UD ."),
            (5, 3, 3, "RRU ."),
            (5, 3, 3, "LU ."),
            (7, 7, 3, "URU . . ."),
            (7, 7, 3, "URUR . . . ."),
            (6, 6, 3, "UL D . ."),
        ],
        _ => &[(5, 3, 3, "U* L"), (3, 5, 2, "D* R* U")],
    }
}

/// Chosen games first, and then random ones that need no later step.
pub fn for_step(step: Step) -> Vec<Case> {
    let random = (0..RANDOM_CASES).map(|seed| Case::random(step, seed));
    written_for(step).iter().map(Case::written).chain(random).collect()
}

/// The cell that the head would enter after these keys.
fn next_cell(model: &Model, keys: &[Direction]) -> (i64, i64) {
    let mut ahead = model.clone();
    ahead.play(&Tick { food: None, keys: keys.into() });
    neighbour(model.sight.body[0], ahead.heading)
}

impl Case {
    pub fn written(&(width, height, length, words): &Written) -> Self {
        let start = Start::new(width, height, length);
        let mut model = Model::new(start);
        let mut ticks = Vec::new();
        for word in words.split(' ') {
            let keys: Vec<Direction> = word.chars().filter_map(Direction::from_letter).collect();
            let food = word.contains('*').then(|| next_cell(&model, &keys));
            ticks.push(Tick { food, keys });
            model.play(&ticks[ticks.len() - 1]);
        }
        Self { start, ticks }
    }

    fn random(step: Step, seed: u64) -> Self {
        let random = &mut SplitMix64::new(100 * seed + step as u64);
        let length = 2 + random.below(4) as i64;
        let start =
            Start::new(length + 2 + random.below(3) as i64, 3 + random.below(4) as i64, length);
        let mut model = Model::new(start);
        let mut ticks = Vec::new();
        for _ in 0..4 * MOST_TICKS {
            let tick = random_tick(&model, step, random);
            let mut next = model.clone();
            next.play(&tick);
            // Most crashes are tried again, or few games would be long.
            let is_wanted = next.sight.state != State::Lost || random.below(4) == 0;
            if next.needs <= step
                && is_wanted
                && ticks.len() < MOST_TICKS
                && model.sight.state == State::Playing
            {
                ticks.push(tick);
                model = next;
            }
        }
        Self { start, ticks }
    }

    /// Whether it keeps the course's promises, and needs no rule of a step after this one.
    pub fn is_fair_at(&self, step: Step) -> bool {
        let Start { width, height, length } = self.start;
        let mut model = Model::new(self.start);
        for tick in &self.ticks {
            if tick.food.is_some_and(|food| !model.is_free(food)) {
                return false;
            }
            model.play(tick);
        }
        (2..=width).contains(&length) && length < width * height && model.needs <= step
    }

    /// Each case that is one cut smaller. Some of them are not fair.
    pub fn smaller(&self) -> Vec<Self> {
        let mut cases = Vec::new();
        let mut add = |cut: &dyn Fn(&mut Self)| {
            let mut case = self.clone();
            cut(&mut case);
            cases.push(case);
        };
        for (index, tick) in self.ticks.iter().enumerate() {
            add(&|case| drop(case.ticks.remove(index)));
            add(&|case| {
                case.ticks.remove(index);
                case.start.width -= 1;
                move_food(&mut case.ticks[index..], Direction::Left);
            });
            if tick.food.is_some() {
                add(&|case| case.ticks[index].food = None);
            }
            for key in 0..tick.keys.len() {
                add(&|case| {
                    case.ticks[index].keys.remove(key);
                });
            }
        }
        add(&|case| case.start.width -= 1);
        if self.start.height > 1 {
            add(&|case| {
                // The snake starts in the middle row, so the food must stay with it.
                if case.start.height % 2 == 0 {
                    move_food(&mut case.ticks, Direction::Up);
                }
                case.start.height -= 1;
            });
        }
        add(&|case| {
            case.start.length -= 1;
            case.start.width -= 1;
            move_food(&mut case.ticks, Direction::Left);
        });
        cases
    }
}

fn move_food(ticks: &mut [Tick], way: Direction) {
    for tick in ticks {
        tick.food = tick.food.map(|food| neighbour(food, way));
    }
}

fn random_tick(model: &Model, step: Step, random: &mut SplitMix64) -> Tick {
    let most_keys = if step >= Step::QuickKeys { 3 } else { usize::from(step >= Step::Turning) };
    let keys: Vec<Direction> =
        (0..random.below(most_keys + 1)).map(|_| Direction::ALL[random.below(4)]).collect();
    let anywhere = (
        random.below(model.start.width as usize) as i64,
        random.below(model.start.height as usize) as i64,
    );
    let food = if random.below(3) == 0 { next_cell(model, &keys) } else { anywhere };
    Tick { food: (step >= Step::Eating && model.is_free(food)).then_some(food), keys }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_case_needs_a_later_step() {
        for step in Step::ALL.into_iter().filter(|&step| step >= Step::Moving) {
            for case in for_step(step) {
                assert!(case.is_fair_at(step) && !case.ticks.is_empty(), "{step:?} {case:?}");
            }
        }
    }
}
