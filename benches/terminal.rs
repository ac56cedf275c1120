//! The terminal game and the simulator, measured from outside. Linux only: it reads `/proc`.

#[cfg(target_os = "linux")]
#[path = "../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;

#[cfg(target_os = "linux")]
#[path = "terminal/measures.rs"]
mod measures;

fn main() {
    #[cfg(target_os = "linux")]
    measures::print_all();
}
