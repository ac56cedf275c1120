//! A snake's turns that wait for their tick. A room and its client keep the same list.

use std::collections::VecDeque;

use tanchishe_engine::Direction;

use crate::limits::WAITING_TURNS;

#[derive(Clone, Debug, Default)]
pub struct Turns(VecDeque<(u64, Direction)>);

impl Turns {
    /// Returns whether there was room for it.
    pub fn push(&mut self, tick: u64, way: Direction) -> bool {
        let has_room = self.0.len() < WAITING_TURNS;
        if has_room {
            self.0.push_back((tick, way));
        }
        has_room
    }

    /// The turn for this tick: one a tick, in order, so a late one holds the next back.
    pub fn next(&self, tick: u64) -> Option<(u64, Direction)> {
        self.0.front().copied().filter(|&(meant_for, _)| meant_for <= tick)
    }

    pub fn take(&mut self, tick: u64) -> Option<Direction> {
        self.next(tick)?;
        self.0.pop_front().map(|(_, way)| way)
    }

    pub fn last(&self) -> Option<(u64, Direction)> {
        self.0.back().copied()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
