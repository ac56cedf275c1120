//! The kept games, levels and settings: which files there are, and what goes in them.
//! Internal: no stable interface.
//!
//! The app sends a [`Request`], which carries the [`Reply`] that its answer goes to. A host runs
//! the [`Library`] that serves it, over whatever [`Store`] the host has. The library is `async`
//! because a browser's storage is. Over a disk nothing ever waits, and [`block_on`] runs it.

mod achievements;
mod deleting;
mod drafts;
mod export;
mod games;
mod import;
mod levels;
mod library;
mod moving_in;
mod names;
mod progress;
mod request;
mod scores;
mod settings;
mod statistics;
mod store;
mod summary;
mod tickets;
mod waiting;

pub use achievements::{ACHIEVEMENTS, Achievement};
pub use deleting::BEST_KEPT;
pub use drafts::KeptDraft;
pub use games::{Resumed, Unfinished};
pub use import::Imported;
pub use levels::{LevelFile, OwnLevel};
pub use library::Library;
pub use names::{GameId, TableId};
pub use pollster::block_on;
pub use progress::Progress;
pub use request::{Errand, Pending, Reply, Report, Request};
pub use scores::{KeptGame, ROWS_A_PAGE, Table};
pub use statistics::Statistics;
pub use store::{MemoryStore, Read, Replaces, Space, Store, Write, WriteError, names_in};
pub use summary::{GamesDigest, Usage};
pub use waiting::{NotSaved, Saved};
