//! Fair queueing: the job goes next whose room will have used the least once it is done.

use std::collections::BTreeMap;
use std::time::Duration;

/// What a room's first job is expected to take. Rooms that are known to be cheap go before it.
const FIRST_GUESS: Duration = Duration::from_millis(3);

/// A room's use of one queue.
#[derive(Clone, Copy)]
pub struct Account {
    used: Duration,
    /// Of its next job.
    expected_cost: Duration,
}

impl Default for Account {
    fn default() -> Self {
        Self { used: Duration::ZERO, expected_cost: FIRST_GUESS }
    }
}

impl Account {
    /// The expected cost falls slowly, because a quick set-up may be followed by dear thinking.
    pub fn charged(self, cost: Duration) -> Self {
        Self { used: self.used + cost, expected_cost: cost.max(self.expected_cost * 3 / 4) }
    }
}

pub struct FairQueue<T> {
    /// By the expected use, and then by arrival.
    waiting: BTreeMap<(Duration, u64), (Account, T)>,
    arrivals: u64,
    /// The use that the busy rooms have reached. Nobody starts below it, so idling saves nothing up.
    floor: Duration,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self { waiting: BTreeMap::new(), arrivals: 0, floor: Duration::ZERO }
    }
}

impl<T> FairQueue<T> {
    pub fn push(&mut self, mut account: Account, item: T) {
        account.used = account.used.max(self.floor);
        self.arrivals += 1;
        self.waiting.insert((account.used + account.expected_cost, self.arrivals), (account, item));
    }

    pub fn pop(&mut self) -> Option<(Account, T)> {
        let (_, (account, item)) = self.waiting.pop_first()?;
        self.floor = self.floor.max(account.used);
        Some((account, item))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cheap_room_goes_before_the_dear_ones_which_share_the_rest() {
        let (cheap_cost, dear_cost) = (Duration::from_micros(100), Duration::from_millis(3));
        let mut queue = FairQueue::default();
        for room in 1..=25 {
            queue.push(Account::default(), room);
        }
        let mut cheap = Account { used: cheap_cost, expected_cost: cheap_cost };
        let mut served = [0; 26];
        for _ in 0..10 {
            queue.push(cheap, 0);
            let (account, room) = queue.pop().unwrap();
            assert_eq!(room, 0);
            cheap = account.charged(cheap_cost);
            for _ in 0..10 {
                let (account, room) = queue.pop().unwrap();
                served[room] += 1;
                let is_set_up = served[room] == 1;
                queue.push(account.charged(if is_set_up { cheap_cost } else { dear_cost }), room);
            }
        }
        assert_eq!(served[1..], [4; 25]);
    }
}
