//! A tick with twists: the phases of `step`, with the twists taking part in each.

use super::Kind;
use crate::game::step::{Crashes, Plan, Plans};
use crate::limits::SNAKES;
use crate::{Cell, Direction, Game, Outcome, Pace, Twist, Twists};

/// Calls one hook of each twist that has it.
macro_rules! each {
    ($hook:ident($game:ident $(, $argument:expr)*)) => {{
        // Known when compiling, so that a phase in which no twist takes part costs one test.
        const TAKING_PART: Twists = {
            let (mut twists, mut rest) = (Twists::NONE, Twist::ALL);
            while let [twist, later @ ..] = rest {
                if twist.hooks().$hook.is_some() {
                    twists = twists.with(*twist);
                }
                rest = later;
            }
            twists
        };
        for hooks in $game.state().twists.among(TAKING_PART).hooks() {
            if let Some(hook) = hooks.$hook {
                hook($game $(, $argument)*);
            }
        }
    }};
}

impl Game {
    #[inline(never)]
    pub(in crate::game) fn step_twisted(&mut self, turns: &[Option<Direction>]) {
        match self.snakes.len() {
            1 => self.tick_twisted::<1>(turns),
            2 => self.tick_twisted::<2>(turns),
            3 => self.tick_twisted::<3>(turns),
            _ => self.tick_twisted::<4>(turns),
        }
    }

    #[inline(never)]
    fn tick_twisted<const SNAKES: usize>(&mut self, turns: &[Option<Direction>]) {
        let mut headings = self.steer::<SNAKES>(turns);
        for (seat, heading) in headings.iter_mut().enumerate() {
            // A twin has no say.
            match heading {
                Some(heading) if self.team(seat).start == seat => each!(steer(self, seat, heading)),
                _ => *heading = None,
            }
        }
        let mut plans = self.aim_twisted(headings);
        let crashes = self.collide_twisted(&mut plans);
        self.ticks += 1;
        let has_crash = crashes.iter().any(Option::is_some);
        if has_crash && self.heads().next().is_none() {
            return self.settle(&crashes);
        }
        self.move_twisted(plans);
        let meals = self.consume_twisted(plans);
        for seat in (0..SNAKES).filter(|&seat| crashes[seat].is_some()) {
            each!(bury(self, seat));
        }
        each!(elapse(self));
        let is_served = self.twisted().lacks_food;
        if is_served {
            self.restock(meals);
        }
        if is_served || self.is_versus() {
            self.settle(&crashes);
        }
    }

    #[inline(always)]
    fn aim_twisted<const SNAKES: usize>(
        &self,
        headings: [Option<Direction>; SNAKES],
    ) -> Plans<SNAKES> {
        let mut plans = [None; SNAKES];
        for (seat, plan) in plans.iter_mut().enumerate() {
            *plan = headings[seat].map(|heading| self.plan_twisted(seat, heading));
        }
        if SNAKES > 1 {
            each!(join(self, &mut plans));
        }
        plans
    }

    #[inline(always)]
    pub(crate) fn plan_twisted(&self, seat: usize, heading: Direction) -> Plan {
        let mut plan = self.plan(&self.snakes[seat], heading);
        each!(aim(self, &mut plan));
        plan
    }

    #[inline(always)]
    fn collide_twisted<const SNAKES: usize>(
        &mut self,
        plans: &mut Plans<SNAKES>,
    ) -> Crashes<SNAKES> {
        let mut crashes = [None; SNAKES];
        self.foresee(plans, &mut crashes);
        if crashes.iter().any(Option::is_some) {
            each!(spare(self, plans, &mut crashes));
        }
        for seat in 0..SNAKES {
            self.state_mut().moods[seat].is_waiting = plans[seat].is_none();
            if let Some(crash) = crashes[seat] {
                self.crash(seat, crash);
                (0..self.snakes[seat].length())
                    .for_each(|index| self.count_left(self.snakes[seat].body[index]));
                plans[seat] = None;
            }
        }
        crashes
    }

    /// What each snake would run into.
    #[inline(always)]
    pub(crate) fn foresee(&self, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
        for (seat, crash) in crashes.iter_mut().enumerate() {
            let is_solid = || {
                plans[seat]
                    .and_then(|plan| plan.target)
                    .is_some_and(|cell| self.has_solid_item(cell))
            };
            *crash = self
                .crash_of(seat, plans)
                .map(|crash| if is_solid() { Outcome::Wall } else { crash });
        }
        each!(collide(self, plans, crashes));
        // Twins end together, and to run into a twin is to bite oneself.
        if self.has(Twist::Mirror) {
            let crash = crashes.iter().find_map(|&crash| crash);
            crashes[..2].fill(if crash == Some(Outcome::OtherSnake) {
                Some(Outcome::OwnBody)
            } else {
                crash
            });
        }
    }

