//! The kept games, levels and settings: which files there are, and what goes in them.
//! Internal: no stable interface.
//!
//! The app sends a [`Request`] and later gets a [`Reply`]. A host runs the [`Library`] between
//! them, over whatever [`Store`] it has.

mod achievements;
mod backup;
mod drafts;
mod games;
mod levels;
mod library;
mod names;
mod progress;
mod scores;
mod statistics;
mod store;

pub use achievements::{ACHIEVEMENTS, Achievement};
pub use drafts::KeptDraft;
pub use games::Unfinished;
pub use levels::OwnLevel;
pub use library::{Library, Reply, Request};
pub use names::{GameId, TableId};
pub use progress::Progress;
pub use scores::{KeptGame, ROWS_A_PAGE, Table};
pub use statistics::Statistics;
pub use store::{MemoryStore, Store, names_in};
