//! The kept games and the settings: which files there are, and what goes in them.
//!
//! The app sends a [`Request`] and later gets a [`Reply`]. A host runs the [`Library`] between
//! them, over whatever [`Store`] it has.

mod levels;
mod names;
mod scores;
mod store;

use std::sync::Arc;

use tanchishe_formats::level::Level;
use tanchishe_formats::replay::{Recording, Replay};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_text::{Lang, Message, msg};

pub use self::levels::OwnLevel;
pub use self::names::TableId;
pub use self::scores::{Kept, ROWS_A_PAGE, Table};
pub use self::store::{MemoryStore, Store, names_in};
use crate::{Setting, Settings, settings_file};

const SETTINGS: &str = "settings.toml";

/// Names a game's file while it is unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameId(pub(crate) String);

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
    Set(Setting),
    Levels,
    /// To its file, if it has one already.
    SaveLevel(Box<Level>, Option<String>),
}

#[derive(Debug)]
pub enum Reply {
    Resumed(Option<(GameId, Box<Recording>)>),
    Unfinished(Option<Box<Replay>>),
    Best(TableId, u64),
    Tables(Vec<Table>),
    Rows(Vec<Kept>),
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
            Request::Set(setting) => self.set(&setting),
            Request::Resume(id) => {
                Some(Reply::Resumed(self.resume(&id).map(|game| (id, Box::new(game)))))
            }
            Request::Unfinished => Some(Reply::Unfinished(
                self.newest_unfinished().map(|(_, game)| Box::new(game.replay())),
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

    fn warn(&mut self, path: &str, problem: Message) {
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

    fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message> {
        let top = path.split('/').next().unwrap_or(path);
        self.store
            .write(path, text, hold)
            .map_err(|problem| problem.within(self.store.describe(top)))
    }

    /// The settings, with the default for whatever is missing or wrong.
    pub fn settings(&mut self, system_lang: Lang) -> Settings {
        let mut settings = Settings::new(system_lang);
        let problems = match self.store.read(SETTINGS, settings_file::MAX_BYTES) {
            Ok(bytes) => settings_file::read(&bytes.unwrap_or_default(), &mut settings),
            Err(problem) => vec![problem],
        };
        problems.into_iter().for_each(|problem| self.warn(SETTINGS, problem));
        settings
    }

    /// Reads the file afresh, so that what another program or an editor changed is kept.
    fn set(&mut self, setting: &Setting) -> Option<Reply> {
        let bytes = self.store.read(SETTINGS, settings_file::MAX_BYTES);
        match bytes.and_then(|bytes| settings_file::change(&bytes.unwrap_or_default(), setting)) {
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

    fn keep(&mut self, id: &GameId, replay: &Replay, in_play: bool) -> Result<(), Message> {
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
    fn load<T>(
        &mut self,
        path: &str,
        check: impl FnOnce(Replay) -> Result<T, Message>,
    ) -> Option<T> {
        let bytes = self.store.read(path, MAX_FILE_BYTES).transpose()?;
        let loaded = bytes.and_then(|bytes| Replay::parse(&bytes)).and_then(check);
        loaded.map_err(|problem| self.warn(path, problem)).ok()
    }

    fn newest_unfinished(&mut self) -> Option<(String, Recording)> {
        let mut paths = self.replays_in(names::UNFINISHED);
        paths.sort_unstable_by(|a, b| b.cmp(a));
        paths.retain(|path| !self.store.is_held(path));
        let check = |replay: Replay| match replay.is_finished() {
            true => Err(msg!("replay-finished")),
            false => Recording::resume(replay),
        };
        paths.into_iter().find_map(|path| Some((path.clone(), self.load(&path, check)?)))
    }

    /// Renaming is the claim: of two programs that want a game, only one can rename it.
    pub fn resume(&mut self, id: &GameId) -> Option<Recording> {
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

    fn replays_in(&self, folder: &str) -> Vec<String> {
        let names =
            self.store.list(folder).into_iter().filter(|name| name.ends_with(names::EXTENSION));
        names.map(|name| format!("{folder}/{name}")).collect()
    }
}
