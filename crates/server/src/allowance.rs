//! A rate with a burst, kept as the time at which all that was spent is paid off. It needs no timer.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    paid_off: Duration,
}

impl Allowance {
    pub fn spend(&mut self, cost: Duration, now: Duration) {
        self.paid_off = self.paid_off.max(now) + cost;
    }

    pub fn debt(self, now: Duration) -> Duration {
        self.paid_off.saturating_sub(now)
    }
}
