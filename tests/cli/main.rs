//! The commands that need no screen, through the real binary.

mod golden;
mod levels;
mod program;
mod replay;
mod simulate;
mod solve;
