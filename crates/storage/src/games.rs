//! Writing games down, and taking unfinished ones up again.

use std::sync::Arc;

use tanchishe_content::describe;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_playback::SavedGame;
use tanchishe_text::{Message, msg};

use crate::waiting::Change;
use crate::{GameId, Library, Saved, Store, names, progress};

/// A game that waits to be taken up.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub id: GameId,
    /// Which game it is, and how it stands.
    pub line: Message,
    pub replay: Arc<Replay>,
}

/// A game that this program has taken up, with the id to keep it under from now on.
#[derive(Clone, Debug)]
pub struct Resumed {
    pub id: GameId,
    pub saved: Box<SavedGame>,
}

impl<S: Store> Library<S> {
    pub(crate) async fn keep(&mut self, id: GameId, replay: Box<Replay>, in_play: bool) -> Saved {
        // What a game has earned counts at once, even if the game itself has to wait.
        self.earned.merge(&progress::earned_by(&replay));
        self.submit(Change::Game { id, replay, in_play }).await
    }

    /// Keeps a game that has ended, and returns where a person would look for it.
    pub async fn keep_finished(&mut self, id: &GameId, replay: &Replay) -> Result<String, Message> {
        self.write_game(id, replay, false).await?;
        Ok(self.store.describe(&names::finished(id, replay)))
    }

    /// The save stays held until the write has worked, so that nobody takes up an older one.
    pub(crate) async fn write_game(
        &mut self,
        id: &GameId,
        replay: &Replay,
        in_play: bool,
    ) -> Result<(), Message> {
        let save = names::unfinished(id);
        let text = replay.to_string();
        if replay.is_finished() {
            let path = names::finished(id, replay);
            self.write_own(&path, &text).await?;
            // The save goes only once the finished game is safe.
            self.store.remove(std::slice::from_ref(&save)).await?;
            self.add_to_summary(&[(&path, &text)]).await;
        } else {
            self.store.set_held(&save, true);
            self.write_own(&save, &text).await?;
        }
        self.remove_predecessor(&save).await?;
        if !in_play {
            self.store.set_held(&save, false);
        }
        Ok(())
    }

    /// The newest `most` that open and that no program is playing, newest first.
    pub(crate) async fn unfinished(&mut self, most: usize) -> Vec<Unfinished> {
        let mut ids = self.ids_in(names::UNFINISHED, names::REPLAY).await;
        ids.extend(self.waiting.games().map(|(id, ..)| id.clone()));
        ids.sort_unstable();
        ids.dedup();
        let mut games = Vec::new();
        while games.len() < most
            && let Some(id) = ids.pop()
        {
            if let Some(SavedGame { replay, .. }) = self.load_free_save(&id).await {
                let line = describe::unfinished(&replay);
                games.push(Unfinished { id, line, replay: Arc::new(replay) });
            }
        }
        games
    }

    /// `fresh` is a new id, from which the game's next one is made.
    pub async fn resume_newest(&mut self, fresh: &GameId) -> Option<Resumed> {
        // Another program may be quicker, and then the next newest is the one.
        loop {
            let newest = self.unfinished(1).await.pop()?;
            if let Some(resumed) = self.resume(&newest.id, newest.id.continued_as(fresh)).await {
                return Some(resumed);
            }
        }
    }

    pub(crate) async fn resume(&mut self, id: &GameId, new_id: GameId) -> Option<Resumed> {
        let saved = self.load_free_save(id).await?;
        if self.is_waiting(id) {
            // This program has held it all along, so there is nothing to claim.
            self.keep(id.clone(), Box::new(saved.replay.clone()), true).await;
            return Some(Resumed { id: id.clone(), saved: Box::new(saved) });
        }
        if !self.claim(names::unfinished(id), names::unfinished(&new_id)).await {
            return None;
        }
        // Another tab may have saved more moves since it was read.
        let saved = self.load_save(&new_id).await.unwrap_or(saved);
        Some(Resumed { id: new_id, saved: Box::new(saved) })
    }

    pub(crate) fn is_waiting(&self, id: &GameId) -> bool {
        self.waiting.games().any(|(waiting, ..)| waiting == id)
    }

    /// The game with this id, unless it is over or some program is playing it.
    async fn load_free_save(&mut self, id: &GameId) -> Option<SavedGame> {
        if let Some((_, replay, in_play)) = self.waiting.games().find(|game| game.0 == id) {
            let is_free = !in_play && !replay.is_finished();
            return if is_free { SavedGame::load(replay.clone()).ok() } else { None };
        }
        if self.store.is_held(&names::unfinished(id)) {
            return None;
        }
        self.load_save(id).await
    }

    async fn load_save(&mut self, id: &GameId) -> Option<SavedGame> {
        let parse = |bytes: &[u8]| {
            let replay = Replay::parse(bytes)?;
            if replay.is_finished() {
                return Err(msg!("replay-finished"));
            }
            SavedGame::load(replay)
        };
        self.load(&names::unfinished(id), MAX_FILE_BYTES, parse).await
    }

    pub(crate) async fn ids_in(&mut self, folder: &str, extension: &str) -> Vec<GameId> {
        let id = |name: &String| Some(GameId(name.strip_suffix(extension)?.into()));
        self.list(folder).await.iter().filter_map(id).collect()
    }
}
