//! Serving requests, and the two ways in which anything shared is written.

use std::collections::{HashMap, HashSet};

use tanchishe_formats::progress::Ledger;
use tanchishe_text::{Message, msg};

use crate::summary::Contribution;
use crate::waiting::{Change, Waiting};
use crate::{Errand, ROWS_A_PAGE, Replaces, Report, Request, Store, Write, WriteError, names};

/// How often a write starts again because another program wrote first.
const MOST_CLASHES: usize = 50;
/// How many different files may share one name, told apart by a number.
const MOST_NAMESAKES: usize = 1_000;

pub struct Library<S> {
    pub store: S,
    warned: HashSet<Message>,
    fresh_warnings: Vec<Message>,
    pub(crate) has_changed: bool,
    pub(crate) waiting: Waiting,
    /// For a save or a draft that could not be renamed when it was taken up: its old path, by its new.
    pub(crate) predecessors: HashMap<String, String>,
    /// All that this program knows the player to have earned, whether or not that is written yet.
    pub(crate) earned: Ledger,
    /// By path, so that counting the games again opens none of them twice.
    pub(crate) contributions: HashMap<String, Contribution>,
}

pub(crate) enum UpdateError {
    /// The file cannot be understood, so it is left as it is.
    Damaged(Message),
    /// The store failed, and may work later.
    Failed(Message),
}

impl UpdateError {
    /// A failed store has named its place already, so only a damaged file gets this name.
    pub fn naming(self, file: &str) -> Message {
        match self {
            Self::Damaged(problem) => problem.within(file),
            Self::Failed(problem) => problem,
        }
    }
}

/// Where a file went that was to replace nothing.
pub(crate) enum Placed {
    New(String),
    AlreadyThere(String),
}

