//! What can be asked of the library. Each request carries the reply that its answer goes to.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use tanchishe_formats::backup::Backup;
use tanchishe_formats::level::{Draft, Level};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings::Change;
use tanchishe_text::Message;

use crate::{
    GameId, KeptDraft, KeptGame, LevelFile, NotSaved, OwnLevel, Progress, Resumed, Saved, Table,
    TableId, Unfinished, Usage,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Writes a game down. While it is `in_play`, no other program may take it up.
    Keep {
        id: GameId,
        replay: Box<Replay>,
        in_play: bool,
        reply: Reply<Saved>,
    },
    /// Takes up an unfinished game under a new id. The answer is `None` if it is gone.
    Resume {
        id: GameId,
        new_id: GameId,
        reply: Reply<Option<Resumed>>,
    },
    /// The newest unfinished games that no program is playing.
    Unfinished {
        most: usize,
        reply: Reply<Vec<Unfinished>>,
    },

    /// Writes a draft down, or deletes it if there is none.
    KeepDraft {
        id: GameId,
        draft: Option<Box<Draft>>,
    },
    /// Takes up a draft under a new id. The answer is `None` if it is gone.
    OpenDraft {
        id: GameId,
        new_id: GameId,
        reply: Reply<Option<KeptDraft>>,
    },
    Drafts(Reply<Vec<KeptDraft>>),
    Levels(Reply<Vec<OwnLevel>>),
    /// Saves a level to its file, or to a new one if it has none or that has changed since.
    SaveLevel {
        level: Box<Level>,
        file: Option<LevelFile>,
        reply: Reply<Result<LevelFile, Message>>,
    },

    Best(TableId, Reply<u64>),
    /// The run to race in a table, of those with this seed if there is one.
    BestRun {
        table: TableId,
        seed: Option<u64>,
        reply: Reply<Option<Arc<Replay>>>,
    },
    Tables(Reply<Vec<Table>>),
    Rows {
        table: TableId,
        page: usize,
        reply: Reply<Vec<KeptGame>>,
    },
    /// The last rounds of the newest matches.
    Matches(Reply<Vec<KeptGame>>),
    Progress(Reply<Progress>),
    Usage(Reply<Usage>),

    Set(Vec<Change>),
    /// Everything, as the text of one file.
    Backup(Reply<Result<String, Message>>),
    /// The answer is what to tell the player: that it was done, or why it was not.
    Errand(Errand, Reply<Result<Option<Message>, Message>>),

    /// Keeps what takes a place in a room back, or deletes it if there is no text. While it is
    /// `in_use`, no other program may take it.
    KeepTicket {
        id: GameId,
        text: Option<String>,
        in_use: bool,
    },
    /// Takes the ticket that a program left when it ended in the room with this link.
    TakeTicket {
        link: String,
        new_id: GameId,
        reply: Reply<Option<String>>,
    },

    /// Only tries the writes that are waiting, as every other request does too.
    Retry,
}

/// A change to the player's things that the player asked for, and that is tried once.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    DeleteUnfinished(GameId),
    /// By its path in the store.
    DeleteFinished(String),
    DeleteTable(TableId),
    /// Deletes all but the [best](crate::BEST_KEPT) of each table.
    KeepOnlyTheBest,
    /// By the name of its file.
    DeleteLevel(String),
    Import(Backup),
    /// Puts a file where the player can take it from.
    Export {
        name: String,
        text: String,
    },
}

/// What the whole app must hear after a request, whoever made it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Of files that cannot be read. Each is given once.
    pub warnings: Vec<Message>,
    pub not_saved: Option<NotSaved>,
    /// Whether things were added or deleted unasked by any scene, so that lists are out of date.
    pub has_changed: bool,
}

type Slot<T> = Arc<Mutex<Option<T>>>;

/// The end of a request that the answer is put into.
pub struct Reply<T>(Slot<T>);

/// The end that the asker keeps. Dropping it drops the answer, so none can arrive stale.
pub struct Pending<T>(Slot<T>);

impl<T> Reply<T> {
    pub fn pair() -> (Self, Pending<T>) {
        let slot = Slot::default();
        (Self(slot.clone()), Pending(slot))
    }

    pub fn send(self, answer: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
    }
}

impl<T> Pending<T> {
    /// The answer, if it has come and has not been taken yet.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Nothing has been asked, and so no answer comes.
impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(Slot::default())
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Reply<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> fmt::Debug for Reply<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Reply")
    }
}
