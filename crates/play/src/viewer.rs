//! A replay being watched.

use std::time::Duration;

use tanchishe_engine::{Event, Shift};
use tanchishe_playback::Playback;

use crate::{Glide, Phase, Tempo};

/// Time lost beyond this is not made up.
const MAX_LAG: Duration = Duration::from_millis(250);
/// This many skips go from the start of a game to its end.
const SKIPS_PER_GAME: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    TogglePause,
    Tempo(Shift),
    /// Pauses, and goes this many ticks on or back.
    Step(i64),
    /// Goes this many twentieths of the game on or back.
    Skip(i64),
    Seek(u64),
}

/// A game that can be shown at any of its ticks.
pub trait Seekable {
    /// The tick on show, and the last.
    fn position(&self) -> (u64, u64);
    fn has_ended(&self) -> bool;
    fn go_to(&mut self, tick: u64);
    /// Goes one tick on, and adds its meals and endings to `news`.
    fn play_on(&mut self, start: Duration, news: &mut Vec<Event>) -> Glide;
    fn tick_length(&self) -> Option<Duration>;
}

impl Seekable for Playback {
    fn position(&self) -> (u64, u64) {
        (self.game().ticks(), self.replay().ticks)
    }

    fn has_ended(&self) -> bool {
        self.is_at_end()
    }

    fn go_to(&mut self, tick: u64) {
        self.seek(tick);
    }

    fn play_on(&mut self, start: Duration, news: &mut Vec<Event>) -> Glide {
        Glide::of(self.step().unwrap_or_default(), start, news)
    }

    fn tick_length(&self) -> Option<Duration> {
        self.game().tick_length()
    }
}

pub struct Viewer<R = Playback> {
    pub playback: R,
    pub tempo: Tempo,
    pub glide: Glide,
    /// `None` while it is paused.
    next_tick: Option<Duration>,
}

impl<R: Seekable> Viewer<R> {
    pub fn new(playback: R, now: Duration) -> Self {
        let mut viewer =
            Self { playback, tempo: Tempo::NORMAL, glide: Glide::default(), next_tick: None };
        viewer.control(Transport::TogglePause, now);
        viewer
    }

    pub fn phase(&self) -> Phase {
        match self.next_tick {
            _ if self.playback.has_ended() => Phase::Over,
            Some(_) => Phase::Running,
            None => Phase::Paused,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        if self.playback.has_ended() { None } else { self.next_tick }
    }

    pub fn pause(&mut self) {
        self.next_tick = None;
    }

    pub fn control(&mut self, transport: Transport, now: Duration) {
        let (current, last) = self.playback.position();
        let mut playing = self.phase() == Phase::Running;
        let mut target = current;
        match transport {
            Transport::TogglePause if self.playback.has_ended() => {
                playing = true;
                target = 0;
            }
            Transport::TogglePause => playing = !playing,
            Transport::Tempo(shift) => self.tempo.shift(shift),
            Transport::Step(ticks) => {
                playing = false;
                target = current.saturating_add_signed(ticks);
            }
            Transport::Skip(parts) => {
                target =
                    current.saturating_add_signed(parts * last.div_ceil(SKIPS_PER_GAME) as i64);
            }
            Transport::Seek(tick) => target = tick,
        }
        self.playback.go_to(target);
        self.glide = Glide::default();
        self.next_tick = playing.then(|| now + self.tempo.scale(self.playback.tick_length()));
    }

    /// Plays the ticks that are due, and returns their meals and endings.
    pub fn advance(&mut self, now: Duration) -> Vec<Event> {
        let mut news = Vec::new();
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            let due = due.max(now.saturating_sub(MAX_LAG));
            self.glide = self.playback.play_on(due, &mut news);
            self.glide.length = self.tempo.scale(self.playback.tick_length());
            self.next_tick = Some(due + self.glide.length);
        }
        if self.tempo.is_too_fast_for_effects() { Vec::new() } else { news }
    }
}
