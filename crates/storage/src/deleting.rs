//! Deleting games. No game goes until what it has earned is on record.

use tanchishe_formats::progress::Ledger;
use tanchishe_text::{Message, msg};

use crate::{GameId, Library, Store, TableId, names};

/// How many games of each table are left when the player makes room.
pub const BEST_KEPT: usize = 100;

impl<S: Store> Library<S> {
    pub(crate) async fn delete_unfinished(&mut self, id: &GameId) -> Result<(), Message> {
        let save = names::unfinished(id);
        // A game that waits to be written is held by this very program.
        if self.store.is_held(&save) && !self.is_waiting(id) {
            return Err(msg!("game-in-play"));
        }
        self.store.remove(std::slice::from_ref(&save)).await?;
        self.remove_predecessor(&save).await?;
        self.waiting.forget_game(id);
        self.store.set_held(&save, false);
        Ok(())
    }

    pub(crate) async fn delete_table(&mut self, table: &TableId) -> Result<(), Message> {
        let paths = self.ranking(table).await;
        self.delete_finished(&paths).await
    }

    /// Returns how many games were deleted. A level's quickest clear stays, since it is the ghost.
    pub(crate) async fn keep_only_the_best(&mut self) -> Result<usize, Message> {
        let mut unwanted = Vec::new();
        for name in self.list(names::GAMES).await {
            let mut paths = self.ranking(&TableId(name)).await;
            if paths.len() <= BEST_KEPT {
                continue;
            }
            if let Some(quickest) = self.quickest_win(&paths, None).await {
                paths.retain(|path| *path != quickest.path);
                paths.insert(0, quickest.path);
            }
            unwanted.extend(paths.split_off(BEST_KEPT));
        }
        self.delete_finished(&unwanted).await?;
        Ok(unwanted.len())
    }

    pub(crate) async fn delete_finished(&mut self, paths: &[String]) -> Result<(), Message> {
        self.progress().await;
        let recorded = self.written_ledger().await.map_err(|problem| self.in_ledger(problem))?;
        // A full store has no room for the ledger until something has gone. So the games that the
        // ledger covers already go first, and the others only once it has been written.
        let mut covered = Vec::new();
        let mut uncovered = Vec::new();
        for (path, earned) in paths.iter().zip(self.earned_by_each(paths).await?) {
            if recorded.covers(&earned) {
                covered.push(path.clone());
            } else {
                self.earned.merge(&earned);
                uncovered.push(path.clone());
            }
        }
        self.store.remove(&covered).await?;
        if !uncovered.is_empty() {
            self.write_ledger().await?;
            self.store.remove(&uncovered).await?;
        }
        Ok(())
    }

    async fn earned_by_each(&mut self, paths: &[String]) -> Result<Vec<Ledger>, Message> {
        self.read_contributions(paths).await?;
        let earned = |path| self.contributions.get(path).map(|game| game.earned.clone());
        Ok(paths.iter().map(|path| earned(path).unwrap_or_default()).collect())
    }
}
