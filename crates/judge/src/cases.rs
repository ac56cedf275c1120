//! The cases that a solution is tried on, and their right answers.

use tanchishe_bot::{Autopilot, Bot};
use tanchishe_engine::{Board, Cell, Direction, Food, Game, Mode, Setup, Size, SplitMix64, Start};
use tanchishe_formats::case::Case;
use tanchishe_formats::report::Scores;
use tanchishe_text::Message;

const RANDOM_CASES: usize = 100;

/// The longest side of random case `n` is about `n * n` divided by this, so most cases are small.
const SIDE_GROWTH_DIVISOR: usize = 700;

/// At the end of a random case, one move in this many is careless and may be fatal.
const CARELESS_ONE_IN: usize = 12;
/// The other moves are the first safe one of this many random directions.
const CAREFUL_TRIES: usize = 8;

/// Width, height, food as `(row, column)`, and moves.
pub type Written = (u16, u16, &'static [(u16, u16)], &'static str);

const EDGES: &[Written] = &[
    // Each wall, from right beside it and after a run.
    (1, 1, &[], "U"),
    (1, 1, &[], "L"),
    (1, 1, &[], "R"),
    (1, 1, &[], "D"),
    (3, 1, &[], "RRR"),
    (1, 3, &[], "DDD"),
    // Rows against columns.
    (2, 2, &[(0, 1)], "R"),
    (2, 2, &[(0, 1)], "D"),
    (3, 2, &[(1, 2), (0, 1)], "RDRULU"),
    // Only the current food counts, and the list ends.
    (3, 1, &[(0, 2), (0, 1)], "RL"),
    (3, 1, &[(0, 1)], "RR"),
    (3, 2, &[(0, 1)], "RRDLU"),
    // Going back at lengths 1, 2 and 3.
    (2, 1, &[], "RLRL"),
    (2, 1, &[(0, 1)], "RLRL"),
    (3, 1, &[(0, 1), (0, 2)], "RRL"),
    // The tail's cell is free at length 4, and is not the tail's at length 5.
    (2, 2, &[(0, 1), (1, 1), (1, 0)], "RDLURDLU"),
    (3, 2, &[(0, 1), (0, 2), (1, 2), (1, 1)], "RRDLU"),
    // A cell that the tail has left is free, and one that the head followed it into is not.
    (3, 2, &[(0, 1), (0, 2)], "RRDLLURR"),
    (3, 2, &[(0, 1), (1, 1), (1, 0)], "RDLURL"),
    // Coordinates that run together when written side by side.
    (13, 13, &[(1, 11), (11, 1)], "DDDDDDDDDDDRUUUUUUUUUURRRRRRRRRR"),
];

pub fn written(&(width, height, food, moves): &Written) -> Case {
    Case {
        size: Size::new(width, height),
        food: food.iter().map(|&(row, column)| Cell::new(column, row)).collect(),
        moves: ways(moves),
    }
}

pub fn ways(letters: &str) -> Vec<Direction> {
    letters.chars().filter_map(Direction::from_letter).collect()
}

pub fn edges() -> impl Iterator<Item = Case> {
    EDGES.iter().map(written)
}

/// Random games, from small to large.
pub fn random(seed: u64, most_foods: usize) -> impl Iterator<Item = Case> {
    let mut random = SplitMix64::new(seed);
    (0..RANDOM_CASES).map(move |index| {
        random_case(&mut random, 2 + index * index / SIDE_GROWTH_DIVISOR, most_foods)
    })
}

pub fn for_commands(seed: u64) -> Vec<Case> {
    edges().chain(random(seed, usize::MAX)).collect()
}

/// The autopilot grows a snake, and then random moves finish the game with no more food.
fn random_case(random: &mut SplitMix64, sides: usize, most_foods: usize) -> Case {
    let mut side = || (2 + sides / 3 + random.below(sides - sides / 3)) as u16;
    let size = Size::new(side(), side());
    let mut case = grown_by_autopilot(random, size, most_foods);
    finish_at_random(&mut case, random);
    case
}

