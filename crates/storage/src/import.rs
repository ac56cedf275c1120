//! Adding a backup's files to what is here. Nothing is replaced, and what is left out is counted.

use std::collections::{HashMap, HashSet};

use tanchishe_formats::backup::Backup;
use tanchishe_formats::progress::Ledger;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings;
use tanchishe_text::{Message, excerpt, msg};

use crate::library::Placed;
use crate::summary::BATCH;
use crate::{Library, Replaces, Store, TableId, Write, names};

/// After this many writes in a row have failed, the store is taken to be full.
const MOST_FAILURES: usize = 3;

/// How an import went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games, levels and drafts that were stored.
    pub new: usize,
    /// Unfinished games that were left out because they have been played further here.
    pub continued: usize,
    /// Games, levels and drafts that the store did not take.
    pub not_stored: usize,
    /// Which of progress and settings it did not take, as the ids of their names.
    parts_not_stored: Vec<&'static str>,
    pub(crate) cause: Option<Message>,
    failures_in_a_row: usize,
}

impl Imported {
    /// What to tell the player. It is an error unless everything is here now.
    pub fn verdict(&self) -> Result<Message, Message> {
        let mut done = msg!("import-done", count = self.new);
        if self.continued > 0 {
            done = msg!("import-continued", done = done, count = self.continued);
        }
        let Some(cause) = self.cause.clone() else { return Ok(done) };
        let mut missing: Vec<Message> = self.parts_not_stored.iter().map(|&id| msg!(id)).collect();
        if self.not_stored > 0 {
            missing.push(msg!("import-files", count = self.not_stored));
        }
        let join = |list, next| msg!("list", list = list, next = next);
        let missing = missing.into_iter().reduce(join).unwrap_or(msg!("import-everything"));
        Err(msg!("import-partly", count = self.new, missing = missing, problem = cause))
    }

    fn note_part_failed(&mut self, id: &'static str, cause: Message) {
        self.parts_not_stored.push(id);
        self.cause = Some(cause);
    }
}

/// A file on its way in.
#[derive(Clone, Copy)]
pub(crate) struct Newcomer<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

/// Whether `game` has every move of `save`, on the same board and food.
pub(crate) fn continues(game: &Replay, save: &Replay) -> bool {
    let mut seats = game.seats.iter().zip(&save.seats);
    game.seed == save.seed
        && game.setup == save.setup
        && seats.all(|(now, then)| now.wins == then.wins && now.moves().starts_with(then.moves()))
}

impl<S: Store> Library<S> {
    /// A backup with a bad name or bad progress in it is refused before anything is written.
    /// Progress, settings and levels go first, so that old games cannot take their room.
    pub async fn import(&mut self, Backup(files): &Backup) -> Result<Imported, Message> {
        for path in files.keys() {
            names::check_importable(path).map_err(|problem| problem.within(excerpt(path)))?;
        }
        let ledger = files.get(names::PROGRESS).map(|text| Ledger::parse(text.as_bytes()));
        let ledger = ledger.transpose().map_err(|problem| problem.within(names::PROGRESS))?;
        self.written_ledger().await.map_err(|problem| self.in_ledger(problem))?;

        let mut imported = Imported::default();
        if let Some(ledger) = ledger
            && let Err(problem) = self.add_to_ledger(&ledger).await
        {
            imported.note_part_failed("import-progress", problem);
        }
        if let Some(text) = files.get(names::SETTINGS)
            && let Err(problem) = self.import_settings(text).await
        {
            imported.note_part_failed("import-settings", problem);
        }

        let renamed: Vec<String> = files.keys().map(|path| names::portable(path)).collect();
        let texts = files.values();
        let all = renamed.iter().zip(texts).map(|(path, text)| Newcomer { path, text });
        for folder in [names::LEVELS, names::DRAFTS, names::UNFINISHED, names::GAMES] {
            let mut newcomers: Vec<Newcomer> =
                all.clone().filter(|file| file.path.starts_with(folder)).collect();
            if folder == names::UNFINISHED {
                newcomers = self.without_continued(newcomers, &mut imported).await;
            }
            self.add_files(&newcomers, &mut imported).await;
        }
        if let Some(reason) = self.store.why_nothing_lasts() {
            imported.cause = Some(reason);
        }
        Ok(imported)
    }

    async fn import_settings(&mut self, theirs: &str) -> Result<(), Message> {
        let edit =
            |ours: Option<&[u8]>| settings::merge(ours.unwrap_or_default(), theirs.as_bytes());
        let updated = self.update(names::SETTINGS, settings::MAX_BYTES, edit).await;
        updated.map_err(|error| error.naming(names::SETTINGS))
    }

