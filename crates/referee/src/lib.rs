//! HTTP, threads and the clock around the arena. Internal: no stable interface.

mod client;
mod log_file;
mod opponent_server;
mod player;
mod referee;
mod schedule;
mod tls;
mod tournament;

pub use client::Url;
pub use log_file::LogFile;
pub use opponent_server::serve;
pub use player::{Entrant, Kind};
pub use referee::Finished;
pub use schedule::{Origin, Schedule};
pub use tournament::{Halt, Pacing, Tournament};

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
