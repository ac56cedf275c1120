//! Writes that must not be lost. One that fails waits here, and is tried again until it goes in.

use std::collections::VecDeque;

use tanchishe_formats::level::Draft;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings;
use tanchishe_text::{Message, msg};

use crate::import::Newcomer;
use crate::{GameId, Library, Store, names};

/// A store that is still full fails every write, so a round of retries gives up after a few.
const MOST_FAILURES: usize = 3;

/// The answer to a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Yes,
    /// It waits, and [`NotSaved`] counts it.
    NotYet,
}

/// What would be lost if the program ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotSaved {
    Waiting {
        count: usize,
        cause: Message,
    },
    /// The store keeps nothing, for this reason.
    Everything(Message),
}

impl NotSaved {
    pub fn is_for_lack_of_room(&self) -> bool {
        matches!(self, Self::Waiting { cause, .. } if cause.id() == "storage-full")
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Waiting { count, cause } => {
                msg!("not-saved", count = count, problem = cause.clone())
            }
            Self::Everything(reason) => reason.clone(),
        }
    }
}

pub(crate) enum Change {
    Game {
        id: GameId,
        replay: Box<Replay>,
        in_play: bool,
    },
    Draft {
        id: GameId,
        draft: Option<Box<Draft>>,
    },
    Settings(Vec<settings::Change>),
    /// Writes down all that the library knows to be earned.
    Ledger,
    /// A file of another store that did not fit when the others moved in.
    MoveIn {
        path: String,
        text: String,
    },
}

impl Change {
    fn is_for_same_file(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game { id, .. }, Self::Game { id: other, .. })
            | (Self::Draft { id, .. }, Self::Draft { id: other, .. }) => id == other,
            (Self::Settings(_), Self::Settings(_)) | (Self::Ledger, Self::Ledger) => true,
            _ => false,
        }
    }
}

/// There is at most one change for each file.
#[derive(Default)]
pub(crate) struct Waiting {
    pub changes: VecDeque<Change>,
    last_cause: Option<Message>,
}

impl Waiting {
    pub fn games(&self) -> impl Iterator<Item = (&GameId, &Replay, bool)> {
        self.changes.iter().filter_map(|change| match change {
            Change::Game { id, replay, in_play } => Some((id, &**replay, *in_play)),
            _ => None,
        })
    }

    pub fn forget_game(&mut self, unwanted: &GameId) {
        self.changes.retain(|change| !matches!(change, Change::Game { id, .. } if id == unwanted));
    }

    /// Takes out the change that this one makes needless. Settings add up instead.
    fn absorb_into(&mut self, newer: &mut Change) {
        let Some(index) = self.changes.iter().position(|older| older.is_for_same_file(newer))
        else {
            return;
        };
        if let (Some(Change::Settings(older)), Change::Settings(newer)) =
            (self.changes.remove(index), newer)
        {
            newer.splice(..0, older);
        }
    }

    pub fn add(&mut self, change: Change, cause: Message) {
        self.changes.push_back(change);
        self.last_cause = Some(cause);
    }
}

impl<S: Store> Library<S> {
    pub(crate) async fn submit(&mut self, mut change: Change) -> Saved {
        self.waiting.absorb_into(&mut change);
        match self.apply(&change).await {
            Ok(()) if self.store.why_nothing_lasts().is_none() => Saved::Yes,
            Ok(()) => Saved::NotYet,
            Err(cause) => {
                self.waiting.add(change, cause);
                Saved::NotYet
            }
        }
    }

    /// One that fails again goes to the back, so that a huge game does not hold up the small ones.
    pub(crate) async fn retry_waiting(&mut self) {
        let mut failures = 0;
        for _ in 0..self.waiting.changes.len() {
            let Some(change) = self.waiting.changes.pop_front() else { return };
            match self.apply(&change).await {
                Ok(()) => self.has_changed = true,
                Err(cause) => {
                    self.waiting.add(change, cause);
                    failures += 1;
                }
            }
            if failures == MOST_FAILURES {
                return;
            }
        }
    }

    pub fn not_saved(&self) -> Option<NotSaved> {
        if let Some(reason) = self.store.why_nothing_lasts() {
            return Some(NotSaved::Everything(reason));
        }
        let count = self.waiting.changes.len();
        let cause = self.waiting.last_cause.clone()?;
        (count > 0).then_some(NotSaved::Waiting { count, cause })
    }

    /// The games and drafts that are waiting, each as its path and its text.
    pub fn waiting_files(&self) -> Vec<(String, String)> {
        let file = |change: &Change| match change {
            Change::Game { id, replay, .. } => Some((id.path_of(replay), replay.to_string())),
            Change::Draft { id, draft } => Some((names::draft(id), draft.as_ref()?.to_string())),
            Change::Settings(_) | Change::Ledger | Change::MoveIn { .. } => None,
        };
        self.waiting.changes.iter().filter_map(file).collect()
    }

    async fn apply(&mut self, change: &Change) -> Result<(), Message> {
        match change {
            Change::Game { id, replay, in_play } => self.write_game(id, replay, *in_play).await,
            Change::Draft { id, draft } => self.write_draft(id, draft.as_deref()).await,
            Change::Settings(changes) => self.write_settings(changes).await,
            Change::Ledger => self.write_ledger().await,
            Change::MoveIn { path, text } => self.move_one_in(Newcomer { path, text }).await,
        }
    }
}
