//! Play with no proof, for boards and positions that have no cycle to hold.
//!
//! It goes for food if, after eating, it could still catch up with its own trail, for a snake that
//! can do that can circle for ever. Otherwise it makes waiting moves after which that stays true.

use alloc::vec;
use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, SplitMix64, View};

use crate::goals::{Goals, with_twin_cells};
use crate::survey::{self, Arrival, Survey, safe_moves};
use crate::timetable::{Timetable, tail_delay};
use crate::{Bot, Greedy};

/// Where tails stay, a move scores this for each cell that it keeps within reach.
const REACHABLE_CELL_WEIGHT: i64 = 2;
/// It scores this for each side of its cell that is blocked.
const BLOCKED_SIDE_WEIGHT: i64 = 3;
/// It loses this for each tick to the nearest goal.
const GOAL_TICK_WEIGHT: i64 = 2;
/// A waiting move gets a random bonus below this, counted in blocked sides.
const WAITING_NOISE: usize = 3;
/// The cells of the smallest loop. A shorter snake can circle wherever it has more cells than this.
const SMALLEST_LOOP: usize = 4;

/// How the snake stands at the end of a route.
struct Outlook {
    /// Whether it can get back onto its own trail, and so circle for ever.
    can_escape: bool,
    reachable_cells: usize,
}

/// What a move is worth where tails stay. Greater is better, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FillingRating {
    can_move_on: bool,
    can_reach_goal: bool,
    score: i64,
}

/// What a move is worth while no food is safe to go for. Greater is better, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WaitingRating {
    can_escape: bool,
    escapes_by_harmless_cell: bool,
    score: usize,
}

#[derive(Clone)]
pub struct Survivor {
    goals: Goals,
    bodies: Timetable,
    survey: Survey,
    /// Chance keeps it from going round the same loop for ever.
    random: SplitMix64,
}

impl Default for Survivor {
    fn default() -> Self {
        Self {
            goals: Goals::default(),
            bodies: Timetable::default(),
            survey: Survey::default(),
            random: SplitMix64::new(0),
        }
    }
}

impl Survivor {
    /// The cells to enter next: all the way to food, or one, or none if every move is fatal.
    pub fn route(&mut self, game: View, seat: usize) -> Vec<Cell> {
        let size = game.board().size();
        if !survey::fits(size) {
            let way = Greedy.decide(game, seat);
            return game.board().ahead(game.snakes()[seat].head(), way).into_iter().collect();
        }
        self.goals = Goals::read(game, seat);
        if game.rules().twists.keeps_tail() {
            return best_move(game, seat, |cell| self.rate_filling(game, seat, cell));
        }
        for route in self.routes_to_goals(game, seat) {
            if self.outlook(game, seat, &route).can_escape {
                return route;
            }
        }
        best_move(game, seat, |cell| self.rate_waiting(game, seat, cell))
    }

    /// The shortest route to a goal that starts with each safe move, the shortest of them first.
    fn routes_to_goals(&mut self, game: View, seat: usize) -> Vec<Vec<Cell>> {
        let size = game.board().size();
        let mut timed_routes = Vec::new();
        for (_, cell) in safe_moves(game, seat) {
            if self.goals.avoided.contains(&cell) {
                continue;
            }
            self.bodies.lay(game, &self.goals);
            self.bodies.keep_off(size, &self.goals);
            self.survey.flood(game, &self.bodies, cell, 1, 0);
            if let Some(goal) = self.survey.nearest_goal(size, &self.goals.wanted) {
                let is_surveyed = self.survey.tick_at(size, goal.cell).is_some();
                let route =
                    if is_surveyed { self.survey.route_to(size, goal.cell) } else { vec![cell] };
                timed_routes.push((goal.tick, route));
            }
        }
        timed_routes.sort();
        timed_routes.into_iter().map(|(_, route)| route).collect()
    }

    fn rate_waiting(&mut self, game: View, seat: usize, cell: Cell) -> WaitingRating {
        let Outlook { can_escape, reachable_cells } = self.outlook(game, seat, &[cell]);
        let score = if can_escape {
            blocked_sides(game, cell) + self.random.below(WAITING_NOISE)
        } else {
            reachable_cells
        };
        let escapes_by_harmless_cell = can_escape && !self.goals.avoided.contains(&cell);
        WaitingRating { can_escape, escapes_by_harmless_cell, score }
    }

