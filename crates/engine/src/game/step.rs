//! One tick: the rules of Snake, as phases in a fixed order.
//!
//! Each phase is done for every snake before the next begins, so no seat goes first. A game
//! with twists goes through the same phases in `twisted/tick.rs`.

use super::{Course, Game};
use crate::{Cell, Direction, Event, Outcome, Pace, Snake};

/// What a snake is about to do.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub heading: Direction,
    /// The cell that the head would enter; `None` is a wall.
    pub target: Option<Cell>,
    pub eats: bool,
    /// The tail's cell, if the tail is due to leave it.
    pub vacates: Option<Cell>,
}

/// By seat. A snake that has ended has none.
pub(super) type Plans<const SNAKES: usize> = [Option<Plan>; SNAKES];
/// By seat: what the snake runs into in this tick.
pub(super) type Crashes<const SNAKES: usize> = [Option<Outcome>; SNAKES];

impl Game {
    /// Plays one tick, and returns what happened. After the end it does nothing.
    ///
    /// `turns[seat]` steers that snake; `None`, or no entry, keeps its heading.
    #[inline(always)]
    pub fn step(&mut self, turns: &[Option<Direction>]) -> &[Event] {
        self.events.clear();
        // The rules are written once. Naming the count lets the compiler unroll their loops.
        match (self.course, self.snakes.len()) {
            (Course::Plain, 1) => self.tick::<1>(turns),
            (Course::Plain, _) => self.tick_several(turns),
            (Course::Twisted, _) => self.step_twisted(turns),
            (Course::Over, _) => {}
        }
        &self.events
    }

    #[inline(never)]
    fn tick_several(&mut self, turns: &[Option<Direction>]) {
        match self.snakes.len() {
            2 => self.tick::<2>(turns),
            3 => self.tick::<3>(turns),
            _ => self.tick::<4>(turns),
        }
    }

    #[inline(always)]
    fn tick<const SNAKES: usize>(&mut self, turns: &[Option<Direction>]) {
        self.ticks += 1;
        let headings = self.steer::<SNAKES>(turns);
        let mut plans = self.aim(headings);
        let crashes = self.collide(&mut plans);
        if SNAKES == 1 && plans[0].is_none() {
            return self.settle(&crashes);
        }
        self.move_snakes(plans);
        let meals = self.consume(plans);
        self.update_world(meals);
        // Only a meal can end the game of a lone snake that has moved.
        if meals > 0 || SNAKES > 1 {
            self.settle(&crashes);
        }
    }

    /// Steer: each snake that still plays may turn once.
    #[inline(always)]
    pub(super) fn steer<const SNAKES: usize>(
        &self,
        turns: &[Option<Direction>],
    ) -> [Option<Direction>; SNAKES] {
        let mut headings = [None; SNAKES];
        for (seat, snake) in self.snakes[..SNAKES].iter().enumerate() {
            // A lone snake plays for as long as the game does.
            if SNAKES == 1 || snake.is_running() {
                headings[seat] = Some(match turns.get(seat) {
                    Some(&Some(way)) if way != snake.heading && self.may_turn(snake, way) => way,
                    _ => snake.heading,
                });
            }
        }
        headings
    }

    /// Whether the snake obeys a turn: unless reversal is allowed, it never turns back.
    pub(super) fn may_turn(&self, snake: &Snake, way: Direction) -> bool {
        let onto_neck =
            || snake.neck().is_some_and(|neck| self.board().ahead(snake.head(), way) == Some(neck));
        self.rules().reversal || (way != snake.heading.opposite() && !onto_neck())
    }

    /// Aim: where each head would go, and whether its tail would follow.
    #[inline(always)]
    fn aim<const SNAKES: usize>(&self, headings: [Option<Direction>; SNAKES]) -> Plans<SNAKES> {
        let mut plans = [None; SNAKES];
        for (seat, snake) in self.snakes[..SNAKES].iter().enumerate() {
            let Some(heading) = headings[seat] else { continue };
            plans[seat] = Some(self.plan(snake, heading));
        }
        plans
    }

    #[inline(always)]
    pub(super) fn plan(&self, snake: &Snake, heading: Direction) -> Plan {
        let target = self.board().ahead(snake.head(), heading);
        let eats = target.is_some_and(|cell| self.food.has(cell));
        // Listed food can lie under the tail. The tail then leaves, and the growth waits a tick.
        let tail = snake.tail();
        let grows = snake.owed > 0 || (eats && target != Some(tail));
        Plan { heading, target, eats, vacates: (!grows).then_some(tail) }
    }

    /// Collide: a snake that would run into something ends where it stands, and loses its plan.
    #[inline(always)]
    fn collide<const SNAKES: usize>(&mut self, plans: &mut Plans<SNAKES>) -> Crashes<SNAKES> {
        let mut crashes = [None; SNAKES];
        for (seat, crash) in crashes.iter_mut().enumerate() {
            *crash = self.crash_of(seat, plans);
        }
        for seat in 0..SNAKES {
            if let Some(crash) = crashes[seat] {
                self.crash(seat, crash);
                plans[seat] = None;
            }
        }
        crashes
    }

