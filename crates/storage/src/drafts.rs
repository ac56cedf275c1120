//! Levels with changes that have not been saved, kept so that no way out of the editor loses them.

use tanchishe_formats::level::{self, Draft};
use tanchishe_text::Message;

use crate::{GameId, Library, Store, names};

#[derive(Clone, Debug, PartialEq)]
pub struct KeptDraft {
    pub id: GameId,
    pub draft: Draft,
}

impl<S: Store> Library<S> {
    /// `None` deletes it.
    pub(crate) async fn write_draft(
        &mut self,
        id: &GameId,
        draft: Option<&Draft>,
    ) -> Result<(), Message> {
        let path = names::draft(id);
        let Some(draft) = draft else {
            self.store.remove(std::slice::from_ref(&path)).await?;
            self.remove_predecessor(&path).await?;
            self.store.set_held(&path, false);
            return Ok(());
        };
        self.store.set_held(&path, true);
        self.write_own(&path, &draft.to_string()).await?;
        self.remove_predecessor(&path).await
    }

    /// Those that no editor has open, newest first.
    pub(crate) async fn drafts(&mut self) -> Vec<KeptDraft> {
        let mut ids = self.ids_in(names::DRAFTS, names::DRAFT).await;
        ids.retain(|id| !self.store.is_held(&names::draft(id)));
        ids.sort_unstable();
        let mut drafts = Vec::new();
        for id in ids.into_iter().rev() {
            if let Some(draft) = self.load_draft(&id).await {
                drafts.push(KeptDraft { id, draft });
            }
        }
        drafts
    }

    /// It gets a new id, so that two editors never write to one draft.
    pub(crate) async fn open_draft(&mut self, id: &GameId, new_id: GameId) -> Option<KeptDraft> {
        if self.store.is_held(&names::draft(id)) {
            return None;
        }
        let draft = self.load_draft(id).await?;
        if !self.claim(names::draft(id), names::draft(&new_id)).await {
            return None;
        }
        // Another tab may have drawn more since it was read.
        let draft = self.load_draft(&new_id).await.unwrap_or(draft);
        Some(KeptDraft { id: new_id, draft })
    }

    async fn load_draft(&mut self, id: &GameId) -> Option<Draft> {
        self.load(&names::draft(id), level::MAX_BYTES, Draft::parse).await
    }
}
