//! Where a twist can take part in a tick.

use alloc::vec::Vec;

use super::{Item, Portion};
use crate::game::Plan;
use crate::{Cell, Direction, Game, Outcome, Thing};

/// By seat.
type Plans = [Option<Plan>];
type Crashes = [Option<Outcome>];

/// A twist fills in the few that it needs. They are listed in the order in which they are called.
///
/// Those that take `&Game` also answer [`View::is_safe`](crate::View::is_safe), which is why that
/// cannot disagree with what then happens. Up to `spare`, the tick has not been counted yet.
pub(crate) struct Hooks {
    /// The game has its snakes and its first food.
    pub start: Option<fn(&mut Game)>,
    /// Steer: may change the heading of a seat.
    pub steer: Option<fn(&mut Game, usize, &mut Direction)>,
    /// Aim: may change one snake's plan.
    pub aim: Option<fn(&Game, &mut Plan)>,
    /// Aim: may change the plans as a whole.
    pub join: Option<fn(&Game, &mut Plans)>,
    /// Collide: may add a crash, or take one away.
    pub collide: Option<fn(&Game, &Plans, &mut Crashes)>,
    /// Collide: has the last word on a tick in which some snake would crash.
    pub spare: Option<fn(&mut Game, &mut Plans, &mut Crashes)>,
    /// Consume: the head in a seat has taken an item from the board.
    pub take: Option<fn(&mut Game, usize, Item)>,
    /// World: the snake in a seat has crashed, and the others have moved.
    pub bury: Option<fn(&mut Game, usize)>,
    /// World: a tick has passed.
    pub elapse: Option<fn(&mut Game)>,
    /// World: the snake in a seat has eaten, or its twin has.
    pub digest: Option<fn(&mut Game, usize)>,
    /// World: food is about to come on a cell. Returns whether the twist has laid something else.
    pub wrap: Option<fn(&mut Game, Cell, Portion) -> bool>,
    /// World: the game's meal of this number, from 1, is over, and new food has come.
    pub meal: Option<fn(&mut Game, u64)>,
    /// Whether nothing may be put on a cell, although it is free.
    pub bars: Option<fn(&Game, Cell) -> bool>,
    /// Lists what there is to see of the twist.
    pub show: Option<fn(&Game, &mut Vec<Thing>)>,
    /// Whether it can part the floor, so that food must be put within reach.
    pub parts_floor: bool,
}

impl Hooks {
    pub const NONE: Self = Self {
        start: None,
        steer: None,
        aim: None,
        join: None,
        collide: None,
        spare: None,
        take: None,
        bury: None,
        elapse: None,
        digest: None,
        wrap: None,
        meal: None,
        bars: None,
        show: None,
        parts_floor: false,
    };
}
