//! Taking a game apart, and checking the parts before putting it together again.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Game, twisted};
use crate::setup::{check_apart, check_body, check_floor};
use crate::{Cell, Food, Setup, SetupError, Snake, SnakeSnapshot, SplitMix64};

/// Counters above this could overflow in play, and no real game comes near it.
const MAX_COUNTER: u64 = 1 << 56;

/// The whole state of a game, as plain data that may be edited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The snakes, by seat.
    pub snakes: Vec<SnakeSnapshot>,
    /// The food on the board.
    pub food: Vec<Cell>,
    /// The state of the food generator.
    pub generator: u64,
    /// See [`Game::speed`].
    pub speed: u32,
    /// Ticks played.
    pub ticks: u64,
    /// What twists have laid and done. It cannot be edited.
    twists: Option<twisted::State>,
}

impl Game {
    /// Copies out the state.
    pub fn snapshot(&self) -> Snapshot {
        let copy = |snake: &Snake| SnakeSnapshot {
            body: snake.body().collect(),
            heading: snake.heading,
            owed: snake.owed,
            score: snake.score,
            eaten: snake.eaten,
            outcome: snake.outcome,
            crash: snake.crash,
        };
        Snapshot {
            snakes: self.snakes.iter().map(copy).collect(),
            food: self.food.cells.clone(),
            generator: self.food.random.state,
            speed: self.speed,
            ticks: self.ticks,
            twists: self.twisted.is_some().then(|| self.state().clone()),
        }
    }

    /// Rebuilds a game, if the snapshot is a legal position of `setup`.
    ///
    /// # Errors
    /// [`SetupError::OffBoard`], [`SetupError::Overlap`] or [`SetupError::BrokenSnake`] for a snake
    /// or food that cannot lie there, and [`SetupError::Snapshot`] for a count that cannot be.
    pub fn restore(setup: impl Into<Arc<Setup>>, snapshot: Snapshot) -> Result<Self, SetupError> {
        let mut game = Self::unpopulated(setup.into());
        let speeds = game.rules().pace.speeds();
        if snapshot.snakes.len() != game.snakes.len()
            || !speeds.contains(&snapshot.speed)
            || snapshot.ticks > MAX_COUNTER
            || snapshot.twists.is_some() != game.twisted.is_some()
        {
            return Err(SetupError::Snapshot);
        }
        // Ended snakes are checked first: they may lie under the others, but not on sealed floor.
        for snake in &snapshot.snakes {
            // A head that jumps between a pair of foods leaves a gap in its body.
            let has_gaps = game.rules().twists.pairs_food() && !snake.body.is_empty();
            if has_gaps {
                check_floor(game.board(), &snake.body)?;
            } else {
                check_body(game.board(), &snake.body)?;
            }
            game.check_unoccupied(&snake.body)?;
        }
        game.snakes.clear();
        for snake in snapshot.snakes {
            game.restore_snake(snake)?;
        }
        game.speed = snapshot.speed;
        game.ticks = snapshot.ticks;
        game.food.random = SplitMix64::new(snapshot.generator);
        for &cell in &snapshot.food {
            game.board().check_on_board(cell)?;
        }
        check_apart(snapshot.food.iter())?;
        match snapshot.twists {
            Some(state) => game.restore_twists(state, &snapshot.food)?,
            None => game.restore_food(snapshot.food)?,
        }
        game.end_if_decided();
        Ok(game)
    }

    fn restore_snake(&mut self, snake: SnakeSnapshot) -> Result<(), SetupError> {
        let SnakeSnapshot { body, heading, owed, score, eaten, outcome, crash } = snake;
        let snake =
            Snake { head: body[0], body: body.into(), heading, owed, score, eaten, outcome, crash };
        if owed.max(score).max(eaten) > MAX_COUNTER || (snake.is_running() && crash.is_some()) {
            return Err(SetupError::Snapshot);
        }
        if crash.is_none()
            && let Some(cell) = snake.body().find(|&cell| !self.occupied.insert(cell))
        {
            return Err(SetupError::Overlap(cell));
        }
        self.snakes.push(snake);
        Ok(())
    }

    fn restore_food(&mut self, mut food: Vec<Cell>) -> Result<(), SetupError> {
        let allowed = match self.rules().food {
            Food::Random(count) => {
                self.check_unoccupied(&food)?;
                usize::from(self.occupied.count_absent() > 0)..=count as usize
            }
            _ => 0..=1,
        };
        if !allowed.contains(&food.len()) {
            return Err(SetupError::Snapshot);
        }
        food.sort_unstable();
        self.food.cells = food;
        Ok(())
    }

    fn check_unoccupied(&self, cells: &[Cell]) -> Result<(), SetupError> {
        match cells.iter().find(|&&cell| self.occupied.contains(cell)) {
            Some(&cell) => Err(SetupError::Overlap(cell)),
            None => Ok(()),
        }
    }
}
