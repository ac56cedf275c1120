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

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Brisk => "brisk",
            Self::Fast => "fast",
            Self::Fastest => "fastest",
            Self::Gentle => "gentle",
            Self::Slow => "slow",
            Self::Slowest => "slowest",
            Self::Custom(_) => "custom",
        }
    }

    /// Its tick in `mode`, or `None` if the mode sets its own speed.
    pub fn tick(self, mode: Mode) -> Option<Duration> {
        let Pace::Steady(own) = mode.rules().pace else { return None };
        let fifths_of_own = match self {
            Self::Fastest => 2,
            Self::Fast => 3,
            Self::Brisk => 4,
            Self::Normal => 5,
            Self::Gentle => 6,
            Self::Slow => 7,
            Self::Slowest => 8,
            Self::Custom(tick) => return Some(tick),
        };
        // A replay can hold only whole microseconds.
        Some(Duration::from_micros((own * fifths_of_own / 5).as_micros() as u64))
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
