//! Play with no proof, for boards and positions that have no cycle to hold.
//!
//! It goes for food if, after eating, it could still catch up with its own trail, for a snake that
//! can do that can circle for ever. Otherwise it dawdles where that stays true.

use alloc::vec;
use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, SplitMix64, Twist, View};

use crate::signs::{Signs, with_twins};
use crate::survey::{self, Survey, safe_moves};
use crate::timetable::{Timetable, tail_delay};
use crate::{Bot, Greedy};

#[derive(Clone)]
pub struct Survivor {
    signs: Signs,
    bodies: Timetable,
    survey: Survey,
    /// Chance keeps it from dawdling round the same loop for ever.
    random: SplitMix64,
}

impl Default for Survivor {
    fn default() -> Self {
        Self {
            signs: Signs::default(),
            bodies: Timetable::default(),
            survey: Survey::default(),
            random: SplitMix64::new(0),
        }
    }
}

impl Survivor {
    /// The cells to enter next: all the way to food, or one, or none if every move is fatal.
    pub fn route(&mut self, game: View, seat: usize) -> Vec<Cell> {
        let size = game.board().size();
        if !survey::fits(size) {
            let way = Greedy.decide(game, seat);
            return game.board().ahead(game.snakes()[seat].head(), way).into_iter().collect();
        }
        self.signs = Signs::read(game, seat);
        if game.rules().twists.contains(Twist::Trail) {
            let ranked =
                safe_moves(game, seat).map(|(_, cell)| (self.thrift(game, seat, cell), cell));
            return ranked.max().map(|(_, cell)| cell).into_iter().collect();
        }
        let mut to_food: Vec<(u32, Vec<Cell>)> = Vec::new();
        for (_, cell) in
            safe_moves(game, seat).filter(|(_, cell)| !self.signs.avoided.contains(cell))
        {
            self.bodies.lay(game, &self.signs);
            self.bodies.keep_off(size, &self.signs);
            self.survey.flood(game, &self.bodies, cell, 1, 0);
            if let Some((ticks, food)) = self.survey.ticks_to_goal(size, &self.signs.goals) {
                let seen = self.survey.tick_at(size, food).is_some();
                to_food.push((
                    ticks,
                    if seen { self.survey.route_to(size, food) } else { vec![cell] },
                ));
            }
        }
        to_food.sort();
        if let Some((_, route)) =
            to_food.into_iter().find(|(_, route)| self.prospects(game, seat, route).0)
        {
            return route;
        }
        let mut rank = |&(_, cell): &(_, Cell)| {
            let (escapes, room) = self.prospects(game, seat, &[cell]);
            let is_welcome = escapes && !self.signs.avoided.contains(&cell);
            (
                escapes,
                is_welcome,
                if escapes { self.hugging(game, cell) + self.random.below(3) } else { room },
            )
        };
        let ranked = safe_moves(game, seat).map(|step| (rank(&step), step.1));
        ranked.max().map(|(_, cell)| cell).into_iter().collect()
    }

    /// With a trail there is no circling. A good move keeps the food in reach and wastes no room.
    fn thrift(&mut self, game: View, seat: usize, cell: Cell) -> (bool, bool, i64) {
        let size = game.board().size();
        let (_, room) = self.prospects(game, seat, &[cell]);
        let is_goal = self.signs.goals.contains(&cell);
        let to_goal = self.survey.ticks_to_goal(size, &self.signs.goals).map(|(ticks, _)| ticks);
        let ticks = if is_goal { 0 } else { to_goal.unwrap_or(0) };
        let worth = 2 * room as i64 + 3 * self.hugging(game, cell) as i64 - 2 * i64::from(ticks);
        (room > 1, is_goal || to_goal.is_some(), worth)
    }

    /// Keeping to walls and its own side leaves the free cells in one piece.
    fn hugging(&self, game: View, cell: Cell) -> usize {
        let is_open =
            |&way: &_| game.board().ahead(cell, way).is_some_and(|next| game.is_clear(next));
        4 - Direction::ALL.iter().filter(|way| is_open(way)).count()
    }

    /// After `route`: whether the snake can get back onto its own trail, and how much room it has.
    fn prospects(&mut self, game: View, seat: usize, route: &[Cell]) -> (bool, usize) {
        let (board, snake) = (game.board(), &game.snakes()[seat]);
        let size = board.size();
        let span = snake.length() as u32 + tail_delay(game, snake);
        self.bodies.lay(game, &self.signs);
        let (mut head, mut ticks, mut growth) = (snake.head(), 0, 0);
        for &cell in route {
            let lunge = board.way_between(head, cell).and_then(|way| board.ahead(cell, way));
            let lunge = lunge.filter(|next| {
                game.rules().lunge && !game.food().contains(&cell) && game.food().contains(next)
            });
            for cell in [cell].into_iter().chain(lunge) {
                (head, ticks) = (self.signs.exit(cell), ticks + 1);
                with_twins(game, &[head])
                    .for_each(|cell| self.bodies.hold(size, cell, ticks + span));
            }
            if with_twins(game, &[head]).any(|cell| game.food().contains(&cell)) {
                growth = game.rules().growth;
                break;
            }
        }
        if growth > 0 && game.rules().twists.contains(Twist::Flip) {
            let body = route.iter().rev().copied().chain(snake.body()).take(span as usize + 1);
            for (tick, cell) in (ticks + 1..).zip(body) {
                self.bodies.hold(size, cell, tick.max(ticks + tail_delay(game, snake)));
                head = cell;
            }
        }
        self.survey.flood(game, &self.bodies, head, ticks, growth);
        let room = self.survey.cells().len();
        let on_trail = |(cell, _)| {
            self.bodies.free_at(size, cell) + growth > ticks && self.bodies.free_at(size, cell) > 0
        };
        let escapes = self.survey.cells().skip(1).any(on_trail);
        (escapes || self.survey.is_cut_short() || (span < 4 && room > 4), room)
    }
}
