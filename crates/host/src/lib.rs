//! What both native programs need from the system: flags, files, the clock and seeds.
//! Internal: no stable interface.

pub mod cli;
pub mod files;
mod flags;
mod system;

pub use flags::{GameFlags, PlayFlags};
pub use system::{Clock, entropy, system_lang};
