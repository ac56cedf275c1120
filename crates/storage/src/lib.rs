//! The kept games, levels and settings: which files there are, and what goes in them.
//! Internal: no stable interface.
//!
//! The app sends a [`Request`] and later gets a [`Reply`]. A host runs the [`Library`] between
//! them, over whatever [`Store`] it has.

mod drafts;
mod games;
mod levels;
mod library;
mod names;
mod scores;
mod store;

pub use drafts::KeptDraft;
pub use games::Unfinished;
pub use levels::OwnLevel;
pub use library::{Library, Reply, Request};
pub use names::{GameId, TableId};
pub use scores::{KeptGame, ROWS_A_PAGE, Table};
pub use store::{MemoryStore, Store, names_in};
