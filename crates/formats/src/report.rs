//! The JSON object that describes a game after some moves.

use serde::{Serialize, Serializer};
use tanchishe_engine::{Cell, Game, Snake, Thing, Twist};

use crate::replay::Replay;

/// The first snake's score after each tick, or -1 for its fatal one.
///
/// Kept as runs of equal scores, so that a long stream of moves takes no memory.
#[derive(Clone, Debug, Default)]
pub struct Scores(Vec<(i64, usize)>);

impl Scores {
    /// Adds the score after the tick just played, and returns it.
    #[inline]
    pub fn note(&mut self, game: &Game) -> i64 {
        let snake = &game.snakes()[0];
        let score = if snake.crash().is_some() { -1 } else { snake.score() as i64 };
        match self.0.last_mut() {
            Some((last, count)) if *last == score => *count += 1,
            _ => self.0.push((score, 1)),
        }
        score
    }

    pub fn iter(&self) -> impl Iterator<Item = i64> {
        self.0.iter().flat_map(|&(score, count)| std::iter::repeat_n(score, count))
    }
}

impl Serialize for Scores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[derive(Serialize)]
pub struct Report<'a> {
    scores: &'a Scores,
    ticks: u64,
    #[serde(flatten)]
    first: SnakeReport,
    food: Vec<[u16; 2]>,
    #[serde(flatten)]
    twisted: Option<TwistReport>,
    /// It is left out unless there are several snakes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    snakes: Vec<SnakeReport>,
}

/// The fields that only a game with twists has.
#[derive(Serialize)]
struct TwistReport {
    twists: Vec<&'static str>,
    things: Vec<ThingReport>,
}

#[derive(Serialize)]
struct ThingReport {
    kind: &'static str,
    cell: [u16; 2],
}

#[derive(Serialize)]
struct SnakeReport {
    score: u64,
    outcome: &'static str,
    snake: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl<'a> Report<'a> {
    pub fn new(game: &Game, scores: &'a Scores) -> Self {
        let pair = |cell: Cell| [cell.x, cell.y];
        let describe = |snake: &Snake| SnakeReport {
            score: snake.score(),
            outcome: snake.outcome().name(),
            snake: snake.body().map(pair).collect(),
            moves: None,
        };
        let snakes = match game.snakes() {
            [_] => Vec::new(),
            several => several.iter().map(describe).collect(),
        };
        let thing =
            |Thing { kind, cell, .. }| Some(ThingReport { kind: kind.name()?, cell: pair(cell) });
        let twisted = (!game.rules().twists.is_empty()).then(|| TwistReport {
            twists: game.rules().twists.iter().map(Twist::name).collect(),
            things: game.twist_things().filter_map(thing).collect(),
        });
        Self {
            twisted,
            scores,
            ticks: game.ticks(),
            first: describe(&game.snakes()[0]),
            food: game.food().iter().copied().map(pair).collect(),
            snakes,
        }
    }

    /// Adds each snake's moves from the replay that the game came from.
    #[must_use]
    pub fn with_moves(mut self, replay: &Replay) -> Self {
        self.first.moves = Some(replay.seats[0].moves().into());
        for (snake, seat) in self.snakes.iter_mut().zip(&replay.seats) {
            snake.moves = Some(seat.moves().into());
        }
        self
    }
}
