//! One game as an agent meets it.

use tanchishe_bot::{Autopilot, Bot};
use tanchishe_engine::{Direction, Game, Outcome, SplitMix64};
use tanchishe_formats::replay::Replay;
use tanchishe_play::Round;

use crate::config::Config;
use crate::observation::Marks;

pub struct Episode {
    pub game: Game,
    marks: Marks,
    /// With the seed, the moves are the episode's whole state.
    pub seed: u64,
    pub moves: Vec<u8>,
    last_meal: u64,
    pub has_ended: bool,
    expert: Option<Box<Expert>>,
}

#[derive(Default)]
struct Expert {
    autopilot: Autopilot,
    /// Its last answer, with the tick that it was for.
    last: Option<(u64, Direction)>,
}

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
}

impl Episode {
    /// It has ended until it is reset.
    pub fn new(config: &Config) -> Self {
        let game = Game::new(config.template.setup_for(0), 0);
        let marks = Marks::new(&game, config.observation);
        Self {
            game,
            marks,
            seed: 0,
            moves: Vec::new(),
            last_meal: 0,
            has_ended: true,
            expert: None,
        }
    }

    /// Without a seed, the next one follows from the last.
    pub fn reset(&mut self, config: &Config, seed: Option<u64>) {
        // Inverted, so that the next seed is not also this game's first draw of food.
        self.seed = seed.unwrap_or_else(|| SplitMix64::new(!self.seed).next_u64());
        if config.has_twists {
            self.game = Game::new(config.template.setup_for(self.seed), self.seed);
            self.marks.redraw(&self.game);
        } else {
            self.marks.erase(&self.game);
            self.game.reset(self.seed);
            self.marks.draw(&self.game);
        }
        self.moves.clear();
        (self.last_meal, self.has_ended, self.expert) = (0, false, None);
    }

    /// `action` is below 4.
    #[inline(always)]
    pub fn step(&mut self, config: &Config, action: u8) -> Step {
        let (head, eaten) = (self.game.snakes()[0].head(), self.game.snakes()[0].eaten());
        self.moves.push(action);
        // Half of all random actions change nothing. Picking the way without a branch is quicker
        // than letting the engine find that out.
        let (way, heading) =
            (Direction::ALL[usize::from(action & 3)], self.game.snakes()[0].heading());
        let is_ignored = (way == heading.opposite()) & !self.game.rules().reversal;
        let way = std::hint::select_unpredictable(is_ignored, heading, way);
        let [food, death, win, mut reward] = config.rewards;
        if config.has_twists {
            reward += food * self.step_with_twists(way);
        } else {
            self.marks.patch(head, self.game.step(&[Some(way)]));
            self.marks.draw_ends(&self.game);
        }

        let (snake, terminated) = (&self.game.snakes()[0], self.game.is_over());
        if snake.eaten() > eaten {
            reward += food;
            self.last_meal = self.game.ticks();
        }
        if terminated {
            reward += if snake.outcome() == Outcome::Won { win } else { death };
        }
        let truncated = !terminated && self.game.ticks() - self.last_meal >= config.patience;
        self.has_ended = terminated || truncated;
        Step { reward, terminated, truncated }
    }

    /// Returns how many foods' worth the snake gained beyond one meal: a bonus, or a twin's meal.
    #[inline(never)]
    fn step_with_twists(&mut self, way: Direction) -> f64 {
        let (snake, value) = (&self.game.snakes()[0], self.game.food_value());
        let (score, eaten) = (snake.score(), snake.eaten());
        self.game.step(&[Some(way)]);
        self.marks.redraw(&self.game);
        let snake = &self.game.snakes()[0];
        ((snake.score() - score) / value - u64::from(snake.eaten() > eaten)) as f64
    }

    #[inline]
    pub fn observe(&self, config: &Config, out: &mut [u8]) {
        self.marks.observe(&self.game, config.observation, out);
    }

    #[inline]
    pub fn mask(&self) -> [i8; 4] {
        self.marks.safe_ways(&self.game).map(i8::from)
    }

    #[inline]
    pub fn score(&self) -> i64 {
        self.game.snakes()[0].score() as i64
    }

    /// Asking twice in one position gives the same answer, and leaves the plan alone.
    pub fn expert_action(&mut self) -> u8 {
        let Expert { autopilot, last } = &mut **self.expert.get_or_insert_default();
        let known = last.filter(|&(tick, _)| tick == self.game.ticks());
        let (_, way) = *last.insert(
            known.unwrap_or_else(|| (self.game.ticks(), autopilot.decide(self.game.view(), 0))),
        );
        way as u8
    }

    pub fn replay(&self, config: &Config) -> Replay {
        let mut round = Round::new(&config.template, self.seed);
        let seat = round.followed().lead();
        for &action in &self.moves {
            round.script(seat, Some(Direction::ALL[usize::from(action)]));
            round.tick();
        }
        if self.has_ended {
            round.quit();
        }
        Replay { assisted: true, ..round.replay() }
    }
}
