//! Where files are kept. Paths are relative, with `/` between their parts.

mod memory;

use std::collections::BTreeSet;

use tanchishe_text::Message;

pub use self::memory::MemoryStore;
use crate::GamesDigest;

/// A file's bytes, or `None` if there is no such file.
pub type Read = Result<Option<Vec<u8>>, Message>;

/// Other programs may use the same store at the same time, and any call may fail.
#[expect(async_fn_in_trait, reason = "the library never moves to another thread while it waits")]
pub trait Store {
    /// The names in a folder, in any order, or why one or all cannot be had. A folder that does
    /// not exist is empty.
    async fn list(&self, folder: &str) -> Vec<Result<String, Message>>;

    /// Refuses a file of more than `limit` bytes.
    async fn read(&self, path: &str, limit: u64) -> Read;

    /// A store that is slow to ask overrides this, and asks once for all.
    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Read> {
        let mut files = Vec::new();
        for path in paths {
            files.push(self.read(path, limit).await);
        }
        files
    }

    /// Writes each file whole or not at all. After an error, the earlier ones may have been written.
    async fn write(&mut self, writes: &[Write<'_>]) -> Result<(), WriteError>;

    /// A file that is not there counts as removed.
    async fn remove(&mut self, paths: &[String]) -> Result<(), Message>;

    /// Returns `false` if `from` is gone. Of two programs that try at once, only one gets `true`.
    async fn rename(&mut self, from: &str, to: &str) -> Result<bool, Message>;

    /// Keeps other programs off a path, or lets go of it. A hold lasts through writes.
    fn set_held(&mut self, path: &str, held: bool);

    /// Whether the path is held, by a program that it cannot be taken from.
    fn is_held(&self, path: &str) -> bool;

    /// Whether any program that is still running holds the path. Finding out may take a moment.
    async fn is_in_use(&self, path: &str) -> bool {
        self.is_held(path)
    }

    /// The digest of all the finished games, if the store knows it without listing them.
    async fn games_digest(&self) -> Option<GamesDigest> {
        None
    }

    /// How full the store is, if it has a limit and knows it.
    async fn space(&self) -> Option<Space> {
        None
    }

    /// For a store that forgets everything when the program ends: what to tell the player.
    fn why_nothing_lasts(&self) -> Option<Message> {
        None
    }

    /// The path as a person would look for it.
    fn describe(&self, path: &str) -> String;
}

#[derive(Clone, Copy, Debug)]
pub struct Write<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub replaces: Replaces<'a>,
}

/// What the writer has seen at the path. The store checks it and writes in one step, so no program
/// replaces what another has just written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaces<'a> {
    Nothing,
    Exactly(&'a [u8]),
    /// For a path that only this program writes to, or a file that can be made again.
    Anything,
}

impl<'a> Replaces<'a> {
    pub fn what_was_read(bytes: Option<&'a [u8]>) -> Self {
        bytes.map_or(Self::Nothing, Self::Exactly)
    }

    /// Whether the write may go ahead, when this is what the path holds.
    pub fn allows(self, current: Option<&[u8]>) -> bool {
        match self {
            Self::Nothing => current.is_none(),
            Self::Exactly(seen) => current == Some(seen),
            Self::Anything => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The path does not hold what the writer saw.
    Changed,
    /// The store is full or broken. The message says which, and where.
    Failed(Message),
}

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub used: u64,
    pub limit: u64,
}

/// [`Store::list`] for a store that has whole paths and no folders.
pub fn names_in<'a>(
    folder: &str,
    paths: impl Iterator<Item = &'a str>,
) -> Vec<Result<String, Message>> {
    let name = |path: &'a str| path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next();
    let names: BTreeSet<&str> = paths.filter_map(name).collect();
    names.into_iter().map(|name| Ok(name.into())).collect()
}
