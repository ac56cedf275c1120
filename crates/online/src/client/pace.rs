//! When to show each tick: early enough that a turn made on seeing it still reaches the server.

use std::collections::VecDeque;
use std::time::Duration;

/// Ticks whose arrival is remembered.
const ARRIVALS: usize = 20;
/// For a trip that is slower than any seen so far.
const MARGIN: Duration = Duration::from_millis(25);
/// Further ahead, the others' snakes would be mostly guesses.
const LONGEST_LEAD: Duration = Duration::from_millis(400);

pub struct Pace {
    /// When the next tick would arrive, going by each of the last arrivals. The earliest is the one
    /// that the network delayed least.
    forecasts: VecDeque<Duration>,
    /// When the tick after the one on show is due. `None` until a tick has been shown.
    due: Option<Duration>,
    lead: Duration,
}

impl Pace {
    pub fn new(next_arrival: Duration) -> Self {
        Self { forecasts: [next_arrival].into(), due: None, lead: MARGIN }
    }

    pub fn set_round_trip(&mut self, slowest: Duration) {
        self.lead = (slowest + MARGIN).min(LONGEST_LEAD);
    }

    /// A tick has come, and the next is `length` after it.
    pub fn note_arrival(&mut self, length: Duration, now: Duration) {
        if self.forecasts.len() == ARRIVALS {
            self.forecasts.pop_front();
        }
        self.forecasts.push_back(now);
        for forecast in &mut self.forecasts {
            *forecast += length;
        }
    }

    /// When a tick is best shown that is `ahead` after the next one to arrive.
    fn ideal(&self, ahead: Duration) -> Duration {
        let arrival = self.forecasts.iter().min().copied().unwrap_or_default();
        (arrival + ahead).saturating_sub(self.lead)
    }

    pub fn due(&self) -> Duration {
        self.due.unwrap_or_else(|| self.ideal(Duration::ZERO))
    }

    /// A tick has been shown. The next moves toward its ideal time by a little, so that the snake
    /// does not stutter, and at once only when it is a whole tick off.
    pub fn note_shown(&mut self, ahead: Duration, length: Duration) {
        let steady = self.due() + length;
        let ideal = self.ideal(ahead);
        self.due = Some(if steady.abs_diff(ideal) < length {
            ideal.clamp(steady - length / 8, steady + length / 8)
        } else {
            ideal
        });
    }
}
