//! One tick: the rules of Snake, as phases in a fixed order.
//!
//! Each phase is done for every snake before the next begins, so no seat goes first. Twists take
//! part through the calls to `H`. In a game with no twist, `H` is [`Plain`], and those calls compile
//! to nothing or to the few lines at the end of this file.

use super::tick_hooks::TickHooks;
use super::twisted::WithTwists;
use super::{Game, Stepping};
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

/// The plan of each seat. A snake that has ended or stands still has none.
pub(super) type Plans<const SNAKES: usize> = [Option<Plan>; SNAKES];
/// What the snake in each seat runs into in this tick.
pub(super) type Crashes<const SNAKES: usize> = [Option<Outcome>; SNAKES];
/// How many foods the snake in each seat eats in this tick.
pub(super) type Meals<const SNAKES: usize> = [u8; SNAKES];

impl Game {
    /// Plays one tick, and returns what happened. After the end it does nothing.
    ///
    /// `turns[seat]` steers that snake; `None`, or no entry, keeps its heading.
    #[inline(always)]
    pub fn step(&mut self, turns: &[Option<Direction>]) -> &[Event] {
        self.events.clear();
        match self.stepping {
            // The most common game is inlined into the caller's loop.
            Stepping::Plain if self.snakes.len() == 1 => self.tick::<Plain, 1>(turns),
            Stepping::Plain => self.tick_any_count::<Plain>(turns),
            Stepping::WithTwists => self.tick_any_count::<WithTwists>(turns),
            Stepping::Over => {}
        }
        &self.events
    }

    /// Making the number of snakes a constant lets the compiler unroll the loops over them.
    #[inline(never)]
    fn tick_any_count<H: TickHooks>(&mut self, turns: &[Option<Direction>]) {
        match self.snakes.len() {
            1 => self.tick_not_inlined::<H, 1>(turns),
            2 => self.tick_not_inlined::<H, 2>(turns),
            3 => self.tick_not_inlined::<H, 3>(turns),
            _ => self.tick_not_inlined::<H, 4>(turns),
        }
    }

    /// Each copy of the tick runs faster as a function of its own than as part of a large one.
    #[inline(never)]
    fn tick_not_inlined<H: TickHooks, const SNAKES: usize>(&mut self, turns: &[Option<Direction>]) {
        self.tick::<H, SNAKES>(turns);
    }

    #[inline(always)]
    fn tick<H: TickHooks, const SNAKES: usize>(&mut self, turns: &[Option<Direction>]) {
        let mut headings = self.steer::<SNAKES>(turns);
        H::after_steering(self, &mut headings);
        let mut plans = self.aim::<H, SNAKES>(&headings);
        let crashes = self.collide::<H, SNAKES>(&mut plans);
        self.ticks += 1;
        let has_crash = crashes.iter().any(Option::is_some);
        if has_crash && (SNAKES == 1 || !self.snakes.iter().any(Snake::is_alive)) {
            // No snake is left to move, so the board stays as it is for the last picture.
            self.settle(&crashes);
            return;
        }
        self.move_snakes::<H, SNAKES>(plans);
        let meals = self.consume::<H, SNAKES>(plans);
        let has_served = self.update_world::<H, SNAKES>(meals, &crashes);
        // A lone player who has not crashed can only win, and only when food was due.
        if has_served || (SNAKES > 1 && self.is_versus()) {
            self.settle(&crashes);
        }
    }

