//! Computer players for a game against other snakes.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Snake, SplitMix64, View};

use crate::Bot;
use crate::goals::Goals;
use crate::survey::{self, Arrival, Survey, safe_moves};
use crate::timetable::{Timetable, tail_delay};

/// How well a [`Rival`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// Heads for food, by a safe move whenever there is one.
    Easy,
    /// Also keeps out of dead ends and away from other heads.
    Medium,
    /// Also fights for space: it takes the move that leaves it the most cells that it can reach
    /// first, after its nearest rival's best answer.
    Hard,
}

/// To a hard rival, a food that it reaches first is worth its reachable cells divided by this.
const FOOD_WORTH_DIVISOR: i64 = 5;
/// A food right beside the head is worth this many times as much again. The extra falls to nothing
/// at a distance of the board's width plus its height.
const NEAR_FOOD_FACTOR: i64 = 10;
/// A move that reaches no more than the free cells divided by this leads into a trap.
const TRAP_DIVISOR: usize = 2;
/// The cell that the head enters is taken to stay occupied this much longer than the body needs.
const SPARE_TICKS: u32 = 2;

/// How safe a move is, from worst to best. A cell is *contested* if a rival can enter it in the
/// same tick, or if it is one to avoid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Safety {
    /// It leads into a trap, and is contested or leaves too few cells for the body.
    Desperate,
    /// It leads into a trap in which the body fits for now.
    Trapped,
    Contested,
    /// It is not contested, but a rival can contest each cell beyond it.
    ContestedNext,
    Uncontested,
    /// Like `ContestedNext`, and the snake reaches enough cells for its body before its rival.
    ContestedNextWithTerritory,
    /// Like `Uncontested`, and with such a territory too.
    UncontestedWithTerritory,
}

/// What a move is worth. Greater is better, and safety counts before gain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    safety: Safety,
    gain: i64,
}

/// What a move leaves the snake after one answer of its rival. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Territory {
    /// Whether the snake reaches more cells first than it is long.
    fits_body: bool,
    /// The cells that it reaches first, plus the worth of a food among them.
    worth: i64,
}

/// A player that minds the other snakes.
#[derive(Clone)]
pub struct Rival {
    strength: Strength,
    /// Breaks ties, so that two rivals do not mirror each other into a draw.
    random: SplitMix64,
    goals: Goals,
    bodies: Timetable,
    /// Where the snake can get to after the move that is being rated.
    own_survey: Survey,
    /// Where the nearest rival can get to, after each of its moves.
    rival_surveys: Vec<Survey>,
}

impl Rival {
    /// The same seed and game give the same moves.
    pub fn new(strength: Strength, seed: u64) -> Self {
        let random = SplitMix64::new(seed);
        Self {
            strength,
            random,
            goals: Goals::default(),
            bodies: Timetable::default(),
            own_survey: Survey::default(),
            rival_surveys: Vec::new(),
        }
    }

    /// Rates the move into `entered`. `threats` are the cells that rivals can enter in that tick.
    fn rate_move(&mut self, game: View, seat: usize, entered: Cell, threats: &[Cell]) -> Rating {
        let size = game.board().size();
        let is_avoided = self.goals.avoided.contains(&entered);
        if self.strength == Strength::Easy || !survey::fits(size) {
            let safety = if is_avoided { Safety::Contested } else { Safety::Uncontested };
            let distance = self.goals.distance_from(entered).unwrap_or(0);
            return Rating { safety, gain: -i64::from(distance) };
        }

        let snake = &game.snakes()[seat];
        let head = self.goals.exit(entered);
        let is_contested = is_avoided || threats.contains(&head);
        self.survey_own_move(game, snake, head);
        if self.is_trap(game, snake) {
            let reachable = self.own_survey.arrivals().len();
            let may_last = !is_contested && reachable > snake.length();
            let safety = if may_last { Safety::Trapped } else { Safety::Desperate };
            return Rating { safety, gain: reachable as i64 };
        }

        let food = self.own_survey.nearest_goal(size, &self.goals.wanted);
        // Only a hard rival surveys its rival's answers. It expects the one that is worst for it.
        let territories =
            self.rival_surveys.iter().map(|answer| self.territory(game, snake, food, answer));
        let territory = territories.min();
        let has_territory = territory.is_some_and(|territory| territory.fits_body);
        let safety = if is_contested {
            Safety::Contested
        } else {
            match (self.has_uncontested_exit(game, head, threats), has_territory) {
                (false, false) => Safety::ContestedNext,
                (true, false) => Safety::Uncontested,
                (false, true) => Safety::ContestedNextWithTerritory,
                (true, true) => Safety::UncontestedWithTerritory,
            }
        };
        let gain = match territory {
            Some(territory) => territory.worth,
            None => -i64::from(food.map_or(u32::MAX, |food| food.tick)),
        };
        Rating { safety, gain }
    }

