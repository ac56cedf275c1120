//! The speed list.

use std::time::Duration;

use tanchishe_engine::{Mode, Pace};
use tanchishe_text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal,
    Brisk,
    Fast,
    Fastest,
    Gentle,
    Slow,
    Slowest,
    Custom(Duration),
}

impl Speed {
    pub const NAMED: [Self; 7] = [
        Self::Normal,
        Self::Brisk,
        Self::Fast,
        Self::Fastest,
        Self::Gentle,
        Self::Slow,
        Self::Slowest,
    ];

    /// The name, and the tick in fifths of the mode's own.
    fn row(self) -> (&'static str, u32) {
        match self {
            Self::Normal => ("normal", 5),
            Self::Brisk => ("brisk", 4),
            Self::Fast => ("fast", 3),
            Self::Fastest => ("fastest", 2),
            Self::Gentle => ("gentle", 6),
            Self::Slow => ("slow", 7),
            Self::Slowest => ("slowest", 8),
            Self::Custom(_) => ("custom", 5),
        }
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// Its tick in `mode`, or `None` if the mode sets its own speed.
    pub fn tick(self, mode: Mode) -> Option<Duration> {
        let Pace::Steady(own) = mode.rules().pace else { return None };
        Some(match self {
            Self::Custom(tick) => tick,
            // Whole microseconds, which is what a replay can hold.
            named => Duration::from_micros((own * named.row().1 / 5).as_micros() as u64),
        })
    }

    pub fn of_tick(tick: Duration, mode: Mode) -> Self {
        let named = Self::NAMED.into_iter().find(|speed| speed.tick(mode) == Some(tick));
        named.unwrap_or(Self::Custom(tick))
    }

    pub fn label(self) -> Message {
        match self {
            Self::Custom(tick) => milliseconds(tick),
            named => msg!(format!("speed-{}", named.name())),
        }
    }
}

pub fn milliseconds(tick: Duration) -> Message {
    msg!("milliseconds", count = (tick.as_micros() + 500) / 1_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_scales_to_the_mode() {
        let ticks = |mode| Speed::NAMED.map(|speed| speed.tick(mode).map_or(0, |t| t.as_millis()));
        assert_eq!(ticks(Mode::Sprint), [25, 20, 15, 10, 30, 35, 40]);
        assert_eq!(ticks(Mode::Classic), [135, 108, 81, 54, 162, 189, 216]);
        assert_eq!(ticks(Mode::Arcade), [0; 7]);
    }
}