    /// What the snake in `seat` runs into, if anything.
    #[inline(always)]
    pub(super) fn crash_of(&self, seat: usize, plans: &[Option<Plan>]) -> Option<Outcome> {
        let snake = &self.snakes[seat];
        let Some(target) = plans[seat]?.target else { return Some(Outcome::Wall) };

        let is_vacated = || plans.iter().flatten().any(|plan| plan.vacates == Some(target));
        if self.occupied.contains(target) && !is_vacated() {
            let own = snake.body.contains(&target);
            return Some(if own { Outcome::OwnBody } else { Outcome::OtherSnake });
        }

        let meets =
            plans.len() > 1 && (0..plans.len()).any(|rival| self.meet_head_on(seat, rival, plans));
        meets.then_some(Outcome::OtherSnake)
    }

    /// Whether two heads aim at one cell, or at each other.
    #[inline(always)]
    pub(crate) fn meet_head_on(&self, one: usize, other: usize, plans: &[Option<Plan>]) -> bool {
        let target = |seat: usize| plans[seat].and_then(|plan| plan.target);
        let aims_at = |seat, rival: usize| target(seat) == Some(self.snakes[rival].head());
        let meet = target(one).is_some() && target(one) == target(other);
        one != other && (meet || (aims_at(one, other) && aims_at(other, one)))
    }

    /// The snake keeps its body for the last picture, but no longer blocks anyone.
    #[cold]
    pub(super) fn crash(&mut self, seat: usize, crash: Outcome) {
        let snake = &mut self.snakes[seat];
        snake.crash = Some(crash);
        snake.outcome = crash;
        for &cell in &snake.body {
            self.occupied.remove(cell);
        }
    }

    /// Move: the tails leave before the heads enter, so that a head can follow any tail.
    #[inline(always)]
    pub(super) fn move_snakes<const SNAKES: usize>(&mut self, plans: Plans<SNAKES>) {
        for (seat, plan) in plans.into_iter().enumerate() {
            if let Some(Plan { vacates: Some(tail), .. }) = plan {
                self.snakes[seat].body.pop_back();
                self.occupied.remove(tail);
            }
        }
        for (seat, plan) in plans.into_iter().enumerate() {
            if let Some(Plan { heading, target: Some(head), vacates, .. }) = plan {
                self.move_head(seat, head, heading, vacates);
            }
        }
    }

    #[inline(always)]
    fn move_head(&mut self, seat: usize, head: Cell, heading: Direction, vacated: Option<Cell>) {
        self.occupied.insert(head);
        let snake = &mut self.snakes[seat];
        snake.body.push_front(head);
        snake.head = head;
        snake.heading = heading;
        self.events.push(Event::Moved { seat, head, vacated });
    }

    /// Consume: heads eat, and a tail that stayed is owed one cell less. Returns the meals.
    #[inline(always)]
    fn consume<const SNAKES: usize>(&mut self, plans: Plans<SNAKES>) -> u32 {
        let mut meals = 0;
        for (seat, plan) in plans.into_iter().enumerate() {
            let Some(plan) = plan else { continue };
            if plan.eats {
                self.eat(seat);
                meals += 1;
            }
            if plan.vacates.is_none() {
                self.snakes[seat].owed -= 1;
            }
            if SNAKES == 1 && self.rules().lunge && !plan.eats {
                meals += self.lunge(seat);
            }
        }
        meals
    }

    #[cold]
    pub(super) fn eat(&mut self, seat: usize) {
        let (points, growth) = (self.food_value(), self.rules().growth);
        let snake = &mut self.snakes[seat];
        snake.owed += u64::from(growth);
        snake.score += points;
        snake.eaten += 1;
        let cell = snake.head;
        self.food.take(cell);
        self.report_after_move(seat, Event::Ate { seat, cell, points });
    }

    /// Takes a food that lies in the very next cell. The tail makes no second move.
    #[inline(never)]
    fn lunge(&mut self, seat: usize) -> u32 {
        let (head, heading) = (self.snakes[seat].head, self.snakes[seat].heading);
        match self.board().ahead(head, heading) {
            Some(cell) if self.food.has(cell) && !self.occupied.contains(cell) => {
                self.move_head(seat, cell, heading, None);
                self.eat(seat);
                self.snakes[seat].owed -= 1;
                1
            }
            _ => 0,
        }
    }

    /// World: the board answers what the snakes did.
    #[inline(always)]
    fn update_world(&mut self, meals: u32) {
        if meals > 0 {
            if self.rules().pace == Pace::Rising {
                self.speed = self.speed.saturating_add(meals);
            }
            self.serve_food();
        }
    }

    /// Settle: crashes are told, and the game ends if it has been decided.
    #[inline(always)]
    pub(super) fn settle(&mut self, crashes: &[Option<Outcome>]) {
        self.report_crashes(crashes);
        self.end_if_decided();
    }
}