    /// A snake whose tail stays cannot circle. A good move keeps food in reach and wastes no cells.
    fn rate_filling(&mut self, game: View, seat: usize, cell: Cell) -> FillingRating {
        let reachable_cells = self.outlook(game, seat, &[cell]).reachable_cells;
        let ticks_to_goal = if self.goals.wanted.contains(&cell) {
            Some(0)
        } else {
            self.survey.nearest_goal(game.board().size(), &self.goals.wanted).map(|goal| goal.tick)
        };
        let score = REACHABLE_CELL_WEIGHT * reachable_cells as i64
            + BLOCKED_SIDE_WEIGHT * blocked_sides(game, cell) as i64
            - GOAL_TICK_WEIGHT * i64::from(ticks_to_goal.unwrap_or(0));
        FillingRating {
            can_move_on: reachable_cells > 1,
            can_reach_goal: ticks_to_goal.is_some(),
            score,
        }
    }

    /// Follows `route` as far as its first food, and surveys the board from there.
    fn outlook(&mut self, game: View, seat: usize, route: &[Cell]) -> Outlook {
        let snake = &game.snakes()[seat];
        let size = game.board().size();
        // The body takes this many ticks to pass over a cell.
        let passing_ticks = snake.length() as u32 + tail_delay(game, snake);
        self.bodies.lay(game, &self.goals);
        let mut head = snake.head();
        let mut ticks = 0;
        let mut growth = 0;
        for &step in route {
            for entered in [step].into_iter().chain(lunge_after(game, head, step)) {
                head = self.goals.exit(entered);
                ticks += 1;
                for cell in with_twin_cells(game, &[head]) {
                    self.bodies.hold(size, cell, ticks + passing_ticks);
                }
            }
            if with_twin_cells(game, &[head]).any(|cell| game.food().contains(&cell)) {
                growth = game.rules().growth;
                break;
            }
        }
        if growth > 0 && game.rules().twists.reverses_after_meal() {
            // The cell of the meal becomes the tail and is free first. The far end is the new head.
            let body =
                route.iter().rev().copied().chain(snake.body()).take(passing_ticks as usize + 1);
            for (tick, cell) in (ticks + 1..).zip(body) {
                self.bodies.hold(size, cell, tick.max(ticks + tail_delay(game, snake)));
                head = cell;
            }
        }
        self.survey.flood(game, &self.bodies, head, ticks, growth);

        let reachable_cells = self.survey.arrivals().len();
        let is_on_trail = |arrival: Arrival| {
            let free_at = self.bodies.free_at(size, arrival.cell);
            free_at > 0 && free_at + growth > ticks
        };
        let can_escape = self.survey.arrivals().skip(1).any(is_on_trail)
            || self.survey.is_cut_short()
            || ((passing_ticks as usize) < SMALLEST_LOOP && reachable_cells > SMALLEST_LOOP);
        Outlook { can_escape, reachable_cells }
    }
}

/// The safe move with the greatest rating, as a route of one cell. It is empty if no move is safe.
fn best_move<R: Ord>(game: View, seat: usize, mut rate: impl FnMut(Cell) -> R) -> Vec<Cell> {
    let cells = safe_moves(game, seat).map(|(_, cell)| cell);
    cells.max_by_key(|&cell| (rate(cell), cell)).into_iter().collect()
}

/// Keeping to walls and to its own body leaves the free cells in one piece.
fn blocked_sides(game: View, cell: Cell) -> usize {
    let is_open = |way| game.board().ahead(cell, way).is_some_and(|next| game.is_clear(next));
    Direction::ALL.into_iter().filter(|&way| !is_open(way)).count()
}

/// The food that a lunge takes after the move from one cell to the next, if it takes any.
fn lunge_after(game: View, from: Cell, to: Cell) -> Option<Cell> {
    if !game.rules().lunge || game.food().contains(&to) {
        return None;
    }
    let way = game.board().way_between(from, to)?;
    game.board().ahead(to, way).filter(|next| game.food().contains(next))
}
