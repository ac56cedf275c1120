//! The game that the course asks for. A test holds it to the engine.
//!
//! A check moves the food before every tick, which the engine does not allow. Its cells are signed,
//! since a learner's snake may leave the board.

use std::collections::VecDeque;

use tanchishe_engine::Direction;

use crate::steps::Step;

/// `x` and `y`.
pub type Point = (i64, i64);

const MOST_WAITING_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub width: i64,
    pub height: i64,
    pub length: i64,
}

impl Start {
    pub const fn new(width: i64, height: i64, length: i64) -> Self {
        Self { width, height, length }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    pub fn is_on_rim(self, (x, y): Point) -> bool {
        x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }
}

/// All that can be seen of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub state: State,
    pub food: Option<Point>,
    /// Head first.
    pub body: Vec<Point>,
}

impl Sight {
    pub(crate) fn symbol_at(&self, cell: Point) -> Option<char> {
        if self.body.first() == Some(&cell) {
            Some('@')
        } else if self.body.contains(&cell) {
            Some('o')
        } else {
            (self.food == Some(cell)).then_some('*')
        }
    }
}

/// Where the food is put, and which keys are pressed, before one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tick {
    pub food: Option<Point>,
    pub keys: Vec<Direction>,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub start: Start,
    pub sight: Sight,
    pub heading: Direction,
    pub turns: VecDeque<Direction>,
    pub eaten: i64,
    /// The latest step whose rule this game has needed so far.
    pub needs: Step,
}

pub fn neighbour((x, y): Point, way: Direction) -> Point {
    let (across, down) = way.offset();
    (x + i64::from(across), y + i64::from(down))
}

impl Model {
    pub fn new(start: Start) -> Self {
        let body = (0..start.length).rev().map(|x| (x, start.height / 2)).collect();
        let mut model = Self {
            start,
            sight: Sight { state: State::Playing, food: None, body },
            heading: Direction::Right,
            turns: VecDeque::new(),
            eaten: 0,
            needs: Step::Moving,
        };
        model.note_room_for_food();
        model
    }

    pub fn score(&self) -> i64 {
        10 * self.eaten
    }

    pub fn delay(&self) -> i64 {
        (200 - 10 * self.eaten).max(60)
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.start.contains(cell) && !self.sight.body.contains(&cell)
    }

    /// What the learner's `draw` must return.
    pub fn drawing(&self) -> String {
        let mut text = String::new();
        for cell in self.start.cells() {
            text.push(self.sight.symbol_at(cell).unwrap_or('.'));
            if cell.0 == self.start.width - 1 {
                text.push('\n');
            }
        }
        text
    }

    pub fn play(&mut self, tick: &Tick) {
        self.sight.food = tick.food;
        if tick.food.is_some() {
            self.need(Step::Eating);
        }
        match tick.keys.len() {
            0 => {}
            1 => self.need(Step::Turning),
            _ => self.need(Step::QuickKeys),
        }
        for &key in &tick.keys {
            self.turn(key);
        }
        if self.sight.state == State::Playing {
            self.step();
        }
    }

    fn need(&mut self, step: Step) {
        self.needs = self.needs.max(step);
    }

    /// A `place_food` that misses the rim would hang here, which must be told at its own step.
    fn note_room_for_food(&mut self) {
        if !self.start.cells().any(|cell| self.is_free(cell) && !self.start.is_on_rim(cell)) {
            self.need(Step::Food);
        }
    }

    fn turn(&mut self, key: Direction) {
        let last = self.turns.back().copied().unwrap_or(self.heading);
        if key != last && key != last.opposite() && self.turns.len() < MOST_WAITING_TURNS {
            self.turns.push_back(key);
        }
    }

    fn step(&mut self) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = neighbour(self.sight.body[0], self.heading);
        if !self.is_free(head) {
            self.need(if self.start.contains(head) { Step::Biting } else { Step::Walls });
            if self.sight.body.last() != Some(&head) {
                self.sight.state = State::Lost;
                return;
            }
        }
        // Likewise a wall that is one cell too near must not fail a step before that of walls.
        if self.start.is_on_rim(head) {
            self.need(Step::Walls);
        }
        self.sight.body.insert(0, head);
        if self.sight.food != Some(head) {
            self.sight.body.pop();
            return;
        }
        self.eaten += 1;
        self.sight.food = None;
        self.note_room_for_food();
        if self.sight.body.len() as i64 == self.start.width * self.start.height {
            self.sight.state = State::Won;
        }
    }
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::{Board, Cell, Game, Mode, Outcome, Setup, Size, SplitMix64};

    use super::*;

    #[test]
    fn it_plays_as_the_engine_does() {
        let point = |cell: Cell| (i64::from(cell.x), i64::from(cell.y));
        let mut states = Vec::new();
        for seed in 0..3_000 {
            let body = vec![Cell::new(1, 1), Cell::new(0, 1)];
            let start = tanchishe_engine::Start::new(body, Direction::Right, 0);
            let board = Board::new(Size::new(2 + seed as u16 % 2, 2)).unwrap();
            let mut model = Model::new(Start::new(board.size().width.into(), 2, 2));
            let setup = Setup::new(board, Mode::Classic.rules(), vec![start]).unwrap();
            let mut game = Game::new(setup, seed);
            let mut random = SplitMix64::new(seed);
            while !game.is_over() {
                let key = Direction::ALL[random.below(4)];
                model.play(&Tick { food: Some(point(game.food()[0])), keys: vec![key] });
                game.step(&[Some(key)]);
                let snake = &game.snakes()[0];
                let state = match snake.outcome() {
                    _ if !game.is_over() => State::Playing,
                    Outcome::Won => State::Won,
                    _ => State::Lost,
                };
                assert_eq!(model.sight.state, state, "seed {seed}");
                assert!(
                    state == State::Lost || snake.body().map(point).eq(model.sight.body.clone())
                );
            }
            states.push(model.sight.state);
        }
        assert!(states.contains(&State::Won) && states.contains(&State::Lost));
    }
}
