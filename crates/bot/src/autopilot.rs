//! The autopilot. `docs/autopilot.md` gives the whole argument; in short:
//!
//! 1. A snake that lies on a Hamiltonian cycle can follow it, and so can neither crash nor starve.
//! 2. It leaves the cycle only by a route that ends on food with the snake on a cycle again.
//! 3. Nothing on the board changes by chance until food is eaten, so such a route cannot fail.

mod cycle;
mod forecast;
mod joining;
mod meal;
mod search;
mod streets;
mod timed_walk;
mod trail;
mod walker;

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Rule, Size, View, limits};

use self::cycle::Cycle;
use self::joining::Joining;
use self::meal::Meal;
use self::search::Search;
use self::streets::{REFLECTIONS, Streets};
use self::trail::Trail;
use crate::survivor::Survivor;
use crate::{Bot, Rival, Strength};

/// Moves between one fruitless search and the next.
const MOVES_BETWEEN_SEARCHES: usize = 8;
/// On a large board searches are rarer, so that they cost about this many cells for each move.
const SEARCHED_CELLS_PER_MOVE: usize = 500;
/// A board whose long side is more than this many times its short side is a corridor.
const CORRIDOR_RATIO: u16 = 32;

/// Fills any open board, in few moves. Elsewhere it plays as safely as it can.
#[derive(Clone, Default)]
pub struct Autopilot {
    /// Off for the baseline that only follows its cycle.
    no_short_cuts: bool,
    /// The streets in use come first. The other mirror images are made as they are needed.
    maps: Vec<Map>,
    cycle: Option<Cycle>,
    plan: VecDeque<Cell>,
    /// What the plan expects to see at the next decision.
    expected: Option<Expected>,
    certain: bool,
    /// Ticks until the next try at getting onto the streets.
    ticks_until_joining: usize,
    survivor: Survivor,
    /// Takes over among other snakes.
    rival: Option<Rival>,
}

#[derive(Clone, Copy)]
struct Expected {
    head: Cell,
    ticks: u64,
    eaten: u64,
}

#[derive(Clone)]
struct Map {
    streets: Streets,
    trail: Trail,
    search: Search,
}

impl Autopilot {
    /// An autopilot with no plan yet. It can take over a game at any point.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn without_short_cuts() -> Self {
        Self { no_short_cuts: true, ..Self::default() }
    }

    /// Whether, as of its last decision, it is proven to fill the board.
    pub fn is_certain(&self) -> bool {
        self.certain
    }

    /// The cells that it means to enter, from the one just decided on.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.expected.map(|expected| expected.head).into_iter().chain(self.plan.iter().copied())
    }

    fn make_plan(&mut self, game: View, seat: usize) {
        let size = game.board().size();
        let has_streets = game.board().is_open()
            && game.snakes().len() == 1
            && game.rules().twists.keeps_routes_plain()
            && [size.width, size.height].iter().all(|side| limits::RANDOM_SIDE.contains(side));
        let route = if has_streets { self.route_on_streets(game) } else { None };
        self.certain = route.is_some() && is_provable(game);
        self.plan = match route {
            Some(route) => route.into_iter().map(|cell| size.cell(cell as usize)).collect(),
            None if game.is_versus() => {
                let rival = self.rival.get_or_insert_with(|| Rival::new(Strength::Hard, 0));
                game.board()
                    .ahead(game.snakes()[seat].head(), rival.decide(game, seat))
                    .into_iter()
                    .collect()
            }
            None => self.survivor.route(game, seat).into(),
        };
    }

    fn route_on_streets(&mut self, game: View) -> Option<Vec<u32>> {
        let size = game.board().size();
        let snake = &game.snakes()[0];
        let number = |cell| size.index(cell) as u32;
        let food: Vec<u32> = game.food().iter().copied().map(number).collect();
        let meal = Meal {
            size,
            head: number(snake.head()),
            food: &food,
            growth: game.rules().growth,
            lunge: game.rules().lunge,
        };
        let body = snake.body().rev().map(number);
        self.maps.retain(|map| map.streets.size == size);

        let behind_head = size.neighbour(snake.head(), snake.heading().opposite()).map(number);
        let carries_snake = |map: &mut Map| {
            // A lone head has no body to stop the streets from leading it backward.
            let exits = map.streets.exits[meal.head as usize];
            let turns_back = exits.iter().any(|exit| Some(exit.to) == behind_head);
            map.trail.lay(&map.streets, body.clone(), owed(game))
                && (snake.length() > 1 || game.rules().reversal || !turns_back)
        };
        let found = (0..REFLECTIONS.len()).find(|&index| carries_snake(self.map(index, game)));
        let Some(index) = found else { return self.join(game, &meal) };
        if index > 0 {
            self.maps.swap(0, index);
            self.cycle = None;
        }

        let Map { streets, trail, search } = &mut self.maps[0];
        if !self.no_short_cuts
            && let Some(route) = search.route(streets, trail, &meal)
        {
            self.cycle = None;
            return Some(route);
        }
        // The cycle is kept from one search to the next, so it reaches the food within a lap.
        let cycle = self.cycle.get_or_insert_with(|| Cycle::through(streets, body));
        let most = if self.no_short_cuts { size.area() } else { moves_between_searches(size) };
        let mut route = Vec::new();
        let mut here = meal.head;
        while route.len() < most && (route.is_empty() || !meal.has_food(here)) {
            let next = cycle.after(streets, here, |cell| meal.has_food(cell));
            let onward = cycle.after(streets, next, |cell| meal.has_food(cell));
            if meal.lunge_after(here, next).is_some_and(|food| food != onward) {
                break;
            }
            route.push(next);
            here = next;
        }
        if route.is_empty() {
            self.cycle = None;
            return None;
        }
        Some(route)
    }

    fn map(&mut self, index: usize, game: View) -> &mut Map {
        if index == self.maps.len() {
            let streets = Streets::new(game.board().size(), REFLECTIONS[index]);
            self.maps.push(Map {
                trail: Trail::new(&streets),
                search: Search::new(&streets),
                streets,
            });
        }
        &mut self.maps[index]
    }

    fn join(&mut self, game: View, meal: &Meal) -> Option<Vec<u32>> {
        self.cycle = None;
        self.ticks_until_joining =
            self.ticks_until_joining.checked_sub(1).unwrap_or(MOVES_BETWEEN_SEARCHES);
        if self.ticks_until_joining != MOVES_BETWEEN_SEARCHES {
            return None;
        }
        let route = self
            .maps
            .iter_mut()
            .find_map(|map| Joining::route(&map.streets, &mut map.trail, meal, game))?;
        self.ticks_until_joining = 0;
        Some(route)
    }
}

