//! A round played by the clock: when it ticks, pauses and is due to be saved.

use std::time::Duration;

use tanchishe_bot::Autopilot;
use tanchishe_engine::{Direction, Event, Game, Pace, Shift, Snake};
use tanchishe_formats::replay::{MAX_TICKS, Player};

use crate::{Controller, Followed, Glide, Round, Tempo};

/// People who begin a round, or come back to a game, get a count of three at this beat. Bots get one beat.
const BEAT: Duration = Duration::from_millis(500);
const COUNT: u32 = 3;
/// A tick later than this means that the player was not watching, so the game pauses.
const STALL: Duration = Duration::from_millis(250);
/// After a snake reverses, a person has this much longer to find the head.
const PAUSE_AFTER_REVERSAL: Duration = Duration::from_millis(350);
/// The most play that a crash of the program can lose.
const AUTOSAVE: Duration = Duration::from_secs(3);
/// Without a clock, a longer wait between two moves does not count as time played.
const LONGEST_COUNTED_WAIT: Duration = Duration::from_secs(30);
/// Bots may not keep up with a high tempo. So that keys still get through, one call plays only so
/// many ticks, each counted as the board's area, and so many meals.
const MOST_CELLS_PER_ADVANCE: usize = 300_000;
const MOST_MEALS_PER_ADVANCE: usize = 4;
/// However large the board, the limit on cells allows this many ticks.
const FEWEST_TICKS_PER_ADVANCE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    Over,
}

pub struct Session {
    round: Round,
    followed: Followed,
    /// The tempo applies only while nobody steers.
    tempo: Tempo,
    phase: Phase,
    glide: Glide,
    /// Meals, twists and endings that have not been collected yet.
    news: Vec<Event>,
    /// When the moves that have not been saved yet are due to be saved.
    pub save_due: Option<Duration>,
    next_tick: Duration,
    /// Beats left before the next tick, while they are being counted.
    count: u32,
}

impl Session {
    /// A game that has already made moves opens paused, and one that nobody steers just starts.
    pub fn new(mut round: Round, followed: Followed, now: Duration) -> Self {
        round.think();
        let mut session = Self {
            phase: if round.game().ticks() == 0 { Phase::Ready } else { Phase::Paused },
            round,
            followed,
            tempo: Tempo::NORMAL,
            glide: Glide::default(),
            news: Vec::new(),
            save_due: None,
            next_tick: now + BEAT,
            count: 0,
        };
        if session.game().is_over() {
            session.phase = Phase::Over;
        } else if session.phase == Phase::Ready && session.is_unattended() {
            session.phase = Phase::Running;
        }
        session
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn followed(&self) -> &Followed {
        &self.followed
    }

    /// The snake whose score stands for the game.
    pub fn lead(&self) -> &Snake {
        &self.game().snakes()[self.followed.lead()]
    }

    pub fn autopilot(&self) -> Option<&Autopilot> {
        self.round.autopilot(self.followed.lead())
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn glide(&self) -> Glide {
        self.glide
    }

    pub fn take_news(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.news)
    }

    /// Whether no person steers a snake that still plays.
    pub fn is_unattended(&self) -> bool {
        let mut snakes = self.game().players().iter().enumerate();
        !snakes.any(|(seat, snake)| snake.is_running() && self.round.has_keys(seat))
    }

    /// `None` when each key press is a move.
    fn tick_length(&self) -> Option<Duration> {
        match self.game().rules().pace {
            _ if self.is_unattended() => Some(self.tempo.tick(self.game())),
            Pace::PerMove => None,
            _ => self.game().tick_length(),
        }
    }

    /// The number on show, while a game is counted in.
    pub fn count(&self) -> Option<u32> {
        (self.phase == Phase::Running && self.count > 0).then_some(self.count)
    }

    fn tick_due(&self) -> Option<Duration> {
        (self.phase == Phase::Running && self.tick_length().is_some()).then_some(self.next_tick)
    }

    pub fn deadline(&self) -> Option<Duration> {
        Some(self.tick_due()?.saturating_sub(BEAT * self.count.saturating_sub(1)))
    }

    /// Whether a first move ends a person's snake, when another would not.
    fn is_false_start(&self, seat: usize, way: Direction) -> bool {
        let is_safe = |way| self.game().view().is_safe(seat, way);
        self.round.has_keys(seat) && !is_safe(way) && Direction::ALL.into_iter().any(is_safe)
    }

    /// With nobody to steer, up and down set the tempo.
    pub fn steer(&mut self, place: usize, way: Direction, now: Duration) {
        let seat = self.followed.at(place);
        if self.phase == Phase::Ready && !self.is_false_start(seat, way) {
            self.start(now);
        }
        match way {
            _ if self.phase != Phase::Running => {}
            Direction::Up if self.is_unattended() => self.tempo.shift(Shift::Up),
            Direction::Down if self.is_unattended() => self.tempo.shift(Shift::Down),
            _ if self.tick_length().is_none() => {
                self.round.script(seat, Some(way));
                self.tick(now);
            }
            // People try their keys while a round is counted in, so only the last one counts.
            _ if self.count > 0 && self.game().ticks() == 0 && self.round.has_keys(seat) => {
                self.round.hand_over(seat, Controller::keys());
                self.round.press(seat, way);
            }
            _ => self.round.press(seat, way),
        }
    }

    pub fn shift(&mut self, shift: Shift, now: Duration) {
        match self.game().rules().pace {
            Pace::Gears if self.phase != Phase::Over => {
                self.round.shift(shift);
                self.save_due.get_or_insert(now + AUTOSAVE);
            }
            _ if self.is_unattended() => self.tempo.shift(shift),
            _ => {}
        }
    }

    /// Hands the lead snake to the autopilot, or takes it back with a moment to get ready.
    pub fn toggle_autopilot(&mut self, now: Duration) {
        let seat = self.followed.lead();
        let takes_back = self.autopilot().is_some();
        if self.phase == Phase::Over || self.round.header().seats[seat].player != Player::Person {
            return;
        }
        if takes_back || self.tick_length().is_none() {
            self.next_tick = now + BEAT;
            self.count = 0;
        }
        let controller = if takes_back { Controller::keys() } else { Controller::autopilot() };
        self.round.hand_over(seat, controller);
        self.round.think();
        if self.phase == Phase::Ready {
            self.start(now);
        }
    }

    /// Starts with no turn, or resumes.
    pub fn run(&mut self, now: Duration) {
        let seat = self.followed.lead();
        let is_timed = self.tick_length().is_some();
        match self.phase {
            Phase::Ready if is_timed && self.is_false_start(seat, self.lead().heading()) => {}
            Phase::Ready => self.start(now),
            Phase::Paused => {
                self.count = if is_timed && !self.is_unattended() { COUNT } else { 0 };
                self.phase = Phase::Running;
                self.next_tick = now + BEAT * self.count.max(1);
            }
            Phase::Running | Phase::Over => {}
        }
    }

    fn start(&mut self, now: Duration) {
        self.count = if self.game().is_versus() && !self.is_unattended() { COUNT } else { 0 };
        let wait =
            if self.count > 0 { BEAT * COUNT } else { self.tick_length().unwrap_or_default() };
        self.phase = Phase::Running;
        self.next_tick = now + wait;
    }

    /// Whether there were people in a round, and only rivals play on.
    pub fn may_skip(&self) -> bool {
        let is_out = |&seat: &usize| {
            !self.game().snakes()[seat].is_running()
                && self.round.header().seats[seat].player == Player::Person
        };
        self.phase == Phase::Running && self.followed.seats().iter().all(is_out)
    }

    /// Hurries to the round's result.
    pub fn skip(&mut self, now: Duration) {
        if self.may_skip() {
            self.tempo = Tempo::FASTEST;
            self.next_tick = now;
        }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            self.round.forget_keys();
            self.glide = Glide::default();
        }
    }

