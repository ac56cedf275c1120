//! One game on the engine, as its agents meet it. It takes any rules.

use std::sync::Arc;

use tanchishe_bot::{Autopilot, Bot, Rival};
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Direction, Game, Snake, SplitMix64};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_play::{Round, rival};

use crate::config::Config;
use crate::marks::Marks;
use crate::step::Step;

#[derive(Clone)]
pub struct Episode {
    pub game: Game,
    /// By agent.
    marks: Vec<Marks>,
    /// For the seats after the agents'.
    rivals: Vec<Rival>,
    /// By agent, once one has been asked. A copy shares a plan until either side moves on.
    experts: Vec<Arc<Expert>>,
    last_meal: u64,
    pub history: History,
}

/// An episode's whole state: playing this again gives all the rest.
#[derive(Clone, Default)]
pub struct History {
    pub seed: u64,
    /// For each tick, an action for each agent.
    pub moves: Vec<u8>,
    /// What else was done, after how many ticks.
    pub asides: Vec<(u64, Aside)>,
    pub has_ended: bool,
}

impl History {
    /// The seed that the rivals last got, and on which tick.
    fn last_seeding(&self) -> (u64, u64) {
        let reseeding = |&(tick, aside): &(u64, Aside)| match aside {
            Aside::Reseeded(seed) => Some((seed, tick)),
            Aside::AskedExpert { .. } => None,
        };
        self.asides.iter().rev().find_map(reseeding).unwrap_or((self.seed, 0))
    }
}

#[derive(Clone, Copy)]
pub enum Aside {
    AskedExpert { seat: usize },
    Reseeded(u64),
}

#[derive(Clone)]
struct Expert {
    /// The autopilot does not mind other snakes, so among them the hardest rival advises.
    among_others: Option<Rival>,
    autopilot: Autopilot,
    /// Its last answer, with the tick that it was for.
    last: Option<(u64, Direction)>,
}

/// What a snake had gained before a tick.
#[derive(Clone, Copy, Default)]
struct Totals {
    score: u64,
    eaten: u64,
}

/// The direction of an action. Only its two lowest bits count, which saves a bounds check.
#[inline]
fn direction(action: u8) -> Direction {
    Direction::ALL[usize::from(action & 3)]
}

/// The seed is inverted first, so that the next one is not also this game's first draw of food.
pub fn next_seed(seed: u64) -> u64 {
    SplitMix64::new(!seed).next_u64()
}

impl Episode {
    /// It has ended until it is reset.
    pub fn new(config: &Config) -> Self {
        let game = Game::new(config.template.setup_for(0), 0);
        let marks =
            (0..config.agents).map(|seat| Marks::new(&game, &config.observer, seat)).collect();
        let history = History { has_ended: true, ..History::default() };
        Self { game, marks, rivals: Vec::new(), experts: Vec::new(), last_meal: 0, history }
    }

