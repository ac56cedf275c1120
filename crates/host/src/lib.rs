//! What both native programs need from the system: flags, files, the clock, seeds and the network.
//! Internal: no stable interface.

mod arena;
pub mod cli;
mod disk;
pub mod files;
mod flags;
mod game_flags;
mod help;
pub mod hosting;
mod library_thread;
mod network;
mod socket;
mod startup;
mod system;
mod whole_file;

pub use arena::ArenaLine;
pub use disk::Disk;
pub use flags::{JoinFlags, PlayFlags, WindowCli};
pub use game_flags::{GameFlags, find_level};
pub use library_thread::LibraryThread;
pub use network::Network;
pub use socket::Socket;
pub use startup::Startup;
pub use system::{Clock, date, entropy, on_ending_signal, on_interrupt, system_lang};
pub use whole_file::{clear_leftovers_beside, put_in_place, write_new, write_whole};
