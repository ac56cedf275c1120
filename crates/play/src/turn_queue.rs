//! Turns wait here for their tick, so that quick presses are neither lost nor fatal.

use std::collections::VecDeque;

use tanchishe_engine::{Direction, View};

const CAPACITY: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Keeps the turn unless it would change nothing or the queue is full.
    pub fn push(&mut self, way: Direction, game: View, seat: usize) {
        let turns = match self.0.back() {
            Some(&last) => way != last && way != last.opposite(),
            None => game.heading_after(seat, way) != game.snakes()[seat].heading(),
        };
        if turns && self.0.len() < CAPACITY {
            self.0.push_back(way);
        }
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }
}
