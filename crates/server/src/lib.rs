//! Sockets and HTTP around the rooms. Internal: no stable interface.
//!
//! One thread has a task for each connection and for each room, and plays the ticks. Whatever can
//! take long goes to the worker threads. More cores, like more machines, take more servers behind a
//! proxy: see `docs/server.md`.

mod allowance;
mod connection;
mod gate;
mod limits;
mod metrics;
mod origin;
mod outbox;
mod rooms;
mod routes;
mod site;
mod workers;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};

use crate::gate::Gate;
pub use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::outbox::Backlog;
use crate::rooms::Rooms;
pub use crate::site::Site;
use crate::workers::Workers;

pub const DEFAULT_PORT: u16 = 7353;
/// For the last messages to leave.
const FAREWELL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Config {
    pub limits: Limits,
    pub site: Site,
    /// Proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
}

/// How a server ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// When its last room has closed by itself.
    WhenEmpty,
    /// When the running rounds have ended. Asked a second time, it does not wait.
    Soon,
}

/// Stops a server from another thread.
#[derive(Clone)]
pub struct Stopper(UnboundedSender<Stop>);

impl Stopper {
    pub fn stop(&self, how: Stop) {
        // A server that has ended has stopped.
        let _ = self.0.send(how);
    }
}

/// What all of a server's tasks use.
struct Shared {
    config: Config,
    is_private: bool,
    workers: Workers,
    backlog: Backlog,
    gate: Gate,
    rooms: Rooms,
    metrics: Metrics,
    start: Instant,
}

pub struct Server {
    listener: std::net::TcpListener,
    config: Config,
    is_private: bool,
    stopper: Stopper,
    stops: UnboundedReceiver<Stop>,
}

impl Server {
    pub fn bind(address: SocketAddr, config: Config) -> io::Result<Self> {
        Self::new(std::net::TcpListener::bind(address)?, config)
    }

    pub fn new(listener: std::net::TcpListener, config: Config) -> io::Result<Self> {
        let (stopper, stops) = mpsc::unbounded_channel();
        let is_private = listener.local_addr()?.ip().is_loopback() && config.proxies.is_empty();
        Ok(Self { listener, config, is_private, stopper: Stopper(stopper), stops })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Whether only this machine can join. Pages of other sites are then refused too.
    pub fn is_private(&self) -> bool {
        self.is_private
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Serves until it is stopped.
    pub fn run(self) -> io::Result<()> {
        allow_many_files();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        LocalSet::new().block_on(&runtime, self.serve())
    }

    async fn serve(mut self) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let shared = Rc::new(Shared {
            config: self.config,
            is_private: self.is_private,
            workers: Workers::start()?,
            backlog: Backlog::default(),
            gate: Gate::default(),
            rooms: Rooms::default(),
            metrics: Metrics::default(),
            start: Instant::now(),
        });
        spawn_local(accept(TcpListener::from_std(self.listener)?, shared.clone()));
        let (mut is_ending, mut last_moment) = (false, None);
        loop {
            tokio::select! {
                Some(stop) = self.stops.recv() => {
                    is_ending = true;
                    if stop == Stop::Soon {
                        shared.rooms.stop();
                        let wait = if last_moment.is_none() { shared.config.limits.stop_time } else { Duration::ZERO };
                        last_moment = Some(Instant::now() + wait);
                    }
                }
                () = shared.rooms.emptied(), if is_ending => break,
                () = sleep_until(last_moment.unwrap_or(shared.start)), if last_moment.is_some() => break,
            }
        }
        shared.rooms.close();
        sleep(FAREWELL).await;
        Ok(())
    }
}

async fn accept(listener: TcpListener, shared: Rc<Shared>) {
    // Past the limit, new connections wait in the system's queue, which costs us no memory.
    let places = Arc::new(Semaphore::new(shared.config.limits.all_streams()));
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                spawn_local(routes::serve(stream, peer.ip(), place, shared.clone()));
            }
            // Out of file descriptors, most likely, until a connection ends.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

/// Each connection is an open file, and a class needs more than the 256 that macOS starts with.
#[cfg(unix)]
fn allow_many_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// macOS calls its hard limit infinite, and refuses a soft one above this.
    const MACOS_MOST: u64 = 10_240;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let most = maximum.unwrap_or(MACOS_MOST);
    if current.is_some_and(|current| current < most) {
        // A server with the old limit still serves fewer people.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(most), maximum });
    }
}

#[cfg(not(unix))]
fn allow_many_files() {}

/// Of the system's randomness.
pub fn chance() -> u64 {
    getrandom::u64().expect("the system has randomness")
}
