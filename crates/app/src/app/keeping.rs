//! The app's side of the library: when games are written down, and what is done with replies.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tanchishe_formats::replay::{Recording, Replay};
use tanchishe_text::msg;

use crate::library::{GameId, Kept, OwnLevel, Reply, Request, Table, TableId};
use crate::session::Session;
use crate::{App, Effect, Recipe};

/// What the library has told so far. A list is `None` while it is being fetched.
#[derive(Default)]
pub(crate) struct Shelf {
    pub unfinished: Option<Box<Replay>>,
    pub bests: BTreeMap<TableId, u64>,
    pub tables: Option<Vec<Table>>,
    pub rows: Option<Vec<Kept>>,
    pub levels: Vec<OwnLevel>,
    pub wins: Vec<Arc<Replay>>,
}

impl App {
    pub fn receive(&mut self, reply: Reply, now: Duration) {
        self.now = now;
        match reply {
            Reply::Resumed(Some((id, recording))) => self.take_up(id, *recording),
            Reply::Resumed(None) => {
                self.shelf.unfinished = None;
                self.notify(msg!("nothing-to-resume"));
            }
            Reply::Unfinished(newest) => self.shelf.unfinished = newest,
            Reply::Best(table, score) => self.note_best(table, score),
            Reply::Tables(tables) => self.shelf.tables = Some(tables),
            Reply::Rows(rows) => self.shelf.rows = Some(rows),
            Reply::Levels { own, wins } => (self.shelf.levels, self.shelf.wins) = (own, wins),
            Reply::LevelSaved(level, file) => self.level_saved(*level, file),
            Reply::Warning(warning) => self.warn(warning),
        }
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.effects.push(Effect::Ask(request));
    }

    pub(super) fn note_best(&mut self, table: TableId, score: u64) {
        let best = self.shelf.bests.entry(table).or_default();
        *best = score.max(*best);
    }

    /// The best ranked score of the finished games that had this one's rules.
    pub(crate) fn best(&self, session: &Session) -> u64 {
        self.shelf.bests.get(&session.table).copied().unwrap_or(0)
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId::new(self.date.to_utc(), self.seeds.next_u64())
    }

    pub(super) fn take_up(&mut self, id: GameId, recording: Recording) {
        self.begin(Session::new(id, Recipe::of(&recording.notes), recording, self.now));
    }

    /// Writes the game down as it stands, if it has made a move.
    pub(super) fn keep(&mut self, in_play: bool) {
        let Some(session) = &mut self.session else { return };
        session.save_due = None;
        session.recording.notes.date = self.date.to_utc();
        if session.game().ticks() > 0 {
            let request = Request::Keep {
                id: session.id.clone(),
                replay: session.recording.replay(),
                in_play,
            };
            self.ask(request);
        }
    }

    /// Lets go of an unfinished game, for this program or another to take up later.
    pub(super) fn shelve(&mut self) {
        if self.session.as_ref().is_some_and(|session| !session.game().is_over()) {
            self.keep(false);
        }
    }
}