/// A case in which the autopilot eats a random number of random foods.
fn grown_by_autopilot(random: &mut SplitMix64, size: Size, most_foods: usize) -> Case {
    let mut rules = Mode::Puzzle.rules();
    rules.food = Food::Random(1);
    let start = Start::new(vec![Cell::new(0, 0)], Direction::Right, 0);
    let setup = Board::new(size)
        .and_then(|board| Setup::new(board, rules, vec![start]))
        .expect("a valid size");
    let mut game = Game::new(setup, random.next_u64());
    let mut autopilot = Autopilot::new();
    let mut case = Case { size, food: Vec::new(), moves: Vec::new() };
    for meal in 0..=random.below(most_foods.min(size.area() - 1)) as u64 {
        case.food.push(game.food()[0]);
        while game.snakes()[0].eaten() == meal {
            let way = autopilot.decide(game.view(), 0);
            case.moves.push(way);
            game.step(&[Some(way)]);
        }
    }
    case
}

/// Adds random moves to a case until its game is over.
fn finish_at_random(case: &mut Case, random: &mut SplitMix64) {
    let mut game = Game::new(case.setup().expect("a valid case"), 0);
    for &way in &case.moves {
        game.step(&[Some(way)]);
    }
    while !game.is_over() {
        let tries = if random.below(CARELESS_ONE_IN) == 0 { 1 } else { CAREFUL_TRIES };
        let mut ways = (0..tries).map(|_| Direction::ALL[random.below(4)]);
        let safe_way = ways.find(|&way| game.view().is_safe(0, way));
        let way = safe_way.unwrap_or(Direction::ALL[case.moves.len() % 4]);
        case.moves.push(way);
        game.step(&[Some(way)]);
    }
}

/// A snake grows to `length` and goes round a board of even height.
pub fn laps(size: Size, length: usize, moves: usize) -> Case {
    // The snake zigzags down the rows, and comes back up the first column. The last two rows are
    // left out, for the food that must never be eaten.
    let way = |Cell { x, y }| match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x + 1 < size.width => Direction::Right,
        (_, 1) if x > 1 || y + 3 == size.height => Direction::Left,
        _ => Direction::Down,
    };
    let cells =
        || std::iter::successors(Some(Cell::new(0, 0)), |&cell| size.neighbour(cell, way(cell)));
    let mut food: Vec<Cell> = cells().skip(1).take(length - 1).collect();
    food.push(Cell::new(size.width / 2, size.height - 1));
    Case { size, food, moves: cells().take(moves).map(way).collect() }
}

/// The right scores, up to the first -1. `None` if the case breaks the problem's promises.
pub fn answer(case: &Case) -> Option<Vec<i64>> {
    let reference = play_reference(case).ok()?;
    let is_fair = reference.food_was_clear && !reference.scores.is_empty();
    is_fair.then_some(reference.scores)
}

/// A case as the engine plays it.
pub struct Reference {
    pub scores: Vec<i64>,
    /// Whether no food ever appeared under the snake.
    food_was_clear: bool,
}

pub fn play_reference(case: &Case) -> Result<Reference, Message> {
    let mut game = Game::new(case.setup()?, 0);
    let mut scores = Scores::default();
    let food_is_clear =
        |game: &Game| game.is_over() || game.food().iter().all(|&food| game.view().is_clear(food));
    let mut food_was_clear = food_is_clear(&game);
    for &way in &case.moves {
        if game.is_over() {
            break;
        }
        game.step(&[Some(way)]);
        scores.note(&game);
        food_was_clear &= food_is_clear(&game);
    }
    Ok(Reference { scores: scores.iter().collect(), food_was_clear })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_keeps_the_promise_and_some_snakes_get_long() {
        let cases =
            [for_commands(0), for_commands(1), vec![laps(Size::new(200, 152), 20_000, 100_000)]]
                .concat();
        let answers: Vec<_> =
            cases.iter().map(|case| answer(case).unwrap_or_else(|| panic!("{case:?}"))).collect();
        assert!(cases.iter().zip(&answers).all(|(case, answer)| case.moves.len() == answer.len()));
        assert!(answers[..120].iter().any(|answer| answer.contains(&80)));
        assert_eq!(answers[answers.len() - 1].last(), Some(&19_999));
    }
}
