//! How much faster than normal a replay or the autopilot plays.

use std::time::Duration;

use tanchishe_engine::{Game, Shift};

/// The tick at which a game without a clock is shown.
const UNTIMED_TICK: Duration = Duration::from_millis(200);
const PERCENTS: [u32; 11] = [25, 50, 100, 200, 400, 800, 1_600, 6_400, 25_600, 102_400, 409_600];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo(usize);

impl Tempo {
    pub const NORMAL: Self = Self(2);
    pub const FASTEST: Self = Self(PERCENTS.len() - 1);

    pub fn shift(&mut self, shift: Shift) {
        self.0 = match shift {
            Shift::Up => (self.0 + 1).min(PERCENTS.len() - 1),
            Shift::Down => self.0.saturating_sub(1),
        };
    }

    pub fn tick(self, game: &Game) -> Duration {
        self.scale(game.tick_length())
    }

    pub fn scale(self, tick: Option<Duration>) -> Duration {
        let tick = tick.unwrap_or(UNTIMED_TICK) * 100 / PERCENTS[self.0];
        tick.max(Duration::from_micros(1))
    }

    /// Whether sounds and sparks would come so fast that they are only noise.
    pub fn is_too_fast_for_effects(self) -> bool {
        PERCENTS[self.0] > 400
    }

    pub fn label(self) -> String {
        format!("{}x", f64::from(PERCENTS[self.0]) / 100.0)
    }
}
