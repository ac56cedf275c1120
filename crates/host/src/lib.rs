//! What both native programs need from the system: flags, files, the clock and seeds.
//! Internal: no stable interface.

pub mod cli;
mod disk;
pub mod files;
mod flags;
mod help;
mod keeper;
mod startup;
mod system;

pub use disk::{Disk, write_whole};
pub use flags::{GameFlags, PlayFlags, WindowCli, find_level};
pub use keeper::Keeper;
pub use startup::Startup;
pub use system::{Clock, date, entropy, on_ending_signal, system_lang};
