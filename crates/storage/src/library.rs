//! What can be asked of the library, and how it answers.

use std::collections::HashSet;
use std::sync::Arc;

use tanchishe_formats::backup::Backup;
use tanchishe_formats::level::{Draft, Level};
use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::settings::{self, Change, Entry};
use tanchishe_text::{Message, msg};

use crate::names::{EXPORTS, LEVELS, SETTINGS};
use crate::progress::Reckoning;
use crate::{
    GameId, KeptDraft, KeptGame, OwnLevel, Progress, ROWS_A_PAGE, Store, Table, TableId, Unfinished,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Writes a game down. While it is `in_play`, no other program may take it up.
    Keep {
        id: GameId,
        replay: Replay,
        in_play: bool,
    },
    /// Takes up an unfinished game under a new id.
    Resume {
        id: GameId,
        new_id: GameId,
    },
    /// At most this many unfinished games, and the drafts.
    Unfinished(usize),
    DeleteUnfinished(GameId),
    DeleteTable(TableId),
    /// By its path in the store.
    DeleteFinished(String),
    /// By the name of its file.
    DeleteLevel(String),
    /// `None` deletes it.
    KeepDraft(GameId, Option<Box<Draft>>),
    Best(TableId),
    /// The run to race in a table, of those with this seed if there is one.
    BestRun(TableId, Option<u64>),
    Progress,
    /// Everything, as the text of one file.
    Backup,
    Import(Backup),
    /// Puts a file where the player can take it from.
    Export {
        name: String,
        text: String,
    },
    Tables,
    /// The last rounds of the newest matches.
    Matches,
    Rows {
        table: TableId,
        page: usize,
    },
    Set(Vec<Change>),
    Levels,
    /// To its file, if it has one already.
    SaveLevel(Box<Level>, Option<String>),
}

#[derive(Debug)]
pub enum Reply {
    Resumed(Option<(GameId, Box<SavedGame>)>),
    Unfinished {
        games: Vec<Unfinished>,
        drafts: Vec<KeptDraft>,
    },
    /// The game at this path has been taken up elsewhere, where a store cannot prevent that.
    Taken(String),
    Best(TableId, u64),
    Tables(Vec<Table>),
    Rows(Vec<KeptGame>),
    Matches(Vec<KeptGame>),
    Levels(Vec<OwnLevel>),
    BestRun(TableId, Arc<Replay>),
    Progress(Box<Progress>),
    Backup(String),
    /// Games or levels have been deleted or imported, so lists of them are out of date.
    Changed,
    /// For the player to read.
    News(Message),
    LevelSaved(Box<Level>, String),
    Warning(Message),
}

pub struct Library<S> {
    pub store: S,
    /// A longer game that the autopilot moved in is not kept, where the store has little room.
    pub most_assisted_ticks: u64,
    /// Each is given once.
    warned: HashSet<Message>,
    fresh_warnings: Vec<Message>,
    write_failed: bool,
    pub(crate) reckoning: Reckoning,
}