/// Moves along the cycle before the next search, which costs about as much as the board has cells.
fn moves_between_searches(size: Size) -> usize {
    let short = size.width.min(size.height);
    let long = size.width.max(size.height);
    // A corridor has hardly any short cuts, so a search that failed would fail again.
    if long / short > CORRIDOR_RATIO {
        size.area()
    } else {
        MOVES_BETWEEN_SEARCHES.max(size.area() / SEARCHED_CELLS_PER_MOVE)
    }
}

/// More growth than the board has cells makes no difference.
fn owed(game: View) -> u32 {
    game.snakes()[0].owed().min(game.board().size().area() as u64) as u32
}

/// Whether a snake on a cycle is sure to win. Each rule must be known to do no harm.
fn is_provable(game: View) -> bool {
    let cycle_covers_board = game.board().size().area().is_multiple_of(2);
    game.rules().each().all(|rule| match rule {
        Rule::SteadyPace(_) | Rule::Gears | Rule::RisingPace | Rule::PerMove => true,
        Rule::FixedTick(_) | Rule::Reversal(_) | Rule::Goal(_) | Rule::RandomFood(_) => true,
        // Where the cycle misses a cell, the snake must be able to circle at full length, which it
        // cannot while it grows.
        Rule::Growth(cells) => cycle_covers_board || (cells == 1 && game.snakes()[0].owed() == 0),
        // A lunge can drag it off the cycle.
        Rule::Lunge(lunges) => !lunges,
        // A list has no win.
        Rule::ListedFood(_) | Rule::SeededList => false,
        // The proof is of plain Snake.
        Rule::Twists(_) => false,
        // A rule that this list does not know may break the proof.
        _ => false,
    })
}

impl Bot for Autopilot {
    fn decide(&mut self, game: View, seat: usize) -> Direction {
        let snake = &game.snakes()[seat];
        let as_expected = self.expected.is_some_and(|expected| {
            expected.head == snake.head() && expected.ticks == game.ticks()
        });
        if !as_expected {
            self.cycle = None;
        }
        let has_eaten = self.expected.is_some_and(|expected| expected.eaten != snake.eaten());
        if !as_expected
            || has_eaten
            || self.plan.is_empty()
            || game.is_versus()
            || !game.rules().twists.keeps_routes_plain()
        {
            self.make_plan(game, seat);
        }
        let next = self.plan.pop_front();
        self.expected =
            next.map(|head| Expected { head, ticks: game.ticks() + 1, eaten: snake.eaten() });
        let leads_there = |&way: &Direction| {
            game.board().ahead(snake.head(), way) == next && game.heading_after(seat, way) == way
        };
        // Where a narrow board wraps, two ways lead to one cell, and the plan means the direct one.
        let direct = next.and_then(|cell| game.board().way_between(snake.head(), cell));
        direct.into_iter().chain(Direction::ALL).find(leads_there).unwrap_or(snake.heading())
    }
}
