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
    pub(crate) fn keep_draft(&mut self, id: &GameId, draft: Option<&Draft>) -> Result<(), Message> {
        let path = names::draft(id);
        let Some(draft) = draft else {
            self.store.remove(&path);
            self.store.set_held(&path, false);
            return Ok(());
        };
        self.store.set_held(&path, true);
        self.write(&path, &draft.to_string())
    }

    /// Those that no editor has open, newest first.
    pub(crate) fn drafts(&mut self) -> Vec<KeptDraft> {
        let mut ids = self.ids_in(names::DRAFTS, names::DRAFT);
        ids.retain(|id| !self.store.is_held(&names::draft(id)));
        ids.sort_unstable_by(|a, b| b.cmp(a));
        let load = |id: GameId| {
            let path = names::draft(&id);
            let bytes = self.store.read(&path, level::MAX_BYTES).transpose()?;
            let draft = bytes.and_then(|bytes| Draft::parse(&bytes));
            Some(KeptDraft { draft: draft.map_err(|problem| self.warn(&path, problem)).ok()?, id })
        };
        ids.into_iter().filter_map(load).collect()
    }
}
