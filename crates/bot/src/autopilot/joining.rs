//! Getting a snake that is not on the streets onto them.
//!
//! A few moves in any direction are followed by a body's length on the streets. The route touches
//! no food, so nothing can appear on it, and nothing about it is left to chance.

use alloc::vec::Vec;

use tanchishe_engine::{Direction, View};

use super::meal::Meal;
use super::streets::{Exit, Streets};
use super::trail::Trail;
use super::walker::{Leg, WalkRules, Walker};

const MOST_FREE_MOVES: u32 = 3;
const EFFORT: usize = 20_000;

struct FoodlessWalk<'a> {
    streets: &'a Streets,
    meal: &'a Meal<'a>,
}

impl FoodlessWalk<'_> {
    fn avoids_food(&self, from: u32, to: u32) -> bool {
        !self.meal.has_food(to) && self.meal.lunge_after(from, to).is_none()
    }
}

impl WalkRules for FoodlessWalk<'_> {
    fn allows(&self, trail: &Trail, from: u32, exit: Exit, _tick: u32) -> bool {
        trail.debt(from, exit) == 0 && self.avoids_food(from, exit.to)
    }

    /// Keeping to the ring coils the body, which leaves the most free cells in one piece.
    fn prefers(&mut self, _from: u32, _exits: [Exit; 2], _tick: u32) -> usize {
        0
    }
}

pub struct Joining<'a> {
    rules: FoodlessWalk<'a>,
    trail: &'a mut Trail,
    walker: Walker,
    route: Vec<u32>,
    effort: usize,
}

impl<'a> Joining<'a> {
    /// The cells to enter, after which the snake lies on a Hamiltonian cycle of these streets.
    pub fn route(
        streets: &'a Streets,
        trail: &'a mut Trail,
        meal: &'a Meal,
        game: View,
    ) -> Option<Vec<u32>> {
        let snake = &game.snakes()[0];
        trail.lay_anywhere(snake.body().rev().map(|cell| streets.number(cell)), super::owed(game));
        let rules = FoodlessWalk { streets, meal };
        let mut joining =
            Self { rules, trail, walker: Walker::new(), route: Vec::new(), effort: EFFORT };
        let obeyed = Direction::ALL.into_iter().filter(|&way| game.heading_after(0, way) == way);
        let first_moves: Vec<Direction> = obeyed.collect();
        let found = (1..=MOST_FREE_MOVES)
            .any(|moves| joining.try_free_moves(meal.head, &first_moves, moves));
        found.then_some(joining.route)
    }

    /// Tries every sequence of `moves` moves off the streets that starts with one of `ways`.
    fn try_free_moves(&mut self, here: u32, ways: &[Direction], moves: u32) -> bool {
        let size = self.rules.streets.size;
        let tick = self.route.len() as u32 + 1;
        ways.iter().any(|&way| {
            let Some(next) = size.neighbour(size.cell(here as usize), way) else { return false };
            let next = size.index(next) as u32;
            let free_at = self.trail.free_at[next as usize];
            if free_at > tick || !self.rules.avoids_food(here, next) {
                return false;
            }
            self.trail.free_at[next as usize] = tick + self.trail.span;
            self.route.push(next);
            let onward: Vec<_> =
                Direction::ALL.into_iter().filter(|&other| other != way.opposite()).collect();
            let found = if moves > 1 {
                self.try_free_moves(next, &onward, moves - 1)
            } else {
                self.walk_body_length(next, tick)
            };
            if !found {
                self.route.pop();
                self.trail.free_at[next as usize] = free_at;
            }
            found
        })
    }

    /// Tries to walk on the streets until the whole body lies on them.
    fn walk_body_length(&mut self, here: u32, tick: u32) -> bool {
        self.walker.forget_failures();
        let end = tick + self.trail.span - 1;
        let found = self.walker.walk(
            self.rules.streets,
            self.trail,
            &mut self.rules,
            Leg { head: here, start: tick, end },
            &mut self.effort,
        );
        if found {
            self.route.extend(&self.walker.route[1..]);
        }
        found
    }
}