    pub fn give_up(&mut self) {
        self.round.quit();
        self.phase = Phase::Over;
    }

    /// Plays every tick that is due. Each is timed from the one before, so error does not add up.
    pub fn advance(&mut self, now: Duration) {
        let beats_left = self.next_tick.saturating_sub(now).as_micros().div_ceil(BEAT.as_micros());
        self.count = self.count.min(beats_left as u32);
        let mut cells = 0;
        while let Some(due) = self.tick_due().filter(|&due| due <= now) {
            let is_sped_up = self.is_unattended() && self.tempo != Tempo::NORMAL;
            if is_sped_up
                && (cells > MOST_CELLS_PER_ADVANCE
                    || self.meals_in_news() >= MOST_MEALS_PER_ADVANCE)
            {
                self.next_tick = now;
                break;
            }
            if now - due > STALL && !self.is_unattended() {
                self.pause();
                return;
            }
            // Bots keep their pace on a slow screen, and make up no more than this after a stall.
            let due = due.max(now.saturating_sub(STALL));
            self.tick(due);
            self.next_tick = due + self.glide.length + self.pause_after_reversal();
            cells += self
                .game()
                .board()
                .size()
                .area()
                .min(MOST_CELLS_PER_ADVANCE / FEWEST_TICKS_PER_ADVANCE);
        }
        if self.is_unattended() && self.tempo.is_too_fast_for_effects() && self.phase != Phase::Over
        {
            self.news.clear();
        }
    }

    fn meals_in_news(&self) -> usize {
        self.news.iter().filter(|event| !matches!(event, Event::Twisted { .. })).count()
    }

    fn pause_after_reversal(&self) -> Duration {
        let needs_one =
            |&seat: &usize| self.round.has_keys(seat) && self.game().status(seat).has_reversed;
        if self.followed.seats().iter().any(needs_one) {
            PAUSE_AFTER_REVERSAL
        } else {
            Duration::ZERO
        }
    }

    fn tick(&mut self, time: Duration) {
        let events = match self.game().rules().pace {
            Pace::PerMove if self.glide.heads.iter().any(Option::is_some) => self
                .round
                .tick_lasting(time.saturating_sub(self.glide.start).min(LONGEST_COUNTED_WAIT)),
            Pace::PerMove => self.round.tick_lasting(Duration::ZERO),
            _ => self.round.tick(),
        };
        self.glide = Glide::of(events, time, &mut self.news);
        self.glide.length = self.tick_length().unwrap_or_default();
        self.save_due.get_or_insert(time + AUTOSAVE);
        // When a list of food runs out the game goes on, but a bot has nothing left to do.
        let is_done = self.is_unattended() && self.game().is_out_of_food();
        if self.game().is_over() || self.game().ticks() == MAX_TICKS || is_done {
            self.give_up();
        }
        // Bots decide right after a tick, so that they have the whole of the next one to do it in.
        self.round.think();
    }
}
