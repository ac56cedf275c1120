//! A snake on the streets, and the test of whether it lies on a Hamiltonian cycle.
//!
//! The body forces on the links that it crosses, and off those that it passes by. A spanning tree
//! that obeys it exists unless the first close a loop of blocks, or the second a loop of corners,
//! which would fence some blocks off. A loop closes just when the snake comes to a side that it
//! has been on before, by another link than it left it by. So the test takes one look a move.
//!
//! Such a move is not fatal, since the loop opens again when the tail leaves that side. It only
//! makes a *debt*: a tick before which the snake must not eat. Ticks count from now.

use alloc::vec;
use alloc::vec::Vec;

use super::streets::{Exit, NONE, Streets};

/// How the snake last left a side.
#[derive(Clone, Copy)]
struct Leaving {
    link: u32,
    /// The first tick at which a meal leaves no body on the side.
    gone_by: u32,
}

const NEVER_LEFT: Leaving = Leaving { link: NONE, gone_by: 0 };

#[derive(Clone)]
pub struct Trail {
    /// For each cell, the first tick at which the head may enter it.
    pub free_at: Vec<u32>,
    leavings: Vec<Leaving>,
    /// The ticks that the body takes to pass a cell: its length and the growth that it is owed.
    pub span: u32,
}

/// What a move overwrote.
#[derive(Clone, Copy)]
pub struct Undo {
    exit: Exit,
    free_at: u32,
    leaving: Leaving,
}

impl Trail {
    pub fn new(streets: &Streets) -> Self {
        Self {
            free_at: vec![0; streets.exits.len()],
            leavings: vec![NEVER_LEFT; streets.sides],
            span: 0,
        }
    }

    /// Lays a body down, tail first, with no claim that it is on the streets.
    pub fn lay_anywhere(&mut self, body: impl ExactSizeIterator<Item = u32>, owed: u32) {
        self.free_at.fill(0);
        self.leavings.fill(NEVER_LEFT);
        // A snake of one or two cells is taken to be growing, or it could be told to turn back.
        let owed = owed.max(3_u32.saturating_sub(body.len() as u32));
        self.span = body.len() as u32 + owed;
        for (tick, cell) in (owed + 1..).zip(body) {
            self.free_at[cell as usize] = tick;
        }
    }

    /// Lays a body down, tail first. Returns whether it lies on a Hamiltonian cycle.
    pub fn lay(
        &mut self,
        streets: &Streets,
        body: impl ExactSizeIterator<Item = u32> + Clone,
        owed: u32,
    ) -> bool {
        self.lay_anywhere(body.clone(), owed);
        body.clone().zip(body.skip(1)).all(|(from, to)| {
            let Some(index) = streets.exit_between(from, to) else { return false };
            let exit = streets.exits[from as usize][index];
            let is_clear = self.debt(from, exit) == 0;
            self.leave(from, exit);
            is_clear
        })
    }

    /// The first tick at which the snake may eat, if it makes this move.
    #[inline]
    pub fn debt(&self, from: u32, exit: Exit) -> u32 {
        let leaving = self.leavings[exit.to_side as usize];
        if exit.link == NONE {
            0
        } else if exit.from_side == exit.to_side {
            // From rim to rim: this one link is all that joins two parts of the board.
            self.free_at[from as usize] + 1
        } else if leaving.link == exit.link {
            0
        } else {
            leaving.gone_by
        }
    }

    #[inline]
    fn leave(&mut self, from: u32, exit: Exit) {
        if exit.link != NONE {
            let gone_by = self.free_at[from as usize] + 1;
            self.leavings[exit.from_side as usize] = Leaving { link: exit.link, gone_by };
        }
    }

    #[inline]
    pub fn advance(&mut self, from: u32, exit: Exit, tick: u32) -> Undo {
        let undo = Undo {
            exit,
            free_at: self.free_at[exit.to as usize],
            leaving: self.leavings[exit.from_side as usize],
        };
        self.leave(from, exit);
        self.free_at[exit.to as usize] = tick + self.span;
        undo
    }

    #[inline]
    pub fn retreat(&mut self, Undo { exit, free_at, leaving }: Undo) {
        self.free_at[exit.to as usize] = free_at;
        self.leavings[exit.from_side as usize] = leaving;
    }
}
