//! A depth-first walk along the streets, which lays its moves on the trail and can take them back.

use alloc::vec;
use alloc::vec::Vec;

use super::streets::{Exit, NONE, Streets};
use super::trail::{Trail, Undo};

/// A cell at a tick is given up after this many walks through it have failed. Those walks differ
/// in where their bodies lie, so one failure does not prove that the next will fail.
const TRIES: u8 = 2;
const FAILURE_SLOTS: usize = 1 << 12;

/// What a walk is for.
pub trait WalkRules {
    /// Whether a walk may make this move at `tick`, other than for the body being in the way.
    fn allows(&self, trail: &Trail, from: u32, exit: Exit, tick: u32) -> bool;
    /// Which of two allowed exits to try first.
    fn prefers(&mut self, from: u32, exits: [Exit; 2], tick: u32) -> usize;
}

/// A walk starts on the cell `head` at tick `start`, and lasts until tick `end`.
#[derive(Clone, Copy)]
pub struct Leg {
    pub head: u32,
    pub start: u32,
    pub end: u32,
}

/// How many walks have failed through the cell and tick that `key` is a hash of.
#[derive(Clone, Copy, Default)]
struct Failures {
    key: u32,
    count: u8,
}

#[derive(Clone, Copy)]
struct Step {
    undo: Undo,
    /// The other move that could have been made, until it has been tried.
    untried: Option<Exit>,
}

#[derive(Clone)]
pub struct Walker {
    /// The cells walked, from the one that the walk started on.
    pub route: Vec<u32>,
    steps: Vec<Step>,
    /// Failed walks by cell and tick. When two share a slot, the older is forgotten.
    failures: Vec<Failures>,
    /// This is part of every key, so that changing it forgets them all.
    salt: u32,
}

impl Walker {
    pub fn new() -> Self {
        Self {
            route: Vec::new(),
            steps: Vec::new(),
            failures: vec![Failures::default(); FAILURE_SLOTS],
            salt: 0,
        }
    }

    pub fn forget_failures(&mut self) {
        self.salt = self.salt.wrapping_add(0xc2b2_ae35);
    }

    fn failures(&mut self, cell: u32, tick: u32) -> &mut u8 {
        let key = cell.wrapping_mul(0x9e37_79b1) ^ tick.wrapping_mul(0x85eb_ca6b) ^ self.salt;
        let slot = &mut self.failures[(key >> 20) as usize];
        if slot.key != key {
            *slot = Failures { key, count: 0 };
        }
        &mut slot.count
    }

    /// Walks one leg, and takes one from `effort` for each move.
    ///
    /// On success the moves stay on the trail until [`take_back`](Self::take_back).
    pub fn walk(
        &mut self,
        streets: &Streets,
        trail: &mut Trail,
        rules: &mut impl WalkRules,
        Leg { head, start, end }: Leg,
        effort: &mut usize,
    ) -> bool {
        self.route.clear();
        self.route.push(head);
        loop {
            let here = self.route[self.steps.len()];
            let tick = start + self.steps.len() as u32 + 1;
            if tick > end {
                return true;
            }
            if *effort == 0 {
                self.take_back(trail);
                return false;
            }
            *effort -= 1;
            let exits = streets.exits[here as usize];
            let mut is_open = |exit: Exit| {
                exit.to != NONE
                    && trail.free_at[exit.to as usize] <= tick
                    && rules.allows(trail, here, exit, tick)
                    && *self.failures(exit.to, tick) < TRIES
            };
            let (exit, untried) = match (is_open(exits[0]), is_open(exits[1])) {
                (true, true) => {
                    let first = rules.prefers(here, exits, tick);
                    (exits[first], Some(exits[1 - first]))
                }
                (false, false) => match self.back_to_a_choice(trail, start) {
                    Some(exit) => (exit, None),
                    None => return false,
                },
                (_, second) => (exits[usize::from(second)], None),
            };
            let undo = trail.advance(
                self.route[self.steps.len()],
                exit,
                start + self.steps.len() as u32 + 1,
            );
            self.steps.push(Step { undo, untried });
            self.route.push(exit.to);
        }
    }

    fn back_to_a_choice(&mut self, trail: &mut Trail, start: u32) -> Option<Exit> {
        loop {
            let tick = start + self.steps.len() as u32;
            let step = self.steps.pop()?;
            let cell = self.route.pop()?;
            let failures = self.failures(cell, tick);
            *failures = failures.saturating_add(1);
            trail.retreat(step.undo);
            if step.untried.is_some() {
                return step.untried;
            }
        }
    }

    pub fn take_back(&mut self, trail: &mut Trail) {
        for step in self.steps.drain(..).rev() {
            trail.retreat(step.undo);
        }
    }
}
