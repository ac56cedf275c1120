//! Rooms and clients, with no socket.

mod coming_and_going;
mod rounds;
mod simulation;
