//! Writing games down, and taking unfinished ones up again.

use std::sync::Arc;

use tanchishe_formats::describe;
use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::{Message, msg};

use crate::{GameId, Library, Reply, Store, TableId, names};

/// A game that waits to be taken up.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub id: GameId,
    /// Which game it is, and how it stands.
    pub line: Message,
    pub replay: Arc<Replay>,
}

impl<S: Store> Library<S> {
    pub(crate) fn keep(
        &mut self,
        id: &GameId,
        replay: &Replay,
        in_play: bool,
    ) -> Result<(), Message> {
        let save = names::unfinished(id);
        if in_play {
            self.store.set_held(&save, true);
        }
        let kept = if replay.assisted && replay.ticks > self.most_assisted_ticks {
            self.store.remove(&save);
            Ok(())
        } else if replay.is_finished() {
            // The save goes only once the finished game is safe.
            let written = self.write(&names::finished(id, replay), &replay.to_string());
            written.map(|()| self.store.remove(&save))
        } else {
            self.write(&save, &replay.to_string())
        };
        if !in_play {
            self.store.set_held(&save, false);
        }
        kept
    }

    /// Keeps a game that has ended, and returns where a person would look for it.
    pub fn keep_finished(&mut self, id: &GameId, replay: &Replay) -> Result<String, Message> {
        self.keep(id, replay, false)?;
        Ok(self.store.describe(&names::finished(id, replay)))
    }

    /// A file that cannot be read is named in a warning and left as it is.
    pub(crate) fn load<T>(
        &mut self,
        path: &str,
        check: impl FnOnce(Replay) -> Result<T, Message>,
    ) -> Option<T> {
        let bytes = self.store.read(path, MAX_FILE_BYTES).transpose()?;
        let loaded = bytes.and_then(|bytes| Replay::parse(&bytes)).and_then(check);
        loaded.map_err(|problem| self.warn(path, problem)).ok()
    }

    fn load_save(&mut self, id: &GameId) -> Option<SavedGame> {
        self.load(&names::unfinished(id), |replay| match replay.is_finished() {
            true => Err(msg!("replay-finished")),
            false => SavedGame::load(replay),
        })
    }

    /// The newest `most` that open and that no program is playing, newest first.
    pub(crate) fn unfinished(&mut self, most: usize) -> Vec<Unfinished> {
        let mut ids = self.ids_in(names::UNFINISHED, names::REPLAY);
        ids.sort_unstable_by(|a, b| b.cmp(a));
        let summary = |id: GameId| {
            if self.store.is_held(&names::unfinished(&id)) {
                return None;
            }
            let replay = self.load_save(&id)?.replay;
            Some(Unfinished { id, line: describe::unfinished(&replay), replay: Arc::new(replay) })
        };
        ids.into_iter().filter_map(summary).take(most).collect()
    }

    pub fn resume_newest(&mut self, new_id: &GameId) -> Option<SavedGame> {
        // Another program may be quicker, and then the next newest is the one.
        loop {
            let newest = self.unfinished(1).pop()?;
            if let Some(game) = self.resume(&newest.id, new_id) {
                return Some(game);
            }
        }
    }

    /// Renaming is the claim: of two programs that want a game, only one can rename it.
    pub(crate) fn resume(&mut self, id: &GameId, new_id: &GameId) -> Option<SavedGame> {
        let (from, to) = (names::unfinished(id), names::unfinished(new_id));
        let game = self.load_save(id).filter(|_| !self.store.is_held(&from))?;
        self.store.set_held(&to, true);
        // On a read-only disk the file stays put, and the game can still be played.
        if self.store.rename(&from, &to) || self.load_save(id).is_some() {
            return Some(game);
        }
        self.store.set_held(&to, false);
        None
    }

    pub(crate) fn delete_unfinished(&mut self, id: &GameId) {
        if !self.store.is_held(&names::unfinished(id)) {
            self.store.remove(&names::unfinished(id));
        }
    }

    pub(crate) fn delete_table(&mut self, table: &TableId) -> Reply {
        let paths = self.replays_in(&table.folder());
        self.delete_finished(&paths)
    }

    /// No game goes unless what it has earned is on record.
    pub(crate) fn delete_finished(&mut self, paths: &[String]) -> Reply {
        let is_secure = self.secure_progress().is_ok();
        if let Err(problem) = self.written_ledger() {
            return Reply::Warning(self.in_ledger(problem));
        }
        // A full store has no room for the ledger until something has gone, so it may have to come back.
        let copy = |path: &String| Some((path.clone(), self.text_at(path).ok()??));
        let copies: Vec<_> = paths.iter().filter(|_| !is_secure).filter_map(copy).collect();
        paths.iter().for_each(|path| self.store.remove(path));
        let Err(problem) = self.secure_progress() else { return Reply::Changed };
        let restored = copies.iter().try_for_each(|(path, text)| self.write(path, text));
        Reply::Warning(restored.err().unwrap_or(problem))
    }

    /// With no warning for a folder that cannot be listed, since the score tables give one.
    pub(crate) fn paths_in(&self, folder: String) -> impl Iterator<Item = String> + use<S> {
        let names = self.store.list(&folder).into_iter().flatten();
        names.map(move |name| format!("{folder}/{name}"))
    }

    pub(crate) fn finished_paths(&self) -> Vec<String> {
        let paths = self.paths_in(names::GAMES.into()).flat_map(|table| self.paths_in(table));
        paths.filter(|path| path.ends_with(names::REPLAY)).collect()
    }

    pub(crate) fn replays_in(&mut self, folder: &str) -> Vec<String> {
        let names = self.list(folder).into_iter().filter(|name| name.ends_with(names::REPLAY));
        names.map(|name| format!("{folder}/{name}")).collect()
    }

    pub(crate) fn ids_in(&mut self, folder: &str, extension: &str) -> Vec<GameId> {
        let id = |name: &String| Some(GameId(name.strip_suffix(extension)?.into()));
        self.list(folder).iter().filter_map(id).collect()
    }
}
