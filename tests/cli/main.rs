//! The commands that need no screen, through the real binary.

mod golden;
#[cfg(unix)]
mod judge;
mod levels;
mod program;
mod replay;
mod simulate;
mod solve;
