//! Play with no proof, for boards and positions that have no cycle to hold.
//!
//! It goes for food if, after eating, it could still catch up with its own trail, for a snake that
//! can do that can circle for ever. Otherwise it dawdles where that stays true.

use alloc::vec;
use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, SplitMix64, View};

use crate::survey::{self, Survey, Timetable, safe_moves};
use crate::{Bot, Greedy};

#[derive(Clone)]
pub struct Survivor {
    bodies: Timetable,
    survey: Survey,
    /// Chance keeps it from dawdling round the same loop for ever.
    random: SplitMix64,
}

impl Default for Survivor {
    fn default() -> Self {
        Self { bodies: Timetable::default(), survey: Survey::default(), random: SplitMix64::new(0) }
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
        let mut to_food: Vec<(u32, Vec<Cell>)> = Vec::new();
        for (_, cell) in safe_moves(game, seat) {
            self.bodies.lay_snakes(game);
            self.survey.flood(game, &self.bodies, cell, 1, 0);
            if let Some((ticks, food)) = self.survey.ticks_to_food(game) {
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
            (escapes, if escapes { self.hugging(game, cell) + self.random.below(3) } else { room })
        };
        let ranked = safe_moves(game, seat).map(|step| (rank(&step), step.1));
        ranked.max().map(|(_, cell)| cell).into_iter().collect()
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
        let span = snake.length() as u32 + snake.owed().min(1 << 30) as u32;
        self.bodies.lay_snakes(game);
        let (mut head, mut ticks, mut growth) = (snake.head(), 0, 0);
        for &cell in route {
            let lunge = board.way_between(head, cell).and_then(|way| board.ahead(cell, way));
            let lunge = lunge.filter(|next| {
                game.rules().lunge && !game.food().contains(&cell) && game.food().contains(next)
            });
            for cell in [cell].into_iter().chain(lunge) {
                (head, ticks) = (cell, ticks + 1);
                self.bodies.hold(size, cell, ticks + span);
            }
            if game.food().contains(&head) {
                growth = game.rules().growth;
                break;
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