    /// Without a seed, the next one follows from the last.
    pub fn reset(&mut self, config: &Config, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| next_seed(self.history.seed));
        if is_patched(config) {
            self.marks[0].erase(&self.game);
            self.game.reset(seed);
            self.marks[0].draw(&self.game);
        } else if config.template.blender {
            self.game = Game::new(config.template.setup_for(seed), seed);
            self.redraw();
        } else {
            self.game.reset(seed);
            self.redraw();
        }
        self.seat_rivals(config, seed);
        self.experts.clear();
        self.history.moves.clear();
        self.history.asides.clear();
        self.history.seed = seed;
        self.history.has_ended = false;
        self.last_meal = 0;
    }

    fn seat_rivals(&mut self, config: &Config, seed: u64) {
        let seats = config.template.players.iter().enumerate().skip(config.agents);
        self.rivals.clear();
        self.rivals.extend(seats.filter_map(|(seat, &player)| rival(player, seat, seed)));
    }

    fn redraw(&mut self) {
        for marks in &mut self.marks {
            marks.redraw(&self.game);
        }
    }

    /// Takes an action, which is below 4, and fills in a step for each agent. One that is out of the
    /// game is given what it last got, less any food.
    #[inline(always)]
    pub fn step(&mut self, config: &Config, actions: &[u8], steps: &mut [Step]) {
        let mut turns = [None; SNAKES];
        let mut totals_before = [Totals::default(); SNAKES];
        for (seat, &action) in actions.iter().enumerate() {
            let snake = &self.game.snakes()[seat];
            turns[seat] = Some(direction(action));
            totals_before[seat] = Totals { score: snake.score(), eaten: snake.eaten() };
            self.history.moves.push(action);
        }
        for (seat, rival) in (config.agents..).zip(&mut self.rivals) {
            if self.game.snakes()[seat].is_running() {
                turns[seat] = Some(rival.decide(self.game.view(), seat));
            }
        }
        let mut old_heads = [Cell::new(0, 0); SNAKES];
        // A crashed snake is hidden from its rivals, who may then run over it.
        let mut has_crashed_snake = false;
        for (head, snake) in old_heads.iter_mut().zip(self.game.snakes()) {
            *head = snake.head();
            has_crashed_snake |= snake.crash().is_some();
        }
        let food_value = self.game.food_value();
        let events = self.game.step(&turns);
        if is_patched(config) {
            self.marks[0].patch(old_heads[0], events);
            self.marks[0].draw_ends(&self.game);
        } else if self.game.only_snakes_moved() && !has_crashed_snake {
            for marks in &mut self.marks {
                marks.patch_snakes(&self.game, &old_heads);
            }
        } else {
            self.redraw();
        }

        let agents = &self.game.snakes()[..steps.len()];
        let ticks = self.game.ticks();
        if agents.iter().zip(&totals_before).any(|(snake, before)| snake.eaten() > before.eaten) {
            self.last_meal = ticks;
        }
        for ((step, snake), before) in steps.iter_mut().zip(agents).zip(&totals_before) {
            // A bonus, or a twin's meal, counts as the foods that it is worth.
            let foods = if config.observer.has_twists {
                let points = snake.score() - before.score;
                if points == 0 { 0 } else { points / food_value }
            } else {
                u64::from(snake.eaten() > before.eaten)
            };
            let outcome = snake.crash().unwrap_or(snake.outcome());
            *step = Step::new(config, foods, outcome, ticks, ticks - self.last_meal);
        }
        self.history.has_ended = steps.iter().all(|step| step.cause.is_some());
    }

    #[inline]
    pub fn observe(&self, config: &Config, seat: usize, out: &mut [u8]) {
        config.observer.observe(&self.game, &self.marks[seat], out);
    }

    #[inline]
    pub fn mask(&self, seat: usize) -> [i8; 4] {
        self.marks[seat].safe_ways(&self.game).map(i8::from)
    }

    #[inline]
    pub fn snake(&self, seat: usize) -> &Snake {
        &self.game.snakes()[seat]
    }

    /// Asking twice in one position gives the same answer, and leaves the plan alone.
    pub fn expert_action(&mut self, seat: usize) -> u8 {
        let ticks = self.game.ticks();
        while self.experts.len() <= seat {
            let among_others = if self.game.is_versus() {
                rival(Player::Hard, self.experts.len(), self.history.seed)
            } else {
                None
            };
            self.experts.push(Arc::new(Expert {
                among_others,
                autopilot: Autopilot::new(),
                last: None,
            }));
        }
        if let Some((tick, way)) = self.experts[seat].last
            && tick == ticks
        {
            return way as u8;
        }
        let expert = Arc::make_mut(&mut self.experts[seat]);
        let way = match &mut expert.among_others {
            Some(rival) => rival.decide(self.game.view(), seat),
            None => expert.autopilot.decide(self.game.view(), seat),
        };
        expert.last = Some((ticks, way));
        self.history.asides.push((ticks, Aside::AskedExpert { seat }));
        way as u8
    }

    /// Draws the food to come, and the rivals' random moves, from another seed.
    pub fn reseed(&mut self, config: &Config, seed: u64) {
        self.game.reseed(seed);
        self.seat_rivals(config, seed);
        self.history.asides.push((self.game.ticks(), Aside::Reseeded(seed)));
    }

    /// Restores the episode by playing its history again.
    pub fn relive(&mut self, config: &Config, history: &History) {
        self.reset(config, Some(history.seed));
        let mut moves = history.moves.chunks_exact(config.agents);
        let mut asides = history.asides.iter().peekable();
        loop {
            while let Some(&(_, aside)) = asides.next_if(|&&(tick, _)| tick == self.game.ticks()) {
                match aside {
                    Aside::AskedExpert { seat } => {
                        // Asking moves the expert's plan on, as it did the first time.
                        self.expert_action(seat % config.agents);
                    }
                    Aside::Reseeded(seed) => self.reseed(config, seed),
                }
            }
            let Some(actions) = moves.next() else { break };
            self.step(config, actions, &mut [Step::default(); SNAKES][..config.agents]);
        }
        self.history.has_ended = history.has_ended;
    }

    /// Whether the two are in one position, with the same food and rivals' moves to come. How they
    /// got there does not matter.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.last_meal == other.last_meal
            && self.history.has_ended == other.history.has_ended
            && self.game.snapshot() == other.game.snapshot()
            && (self.rivals.is_empty()
                || self.history.last_seeding() == other.history.last_seeding())
    }

    /// `None` once it has been reseeded: a replay has one seed.
    pub fn replay(&self, config: &Config) -> Option<Replay> {
        if self.history.asides.iter().any(|(_, aside)| matches!(aside, Aside::Reseeded(_))) {
            return None;
        }
        let mut round = Round::new(&config.template, self.history.seed);
        for actions in self.history.moves.chunks_exact(config.agents) {
            for (seat, &action) in actions.iter().enumerate() {
                round.script(seat, Some(Direction::ALL[usize::from(action)]));
            }
            round.tick();
        }
        if self.history.has_ended {
            round.quit();
        }
        Some(Replay { assisted: true, ..round.replay() })
    }
}

/// Whether the game is so plain that even a meal or a reset only patches its marks.
#[inline]
fn is_patched(config: &Config) -> bool {
    !config.observer.has_twists && config.observer.snakes == 1
}
