//! For every cell, about how soon the snake could eat there.
//!
//! It knows when each body cell comes free and what each move owes, and takes for granted that
//! the snake can always dawdle. That makes it a guide, not a proof.

use alloc::vec::Vec;

use super::streets::{NONE, Streets};
use super::trail::Trail;

/// A hopeful forecast may reach a cell again and again. Past this many arrivals it gives up, and the
/// snake follows its cycle.
const MOST_ARRIVALS: usize = 4_000_000;

/// Where and when a forecast starts.
#[derive(Clone, Copy)]
pub struct Origin {
    pub head: u32,
    pub tick: u32,
    /// The body stays this many ticks longer than the trail says.
    pub delay: u32,
}

#[derive(Clone, Copy)]
struct Arrival {
    cell: u32,
    tick: u32,
    /// The next arrival in the same bucket.
    next: u32,
}

#[derive(Clone, Default)]
pub struct Forecast {
    /// For each cell, the first tick at which a meal there seems possible.
    pub meal_at: Vec<u32>,
    /// For each cell, the earliest arrival so far. To a hopeful forecast, one that owes more still
    /// counts if it is earlier.
    pub earliest: Vec<u32>,
    /// Dijkstra's queue: a list of arrivals for each meal tick.
    buckets: Vec<u32>,
    arrivals: Vec<Arrival>,
}

impl Forecast {
    /// Spreads from an origin. `reached` hears of each cell in order of its meal tick, until it says stop.
    ///
    /// A `HOPEFUL` forecast is never too late, as a search needs. The other kind holds every debt
    /// against a route, and is the better judge of a position.
    ///
    /// Returns how many cells were looked at.
    pub fn spread<const HOPEFUL: bool>(
        &mut self,
        streets: &Streets,
        trail: &Trail,
        Origin { head, tick: start, delay }: Origin,
        mut reached: impl FnMut(u32, u32) -> bool,
    ) -> usize {
        self.meal_at.clear();
        self.meal_at.resize(streets.exits.len(), NONE);
        self.earliest.clone_from(&self.meal_at);
        self.buckets.clear();
        self.buckets.push(0);
        self.arrivals.clear();
        self.arrivals.push(Arrival { cell: head, tick: start, next: NONE });
        // A snake can only wait by making detours, so a wait is rounded up to whole periods.
        let wait = |tick: u32, until: u32| {
            tick + ((until.saturating_sub(tick) + streets.period - 1) & !(streets.period - 1))
        };

        let mut bucket = 0;
        while bucket < self.buckets.len() && self.arrivals.len() < MOST_ARRIVALS {
            let Some(&Arrival { cell, tick, next }) =
                self.arrivals.get(self.buckets[bucket] as usize)
            else {
                bucket += 1;
                continue;
            };
            self.buckets[bucket] = next;
            let meal = start + bucket as u32;
            if bucket > 0 {
                let earliest = self.earliest[cell as usize];
                if earliest <= tick || (!HOPEFUL && earliest != NONE) {
                    continue;
                }
                self.earliest[cell as usize] = tick;
                if self.meal_at[cell as usize] == NONE {
                    self.meal_at[cell as usize] = meal;
                    if !reached(cell, meal) {
                        break;
                    }
                }
            }
            for exit in streets.exits[cell as usize] {
                let Some(&earliest) = self.earliest.get(exit.to as usize) else { continue };
                if earliest <= tick + 1 || (!HOPEFUL && earliest != NONE) {
                    continue;
                }
                let later = |tick: u32| if tick > start { tick + delay } else { 0 };
                let tick = wait(tick + 1, later(trail.free_at[exit.to as usize]));
                if tick < earliest {
                    let mut debt = later(trail.debt(cell, exit));
                    // A route that first leaves by a link comes back by it with no debt.
                    let may_return =
                        |partner: u32| partner == head || self.earliest[partner as usize] < tick;
                    if HOPEFUL && debt > meal && may_return(streets.partner(cell, exit)) {
                        debt = 0;
                    }
                    let arrival = Arrival { cell: exit.to, tick, next: NONE };
                    self.push((tick.max(meal).max(debt) - start) as usize, arrival);
                }
            }
        }
        self.arrivals.len()
    }

    #[inline]
    fn push(&mut self, bucket: usize, arrival: Arrival) {
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 64, NONE);
        }
        self.arrivals.push(Arrival { next: self.buckets[bucket], ..arrival });
        self.buckets[bucket] = self.arrivals.len() as u32 - 1;
    }
}
