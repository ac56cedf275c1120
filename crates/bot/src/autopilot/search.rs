//! Finds a route to food after which the snake still lies on a Hamiltonian cycle.
//!
//! It fixes the tick of the meal and looks for routes that arrive just then, from the earliest tick
//! that seems possible. Knowing the tick, it knows at each move whether a debt will be paid in time.
//! Of the routes found, it takes the one that costs least, counting the food after this one too.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use tanchishe_engine::SplitMix64;

use super::forecast::{Forecast, Origin};
use super::meal::Meal;
use super::streets::{NONE, Streets};
use super::timed_walk::{Deadlines, ForkChoice, TimedWalk};
use super::trail::Trail;
use super::walker::{Leg, Walker};

/// The cells that one search may look at, beyond its first forecast.
const EFFORT: usize = 150_000;
/// How much later than the first route found another may eat.
const SLACK: u32 = 8;
/// The search for an earlier meal stops after this many ticks in a row have failed.
const MOST_MISSES: usize = 3;
/// How many times the best route is walked again with a stretch of it changed.
const VARIATIONS: usize = 20;
/// One walk may make this many moves, and so many more for each tick of its length.
const WALK_EFFORT: usize = 200;
const WALK_EFFORT_PER_TICK: usize = 12;
/// While no route is known, one more tick is skipped after this many failures, up to a limit.
const FAILURES_PER_SKIP: usize = 3;
const MOST_SKIPPED: usize = 3;
/// Costs count in this fraction of a move.
const UNIT: u64 = 256;

#[derive(Clone)]
pub struct Search {
    walker: Walker,
    forecast: Forecast,
    /// The forecast from where the snake is now.
    soonest: Vec<u32>,
    deadlines: Deadlines,
    /// The best route so far, from the head's cell.
    best_route: Vec<u32>,
    best_cost: u64,
    /// For each cell of the best route, the next one.
    guide: Vec<u32>,
    /// A hash of each route that has been costed.
    seen: Vec<u32>,
    random: SplitMix64,
    effort: usize,
}

impl Search {
    pub fn new(streets: &Streets) -> Self {
        Self {
            walker: Walker::new(),
            forecast: Forecast::default(),
            soonest: Vec::new(),
            deadlines: Deadlines::new(streets),
            best_route: Vec::new(),
            best_cost: u64::MAX,
            guide: vec![NONE; streets.exits.len()],
            seen: Vec::new(),
            random: SplitMix64::new(0),
            effort: 0,
        }
    }

    /// The cells to enter, ending on food. `None` if the effort ran out first.
    pub fn route(&mut self, streets: &Streets, trail: &mut Trail, meal: &Meal) -> Option<Vec<u32>> {
        self.adopt(Vec::new(), u64::MAX);
        self.seen.clear();
        self.effort = EFFORT.max(2 * streets.exits.len());
        self.forecast.spread::<true>(
            streets,
            trail,
            Origin { head: meal.head, tick: 0, delay: 0 },
            |_, _| true,
        );
        core::mem::swap(&mut self.soonest, &mut self.forecast.meal_at);

        let first = meal.food.iter().map(|&food| self.soonest[food as usize]).min()?;
        // Time to spare must be used up in whole detours, so most ticks are out of the question.
        let mut is_in_step = [false; 4];
        for &food in meal.food {
            is_in_step[(self.forecast.earliest[food as usize] % streets.period) as usize] = true;
        }
        let last = streets.exits.len() as u32 + trail.span;
        let ends = (first..=last).filter(|end| is_in_step[(end % streets.period) as usize]);
        self.find_any(streets, trail, meal, ends.clone());
        let found = self.best_route.len().checked_sub(1)? as u32;

        // With a route for a guide, walks succeed at ticks where they failed without one.
        let mut misses = 0;
        for end in ends.clone().rev().skip_while(|&end| end > found) {
            misses = if self.try_fork_choices(streets, trail, meal, end) { 0 } else { misses + 1 };
            if misses == MOST_MISSES {
                break;
            }
        }
        let best = self.best_route.len() as u32 - 1;
        for end in ends.skip_while(|&end| end <= found).take_while(|&end| end <= best + SLACK) {
            self.try_fork_choices(streets, trail, meal, end);
        }

        let end = self.best_route.len() as u32 - 1;
        self.set_deadlines(streets, trail, meal, end);
        for _ in 0..VARIATIONS {
            let middle = self.random.below(end as usize) as u32;
            let reach = 1 + self.random.below(end as usize / 3 + 1) as u32;
            let at_forks = ForkChoice::ALL[self.random.below(ForkChoice::ALL.len())];
            self.try_walk(
                streets,
                trail,
                meal,
                end,
                middle.saturating_sub(reach)..middle + reach + 1,
                at_forks,
            );
        }
        Some(self.best_route[1..].into())
    }

