//! One game being played: when it ticks, and with which turns.

use std::time::Duration;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Event, Game, Pace, Shift};
use tanchishe_formats::replay::Recording;

use crate::library::{GameId, TableId};
use crate::turn_queue::TurnQueue;
use crate::{Glide, Recipe};

/// The most play that a sudden death of the program can lose.
const AUTOSAVE: Duration = Duration::from_secs(3);
/// Without a clock, a longer wait between two moves does not count as time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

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

pub(crate) struct Session {
    pub id: GameId,
    /// The table that the game is ranked in, if it is.
    pub table: TableId,
    pub recipe: Recipe,
    pub recording: Recording,
    pub phase: Phase,
    pub glide: Glide,
    pub queues: [TurnQueue; SNAKES],
    /// Meals and endings that the app has not collected yet.
    pub news: Vec<Event>,
    /// When the moves not yet written down must be.
    pub save_due: Option<Duration>,
    next_tick: Duration,
}

impl Session {
    /// A game that has already made moves opens paused.
    pub fn new(id: GameId, recipe: Recipe, recording: Recording) -> Self {
        Self {
            id,
            table: TableId::new(recipe.mode, recording.game().setup(), true),
            recipe,
            phase: if recording.game().ticks() == 0 { Phase::Ready } else { Phase::Paused },
            recording,
            save_due: None,
            glide: Glide::default(),
            queues: Default::default(),
            news: Vec::new(),
            next_tick: Duration::ZERO,
        }
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// `None` when each key press is a move.
    fn tick_length(&self) -> Option<Duration> {
        self.game().tick_length().filter(|_| self.game().rules().pace != Pace::PerMove)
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
            Some(_) => self.queues[0].push(way, self.recording.game().view(), 0),
            None => self.tick(&[Some(way)], now),
        }
    }

    pub fn shift(&mut self, shift: Shift) {
        self.recording.shift(shift);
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
        self.recording.quit();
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
        let thought = || {
            time.saturating_sub(self.glide.start).min(LONGEST_THOUGHT)
                * u32::from(self.glide.moved[0])
        };
        self.recording.notes.played += self.tick_length().unwrap_or_else(thought);
        self.save_due.get_or_insert(time + AUTOSAVE);
        self.glide = Glide::of(self.recording.step(turns), time, &mut self.news);
        self.glide.length = self.tick_length().unwrap_or_default();
        if self.game().is_over() {
            self.phase = Phase::Over;
        }
    }
}
