//! The commands that need no screen, through the real binary.

mod arena;
mod arena_master;
mod arena_positions;
mod arena_runs;
mod arena_why;
mod backup;
mod bots;
mod challenges;
mod golden;
mod help;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod learn;
mod levels;
#[cfg(unix)]
mod manual;
mod online;
mod program;
mod replay;
mod simulate;
mod solve;
mod twists;
