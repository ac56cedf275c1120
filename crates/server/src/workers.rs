//! The threads that run the rooms' jobs, one for each lane. The rooms share each thread fairly, so
//! a room that needs little gets it at once, and the dear rooms divide the rest.

mod fair_queue;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use tanchishe_online::{Job, JobOutput, Lane};
use tokio::sync::oneshot;

use self::fair_queue::{Account, FairQueue};

const LANES: [Lane; 3] = [Lane::Short, Lane::Long, Lane::Rules];

/// What a room has used of each lane.
#[derive(Clone, Copy, Default)]
pub struct Usage([Account; LANES.len()]);

/// Its sender is dropped if the job panics.
pub type Answer = oneshot::Receiver<(JobOutput, Usage)>;

struct Order {
    job: Job,
    usage: Usage,
    answer: oneshot::Sender<(JobOutput, Usage)>,
}

/// The threads end when it is dropped.
pub struct Workers(Vec<Sender<Order>>);

impl Workers {
    pub fn start() -> io::Result<Self> {
        let mut senders = Vec::new();
        for lane in LANES {
            let (sender, orders) = mpsc::channel();
            thread::Builder::new()
                .name(format!("{lane:?} jobs"))
                .spawn(move || work(lane, &orders))?;
            senders.push(sender);
        }
        Ok(Self(senders))
    }

    pub fn submit(&self, job: Job, usage: Usage) -> Answer {
        let (answer, receiver) = oneshot::channel();
        // An order that cannot be sent is dropped, which its room sees as a failed job.
        let _ = self.0[index_of(job.lane)].send(Order { job, usage, answer });
        receiver
    }
}

fn index_of(lane: Lane) -> usize {
    LANES.iter().position(|&listed| listed == lane).expect("every lane is listed")
}

fn work(lane: Lane, orders: &Receiver<Order>) {
    yield_to_the_ticks(lane);
    let (index, mut queue) = (index_of(lane), FairQueue::default());
    loop {
        for order in orders.try_iter() {
            queue.push(order.usage.0[index], order);
        }
        let Some((account, Order { job, mut usage, answer })) = queue.pop() else {
            let Ok(order) = orders.recv() else { return };
            queue.push(order.usage.0[index], order);
            continue;
        };
        // Its room has closed.
        if answer.is_closed() {
            continue;
        }
        let start = thread_time();
        if let Ok(output) = catch_unwind(AssertUnwindSafe(|| job.run())) {
            usage.0[index] = account.charged(thread_time() - start);
            let _ = answer.send((output, usage));
        }
    }
}

/// It stands still while another thread has the core, so no room is charged for that.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn thread_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    time.try_into().unwrap_or_default()
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn thread_time() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// On a busy core, the ticks go first and then the short jobs. Only Linux has a nice value for each
/// thread; elsewhere this would slow the whole program.
#[cfg(target_os = "linux")]
fn yield_to_the_ticks(lane: Lane) {
    let steps = if lane == Lane::Short { 5 } else { 10 };
    // Without it the threads share a core evenly, which is slower but still right.
    let _ = rustix::process::nice(steps);
}

#[cfg(not(target_os = "linux"))]
fn yield_to_the_ticks(_: Lane) {}
