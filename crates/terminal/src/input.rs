//! All that can wake the game, on one channel. The threads that feed it sleep until then.

#[cfg(unix)]
pub mod escape_codes;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(not(windows), allow(dead_code, reason = "only its tests run here"))]
mod windows;

use tanchishe_app::Key;
#[cfg(unix)]
pub use unix::{ask_symbol_width, can_suspend, listen, suspend};
#[cfg(windows)]
pub use windows::{ask_symbol_width, can_suspend, listen, suspend};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
pub enum Input {
    Key(Key),
    /// The screen has a new size, or can no longer be trusted.
    Redraw,
    /// The column, from 1, that the cursor reached after [`PROBE`].
    CursorColumn(u16),
    FocusLost,
    Suspend,
    /// The library or the server has answered.
    Wake,
    /// Ctrl-C, a signal, or a terminal that is gone.
    Leave,
}

/// A half block at the top left: where it leaves the cursor tells how wide it is.
const PROBE: &str = "\x1b[H▀";
