//! One game being played: when it ticks, and with which turns.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Direction, Event, Game, Pace, Setup, Shift};

use crate::Recipe;
use crate::turn_queue::TurnQueue;

/// How long the player has to get ready after a pause.
const GET_READY: Duration = Duration::from_millis(500);
/// A tick later than this means that the player was not watching, so the game pauses.
const STALL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    Over,
}

/// The last tick's movement, for a front end that draws the way between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glide {
    pub start: Duration,
    pub length: Duration,
    /// By seat: whether the snake moved, and which cell its tail left.
    pub moved: [bool; SNAKES],
    pub vacated: [Option<Cell>; SNAKES],
}

impl Glide {
    /// How much of the tick has passed, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f32 {
        let passed = now.saturating_sub(self.start);
        if passed >= self.length { 1.0 } else { passed.div_duration_f32(self.length) }
    }
}

pub(crate) struct Session {
    pub recipe: Recipe,
    pub game: Game,
    pub phase: Phase,
    pub glide: Glide,
    pub queues: [TurnQueue; SNAKES],
    /// Meals and endings that the app has not collected yet.
    pub news: Vec<Event>,
    next_tick: Duration,
}

impl Session {
    pub fn new(recipe: Recipe, setup: Arc<Setup>, seed: u64) -> Self {
        Self {
            recipe,
            game: Game::new(setup, seed),
            phase: Phase::Ready,
            glide: Glide::default(),
            queues: Default::default(),
            news: Vec::new(),
            next_tick: Duration::ZERO,
        }
    }

    /// `None` when each key press is a move.
    fn tick_length(&self) -> Option<Duration> {
        self.game.tick_length().filter(|_| self.game.rules().pace != Pace::PerMove)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.tick_length().filter(|_| self.phase == Phase::Running).map(|_| self.next_tick)
    }

    pub fn steer(&mut self, _keys: usize, way: Direction, now: Duration) {
        if self.phase == Phase::Ready {
            self.run(now);
        }
        if self.phase != Phase::Running {
            return;
        }
        match self.tick_length() {
            Some(_) => self.queues[0].push(way, self.game.view(), 0),
            None => self.tick(&[Some(way)], now),
        }
    }

    pub fn shift(&mut self, shift: Shift) {
        self.game.shift(shift);
    }

    pub fn run(&mut self, now: Duration) {
        let wait = match self.phase {
            Phase::Ready => self.tick_length().unwrap_or_default(),
            Phase::Paused => GET_READY,
            Phase::Running | Phase::Over => return,
        };
        self.phase = Phase::Running;
        self.next_tick = now + wait;
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            self.queues = Default::default();
            self.glide = Glide::default();
        }
    }

    pub fn give_up(&mut self) {
        self.game.quit();
        self.phase = Phase::Over;
    }

    /// Plays every tick that is due. Each is timed from the one before, so error does not add up.
    pub fn advance(&mut self, now: Duration) {
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            if now - due > STALL {
                return self.pause();
            }
            let turns = self.queues.each_mut().map(TurnQueue::pop);
            self.tick(&turns, due);
            self.next_tick = due + self.glide.length;
        }
    }

    fn tick(&mut self, turns: &[Option<Direction>], time: Duration) {
        self.glide = Glide { start: time, ..Glide::default() };
        for &event in self.game.step(turns) {
            match event {
                Event::Moved { seat, vacated, .. } => {
                    self.glide.moved[seat] = true;
                    self.glide.vacated[seat] = self.glide.vacated[seat].or(vacated);
                }
                Event::Ate { .. } | Event::Ended { .. } => self.news.push(event),
                _ => {}
            }
        }
        self.glide.length = self.tick_length().unwrap_or_default();
        if self.game.is_over() {
            self.phase = Phase::Over;
        }
    }
}