    /// A failing walk is expensive, so the longer the search fails, the more ticks it skips.
    fn find_any(
        &mut self,
        streets: &Streets,
        trail: &mut Trail,
        meal: &Meal,
        mut ends: impl Iterator<Item = u32>,
    ) {
        let mut failures = 0;
        // Late in a game few ticks work at all, and a failing walk is short.
        let may_skip = trail.span as usize * 4 < streets.exits.len() * 3;
        while self.effort > 0 {
            let skipped =
                if may_skip { (failures / FAILURES_PER_SKIP).min(MOST_SKIPPED) } else { 0 };
            let Some(end) = ends.nth(skipped) else { return };
            if self.set_deadlines(streets, trail, meal, end) {
                if self.try_walk(
                    streets,
                    trail,
                    meal,
                    end,
                    0..end + 1,
                    ForkChoice::ALL[failures % ForkChoice::ALL.len()],
                ) {
                    return;
                }
                failures += 1;
            }
        }
    }

    /// Returns whether any walk got to the food at tick `end`.
    fn try_fork_choices(
        &mut self,
        streets: &Streets,
        trail: &mut Trail,
        meal: &Meal,
        end: u32,
    ) -> bool {
        let found = self.set_deadlines(streets, trail, meal, end)
            && self.try_walk(streets, trail, meal, end, 0..0, ForkChoice::Hurry);
        if found {
            for at_forks in ForkChoice::ALL {
                self.try_walk(streets, trail, meal, end, 0..end + 1, at_forks);
            }
        }
        found
    }

    fn set_deadlines(&mut self, streets: &Streets, trail: &Trail, meal: &Meal, end: u32) -> bool {
        let has_chance = self.deadlines.work_back(streets, trail, meal, &self.soonest, end);
        self.effort = self.effort.saturating_sub(1 + self.deadlines.found.len());
        self.walker.forget_failures();
        has_chance
    }

    /// Returns whether the walk got to the food. Its route is kept if it is the best so far.
    fn try_walk(
        &mut self,
        streets: &Streets,
        trail: &mut Trail,
        meal: &Meal,
        end: u32,
        strays: Range<u32>,
        at_forks: ForkChoice,
    ) -> bool {
        let mut rules = TimedWalk {
            streets,
            meal,
            end,
            deadlines: &self.deadlines,
            guide: &self.guide,
            strays,
            at_forks,
        };
        let allowance = self.effort.min(WALK_EFFORT + WALK_EFFORT_PER_TICK * end as usize);
        let mut left = allowance;
        let found = self.walker.walk(
            streets,
            trail,
            &mut rules,
            Leg { head: meal.head, start: 0, end },
            &mut left,
        );
        self.effort -= allowance - left;
        if !found {
            self.walker.forget_failures();
        }
        let hash = self
            .walker
            .route
            .iter()
            .fold(0_u32, |hash, &cell| hash.wrapping_mul(0x0100_0193) ^ cell);
        if found && !self.seen.contains(&hash) {
            self.seen.push(hash);
            if let Some(cost) = self.cost_if_better(streets, trail, meal, end) {
                self.adopt(self.walker.route.clone(), cost);
            }
        }
        self.walker.take_back(trail);
        found
    }

    fn adopt(&mut self, route: Vec<u32>, cost: u64) {
        for &cell in &self.best_route {
            self.guide[cell as usize] = NONE;
        }
        for step in route.windows(2) {
            self.guide[step[0] as usize] = step[1];
        }
        self.best_route = route;
        self.best_cost = cost;
    }

    /// The moves of the route on the trail, plus the mean moves from there to the next food.
    fn cost_if_better(
        &mut self,
        streets: &Streets,
        trail: &Trail,
        meal: &Meal,
        end: u32,
    ) -> Option<u64> {
        let free = (streets.exits.len() as u64).saturating_sub(u64::from(trail.span) + 1).max(1);
        let to_beat =
            self.best_cost.saturating_sub(UNIT * u64::from(end)).saturating_mul(free) / UNIT;
        let mut left = free;
        let mut total = 0;
        let mut at_least = 0;
        let from = Origin { head: self.walker.route[end as usize], tick: end, delay: meal.growth };
        let looked_at = self.forecast.spread::<false>(streets, trail, from, |cell, tick| {
            if trail.free_at[cell as usize] < end {
                // Cells come in order, so none of those left is nearer than this one.
                at_least = total + left * u64::from(tick - end);
                total += u64::from(tick - end);
                left -= 1;
            }
            left > 0 && at_least < to_beat
        });
        self.effort = self.effort.saturating_sub(looked_at);
        (at_least < to_beat).then(|| UNIT * u64::from(end) + UNIT * at_least / free)
    }
}
