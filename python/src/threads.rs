//! The threads that help the caller's own.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder, Yield};

/// How long a thread waits awake for another. Steps come far closer than this, and a thread that
/// sleeps between them is slow to wake, and is often woken on the caller's own core.
const SPIN_TIME: Duration = Duration::from_millis(1);

/// What a thread says about its games, to which the same about the next ones can be added.
pub trait Appendable: Default {
    fn append(&mut self, later: Self);

    fn joined(parts: Vec<Self>) -> Self {
        let mut parts = parts.into_iter();
        let mut all = parts.next().unwrap_or_default();
        for part in parts {
            all.append(part);
        }
        all
    }
}

pub struct Threads {
    pub count: usize,
    helpers: Option<Helpers>,
}

struct Helpers {
    pool: ThreadPool,
    process: u32,
    /// They hold a clone for as long as any of them waits awake.
    awake: Arc<()>,
}

impl Clone for Threads {
    fn clone(&self) -> Self {
        Self::new(self.count)
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}

impl Threads {
    pub fn new(count: usize) -> Self {
        Self { count, helpers: None }
    }

    /// A fork copies the pool but not its threads, and even ending it could wait for them.
    fn forget_inherited(&mut self) {
        std::mem::forget(self.helpers.take_if(|helpers| helpers.process != std::process::id()));
    }

    fn pool(&mut self) -> Result<&ThreadPool, ThreadPoolBuildError> {
        self.forget_inherited();
        let helpers = match &mut self.helpers {
            Some(helpers) => helpers,
            none => {
                let pool = ThreadPoolBuilder::new().num_threads(self.count - 1).build()?;
                none.insert(Helpers { pool, process: std::process::id(), awake: Arc::new(()) })
            }
        };
        if Arc::strong_count(&helpers.awake) == 1 {
            let awake = helpers.awake.clone();
            helpers.pool.spawn_broadcast(move |_| stay_awake(&awake));
        }
        Ok(&helpers.pool)
    }

    /// Does each job on a thread of its own, and the first on this one. Results are in order.
    pub fn run<T: Default + Send>(
        &mut self,
        jobs: impl Iterator<Item = impl FnOnce() -> T + Send>,
    ) -> PyResult<Vec<T>> {
        if self.count == 1 {
            return Ok(jobs.map(|job| job()).collect());
        }
        let mut results: Vec<T> = std::iter::repeat_with(T::default).take(self.count).collect();
        let unfinished = &AtomicUsize::new(0);
        let pool = self.pool().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        pool.in_place_scope(|scope| {
            let mut jobs = jobs.zip(&mut results);
            let own = jobs.next();
            for (job, result) in jobs {
                unfinished.fetch_add(1, Ordering::Relaxed);
                scope.spawn(move |_| {
                    *result = job();
                    unfinished.fetch_sub(1, Ordering::Relaxed);
                });
            }
            if let Some((job, result)) = own {
                *result = job();
            }
            let start = Instant::now();
            while unfinished.load(Ordering::Relaxed) > 0 && start.elapsed() < SPIN_TIME {
                std::thread::yield_now();
            }
        });
        Ok(results)
    }
}

fn stay_awake(_token: &Arc<()>) {
    let mut last_job = Instant::now();
    while last_job.elapsed() < SPIN_TIME {
        match rayon::yield_now() {
            Some(Yield::Executed) => last_job = Instant::now(),
            _ => std::thread::yield_now(),
        }
    }
}
