//! Taking over the player's files from another store, such as the one that an earlier release used.
//!
//! Unlike a backup's, these files are the player's latest, and every one of them comes in whatever
//! its name or its state. Moving the same files twice changes nothing, so a move that is cut off
//! can simply be made again.

use std::collections::{BTreeMap, HashSet};

use tanchishe_formats::progress::Ledger;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::Message;

use crate::import::{Newcomer, continues};
use crate::library::UpdateError;
use crate::waiting::Change;
use crate::{Imported, Library, Store, names};

/// Makes one file of ours and a newcomer with the same name, or fails if either is damaged.
type Fold = fn(&[u8], &str) -> Result<String, Message>;

/// `None` for a file that gets a number if its name is taken.
fn fold_for(path: &str) -> Option<Fold> {
    match path {
        names::PROGRESS => Some(all_progress),
        names::SETTINGS => Some(|ours, theirs| settings::merge(theirs.as_bytes(), ours)),
        _ if path.starts_with(names::UNFINISHED) => Some(longer_game),
        // Only one editor ever writes under a draft's name, so the newcomer is the later one.
        _ if path.starts_with(names::DRAFTS) => Some(|_, theirs| Ok(theirs.into())),
        _ => None,
    }
}

impl<S: Store> Library<S> {
    /// Returns the paths of the files that are safely here now, and so may go from the other store.
    /// The others wait, as any write does that has failed.
    pub async fn move_in<'a>(&mut self, files: &'a BTreeMap<String, String>) -> Vec<&'a str> {
        self.waiting.changes.retain(|change| !matches!(change, Change::MoveIn { .. }));
        let all = files.iter().map(|(path, text)| Newcomer { path, text });
        let (games, others): (Vec<_>, Vec<_>) =
            all.partition(|file| names::table_of(file.path).is_some());

        // The finished games go last, so that they cannot take the room of the rest.
        let mut moved = Vec::new();
        for file in others {
            // This program has a later state of that game.
            if names::id_of_save(file.path).is_some_and(|id| self.is_waiting(&id)) {
                continue;
            }
            match self.move_one_in(file).await {
                Ok(()) => moved.push(file.path),
                Err(cause) => self.wait_to_move(file, cause),
            }
        }
        let mut imported = Imported::default();
        let not_stored = self.add_files(&games, &mut imported).await;
        for file in games {
            match &imported.cause {
                Some(cause) if not_stored.contains(file.path) => {
                    self.wait_to_move(file, cause.clone());
                }
                _ => moved.push(file.path),
            }
        }
        self.remove_saves_of_finished(&moved).await;

        self.has_changed = true;
        if self.store.why_nothing_lasts().is_some() {
            moved.clear();
        }
        moved
    }

    /// A save waits as the game that it is, so that it can be continued or deleted meanwhile.
    fn wait_to_move(&mut self, Newcomer { path, text }: Newcomer, cause: Message) {
        let replay = Replay::parse(text.as_bytes()).ok().filter(|replay| !replay.is_finished());
        let change = match (names::id_of_save(path), replay) {
            (Some(id), Some(replay)) => {
                Change::Game { id, replay: Box::new(replay), in_play: false }
            }
            _ => Change::MoveIn { path: path.into(), text: text.into() },
        };
        self.waiting.add(change, cause);
    }

    /// The paths at which something waits to be written. A file that could not move in at once may
    /// go from the other store when its path is no longer among them.
    pub fn waiting_paths(&self) -> HashSet<String> {
        let path = |change: &Change| match change {
            Change::Game { id, .. } => Some(names::unfinished(id)),
            Change::MoveIn { path, .. } => Some(path.clone()),
            Change::Draft { .. } | Change::Settings(_) | Change::Ledger => None,
        };
        self.waiting.changes.iter().filter_map(path).collect()
    }

    pub(crate) async fn move_one_in(&mut self, file: Newcomer<'_>) -> Result<(), Message> {
        if let Some(fold) = fold_for(file.path) {
            match self.fold_in(file, fold).await {
                Ok(()) => return Ok(()),
                Err(UpdateError::Failed(cause)) => return Err(cause),
                // Two that cannot be made one are both kept.
                Err(UpdateError::Damaged(_)) => {}
            }
        }
        self.place(file.path, file.text).await?;
        Ok(())
    }

    async fn fold_in(&mut self, file: Newcomer<'_>, fold: Fold) -> Result<(), UpdateError> {
        let Newcomer { path, text } = file;
        let edit = |ours: Option<&[u8]>| match ours {
            Some(ours) if ours != text.as_bytes() => fold(ours, text),
            _ => Ok(text.into()),
        };
        self.update(path, MAX_FILE_BYTES, edit).await
    }

    /// A game may have ended in the other store after its save was moved.
    async fn remove_saves_of_finished(&mut self, moved: &[&str]) {
        if moved.is_empty() {
            return;
        }
        let mut ended = Vec::new();
        for id in self.ids_in(names::UNFINISHED, names::REPLAY).await {
            if moved.iter().any(|path| names::table_of(path).is_some() && path.contains(&id.0)) {
                ended.push(names::unfinished(&id));
            }
        }
        // A save that stays behind can be deleted by the player, and harms nothing.
        let _ = self.store.remove(&ended).await;
    }
}

fn all_progress(ours: &[u8], theirs: &str) -> Result<String, Message> {
    let mut ledger = Ledger::parse(ours)?;
    ledger.merge(&Ledger::parse(theirs.as_bytes())?);
    Ok(ledger.to_string())
}

/// Of two saves of one game, the newcomer, unless ours has all its moves already.
fn longer_game(ours: &[u8], theirs: &str) -> Result<String, Message> {
    let our_game = Replay::parse(ours)?;
    let their_game = Replay::parse(theirs.as_bytes())?;
    if continues(&our_game, &their_game) {
        return Ok(String::from_utf8_lossy(ours).into_owned());
    }
    Ok(theirs.into())
}