    /// Steer: each snake that still plays may turn once.
    #[inline(always)]
    fn steer<const SNAKES: usize>(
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
    #[inline]
    pub(super) fn may_turn(&self, snake: &Snake, way: Direction) -> bool {
        let onto_neck =
            || snake.neck().is_some_and(|neck| self.board().ahead(snake.head(), way) == Some(neck));
        self.rules().reversal || (way != snake.heading.opposite() && !onto_neck())
    }

    /// Aim: where each head would go, and whether its tail would follow.
    #[inline(always)]
    pub(super) fn aim<H: TickHooks, const SNAKES: usize>(
        &self,
        headings: &[Option<Direction>; SNAKES],
    ) -> Plans<SNAKES> {
        let mut plans = [None; SNAKES];
        for seat in 0..SNAKES {
            if let Some(heading) = headings[seat] {
                plans[seat] = Some(self.plan::<H>(seat, heading));
            }
        }
        H::after_aiming(self, &mut plans);
        plans
    }

    #[inline(always)]
    pub(super) fn plan<H: TickHooks>(&self, seat: usize, heading: Direction) -> Plan {
        let snake = &self.snakes[seat];
        let target = self.board().ahead(snake.head(), heading);
        let eats = target.is_some_and(|cell| self.food.has(cell));
        // Listed food can lie under the tail. The tail then leaves, and the growth waits a tick.
        let tail = snake.tail();
        let grows = snake.owed > 0 || (eats && target != Some(tail));
        let vacates = if grows { None } else { Some(tail) };
        let mut plan = Plan { heading, target, eats, vacates };
        H::change_plan(self, &mut plan);
        plan
    }

    /// Collide: a snake that would run into something ends where it stands, and loses its plan.
    #[inline(always)]
    fn collide<H: TickHooks, const SNAKES: usize>(
        &mut self,
        plans: &mut Plans<SNAKES>,
    ) -> Crashes<SNAKES> {
        let mut crashes = [None; SNAKES];
        self.find_crashes::<H>(plans, &mut crashes);
        if crashes.iter().any(Option::is_some) {
            H::before_crashes(self, plans, &mut crashes);
        }
        for seat in 0..SNAKES {
            if let Some(crash) = crashes[seat] {
                self.crash(seat, crash);
                H::after_crash(self, seat);
                plans[seat] = None;
            }
        }
        crashes
    }

    /// Works out what each snake would run into, and changes nothing on the board.
    #[inline(always)]
    pub(super) fn find_crashes<H: TickHooks>(
        &self,
        plans: &[Option<Plan>],
        crashes: &mut [Option<Outcome>],
    ) {
        for (seat, crash) in crashes.iter_mut().enumerate() {
            *crash = self.crash_of(seat, plans);
        }
        H::change_crashes(self, plans, crashes);
    }

    /// What the snake in `seat` runs into, if anything.
    #[inline(always)]
    fn crash_of(&self, seat: usize, plans: &[Option<Plan>]) -> Option<Outcome> {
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
    fn crash(&mut self, seat: usize, crash: Outcome) {
        let snake = &mut self.snakes[seat];
        snake.crash = Some(crash);
        snake.outcome = crash;
        for &cell in &snake.body {
            self.occupied.remove(cell);
        }
    }

    /// Move: the tails leave before the heads enter, so that a head can follow any tail.
    #[inline(always)]
    fn move_snakes<H: TickHooks, const SNAKES: usize>(&mut self, plans: Plans<SNAKES>) {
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
        H::after_moving(self, &plans);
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

    /// Consume: heads eat, and then a snake whose tail stayed is owed one cell less.
    #[inline(always)]
    fn consume<H: TickHooks, const SNAKES: usize>(
        &mut self,
        plans: Plans<SNAKES>,
    ) -> Meals<SNAKES> {
        let mut meals = [0; SNAKES];
        for seat in 0..SNAKES {
            if let Some(plan) = plans[seat] {
                meals[seat] = u8::from(H::take_from_cell(self, seat, plan));
            }
        }
        for (seat, plan) in plans.into_iter().enumerate() {
            if let Some(Plan { vacates: None, .. }) = plan {
                let snake = &mut self.snakes[seat];
                snake.owed = snake.owed.saturating_sub(1);
            }
        }
        if SNAKES == 1 && self.rules().lunge && plans[0].is_some_and(|plan| !plan.eats) {
            meals[0] += u8::from(self.lunge::<H>());
        }
        meals
    }

    #[cold]
    pub(super) fn eat(&mut self, seat: usize) {
        let points = self.food_value();
        let growth = self.rules().growth;
        let snake = &mut self.snakes[seat];
        snake.owed += u64::from(growth);
        snake.score += points;
        snake.eaten += 1;
        let cell = snake.head;
        self.food.take(cell);
        self.report_after_move(seat, Event::Ate { seat, cell, points });
    }

    /// A lone snake takes a food that lies in the very next cell. Returns whether it ate.
    #[inline(never)]
    fn lunge<H: TickHooks>(&mut self) -> bool {
        let snake = &self.snakes[0];
        let next = self.board().ahead(snake.head, snake.heading);
        next.is_some_and(|cell| self.food.has(cell)) && self.lunge_at_food::<H>()
    }

    #[cold]
    fn lunge_at_food<H: TickHooks>(&mut self) -> bool {
        // The tail makes no second move.
        let plan = Plan { vacates: None, ..self.plan::<H>(0, self.snakes[0].heading) };
        let mut crashes = [None];
        self.find_crashes::<H>(&[Some(plan)], &mut crashes);
        if crashes[0].is_some() {
            return false;
        }
        self.move_snakes::<H, 1>([Some(plan)]);
        let has_eaten = H::take_from_cell(self, 0, plan);
        self.snakes[0].owed -= 1;
        has_eaten
    }

    /// World: the board answers what the snakes did. Returns whether food was due to be served.
    #[inline(always)]
    fn update_world<H: TickHooks, const SNAKES: usize>(
        &mut self,
        meals: Meals<SNAKES>,
        crashes: &Crashes<SNAKES>,
    ) -> bool {
        H::pass_time(self, crashes);
        let meal_count: u8 = meals.iter().sum();
        if !H::lacks_food(self, meal_count) {
            return false;
        }
        if self.rules().pace == Pace::Rising {
            self.speed = self.speed.saturating_add(meal_count.into());
        }
        H::serve_food(self, meals);
        true
    }

    /// Settle: crashes are told, and the game ends if it has been decided.
    #[inline(always)]
    fn settle(&mut self, crashes: &[Option<Outcome>]) {
        self.report_crashes(crashes);
        self.end_if_decided();
    }
}

/// The hooks of a game with no twist, where nothing lies on the floor but food.
struct Plain;

impl TickHooks for Plain {
    #[inline(always)]
    fn take_from_cell(game: &mut Game, seat: usize, plan: Plan) -> bool {
        if plan.eats {
            game.eat(seat);
        }
        plan.eats
    }

    #[inline(always)]
    fn lacks_food(_game: &Game, meal_count: u8) -> bool {
        meal_count > 0
    }

    #[inline(always)]
    fn serve_food<const SNAKES: usize>(game: &mut Game, _meals: Meals<SNAKES>) {
        game.serve_food();
    }
}
