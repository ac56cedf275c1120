//! Computer players for a game against other snakes.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, SplitMix64, Twist, View};

use crate::Bot;
use crate::signs::Signs;
use crate::survey::{self, Survey, safe_moves};
use crate::timetable::{Timetable, tail_delay};

/// How well a [`Rival`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// Heads for food, by a safe move whenever there is one.
    Easy,
    /// Also keeps out of dead ends and away from other heads.
    Medium,
    /// Also fights for space: it takes the move that leaves it the most cells that it can reach
    /// first, after its nearest rival's best answer.
    Hard,
}

/// A player that minds the other snakes.
#[derive(Clone)]
pub struct Rival {
    strength: Strength,
    /// Breaks ties, so that two rivals do not mirror each other into a draw.
    random: SplitMix64,
    signs: Signs,
    bodies: Timetable,
    mine: Survey,
    theirs: Vec<Survey>,
}

impl Rival {
    /// The same seed and game give the same moves.
    pub fn new(strength: Strength, seed: u64) -> Self {
        let random = SplitMix64::new(seed);
        Self {
            strength,
            random,
            signs: Signs::default(),
            bodies: Timetable::default(),
            mine: Survey::default(),
            theirs: Vec::new(),
        }
    }

    /// Higher is better: first whether the move is prudent, then what it gains.
    fn judge(&mut self, game: View, seat: usize, cell: Cell, threats: &[Cell]) -> (u8, i64) {
        let (entered, cell) = (cell, self.signs.exit(cell));
        let is_avoided = self.signs.avoided.contains(&entered);
        let contested = threats.contains(&cell) || is_avoided;
        if self.strength == Strength::Easy || !survey::fits(game.board().size()) {
            let distance = self.signs.distance_from(entered);
            return (u8::from(!is_avoided), -i64::from(distance.unwrap_or(0)));
        }
        let (size, snake) = (game.board().size(), &game.snakes()[seat]);
        let has_trail = game.rules().twists.contains(Twist::Trail);
        self.bodies.lay(game, &self.signs);
        let held = if has_trail { tail_delay(game, snake) } else { snake.length() as u32 + 2 };
        self.bodies.hold(size, cell, held);
        self.bodies.keep_off(size, &self.signs);
        self.mine.flood(game, &self.bodies, cell, 1, u32::from(game.food().contains(&cell)));
        let room = self.mine.cells().len();
        // A tight spot is a trap, since another snake can close it further.
        let clear = game
            .floor_left()
            .saturating_sub(game.snakes().iter().map(|snake| snake.length()).sum());
        if room <= snake.length().max(clear / 2) && !self.mine.is_cut_short() {
            return (u8::from(!contested && room > snake.length()), room as i64);
        }
        let food = self.mine.ticks_to_goal(size, &self.signs.goals);
        let is_way_on = |next: Cell| {
            self.bodies.is_open(game, next, 1, 0)
                && threats.iter().all(|threat| threat.distance(next) != 1)
        };
        let has_way_on = Direction::ALL
            .into_iter()
            .filter_map(|way| game.board().ahead(cell, way))
            .any(is_way_on);
        let prudence = 2 + u8::from(!contested) + u8::from(!contested && has_way_on);
        if self.strength == Strength::Medium || self.theirs.is_empty() {
            let hunger = food.map_or(i64::from(u32::MAX), |(ticks, _)| ticks.into());
            return (prudence, -hunger);
        }

        let against = |theirs: &Survey| {
            let is_mine = |&(cell, tick): &(Cell, u32)| {
                theirs.tick_at(size, cell).is_none_or(|other| tick < other)
            };
            let territory = self.mine.cells().filter(is_mine).count() as i64;
            let meal = food.filter(|&(ticks, food)| is_mine(&(food, ticks)));
            // A food is worth a fifth of the board, and less the further off it is. A game with
            // trails is never settled on points.
            let worth = if has_trail { 0 } else { room as i64 / 5 };
            let reach = i64::from(size.width + size.height);
            let appetite = meal.map_or(0, |(ticks, _)| {
                worth + 10 * worth * (reach - i64::from(ticks)).max(0) / reach
            });
            (territory > snake.length() as i64, territory + appetite)
        };
        let (has_room, value) = self.theirs.iter().map(against).min().unwrap_or_default();
        (prudence + 2 * u8::from(has_room && !contested), value)
    }

    /// Floods from each move of the nearest rival, as far as it gets before anyone turns.
    fn survey_nearest_rival(&mut self, game: View, seat: usize) {
        let head = game.snakes()[seat].head();
        let nearest =
            others(game, seat).min_by_key(|&other| game.snakes()[other].head().distance(head));
        let moves: Vec<_> = nearest.into_iter().flat_map(|other| safe_moves(game, other)).collect();
        self.theirs.resize_with(moves.len(), Survey::default);
        self.bodies.lay(game, &self.signs);
        for (survey, (_, cell)) in self.theirs.iter_mut().zip(moves) {
            survey.flood(game, &self.bodies, cell, 1, 0);
        }
    }
}

fn others(game: View<'_>, seat: usize) -> impl Iterator<Item = usize> {
    (0..game.snakes().len()).filter(move |&other| {
        game.is_versus() && other != seat && game.snakes()[other].is_running()
    })
}

impl Bot for Rival {
    fn decide(&mut self, game: View, seat: usize) -> Direction {
        self.signs = Signs::read(game, seat);
        let length = |seat: usize| game.snakes()[seat].length();
        let bullies = self.strength == Strength::Hard && game.rules().twists.contains(Twist::Feast);
        let threats: Vec<Cell> = others(game, seat)
            .filter(|&other| !bullies || length(other) >= length(seat))
            .flat_map(|other| safe_moves(game, other))
            .map(|(_, cell)| self.signs.exit(cell))
            .collect();
        if self.strength == Strength::Hard {
            self.survey_nearest_rival(game, seat);
        }
        let mut rank =
            |(way, cell)| ((self.judge(game, seat, cell, &threats), self.random.next_u64()), way);
        let best = safe_moves(game, seat).map(&mut rank).max_by_key(|&(rank, _)| rank);
        best.map(|(_, way)| way).unwrap_or_else(|| onto_a_tail(game, seat))
    }
}

/// With no safe move, another snake's tail may yet leave in time.
fn onto_a_tail(game: View, seat: usize) -> Direction {
    let snake = &game.snakes()[seat];
    let leaves = |cell| {
        others(game, seat)
            .any(|other| game.snakes()[other].tail() == cell && game.snakes()[other].owed() == 0)
    };
    let finds_one = |&way: &Direction| {
        game.board().ahead(snake.head(), game.heading_after(seat, way)).is_some_and(leaves)
    };
    Direction::ALL.into_iter().find(finds_one).unwrap_or(snake.heading())
}