    /// Leaves out the saves of games that have gone on here since the backup was made.
    async fn without_continued<'a>(
        &mut self,
        saves: Vec<Newcomer<'a>>,
        imported: &mut Imported,
    ) -> Vec<Newcomer<'a>> {
        let mut listings = HashMap::new();
        let mut kept = Vec::new();
        for save in saves {
            if self.has_gone_on(save, &mut listings).await {
                imported.continued += 1;
            } else {
                kept.push(save);
            }
        }
        kept
    }

    /// A game keeps the start of its id when it is resumed, so only its own files are opened.
    /// `listings` has the folders that have been listed, so that none is listed twice.
    async fn has_gone_on(
        &mut self,
        save: Newcomer<'_>,
        listings: &mut HashMap<String, Vec<String>>,
    ) -> bool {
        let (Ok(replay), Some(lineage)) =
            (Replay::parse(save.text.as_bytes()), names::lineage_of(save.path))
        else {
            return false;
        };
        // A game loses its rank if the autopilot takes over later.
        let tables = [true, false].map(|ranked| TableId::of(&replay, ranked).folder());
        let mut relatives = Vec::new();
        for folder in tables.into_iter().chain([names::UNFINISHED.into()]) {
            if !listings.contains_key(&folder) {
                listings.insert(folder.clone(), self.list(&folder).await);
            }
            let related = listings[&folder].iter().filter(|name| name.contains(lineage));
            relatives.extend(related.map(|name| format!("{folder}/{name}")));
        }
        for (path, text) in relatives.iter().zip(self.texts_at(&relatives).await) {
            let Ok(Some(text)) = text else { continue };
            let is_the_same_file = path == save.path && text == save.text;
            let game = Replay::parse(text.as_bytes());
            if !is_the_same_file && game.is_ok_and(|game| continues(&game, &replay)) {
                return true;
            }
        }
        false
    }

    /// Stores the files that are not here yet, and returns the paths of those that it could not.
    pub(crate) async fn add_files<'a>(
        &mut self,
        files: &[Newcomer<'a>],
        imported: &mut Imported,
    ) -> HashSet<&'a str> {
        let mut not_stored = HashSet::new();
        for batch in files.chunks(BATCH) {
            let paths: Vec<String> = batch.iter().map(|file| file.path.into()).collect();
            let mut absent = Vec::new();
            let mut namesakes = Vec::new();
            for (&file, ours) in batch.iter().zip(self.texts_at(&paths).await) {
                match ours {
                    Ok(None) => absent.push(file),
                    Ok(Some(text)) if text == file.text => {}
                    Ok(Some(_)) | Err(_) => namesakes.push(file),
                }
            }

            let mut added = Vec::new();
            if imported.failures_in_a_row < MOST_FAILURES && self.add_at_once(&absent).await {
                added.extend(absent.drain(..).map(|file| (file.path.to_owned(), file.text)));
            }
            // Some of those that failed together may have been written all the same.
            let one_by_one = absent.iter().map(|file| (file, true));
            for (file, was_absent) in one_by_one.chain(namesakes.iter().map(|file| (file, false))) {
                match self.add_one(*file, imported).await {
                    Some(Placed::New(path)) => added.push((path, file.text)),
                    Some(Placed::AlreadyThere(path)) if was_absent => added.push((path, file.text)),
                    Some(Placed::AlreadyThere(_)) => {}
                    None => {
                        not_stored.insert(file.path);
                    }
                }
            }

            imported.new += added.len();
            added.retain(|(path, _)| names::table_of(path).is_some());
            if !added.is_empty() {
                let games: Vec<_> = added.iter().map(|(path, text)| (&**path, *text)).collect();
                self.add_to_summary(&games).await;
            }
        }
        imported.not_stored += not_stored.len();
        not_stored
    }

    /// Returns whether all of them were written.
    async fn add_at_once(&mut self, files: &[Newcomer<'_>]) -> bool {
        let writes: Vec<Write> = files
            .iter()
            .map(|&Newcomer { path, text }| Write { path, text, replaces: Replaces::Nothing })
            .collect();
        files.is_empty() || self.store.write(&writes).await.is_ok()
    }

    /// `None` if the store did not take it.
    async fn add_one(&mut self, file: Newcomer<'_>, imported: &mut Imported) -> Option<Placed> {
        if imported.failures_in_a_row >= MOST_FAILURES {
            return None;
        }
        match self.place(file.path, file.text).await {
            Ok(placed) => {
                imported.failures_in_a_row = 0;
                Some(placed)
            }
            Err(problem) => {
                imported.failures_in_a_row += 1;
                imported.cause = Some(problem);
                None
            }
        }
    }
}
