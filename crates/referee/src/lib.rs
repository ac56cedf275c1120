//! HTTP, threads and the clock around the arena. Internal: no stable interface.

mod client;
mod opponent_server;
mod player;
mod referee;
mod tls;
mod tournament;

pub use client::Url;
pub use opponent_server::serve;
pub use player::{Entrant, Kind};
pub use referee::Finished;
pub use tournament::Tournament;

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}