    /// Where the head in `seat` comes to rest with this heading, if it can move and live.
    pub(crate) fn landing(&self, seat: usize, heading: Direction) -> Option<Cell> {
        let lead = self.team(seat).start;
        let (mut headings, mut crashes) = ([None; SNAKES], [None; SNAKES]);
        headings[lead] = Some(if seat == lead { heading } else { heading.opposite() });
        let (plans, count) = (self.aim_twisted(headings), self.snakes.len());
        self.foresee(&plans[..count], &mut crashes[..count]);
        plans[seat]?.target.filter(|_| crashes[seat].is_none())
    }

    /// The turns that the snake would obey, and could make and live.
    pub(crate) fn ways_on(&self, seat: usize) -> impl Iterator<Item = Direction> {
        let is_obeyed = move |way| self.view().heading_after(seat, way) == way;
        Direction::ALL
            .into_iter()
            .filter(move |&way| is_obeyed(way) && self.landing(seat, way).is_some())
    }

    /// Whether the snake in `seat` lives through a tick in which it is given this heading.
    pub(in crate::game) fn survives(&self, seat: usize, heading: Direction) -> bool {
        if self.has(Twist::Peaceful) {
            true
        } else if self.mood(seat).dizzy > 0 {
            self.ways_on(self.team(seat).start).next().is_some()
        } else {
            self.landing(seat, heading).is_some()
        }
    }

    #[inline(always)]
    fn move_twisted<const SNAKES: usize>(&mut self, plans: Plans<SNAKES>) {
        self.move_snakes(plans);
        for tail in plans.iter().flatten().filter_map(|plan| plan.vacates) {
            self.count_left(tail);
        }
        for head in plans.iter().flatten().filter_map(|plan| plan.target) {
            self.count_entered(head);
        }
    }

    /// Returns how many meals each snake has had.
    #[inline(always)]
    fn consume_twisted<const SNAKES: usize>(&mut self, plans: Plans<SNAKES>) -> [u8; SNAKES] {
        let mut meals = [0; SNAKES];
        for seat in (0..SNAKES).filter(|&seat| plans[seat].is_some()) {
            if self.has_loose_item(self.snakes[seat].head) {
                meals[seat] += self.take_item(seat);
            }
        }
        for (snake, plan) in self.snakes.iter_mut().zip(plans) {
            if let Some(Plan { vacates: None, .. }) = plan {
                snake.owed = snake.owed.saturating_sub(1);
            }
        }
        if SNAKES == 1 && self.rules().lunge && plans[0].is_some_and(|plan| !plan.eats) {
            meals[0] += self.lunge_twisted();
        }
        meals
    }

    /// Returns 1 for a meal.
    #[inline(never)]
    fn take_item(&mut self, seat: usize) -> u8 {
        let item = self.item_on(self.snakes[seat].head).filter(|item| item.kind != Kind::Mark);
        let Some(item) = item else { return 0 };
        self.lift(item);
        if item.kind == Kind::Food {
            self.eat(seat);
            self.twisted_mut().lacks_food = true;
        }
        each!(take(self, seat, item));
        u8::from(item.kind == Kind::Food)
    }

    #[inline(never)]
    fn lunge_twisted(&mut self) -> u8 {
        let plan = Plan { vacates: None, ..self.plan_twisted(0, self.snakes[0].heading) };
        let mut crash = [None];
        if plan.eats {
            self.foresee(&[Some(plan)], &mut crash);
        }
        if !plan.eats || crash[0].is_some() {
            return 0;
        }
        self.move_twisted([Some(plan)]);
        let meals = self.take_item(0);
        self.snakes[0].owed -= 1;
        meals
    }

    /// The snakes change before anything is laid, so that it is laid clear of their heads.
    #[inline(never)]
    fn restock<const SNAKES: usize>(&mut self, meals: [u8; SNAKES]) {
        for seat in 0..SNAKES {
            if self.team(seat).any(|mate| meals[mate] > 0) {
                each!(digest(self, seat));
            }
        }
        self.serve_portions();
        for _ in 0..meals.iter().sum() {
            if self.rules().pace == Pace::Rising {
                self.speed = self.speed.saturating_add(1);
            }
            self.state_mut().meals += 1;
            let number = self.state().meals;
            each!(meal(self, number));
        }
    }
}
