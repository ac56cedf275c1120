//! Passes each hook of the tick on to the game's twists, and asks them what a move would lead to.

use super::Kind;
use crate::game::step::{Meals, Plan};
use crate::game::tick_hooks::TickHooks;
use crate::limits::SNAKES;
use crate::twists::{hooks_named, twists_where};
use crate::{Cell, Direction, Game, Outcome, Status};

/// The hooks of a game with at least one twist.
pub(in crate::game) struct WithTwists;

impl TickHooks for WithTwists {
    #[inline(always)]
    fn after_steering(game: &mut Game, headings: &mut [Option<Direction>]) {
        game.twisted_mut().has_changed = false;
        for (seat, heading) in headings.iter_mut().enumerate() {
            if seat > 0 && game.twists().has_twin() {
                // A twin is not steered: its plan follows from the first snake's.
                *heading = None;
            }
            if let Some(heading) = heading {
                for steer in hooks_named!(steer, game.twists()) {
                    steer(game, seat, heading);
                }
            }
        }
    }

    #[inline(always)]
    fn change_plan(game: &Game, plan: &mut Plan) {
        for aim in hooks_named!(aim, game.twists()) {
            aim(game, plan);
        }
    }

    #[inline(always)]
    fn after_aiming(game: &Game, plans: &mut [Option<Plan>]) {
        if plans.len() > 1 {
            for link_plans in hooks_named!(link_plans, game.twists()) {
                link_plans(game, plans);
            }
        }
    }

    #[inline(always)]
    fn change_crashes(game: &Game, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
        // The plain rules take every occupied cell for a snake, but a solid item is a wall.
        for (plan, crash) in plans.iter().zip(crashes.iter_mut()) {
            if crash.is_some()
                && let Some(Plan { target: Some(target), .. }) = *plan
                && game.has_solid_item(target)
            {
                *crash = Some(Outcome::Wall);
            }
        }
        for collide in hooks_named!(collide, game.twists()) {
            collide(game, plans, crashes);
        }
        if plans.len() > 1 {
            for link_crashes in hooks_named!(link_crashes, game.twists()) {
                link_crashes(crashes);
            }
        }
    }

    #[inline(always)]
    fn before_crashes(
        game: &mut Game,
        plans: &mut [Option<Plan>],
        crashes: &mut [Option<Outcome>],
    ) {
        for prevent_crashes in hooks_named!(prevent_crashes, game.twists()) {
            prevent_crashes(game, plans, crashes);
        }
    }

    #[cold]
    fn after_crash(game: &mut Game, seat: usize) {
        for index in 0..game.snakes[seat].length() {
            game.count_left(game.snakes[seat].body[index]);
        }
    }

    #[inline(always)]
    fn after_moving(game: &mut Game, plans: &[Option<Plan>]) {
        for tail in plans.iter().flatten().filter_map(|plan| plan.vacates) {
            game.count_left(tail);
        }
        for head in plans.iter().flatten().filter_map(|plan| plan.target) {
            game.count_entered(head);
        }
    }

    #[inline(always)]
    fn take_from_cell(game: &mut Game, seat: usize, _plan: Plan) -> bool {
        game.has_loose_item(game.snakes[seat].head) && game.take_item(seat)
    }

    #[inline(always)]
    fn pass_time(game: &mut Game, crashes: &[Option<Outcome>]) {
        for (seat, crash) in crashes.iter().enumerate() {
            if crash.is_some() {
                for after_crash in hooks_named!(after_crash, game.twists()) {
                    after_crash(game, seat);
                }
            }
        }
        for each_tick in hooks_named!(each_tick, game.twists()) {
            each_tick(game);
        }
    }

    #[inline(always)]
    fn lacks_food(game: &Game, _meal_count: u8) -> bool {
        game.twisted().lacks_food
    }

    #[inline(never)]
    fn serve_food<const SNAKES: usize>(game: &mut Game, meals: Meals<SNAKES>) {
        // The snakes change before anything is laid, so that it is laid clear of their new heads.
        for seat in 0..SNAKES {
            if game.team(seat).any(|mate| meals[mate] > 0) {
                for after_eating in hooks_named!(after_eating, game.twists()) {
                    after_eating(game, seat);
                }
            }
        }
        game.serve_portions();
        for _ in 0..meals.iter().sum() {
            game.state_mut().meals += 1;
            let meal_number = game.state().meals;
            for after_serving in hooks_named!(after_serving, game.twists()) {
                after_serving(game, meal_number);
            }
        }
    }
}

