//! One game on the engine, as its agents meet it. It takes any rules.

use std::sync::Arc;

use tanchishe_bot::{Autopilot, Bot, Rival};
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Game, Snake, SplitMix64};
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

/// Inverted, so that the next seed is not also this game's first draw of food.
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
        } else {
            self.game = Game::new(config.template.setup_for(seed), seed);
            self.redraw();
        }
        self.seat_rivals(config, seed);
        self.experts.clear();
        self.history.moves.clear();
        self.history.asides.clear();
        (self.history.seed, self.history.has_ended, self.last_meal) = (seed, false, 0);
    }

    fn seat_rivals(&mut self, config: &Config, seed: u64) {
        let seats = config.template.players.iter().enumerate();
        self.rivals = seats.filter_map(|(seat, &player)| rival(player, seat, seed)).collect();
    }

    fn redraw(&mut self) {
        self.marks.iter_mut().for_each(|marks| marks.redraw(&self.game));
    }

    /// Takes an action, which is below 4, and fills in a step for each agent. One that is out of the
    /// game is given what it last got, less any food.
    #[inline]
    pub fn step(&mut self, config: &Config, actions: &[u8], steps: &mut [Step]) {
        let (mut turns, mut before) = ([None; SNAKES], [(0, 0); SNAKES]);
        for (seat, (&action, snake)) in actions.iter().zip(self.game.snakes()).enumerate() {
            turns[seat] = Some(Direction::ALL[usize::from(action & 3)]);
            before[seat] = (snake.score(), snake.eaten());
            self.history.moves.push(action);
        }
        for (seat, rival) in (config.agents..).zip(&mut self.rivals) {
            if self.game.snakes()[seat].is_running() {
                turns[seat] = Some(rival.decide(self.game.view(), seat));
            }
        }
        let (old_head, value) = (self.game.snakes()[0].head(), self.game.food_value());
        let events = self.game.step(&turns);
        if is_patched(config) {
            self.marks[0].patch(old_head, events);
            self.marks[0].draw_ends(&self.game);
        } else {
            self.redraw();
        }

        let (agents, ticks) = (&self.game.snakes()[..config.agents], self.game.ticks());
        if agents.iter().zip(before).any(|(snake, (_, eaten))| snake.eaten() > eaten) {
            self.last_meal = ticks;
        }
        for ((step, snake), (score, eaten)) in steps.iter_mut().zip(agents).zip(before) {
            // A bonus, or a twin's meal, counts as the foods that it is worth.
            let foods = match config.observer.has_twists {
                true => (snake.score() - score) / value,
                false => u64::from(snake.eaten() > eaten),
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
        let (ticks, seed) = (self.game.ticks(), self.history.seed);
        while self.experts.len() <= seat {
            let among_others =
                rival(Player::Hard, self.experts.len(), seed).filter(|_| self.game.is_versus());
            self.experts.push(Arc::new(Expert {
                among_others,
                autopilot: Autopilot::new(),
                last: None,
            }));
        }
        if let Some((_, way)) = self.experts[seat].last.filter(|&(tick, _)| tick == ticks) {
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

    /// Draws the food to come, and the rivals' whims, from another seed.
    pub fn reseed(&mut self, config: &Config, seed: u64) {
        self.game.reseed(seed);
        self.seat_rivals(config, seed);
        self.history.asides.push((self.game.ticks(), Aside::Reseeded(seed)));
    }

    pub fn relive(&mut self, config: &Config, history: &History) {
        self.reset(config, Some(history.seed));
        let (mut moves, mut asides) =
            (history.moves.chunks_exact(config.agents), history.asides.iter().peekable());
        loop {
            while let Some(&(_, aside)) = asides.next_if(|&&(tick, _)| tick == self.game.ticks()) {
                match aside {
                    Aside::AskedExpert { seat } => _ = self.expert_action(seat % config.agents),
                    Aside::Reseeded(seed) => self.reseed(config, seed),
                }
            }
            let Some(actions) = moves.next() else { break };
            self.step(config, actions, &mut [Step::default(); SNAKES][..config.agents]);
        }
        self.history.has_ended = history.has_ended;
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

/// Whether a tick changes so little that the marks are patched, and not drawn afresh.
#[inline]
fn is_patched(config: &Config) -> bool {
    !config.observer.has_twists && config.observer.snakes == 1
}
