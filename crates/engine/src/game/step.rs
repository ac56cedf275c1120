//! One tick: the rules of Snake.

use super::Game;
use crate::{Cell, Direction, Event, Outcome, Pace, Snake};

/// What a snake is about to do. Every snake plans before any moves, so no seat goes first.
#[derive(Clone, Copy)]
struct Plan {
    heading: Direction,
    /// The cell that the head would enter; `None` is a wall.
    target: Option<Cell>,
    eats: bool,
    /// The tail's cell, if the tail is due to leave it.
    vacates: Option<Cell>,
}

impl Game {
    /// Plays one tick, and returns what happened. After the end it does nothing.
    ///
    /// `turns[seat]` steers that snake; `None`, or no entry, keeps its heading.
    #[inline(always)]
    pub fn step(&mut self, turns: &[Option<Direction>]) -> &[Event] {
        self.events.clear();
        // The rules are written once. Naming the count lets the compiler unroll their loops.
        match self.snakes.len() {
            _ if self.over => {}
            1 => self.tick::<1>(turns),
            _ => self.tick_several(turns),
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

        let mut plans = [None; SNAKES];
        for (seat, snake) in self.snakes[..SNAKES].iter().enumerate() {
            // A lone snake plays for as long as the game does.
            if SNAKES == 1 || snake.is_running() {
                plans[seat] = Some(self.plan(snake, turns.get(seat).copied().flatten()));
            }
        }

        let mut crashes = [None; SNAKES];
        for (seat, crash) in crashes.iter_mut().enumerate() {
            *crash = self.crash_of(seat, &plans);
        }

        // All that leaves the board goes first, so that a head can follow any tail.
        for seat in 0..SNAKES {
            if let Some(crash) = crashes[seat] {
                self.crash(seat, crash);
                plans[seat] = None;
            } else if let Some(Plan { vacates: Some(tail), .. }) = plans[seat] {
                self.snakes[seat].body.pop_back();
                self.occupied.remove(tail);
            }
        }

        let mut meals = 0;
        for (seat, plan) in plans.into_iter().enumerate() {
            let Some(plan) = plan else { continue };
            meals += self.advance(seat, plan);
            if SNAKES == 1 && self.rules().lunge && !plan.eats {
                meals += self.lunge(seat);
            }
        }

        if meals > 0 {
            if self.rules().pace == Pace::Rising {
                self.speed = self.speed.saturating_add(meals);
            }
            self.serve_food();
        }
        if meals > 0 || SNAKES > 1 || crashes[0].is_some() {
            self.announce_crashes(&crashes);
            self.settle();
        }
    }

    #[inline(always)]
    fn plan(&self, snake: &Snake, turn: Option<Direction>) -> Plan {
        let heading = match turn {
            Some(way) if way != snake.heading && self.may_turn(snake, way) => way,
            _ => snake.heading,
        };
        let target = self.board().ahead(snake.head(), heading);
        let eats = target.is_some_and(|cell| self.pantry.has(cell));
        // Listed food can lie under the tail. The tail then leaves, and the growth waits a tick.
        let tail = snake.tail();
        let grows = snake.owed > 0 || (eats && target != Some(tail));
        Plan { heading, target, eats, vacates: (!grows).then_some(tail) }
    }

    /// Whether the snake obeys a turn: unless reversal is allowed, it never turns back.
    pub(super) fn may_turn(&self, snake: &Snake, way: Direction) -> bool {
        let onto_neck =
            || snake.neck().is_some_and(|neck| self.board().ahead(snake.head(), way) == Some(neck));
        self.rules().reversal || (way != snake.heading.opposite() && !onto_neck())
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

        for (rival, plan) in plans.iter().enumerate() {
            let Some(plan) = plan.filter(|_| rival != seat) else { continue };
            let meet = plan.target == Some(target);
            let swap = plan.target == Some(snake.head()) && target == self.snakes[rival].head();
            if meet || swap {
                return Some(Outcome::OtherSnake);
            }
        }
        None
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

    /// Moves the head of a snake whose plan is safe. Returns how many foods it ate.
    #[inline(always)]
    fn advance(&mut self, seat: usize, plan: Plan) -> u32 {
        let Some(head) = plan.target else { return 0 };
        self.occupied.insert(head);
        let snake = &mut self.snakes[seat];
        snake.body.push_front(head);
        snake.head = head;
        snake.heading = plan.heading;
        self.events.push(Event::Moved { seat, head, vacated: plan.vacates });
        if plan.eats {
            self.eat(seat, head);
        }
        if plan.vacates.is_none() {
            self.snakes[seat].owed -= 1;
        }
        plan.eats.into()
    }

    #[cold]
    fn eat(&mut self, seat: usize, cell: Cell) {
        let (points, growth) = (self.food_value(), self.rules().growth);
        let snake = &mut self.snakes[seat];
        snake.owed += u64::from(growth);
        snake.score += points;
        snake.eaten += 1;
        self.pantry.take(cell);
        self.events.push(Event::Ate { seat, cell, points });
    }

    /// Takes a food that lies in the very next cell. The tail makes no second move.
    #[inline(never)]
    fn lunge(&mut self, seat: usize) -> u32 {
        let heading = self.snakes[seat].heading;
        let target = self.board().ahead(self.snakes[seat].head(), heading);
        if !target.is_some_and(|cell| self.pantry.has(cell) && !self.occupied.contains(cell)) {
            return 0;
        }
        self.advance(seat, Plan { heading, target, eats: true, vacates: None })
    }
}
