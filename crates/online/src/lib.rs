//! Playing over a network, as state machines with no socket and no clock. Internal: no stable
//! interface. `docs/protocol.md` is the contract.
//!
//! A [`Room`]'s game is the game. A [`Client`] sends it turns, plays the turns that it commits on
//! the same engine, and draws a little ahead of them. Both take the time as an argument, and say
//! when they next have work. What may take a room long, it hands out as a [`Job`].

mod address;
mod client;
mod code;
pub mod limits;
pub mod protocol;
mod room;
mod rules;
mod turns;

pub use address::{Address, Invitation};
pub use client::{Client, Closure, Command, Live, NetEvent, Purpose, Ticket};
pub use code::Code;
pub use room::{ConnectionId, Job, JobOutput, Lane, Mail, Room};
pub use rules::RoomRules;
