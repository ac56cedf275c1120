//! Writing games down, and taking unfinished ones up again.

use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::{Message, msg};

use crate::{GameId, Library, Store, names};

impl<S: Store> Library<S> {
    pub(crate) fn keep(
        &mut self,
        id: &GameId,
        replay: &Replay,
        in_play: bool,
    ) -> Result<(), Message> {
        if replay.assisted && replay.ticks > self.most_assisted_ticks {
            self.store.remove(&names::unfinished(id));
            return Ok(());
        }
        if !replay.is_finished() {
            return self.write(&names::unfinished(id), &replay.to_string(), in_play);
        }
        // The save goes only once the finished game is safe.
        self.write(&names::finished(id, replay), &replay.to_string(), false)?;
        self.store.remove(&names::unfinished(id));
        Ok(())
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

    pub(crate) fn newest_unfinished(&mut self) -> Option<(String, SavedGame)> {
        let mut paths = self.replays_in(names::UNFINISHED);
        paths.sort_unstable_by(|a, b| b.cmp(a));
        paths.retain(|path| !self.store.is_held(path));
        let check = |replay: Replay| match replay.is_finished() {
            true => Err(msg!("replay-finished")),
            false => SavedGame::load(replay),
        };
        paths.into_iter().find_map(|path| Some((path.clone(), self.load(&path, check)?)))
    }

    /// Renaming is the claim: of two programs that want a game, only one can rename it.
    pub fn resume(&mut self, id: &GameId) -> Option<SavedGame> {
        loop {
            let (path, game) = self.newest_unfinished()?;
            // On a read-only disk the file stays put, and the game can still be played.
            if self.store.claim(&path, &names::unfinished(id))
                || self.replays_in(names::UNFINISHED).contains(&path)
            {
                return Some(game);
            }
        }
    }

    pub(crate) fn replays_in(&self, folder: &str) -> Vec<String> {
        let names =
            self.store.list(folder).into_iter().filter(|name| name.ends_with(names::EXTENSION));
        names.map(|name| format!("{folder}/{name}")).collect()
    }
}
