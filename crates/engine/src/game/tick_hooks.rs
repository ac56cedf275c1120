//! The places where the tick in `step` lets twists take part, in the order in which it gets to them.

use super::Game;
use super::step::{Meals, Plan};
use crate::{Direction, Outcome};

/// The tick is compiled once for games with no twist and once for games with twists, so that the
/// first pay nothing for the second. All slices are indexed by seat.
pub(super) trait TickHooks {
    /// Steer: may change the headings that the players chose.
    #[inline(always)]
    fn after_steering(_game: &mut Game, _headings: &mut [Option<Direction>]) {}

    /// Aim: may change the plan of one snake.
    #[inline(always)]
    fn change_plan(_game: &Game, _plan: &mut Plan) {}

    /// Aim: may change the plans as a whole.
    #[inline(always)]
    fn after_aiming(_game: &Game, _plans: &mut [Option<Plan>]) {}

    /// Collide: may change what the snakes would run into.
    #[inline(always)]
    fn change_crashes(_game: &Game, _plans: &[Option<Plan>], _crashes: &mut [Option<Outcome>]) {}

    /// Collide: may call off moves, so that their crashes do not happen.
    #[inline(always)]
    fn before_crashes(
        _game: &mut Game,
        _plans: &mut [Option<Plan>],
        _crashes: &mut [Option<Outcome>],
    ) {
    }

    /// Collide: the snake in `seat` has crashed, and no longer occupies its cells.
    #[inline(always)]
    fn after_crash(_game: &mut Game, _seat: usize) {}

    /// Move: the snakes have carried out these plans.
    #[inline(always)]
    fn after_moving(_game: &mut Game, _plans: &[Option<Plan>]) {}

    /// Consume: the head in `seat` takes what lies on its cell. Returns whether that was a meal.
    fn take_from_cell(game: &mut Game, seat: usize, plan: Plan) -> bool;

    /// World: does whatever happens with no snake's help.
    #[inline(always)]
    fn pass_time(_game: &mut Game, _crashes: &[Option<Outcome>]) {}

    /// World: whether food has left the board in this tick.
    fn lacks_food(game: &Game, meal_count: u8) -> bool;

    /// World: replaces the food that has left.
    fn serve_food<const SNAKES: usize>(game: &mut Game, meals: Meals<SNAKES>);
}
