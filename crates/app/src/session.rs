//! One game being played: when it ticks, and with which turns.

use std::time::Duration;

use tanchishe_bot::Autopilot;
use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Direction, Event, Game, Outcome, Pace, Shift};
use tanchishe_formats::replay::{MAX_TICKS, Player, Recording};

use crate::library::{GameId, TableId};
use crate::tempo::Tempo;
use crate::turn_queue::TurnQueue;
use crate::{Crew, Glide, Recipe};

/// How long the player has to get ready after a pause.
const GET_READY: Duration = Duration::from_millis(500);
/// A tick later than this means that the player was not watching, so the game pauses.
const STALL: Duration = Duration::from_millis(250);
/// The most play that a sudden death of the program can lose.
const AUTOSAVE: Duration = Duration::from_secs(3);
/// Without a clock, a longer wait between two moves does not count as time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);
/// Bots may not keep up with a high tempo. So that keys still get through, one call plays only so
/// many ticks, each counted as the board's area, and so many meals.
const HURRY_CELLS: usize = 300_000;
const HURRY_MEALS: usize = 4;
pub(crate) const ROUNDS_TO_WIN: u32 = 3;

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
    pub crew: Crew,
    /// Counts only while nobody steers.
    pub tempo: Tempo,
    pub phase: Phase,
    pub glide: Glide,
    queues: [TurnQueue; SNAKES],
    /// Meals and endings that the app has not collected yet.
    pub news: Vec<Event>,
    /// When the moves not yet written down must be.
    pub save_due: Option<Duration>,
    next_tick: Duration,
}

impl Session {
    /// A game that has already made moves opens paused, and one that nobody steers just starts.
    pub fn new(id: GameId, recipe: Recipe, recording: Recording, now: Duration) -> Self {
        let mut crew = Crew::new(recipe.players.iter().copied(), recording.notes.seed);
        crew.autopilot = recipe.autopilot.then(Autopilot::new);
        crew.decide(recording.game());
        let mut session = Self {
            id,
            table: TableId::new(recipe.mode, recording.game().setup(), true),
            recipe,
            crew,
            tempo: Tempo::LIFE,
            phase: if recording.game().ticks() == 0 { Phase::Ready } else { Phase::Paused },
            recording,
            glide: Glide::default(),
            queues: Default::default(),
            news: Vec::new(),
            save_due: None,
            next_tick: now + GET_READY,
        };
        if session.game().is_over() {
            session.phase = Phase::Over;
        } else if session.phase == Phase::Ready && session.is_unattended() {
            session.phase = Phase::Running;
        }
        session
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// Whether no person steers a snake that still plays.
    pub fn is_unattended(&self) -> bool {
        let snakes = self.game().snakes().iter().enumerate();
        snakes.filter(|(_, snake)| snake.is_running()).all(|(seat, _)| self.crew.steers(seat))
    }

    /// `None` when each key press is a move.
    fn tick_length(&self) -> Option<Duration> {
        match self.game().rules().pace {
            _ if self.is_unattended() => Some(self.tempo.tick(self.game())),
            Pace::PerMove => None,
            _ => self.game().tick_length(),
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.tick_length().filter(|_| self.phase == Phase::Running).map(|_| self.next_tick)
    }

    pub fn next_turns(&self) -> [Option<Direction>; SNAKES] {
        std::array::from_fn(|seat| self.crew.turns[seat].or(self.queues[seat].peek()))
    }

    /// Rounds won by each seat, this one included.
    pub fn wins(&self) -> Vec<u32> {
        let seats = self.recording.notes.seats.iter().zip(self.game().snakes());
        seats.map(|(seat, snake)| seat.wins + u32::from(snake.outcome() == Outcome::Won)).collect()
    }

    /// Whether a match of several snakes has rounds to go after this one.
    pub fn match_goes_on(&self) -> bool {
        let snakes = self.game().snakes();
        let was_quit = snakes.iter().any(|snake| snake.outcome() == Outcome::Quit);
        snakes.len() > 1 && !was_quit && self.wins().iter().all(|&wins| wins < ROUNDS_TO_WIN)
    }

    /// With one person, both sets of keys are theirs. With nobody, up and down set the tempo.
    pub fn steer(&mut self, keys: usize, way: Direction, now: Duration) {
        if self.phase == Phase::Ready {
            self.run(now);
        }
        let seat = if self.recipe.players.get(keys) == Some(&Player::Person) { keys } else { 0 };
        match way {
            _ if self.phase != Phase::Running => {}
            Direction::Up if self.is_unattended() => self.tempo.shift(Shift::Up),
            Direction::Down if self.is_unattended() => self.tempo.shift(Shift::Down),
            _ if self.crew.steers(seat) => {}
            _ if self.tick_length().is_none() => self.tick(&[Some(way)], now),
            _ => self.queues[seat].push(way, self.recording.game().view(), seat),
        }
    }

    pub fn shift(&mut self, shift: Shift) {
        match self.game().rules().pace {
            Pace::Gears => self.recording.shift(shift),
            _ if self.is_unattended() => self.tempo.shift(shift),
            _ => {}
        }
    }

    /// Hands the first snake to the autopilot, or takes it back with a moment to get ready.
    pub fn toggle_autopilot(&mut self, now: Duration) {
        if self.phase == Phase::Over || self.recipe.players[0] != Player::Person {
            return;
        }
        if self.crew.autopilot.is_some() || self.tick_length().is_none() {
            self.next_tick = now + GET_READY;
        }
        self.crew.autopilot = self.crew.autopilot.is_none().then(Autopilot::new);
        self.queues[0] = TurnQueue::default();
        self.crew.decide(self.recording.game());
        if self.phase == Phase::Ready {
            self.run(now);
        }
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
        let mut cells = 0;
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            let hurries = self.is_unattended() && self.tempo != Tempo::LIFE;
            if hurries && (cells > HURRY_CELLS || self.news.len() >= HURRY_MEALS) {
                self.next_tick = now;
                break;
            } else if now - due > STALL && !self.is_unattended() {
                return self.pause();
            }
            // Bots keep their pace on a slow screen, and make up no more than this after a stall.
            let due = due.max(now.saturating_sub(STALL));
            let turns = self.next_turns();
            self.queues.iter_mut().for_each(|queue| _ = queue.pop());
            self.tick(&turns, due);
            self.next_tick = due + self.glide.length;
            cells += self.game().board().size().area().min(HURRY_CELLS / 200);
        }
        if self.is_unattended() && self.tempo.is_blur() && self.phase != Phase::Over {
            self.news.clear();
        }
    }

    fn tick(&mut self, turns: &[Option<Direction>], time: Duration) {
        let thought = time.saturating_sub(self.glide.start).min(LONGEST_THOUGHT)
            * u32::from(self.glide.moved[0]);
        let timed = self.game().tick_length().filter(|_| self.game().rules().pace != Pace::PerMove);
        self.recording.notes.played += timed.unwrap_or(thought);
        self.recording.notes.assisted |= self.crew.autopilot.is_some();
        self.save_due.get_or_insert(time + AUTOSAVE);
        self.glide = Glide::of(self.recording.step(turns), time, &mut self.news);
        self.glide.length = self.tick_length().unwrap_or_default();
        if self.game().is_over() || self.game().ticks() == MAX_TICKS {
            self.give_up();
        }
        self.crew.decide(self.recording.game());
    }
}
