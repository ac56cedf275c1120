//! The terminal game, through the real binary in a real pty.

#![cfg(unix)]

mod arena;
mod giving_back;
mod keeping;
mod learning;
mod looks;
mod playing;
mod pty;
