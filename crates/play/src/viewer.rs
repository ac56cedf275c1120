//! A replay being watched.

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Event, Shift};
use tanchishe_formats::replay::{Playback, Replay};

use crate::{Glide, Phase, Tempo};

/// Time lost beyond this is not made up.
const MAX_LAG: Duration = Duration::from_millis(250);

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

pub struct Viewer {
    pub playback: Playback,
    pub tempo: Tempo,
    pub glide: Glide,
    /// `None` while it is paused.
    next_tick: Option<Duration>,
}

impl Viewer {
    pub fn new(replay: Arc<Replay>, now: Duration) -> Self {
        let playback = Playback::new(replay);
        let mut viewer =
            Self { playback, tempo: Tempo::LIFE, glide: Glide::default(), next_tick: None };
        viewer.control(Transport::TogglePause, now);
        viewer
    }

    pub fn phase(&self) -> Phase {
        match self.next_tick {
            _ if self.playback.is_at_end() => Phase::Over,
            Some(_) => Phase::Running,
            None => Phase::Paused,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.next_tick.filter(|_| !self.playback.is_at_end())
    }

    pub fn pause(&mut self) {
        self.next_tick = None;
    }

    pub fn control(&mut self, transport: Transport, now: Duration) {
        let (at, all) = (self.playback.game().ticks(), self.playback.replay().ticks);
        let mut playing = self.phase() == Phase::Running;
        let mut target = at;
        match transport {
            Transport::TogglePause if self.playback.is_at_end() => (playing, target) = (true, 0),
            Transport::TogglePause => playing = !playing,
            Transport::Tempo(shift) => self.tempo.shift(shift),
            Transport::Step(ticks) => (playing, target) = (false, at.saturating_add_signed(ticks)),
            Transport::Skip(parts) => {
                target = at.saturating_add_signed(parts * all.div_ceil(20) as i64)
            }
            Transport::Seek(tick) => target = tick,
        }
        self.playback.seek(target);
        self.glide = Glide::default();
        self.next_tick = playing.then(|| now + self.tempo.tick(self.playback.game()));
    }

    /// Plays the ticks that are due, and returns their meals and endings.
    pub fn advance(&mut self, now: Duration) -> Vec<Event> {
        let mut news = Vec::new();
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            let due = due.max(now.saturating_sub(MAX_LAG));
            self.glide = Glide::of(self.playback.step().unwrap_or_default(), due, &mut news);
            self.glide.length = self.tempo.tick(self.playback.game());
            self.next_tick = Some(due + self.glide.length);
        }
        if self.tempo.is_blur() { Vec::new() } else { news }
    }
}
