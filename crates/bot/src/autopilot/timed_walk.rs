//! A meal at a fixed tick, and the walks that keep it.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::meal::Meal;
use super::streets::{Exit, NONE, Streets};
use super::trail::Trail;
use super::walker::WalkRules;

/// For each cell, the first tick at which the head is too late there to eat on time.
#[derive(Clone)]
pub struct Deadlines {
    ticks: Vec<u32>,
    /// The cells that have one, in the order found.
    pub found: Vec<u32>,
}

impl Deadlines {
    pub fn new(streets: &Streets) -> Self {
        Self { ticks: vec![0; streets.exits.len()], found: Vec::new() }
    }

    /// Works back from a meal at tick `end`, over the cells that `soonest` says can be reached by
    /// then. Returns whether the head has a chance.
    pub fn work_back(
        &mut self,
        streets: &Streets,
        trail: &Trail,
        meal: &Meal,
        soonest: &[u32],
        end: u32,
    ) -> bool {
        let in_reach = |cell: u32| cell == meal.head || soonest[cell as usize] <= end;
        for cell in self.found.drain(..) {
            self.ticks[cell as usize] = 0;
        }
        self.found.extend(meal.food.iter().filter(|&&food| soonest[food as usize] <= end));
        for &food in &self.found {
            self.ticks[food as usize] = end + 1;
        }
        let mut next = 0;
        while let Some(&cell) = self.found.get(next) {
            next += 1;
            let tick = self.ticks[cell as usize] - 1;
            if tick == 0 || trail.free_at[cell as usize] > tick {
                continue;
            }
            for entry in streets.entries[cell as usize].into_iter().filter(|&entry| entry != NONE) {
                let from = entry / 2;
                let exit = streets.exits[from as usize][entry as usize % 2];
                // A route that first leaves by a link comes back by it with no debt.
                let is_affordable =
                    || trail.debt(from, exit) <= end || in_reach(streets.partner(from, exit));
                if self.ticks[from as usize] == 0 && in_reach(from) && is_affordable() {
                    self.ticks[from as usize] = tick;
                    self.found.push(from);
                }
            }
        }
        self.ticks[meal.head as usize] > 0
    }
}

/// What a walk does at a fork. Walks with a steady choice leave tidier bodies than random ones.
#[derive(Clone, Copy)]
pub enum ForkChoice {
    Horizontal,
    Vertical,
    Stay,
    Cross,
    Dawdle,
    Hurry,
}

impl ForkChoice {
    pub const ALL: [Self; 6] =
        [Self::Horizontal, Self::Vertical, Self::Stay, Self::Cross, Self::Dawdle, Self::Hurry];
}

/// A walk that eats at tick `end`. It keeps to its guide, except at the ticks when it strays.
pub struct TimedWalk<'a> {
    pub streets: &'a Streets,
    pub meal: &'a Meal<'a>,
    pub end: u32,
    pub deadlines: &'a Deadlines,
    /// For each cell of an earlier route, the next one.
    pub guide: &'a [u32],
    pub strays: Range<u32>,
    pub at_forks: ForkChoice,
}

impl WalkRules for TimedWalk<'_> {
    #[inline]
    fn allows(&self, trail: &Trail, from: u32, exit: Exit, tick: u32) -> bool {
        let deadline = self.deadlines.ticks[exit.to as usize];
        // Only food has the last deadline, and the first food met ends the route.
        let meets_food = deadline > self.end;
        // A lunge does no harm if it is just the route's last move, made early.
        let is_last_move =
            |food| tick + 1 == self.end && self.streets.exit_between(exit.to, food).is_some();
        tick < deadline
            && meets_food == (tick == self.end)
            && trail.debt(from, exit) <= self.end
            && self.meal.lunge_after(from, exit.to).is_none_or(is_last_move)
    }

    #[inline]
    fn prefers(&mut self, from: u32, exits: [Exit; 2], tick: u32) -> usize {
        let guide = self.guide[from as usize];
        let [stay, cross] = exits.map(|exit| self.deadlines.ticks[exit.to as usize]);
        usize::from(match self.at_forks {
            _ if guide != NONE && !self.strays.contains(&tick) => exits[1].to == guide,
            ForkChoice::Horizontal => exits[1].to.abs_diff(from) == 1,
            ForkChoice::Vertical => exits[1].to.abs_diff(from) != 1,
            ForkChoice::Stay => false,
            ForkChoice::Cross => true,
            ForkChoice::Dawdle => cross < stay,
            ForkChoice::Hurry => cross > stay,
        })
    }
}
