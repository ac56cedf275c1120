//! What can be asked of the library, and how it answers.

use std::sync::Arc;

use tanchishe_formats::level::Level;
use tanchishe_formats::replay::{Replay, SavedGame};
use tanchishe_formats::settings::{self, Change, Entry};
use tanchishe_text::{Message, msg};

use crate::{GameId, KeptGame, OwnLevel, ROWS_A_PAGE, Store, Table, TableId};

const SETTINGS: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Writes a game down. While it is `in_play`, no other program may take it up.
    Keep {
        id: GameId,
        replay: Replay,
        in_play: bool,
    },
    /// Takes up the newest unfinished game, under this new id.
    Resume(GameId),
    /// Asks which game that would be.
    Unfinished,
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
    Unfinished(Option<Box<Replay>>),
    Best(TableId, u64),
    Tables(Vec<Table>),
    Rows(Vec<KeptGame>),
    Levels { own: Vec<OwnLevel>, wins: Vec<Arc<Replay>> },
    LevelSaved(Box<Level>, String),
    Warning(Message),
}

pub struct Library<S> {
    pub store: S,
    /// A longer game that the autopilot moved in is not kept, where the store has little room.
    pub most_assisted_ticks: u64,
    /// Each is given once.
    warned: Vec<Message>,
    fresh_warnings: Vec<Message>,
    write_failed: bool,
}

impl<S: Store> Library<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            most_assisted_ticks: u64::MAX,
            warned: Vec::new(),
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
            Request::Resume(id) => {
                Some(Reply::Resumed(self.resume(&id).map(|game| (id, Box::new(game)))))
            }
            Request::Unfinished => Some(Reply::Unfinished(
                self.newest_unfinished().map(|(_, game)| Box::new(game.replay)),
            )),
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
        if !self.warned.contains(&warning) {
            self.warned.push(warning.clone());
            self.fresh_warnings.push(warning);
        }
    }

    /// A disk that is full or read-only fails every write, and once is enough to hear of it.
    fn note_write(&mut self, written: Result<(), Message>) -> Option<Reply> {
        let problem = written.err().filter(|_| !std::mem::replace(&mut self.write_failed, true))?;
        Some(Reply::Warning(msg!("warning-cannot-save", problem = problem)))
    }

    pub(crate) fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message> {
        let top = path.split('/').next().unwrap_or(path);
        self.store
            .write(path, text, hold)
            .map_err(|problem| problem.within(self.store.describe(top)))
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
                let written = self.write(SETTINGS, &text, false);
                self.note_write(written)
            }
            Err(problem) => {
                self.warn(SETTINGS, problem);
                None
            }
        }
    }
}
