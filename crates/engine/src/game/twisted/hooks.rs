//! Where a twist can take part in a game, and what it tells the rest of the program about itself.

use alloc::vec::Vec;

use super::{Item, Portion};
use crate::game::Plan;
use crate::{Cell, Direction, Game, Outcome, Status, Thing};

/// The plan of each seat.
type Plans = [Option<Plan>];
/// What the snake in each seat would run into.
type Crashes = [Option<Outcome>];

/// A twist fills in the few fields that it needs. The hooks of a tick are listed in the order in
/// which they are called. Until `prevent_crashes` has run, `Game::ticks` does not count the tick.
///
/// The hooks that aim and collide also answer [`View::is_safe`](crate::View::is_safe), which is why
/// that cannot disagree with what then happens.
pub(crate) struct Hooks {
    /// Runs when the game has its snakes and its first food.
    pub start: Option<fn(&mut Game)>,
    /// Steer: may change the heading of a seat.
    pub steer: Option<fn(&mut Game, usize, &mut Direction)>,
    /// Aim: may change one snake's plan. Whether that makes a move safe or deadly is looked into
    /// only for a move onto an item or a tail.
    pub aim: Option<fn(&Game, &mut Plan)>,
    /// Aim: may make the plans of several snakes depend on each other.
    pub link_plans: Option<fn(&Game, &mut Plans)>,
    /// Collide: may add a crash, or take one away.
    pub collide: Option<fn(&Game, &Plans, &mut Crashes)>,
    /// Collide: may make the crashes of several snakes depend on each other.
    pub link_crashes: Option<fn(&mut Crashes)>,
    /// Collide: may call off moves, in a tick in which some snake would crash.
    pub prevent_crashes: Option<fn(&mut Game, &mut Plans, &mut Crashes)>,
    /// Consume: runs when the head in a seat has taken an item from the board.
    pub take: Option<fn(&mut Game, usize, Item)>,
    /// World: runs for each seat whose snake has crashed, after the others have moved.
    pub after_crash: Option<fn(&mut Game, usize)>,
    /// World: runs once in every tick that some snake survives.
    pub each_tick: Option<fn(&mut Game)>,
    /// World: runs for each seat whose snake has eaten, or whose twin has.
    pub after_eating: Option<fn(&mut Game, usize)>,
    /// World: may lay something in place of a food that is about to come. Returns whether it did.
    pub replace_food: Option<fn(&mut Game, Cell, Portion) -> bool>,
    /// World: runs for each meal once new food has come, with the meal's number in the game, from 1.
    pub after_serving: Option<fn(&mut Game, u64)>,

    /// Says whether nothing may be put on a cell, although it is free.
    pub bars: Option<fn(&Game, Cell) -> bool>,
    /// Says whether `collide` may kill a snake that moves alone in the next tick. It only saves
    /// time: without it, the answer is taken to be yes.
    pub threatens: Option<fn(&Game) -> bool>,
    /// Says whether `show` gives warnings from this tick on. They come with time, and not with an
    /// item.
    pub starts_warning: Option<fn(&Game) -> bool>,
    /// Says whether the snake in a seat lives through the next tick, if its turn has no say in that.
    pub survives: Option<fn(&Game, usize) -> Option<bool>>,
    /// Lists what there is to see of the twist.
    pub show: Option<fn(&Game, &mut Vec<Thing>)>,
    /// Fills in the twist's part of the status of a seat.
    pub describe: Option<fn(&Game, usize, &mut Status)>,

    /// Whether it can part the floor, so that food must be put within reach.
    pub parts_floor: bool,
    /// Whether each food is served as a pair.
    pub pairs_food: bool,
    /// See [`Twists::has_twin`](crate::Twists::has_twin).
    pub has_twin: bool,
    /// See [`Twists::keeps_tail`](crate::Twists::keeps_tail).
    pub keeps_tail: bool,
    /// See [`Twists::reverses_after_meal`](crate::Twists::reverses_after_meal).
    pub reverses_after_meal: bool,
    /// See [`Twists::favours_longer_snake`](crate::Twists::favours_longer_snake).
    pub favours_longer_snake: bool,
    /// See [`Twists::keeps_routes_plain`](crate::Twists::keeps_routes_plain).
    pub keeps_routes_plain: bool,
}

impl Hooks {
    /// A twist that does nothing, for the others to start from.
    pub const NONE: Self = Self {
        start: None,
        steer: None,
        aim: None,
        link_plans: None,
        collide: None,
        link_crashes: None,
        prevent_crashes: None,
        take: None,
        after_crash: None,
        each_tick: None,
        after_eating: None,
        replace_food: None,
        after_serving: None,
        bars: None,
        threatens: None,
        starts_warning: None,
        survives: None,
        show: None,
        describe: None,
        parts_floor: false,
        pairs_food: false,
        has_twin: false,
        keeps_tail: false,
        reverses_after_meal: false,
        favours_longer_snake: false,
        keeps_routes_plain: false,
    };
}