impl<S: Store> Library<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            most_assisted_ticks: u64::MAX,
            warned: HashSet::new(),
            fresh_warnings: Vec::new(),
            write_failed: false,
            reckoning: Reckoning::default(),
        }
    }

    pub fn serve(&mut self, request: Request) -> Vec<Reply> {
        let reply = match request {
            Request::Keep { id, replay, in_play } => {
                let written = self.keep(&id, &replay, in_play);
                self.note_write(written)
            }
            Request::Set(changes) => self.set(&changes),
            Request::Resume { id, new_id } => {
                Some(Reply::Resumed(self.resume(&id, &new_id).map(|game| (new_id, Box::new(game)))))
            }
            Request::Unfinished(most) => {
                Some(Reply::Unfinished { games: self.unfinished(most), drafts: self.drafts() })
            }
            Request::DeleteUnfinished(id) => {
                self.delete_unfinished(&id);
                None
            }
            Request::DeleteTable(table) => Some(self.delete_table(&table)),
            Request::DeleteFinished(path) => Some(self.delete_finished(&[path])),
            Request::DeleteLevel(file) => {
                self.store.remove(&format!("{LEVELS}/{file}"));
                Some(Reply::Changed)
            }
            Request::BestRun(table, seed) => {
                self.best_run(&table, seed).map(|run| Reply::BestRun(table, run))
            }
            Request::Progress => Some(Reply::Progress(Box::new(self.progress()))),
            Request::Backup => Some(self.export().map_or_else(Reply::Warning, Reply::Backup)),
            Request::Import(backup) => {
                let news = |count| Reply::News(msg!("import-done", count = count));
                return vec![
                    self.import(&backup).map_or_else(Reply::Warning, news),
                    Reply::Changed,
                ];
            }
            Request::Export { name, text } => {
                let path = format!("{EXPORTS}/{name}");
                let news = Reply::News(msg!("exported", file = self.store.describe(&path)));
                Some(self.write(&path, &text).map_or_else(Reply::Warning, |()| news))
            }
            Request::KeepDraft(id, draft) => {
                let written = self.keep_draft(&id, draft.as_deref());
                self.note_write(written)
            }
            Request::Best(table) => Some(Reply::Best(table.clone(), self.best(&table))),
            Request::Levels => Some(Reply::Levels(self.levels())),
            Request::SaveLevel(level, file) => Some(self.save_level(*level, file)),
            Request::Matches => Some(Reply::Matches(self.matches())),
            Request::Tables => Some(Reply::Tables(self.tables())),
            Request::Rows { table, page } => {
                Some(Reply::Rows(self.rows(&table, page * ROWS_A_PAGE, ROWS_A_PAGE)))
            }
        };
        reply.into_iter().chain(self.take_warnings().into_iter().map(Reply::Warning)).collect()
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
    pub(crate) fn list(&mut self, folder: &str) -> Vec<String> {
        let names = self.store.list(folder).into_iter();
        names.filter_map(|name| name.map_err(|problem| self.warn(folder, problem)).ok()).collect()
    }

    /// A disk that is full or read-only fails every write, and once is enough to hear of it, until
    /// one has worked again.
    fn note_write(&mut self, written: Result<(), Message>) -> Option<Reply> {
        let had_failed = std::mem::replace(&mut self.write_failed, written.is_err());
        let problem = written.err().filter(|_| !had_failed)?;
        Some(Reply::Warning(msg!("warning-cannot-save", problem = problem)))
    }

    pub(crate) fn write(&mut self, path: &str, text: &str) -> Result<(), Message> {
        let top = path.split('/').next().unwrap_or(path);
        self.store.write(path, text).map_err(|problem| problem.within(self.store.describe(top)))
    }

    /// Hands the settings file's keys to `apply`, and warns of the problems that it returns.
    pub fn read_settings(&mut self, apply: impl FnOnce(&[Entry]) -> Vec<Message>) {
        let problems = match self.settings_bytes().and_then(|bytes| settings::read(&bytes)) {
            Ok(entries) => apply(&entries),
            Err(problem) => vec![problem],
        };
        for problem in problems {
            self.warn(SETTINGS, problem);
        }
    }

    pub(crate) fn settings_bytes(&self) -> Result<Vec<u8>, Message> {
        Ok(self.store.read(SETTINGS, settings::MAX_BYTES)?.unwrap_or_default())
    }

    /// Reads the file afresh, so that what another program or an editor changed is kept.
    fn set(&mut self, changes: &[Change]) -> Option<Reply> {
        match self.settings_bytes().and_then(|bytes| settings::change(&bytes, changes)) {
            Ok(text) => {
                let written = self.write(SETTINGS, &text);
                self.note_write(written)
            }
            Err(problem) => {
                self.warn(SETTINGS, problem);
                None
            }
        }
    }
}
