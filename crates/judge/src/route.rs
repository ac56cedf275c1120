//! A case as the way that the snake takes, with its meals tied to moves and not to cells.
//!
//! Take a move out of a case, and the snake misses every later food. Take one out of a route, and
//! the food follows.

use tanchishe_engine::{Cell, Direction, Size};
use tanchishe_formats::case::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub way: Direction,
    pub eats: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub size: Size,
    pub steps: Vec<Step>,
    /// The food that is never reached.
    pub uneaten: Vec<Cell>,
}

/// A column and a row, which may lie off the board.
pub type Place = (i32, i32);

impl Route {
    /// `scores` are the right ones, and the route ends where they do.
    pub fn of(case: &Case, scores: &[i64]) -> Self {
        let befores = std::iter::once(&0).chain(scores);
        let meals = befores.zip(scores).map(|(before, after)| after > before);
        let steps: Vec<_> =
            case.moves.iter().zip(meals).map(|(&way, eats)| Step { way, eats }).collect();
        let eaten = steps.iter().filter(|step| step.eats).count();
        Self { size: case.size, steps, uneaten: case.food[eaten..].into() }
    }

    /// The first `meals` of the moves each eat.
    pub fn eating_first(size: Size, ways: &[Direction], meals: usize) -> Self {
        let steps = ways.iter().enumerate().map(|(at, &way)| Step { way, eats: at < meals });
        Self { size, steps: steps.collect(), uneaten: Vec::new() }
    }

    pub fn meals(&self) -> usize {
        self.steps.iter().filter(|step| step.eats).count()
    }

    pub fn ways(&self) -> Vec<Direction> {
        self.steps.iter().map(|step| step.way).collect()
    }

    /// Where the head starts, and where it is after each move.
    pub fn places(&self) -> Vec<Place> {
        let mut places = vec![(0, 0)];
        for step in &self.steps {
            let (x, y) = places[places.len() - 1];
            places.push(match step.way {
                Direction::Up => (x, y - 1),
                Direction::Down => (x, y + 1),
                Direction::Left => (x - 1, y),
                Direction::Right => (x + 1, y),
            });
        }
        places
    }

    /// The same game, played `right` columns and `down` rows from the corner, on a board that
    /// reaches as much further.
    pub fn moved(&self, right: u16, down: u16) -> Self {
        let size = Size::new(self.size.width + right, self.size.height + down);
        let uneaten = self.uneaten.iter().map(|cell| Cell::new(cell.x + right, cell.y + down));
        let steps = [approach((right.into(), down.into())), self.steps.clone()].concat();
        Self { size, steps, uneaten: uneaten.collect() }
    }

    /// Food that would lie off the board is brought to its edge.
    pub fn case(&self) -> Case {
        let on_board = |(x, y): Place| {
            let within = |at: i32, side: u16| at.min(i32::from(side) - 1).max(0) as u16;
            Cell::new(within(x, self.size.width), within(y, self.size.height))
        };
        let reached = self.places().into_iter().skip(1).zip(&self.steps);
        let eaten = reached.filter(|(_, step)| step.eats).map(|(place, _)| place);
        let uneaten = self.uneaten.iter().map(|cell| (cell.x.into(), cell.y.into()));
        Case {
            size: self.size,
            food: eaten.chain(uneaten).map(on_board).collect(),
            moves: self.ways(),
        }
    }
}

/// Moves from the corner to a place, with no meal on the way.
pub fn approach((x, y): Place) -> Vec<Step> {
    let run = |way, length: i32| vec![Step { way, eats: false }; length.max(0) as usize];
    [run(Direction::Right, x), run(Direction::Down, y)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases;

    #[test]
    fn a_route_gives_its_case_back() {
        for case in cases::for_commands(3) {
            assert_eq!(Route::of(&case, &cases::answer(&case).unwrap()).case(), case);
        }
    }

    #[test]
    fn a_moved_game_ends_as_it_did() {
        let case = cases::written(&(3, 2, &[(1, 2), (0, 1)], "RDRULD"));
        let scores = cases::answer(&case).unwrap();
        let moved = Route::of(&case, &scores).moved(200, 5).case();
        assert_eq!(cases::answer(&moved).unwrap()[205..], scores);
    }
}
