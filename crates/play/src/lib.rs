//! A game being played, with no screen. Internal: no stable interface.
//!
//! A [`Round`] is the one loop: it asks each seat's [`Controller`] for a turn, steps the engine and
//! writes the moves down. A [`Session`] plays a round by the clock, and a [`Viewer`] a replay. The
//! time is a [`Duration`](std::time::Duration) since any fixed moment: nothing here reads a clock.

mod controller;
mod followed;
mod glide;
mod round;
mod session;
mod tally;
mod tempo;
mod turn_queue;
mod viewer;

pub use controller::{Controller, rival};
pub use followed::Followed;
pub use glide::Glide;
pub use round::Round;
pub use session::{Phase, Session};
pub use tally::Tally;
pub use tempo::Tempo;
pub use viewer::{Seekable, Transport, Viewer};