impl<S: Store> Library<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            warned: HashSet::new(),
            fresh_warnings: Vec::new(),
            has_changed: false,
            waiting: Waiting::default(),
            predecessors: HashMap::new(),
            earned: Ledger::default(),
            contributions: HashMap::new(),
        }
    }

    /// Answers the request, and then tries the writes that are waiting, since there may be room now.
    pub async fn serve(&mut self, request: Request) -> Report {
        self.answer(request).await;
        self.retry_waiting().await;
        self.report()
    }

    /// What has happened since the last report.
    pub fn report(&mut self) -> Report {
        Report {
            warnings: self.take_warnings(),
            not_saved: self.not_saved(),
            has_changed: std::mem::take(&mut self.has_changed),
        }
    }

    async fn answer(&mut self, request: Request) {
        match request {
            Request::Keep { id, replay, in_play, reply } => {
                reply.send(self.keep(id, replay, in_play).await);
            }
            Request::Resume { id, new_id, reply } => {
                let resumed = self.resume(&id, new_id).await;
                self.has_changed |= resumed.is_none();
                reply.send(resumed);
            }
            Request::Unfinished { most, reply } => reply.send(self.unfinished(most).await),
            Request::KeepDraft { id, draft } => {
                self.submit(Change::Draft { id, draft }).await;
            }
            Request::OpenDraft { id, new_id, reply } => {
                let draft = self.open_draft(&id, new_id).await;
                self.has_changed |= draft.is_none();
                reply.send(draft);
            }
            Request::Drafts(reply) => reply.send(self.drafts().await),
            Request::Levels(reply) => reply.send(self.levels().await),
            Request::SaveLevel { level, file, reply } => {
                reply.send(self.save_level(&level, file).await);
            }
            Request::Best(table, reply) => reply.send(self.best(&table).await),
            Request::BestRun { table, seed, reply } => {
                reply.send(self.best_run(&table, seed).await);
            }
            Request::Tables(reply) => reply.send(self.tables().await),
            Request::Rows { table, page, reply } => {
                reply.send(self.rows(&table, page * ROWS_A_PAGE, ROWS_A_PAGE).await);
            }
            Request::Matches(reply) => reply.send(self.matches().await),
            Request::Progress(reply) => reply.send(self.progress().await),
            Request::Usage(reply) => reply.send(self.usage().await),
            Request::Set(changes) => {
                self.submit(Change::Settings(changes)).await;
            }
            Request::Backup(reply) => reply.send(self.export().await),
            Request::Errand(errand, reply) => {
                reply.send(self.run_errand(errand).await);
                self.has_changed = true;
            }
            Request::KeepTicket { id, text, in_use } => {
                self.keep_ticket(&id, text.as_deref(), in_use).await;
            }
            Request::TakeTicket { link, new_id, reply } => {
                reply.send(self.take_ticket(&link, &new_id).await);
            }
            Request::Retry => {}
        }
    }

    async fn run_errand(&mut self, errand: Errand) -> Result<Option<Message>, Message> {
        match errand {
            Errand::DeleteUnfinished(id) => self.delete_unfinished(&id).await?,
            Errand::DeleteFinished(path) => self.delete_finished(&[path]).await?,
            Errand::DeleteTable(table) => self.delete_table(&table).await?,
            Errand::DeleteLevel(file) => self.store.remove(&[names::level(&file)]).await?,
            Errand::KeepOnlyTheBest => {
                let count = self.keep_only_the_best().await?;
                return Ok(Some(msg!("keep-best-done", count = count)));
            }
            Errand::Import(backup) => return self.import(&backup).await?.verdict().map(Some),
            Errand::Export { name, text } => {
                let (Placed::New(path) | Placed::AlreadyThere(path)) =
                    self.place(&format!("{}/{name}", names::EXPORTS), &text).await?;
                let done = msg!("exported", file = self.store.describe(&path));
                return self.store.why_nothing_lasts().map_or(Ok(Some(done)), Err);
            }
        }
        Ok(None)
    }

    pub fn take_warnings(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.fresh_warnings)
    }

    pub(crate) fn warn(&mut self, path: &str, problem: Message) {
        let warning = problem.within(self.store.describe(path));
        if self.warned.insert(warning.clone()) {
            self.fresh_warnings.push(warning);
        }
    }

    /// The names in a folder, with a warning for what cannot be listed.
    pub(crate) async fn list(&mut self, folder: &str) -> Vec<String> {
        let mut names = Vec::new();
        for name in self.store.list(folder).await {
            match name {
                Ok(name) => names.push(name),
                Err(problem) => self.warn(folder, problem),
            }
        }
        names
    }

    /// A file that cannot be read or parsed is named in a warning and left as it is.
    pub(crate) async fn load<T>(
        &mut self,
        path: &str,
        limit: u64,
        parse: impl FnOnce(&[u8]) -> Result<T, Message>,
    ) -> Option<T> {
        let bytes = self.store.read(path, limit).await.transpose()?;
        match bytes.and_then(|bytes| parse(&bytes)) {
            Ok(parsed) => Some(parsed),
            Err(problem) => {
                self.warn(path, problem);
                None
            }
        }
    }

    /// Writes to a path that no other program writes to.
    pub(crate) async fn write_own(&mut self, path: &str, text: &str) -> Result<(), Message> {
        match self.store.write(&[Write { path, text, replaces: Replaces::Anything }]).await {
            Ok(()) => Ok(()),
            Err(WriteError::Failed(problem)) => Err(problem),
            Err(WriteError::Changed) => Err(self.busy(path)),
        }
    }

    /// Changes a file that all programs share. `edit` makes the new text from the old bytes, and is
    /// called again if another program writes in between.
    pub(crate) async fn update(
        &mut self,
        path: &str,
        limit: u64,
        edit: impl Fn(Option<&[u8]>) -> Result<String, Message>,
    ) -> Result<(), UpdateError> {
        for _ in 0..MOST_CLASHES {
            let old = match self.store.read(path, limit).await {
                Ok(old) => old,
                Err(problem) => {
                    return Err(UpdateError::Failed(problem.within(self.store.describe(path))));
                }
            };
            let text = edit(old.as_deref()).map_err(UpdateError::Damaged)?;
            if old.as_deref() == Some(text.as_bytes()) {
                return Ok(());
            }
            let replaces = Replaces::what_was_read(old.as_deref());
            match self.store.write(&[Write { path, text: &text, replaces }]).await {
                Ok(()) => return Ok(()),
                Err(WriteError::Failed(problem)) => return Err(UpdateError::Failed(problem)),
                Err(WriteError::Changed) => {}
            }
        }
        Err(UpdateError::Failed(self.busy(path)))
    }

    /// Adds a file and replaces none. Of two different files with one name, the newcomer gets a number.
    pub(crate) async fn place(&mut self, wanted: &str, text: &str) -> Result<Placed, Message> {
        for number in 1..=MOST_NAMESAKES {
            let path = names::numbered(wanted, number);
            if self.holds(&path, text).await {
                return Ok(Placed::AlreadyThere(path));
            }
            let write = Write { path: &path, text, replaces: Replaces::Nothing };
            match self.store.write(&[write]).await {
                Ok(()) => return Ok(Placed::New(path)),
                Err(WriteError::Failed(problem)) => return Err(problem),
                // Another program may have brought the same file at the same moment.
                Err(WriteError::Changed) if self.holds(&path, text).await => {
                    return Ok(Placed::AlreadyThere(path));
                }
                Err(WriteError::Changed) => {}
            }
        }
        Err(self.busy(wanted))
    }

    /// Renaming is the claim: of two programs that want a file, only one can rename it. Returns
    /// whether it is this one's now. A full or read-only store cannot rename, and there the old file
    /// stays, held, until the new one has taken its place.
    pub(crate) async fn claim(&mut self, from: String, to: String) -> bool {
        self.store.set_held(&to, true);
        match self.store.rename(&from, &to).await {
            Ok(true) => true,
            Ok(false) => {
                self.store.set_held(&to, false);
                false
            }
            Err(_) => {
                self.store.set_held(&from, true);
                self.predecessors.insert(to, from);
                true
            }
        }
    }

    /// For a claimed file that has been written or deleted under its new path.
    pub(crate) async fn remove_predecessor(&mut self, path: &str) -> Result<(), Message> {
        if let Some(old) = self.predecessors.get(path).cloned() {
            self.store.remove(std::slice::from_ref(&old)).await?;
            self.store.set_held(&old, false);
            self.predecessors.remove(path);
        }
        Ok(())
    }

    async fn holds(&self, path: &str, text: &str) -> bool {
        self.text_at(path).await.is_ok_and(|ours| ours.as_deref() == Some(text))
    }

    pub(crate) fn busy(&self, path: &str) -> Message {
        msg!("storage-busy").within(self.store.describe(path))
    }
}
