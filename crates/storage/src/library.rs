//! What can be asked of the library, and how it answers.

use std::collections::HashSet;
use std::sync::Arc;

use tanchishe_formats::level::{Draft, Level};
use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::settings::{self, Change, Entry};
use tanchishe_text::{Message, msg};

use crate::{
    GameId, KeptDraft, KeptGame, OwnLevel, ROWS_A_PAGE, Store, Table, TableId, Unfinished,
};

const SETTINGS: &str = "settings.toml";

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
    /// `None` deletes it.
    KeepDraft(GameId, Option<Box<Draft>>),
    Best(TableId),
    Tables,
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
    Levels {
        own: Vec<OwnLevel>,
        wins: Vec<Arc<Replay>>,
    },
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
}

impl<S: Store> Library<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            most_assisted_ticks: u64::MAX,
            warned: HashSet::new(),
            fresh_warnings: Vec::new(),
            write_failed: false,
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
            Request::DeleteTable(table) => {
                self.delete_table(&table);
                Some(Reply::Tables(self.tables()))
            }
            Request::KeepDraft(id, draft) => {
                let written = self.keep_draft(&id, draft.as_deref());
                self.note_write(written)
            }
            Request::Best(table) => Some(Reply::Best(table.clone(), self.best(&table))),
            Request::Levels => Some(Reply::Levels { own: self.levels(), wins: self.wins() }),
            Request::SaveLevel(level, file) => Some(self.save_level(*level, file)),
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

    fn settings_bytes(&self) -> Result<Vec<u8>, Message> {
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