    /// Finds how soon the snake can get to each cell, once its head has moved to `head`.
    fn survey_own_move(&mut self, game: View, snake: &Snake, head: Cell) {
        let size = game.board().size();
        let occupied_until = if game.rules().twists.keeps_tail() {
            tail_delay(game, snake)
        } else {
            snake.length() as u32 + SPARE_TICKS
        };
        self.bodies.lay(game, &self.goals);
        self.bodies.hold(size, head, occupied_until);
        self.bodies.keep_off(size, &self.goals);
        let growth = u32::from(game.food().contains(&head));
        self.own_survey.flood(game, &self.bodies, head, 1, growth);
    }

    /// Whether the surveyed move leads into so small a space that another snake could close it.
    fn is_trap(&self, game: View, snake: &Snake) -> bool {
        let under_snakes = game.snakes().iter().map(Snake::length).sum();
        let free_cells = game.floor_left().saturating_sub(under_snakes);
        let reachable = self.own_survey.arrivals().len();
        reachable <= snake.length().max(free_cells / TRAP_DIVISOR)
            && !self.own_survey.is_cut_short()
    }

    /// Whether a head on `head` could move on to a cell that no rival can enter in the same tick.
    fn has_uncontested_exit(&self, game: View, head: Cell, threats: &[Cell]) -> bool {
        let mut exits = Direction::ALL.into_iter().filter_map(|way| game.board().ahead(head, way));
        exits.any(|exit| {
            self.bodies.is_open(game, exit, 1, 0)
                && threats.iter().all(|threat| threat.distance(exit) != 1)
        })
    }

    /// What the surveyed move wins against the rival's move that `answer` surveys.
    fn territory(
        &self,
        game: View,
        snake: &Snake,
        food: Option<Arrival>,
        answer: &Survey,
    ) -> Territory {
        let size = game.board().size();
        let is_first = |own: &Arrival| {
            answer.tick_at(size, own.cell).is_none_or(|rival_tick| own.tick < rival_tick)
        };
        let cells = self.own_survey.arrivals().filter(is_first).count();
        let food_worth = food.filter(is_first).map_or(0, |food| self.food_worth(game, food));
        Territory { fits_body: cells > snake.length(), worth: cells as i64 + food_worth }
    }

    /// How many cells of territory a food is worth.
    fn food_worth(&self, game: View, food: Arrival) -> i64 {
        // Where tails stay, the game is decided by space and never on points.
        if game.rules().twists.keeps_tail() {
            return 0;
        }
        let size = game.board().size();
        let span = i64::from(size.width + size.height);
        let nearness = (span - i64::from(food.tick)).max(0);
        let base = self.own_survey.arrivals().len() as i64 / FOOD_WORTH_DIVISOR;
        base + NEAR_FOOD_FACTOR * base * nearness / span
    }

    /// The cells that a rival can enter in the next tick, and end this snake there.
    fn threats(&self, game: View, seat: usize) -> Vec<Cell> {
        let length = |seat: usize| game.snakes()[seat].length();
        let ignores_shorter =
            self.strength == Strength::Hard && game.rules().twists.favours_longer_snake();
        others(game, seat)
            .filter(|&other| !ignores_shorter || length(other) >= length(seat))
            .flat_map(|other| safe_moves(game, other))
            .map(|(_, cell)| self.goals.exit(cell))
            .collect()
    }

    /// Floods from each move of the nearest rival, as far as it gets before anyone turns.
    fn survey_nearest_rival(&mut self, game: View, seat: usize) {
        let head = game.snakes()[seat].head();
        let nearest =
            others(game, seat).min_by_key(|&other| game.snakes()[other].head().distance(head));
        let moves: Vec<_> = nearest.into_iter().flat_map(|other| safe_moves(game, other)).collect();
        self.rival_surveys.resize_with(moves.len(), Survey::default);
        self.bodies.lay(game, &self.goals);
        for (survey, (_, cell)) in self.rival_surveys.iter_mut().zip(moves) {
            survey.flood(game, &self.bodies, cell, 1, 0);
        }
    }
}

fn others(game: View<'_>, seat: usize) -> impl Iterator<Item = usize> {
    (0..game.snakes().len()).filter(move |&other| {
        game.is_versus() && other != seat && game.snakes()[other].is_running()
    })
}

impl Bot for Rival {
    fn decide(&mut self, game: View, seat: usize) -> Direction {
        self.goals = Goals::read(game, seat);
        let threats = self.threats(game, seat);
        if self.strength == Strength::Hard {
            self.survey_nearest_rival(game, seat);
        }
        let best = safe_moves(game, seat).max_by_key(|&(_, cell)| {
            let rating = self.rate_move(game, seat, cell, &threats);
            let tie_break = self.random.next_u64();
            (rating, tie_break)
        });
        best.map_or_else(|| onto_a_tail(game, seat), |(way, _)| way)
    }
}

/// With no safe move, another snake's tail may yet leave in time.
fn onto_a_tail(game: View, seat: usize) -> Direction {
    let snake = &game.snakes()[seat];
    let leaves = |cell| {
        others(game, seat)
            .any(|other| game.snakes()[other].tail() == cell && game.snakes()[other].owed() == 0)
    };
    let finds_one = |&way: &Direction| {
        game.board().ahead(snake.head(), game.heading_after(seat, way)).is_some_and(leaves)
    };
    Direction::ALL.into_iter().find(finds_one).unwrap_or(snake.heading())
}
