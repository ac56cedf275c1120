//! The terminal front end: draws the app, and passes keys to it. Internal: no stable interface.

mod abilities;
mod columns;
mod draw;
mod guard;
mod input;
mod painter;
mod palette;
mod run;
mod showcase;

pub use abilities::{is_bare_console, shows_unicode};
pub use columns::align;
pub use guard::{clear, give_back};
#[cfg(unix)]
pub use input::escape_codes::Decoder;
pub use run::{run, run_in_arena};
pub use showcase::{Showcase, Waited};