impl Game {
    /// The head in `seat` takes the item on its cell. Returns whether that was food.
    #[inline(never)]
    fn take_item(&mut self, seat: usize) -> bool {
        let Some(item) = self.item_on(self.snakes[seat].head) else { return false };
        if item.kind == Kind::Mark {
            return false;
        }
        self.lift(item);
        if item.kind == Kind::Food {
            self.eat(seat);
            self.twisted_mut().lacks_food = true;
        }
        for take in hooks_named!(take, self.twists()) {
            take(self, seat, item);
        }
        item.kind == Kind::Food
    }

    /// What the snake in `seat` would do with this heading.
    #[inline(always)]
    pub(crate) fn plan_with_twists(&self, seat: usize, heading: Direction) -> Plan {
        self.plan::<WithTwists>(seat, heading)
    }

    /// Works out what each snake would run into with these plans.
    #[inline(always)]
    pub(crate) fn find_crashes_with_twists(
        &self,
        plans: &[Option<Plan>],
        crashes: &mut [Option<Outcome>],
    ) {
        self.find_crashes::<WithTwists>(plans, crashes);
    }

    /// Where the head in `seat` comes to rest with this heading, if it can move and live.
    pub(crate) fn landing(&self, seat: usize, heading: Direction) -> Option<Cell> {
        match self.snakes.len() {
            1 => self.landing_among::<1>(seat, heading),
            2 => self.landing_among::<2>(seat, heading),
            3 => self.landing_among::<3>(seat, heading),
            _ => self.landing_among::<SNAKES>(seat, heading),
        }
    }

    /// As in a tick, the count of snakes is a constant, so that the loops over them are unrolled.
    fn landing_among<const COUNT: usize>(&self, seat: usize, heading: Direction) -> Option<Cell> {
        let leader = self.team(seat).start;
        let mut headings = [None; COUNT];
        headings[leader] = Some(if seat == leader { heading } else { heading.opposite() });
        let plans = self.aim::<WithTwists, COUNT>(&headings);
        let mut crashes = [None; COUNT];
        self.find_crashes_with_twists(&plans, &mut crashes);
        if crashes[seat].is_some() { None } else { plans[seat]?.target }
    }

    /// The turns that the snake would obey, and could make and live.
    pub(crate) fn safe_turns(&self, seat: usize) -> impl Iterator<Item = Direction> {
        let is_obeyed = move |way| self.view().heading_after(seat, way) == way;
        Direction::ALL
            .into_iter()
            .filter(move |&way| is_obeyed(way) && self.landing(seat, way).is_some())
    }

    /// Whether the snake in `seat` lives through a tick in which it is given this heading.
    pub(in crate::game) fn survives(&self, seat: usize, heading: Direction) -> bool {
        self.survives_any_turn(seat).unwrap_or_else(|| self.landing(seat, heading).is_some())
    }

    /// Whether the snake lives through the next tick, if its turn has no say in that.
    #[inline]
    pub(in crate::game) fn survives_any_turn(&self, seat: usize) -> Option<bool> {
        hooks_named!(survives, self.twists()).find_map(|survives| survives(self, seat))
    }

    /// Whether a twist may kill a snake on a free cell in the next tick.
    #[inline]
    pub(in crate::game) fn is_threatened(&self) -> bool {
        let colliding = self.twists().intersection(twists_where!(|hooks| hooks.collide.is_some()));
        colliding.hooks().any(|hooks| hooks.threatens.is_none_or(|threatens| threatens(self)))
    }

    /// What the twists have done to the snake in `seat`, which is one of [`snakes`](Self::snakes).
    pub fn status(&self, seat: usize) -> Status {
        let mut status = Status::default();
        for describe in hooks_named!(describe, self.rules().twists) {
            describe(self, seat, &mut status);
        }
        status
    }
}
