//! Levels: our own format, and those of nsnake and GNOME Nibbles. See `docs/levels.md`.

mod draft;
mod map;
mod model;
mod nibbles;
mod nsnake;
mod own;
mod read;

pub use self::draft::Draft;
pub use self::model::{Level, MAX_EDITED_SIDE, Source};
pub use self::own::{PORTAL_MARKS, START_MARKS};

pub const MAX_BYTES: u64 = 8 << 20;
