//! Rooms and clients, with no socket.

mod coming_and_going;
mod jobs;
mod rounds;
mod seats;
mod simulation;
