//! Everything out as one file, and in again beside what is there.

use tanchishe_formats::backup::Backup;
use tanchishe_formats::progress::Ledger;
use tanchishe_formats::replay::Replay;
use tanchishe_formats::settings;
use tanchishe_formats::source::{MAX_FILE_BYTES, decode};
use tanchishe_text::{Message, excerpt, msg};

use crate::{Library, Store, TableId, names};

const FLAT_FOLDERS: [&str; 3] = [names::UNFINISHED, names::LEVELS, names::DRAFTS];

/// Whether it is a place where the library keeps files, on any system.
fn is_ours(path: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    let is_plain = |part: &&str| {
        let is_refused = |c: char| c.is_control() || ['\\', ':'].contains(&c);
        !part.is_empty() && !part.starts_with('.') && !part.contains(is_refused)
    };
    let is_placed = match parts[..] {
        [name] => [names::SETTINGS, names::PROGRESS].contains(&name),
        [folder, name] => FLAT_FOLDERS.contains(&folder) && !name.ends_with(".toml"),
        [names::GAMES, _, name] => name.ends_with(names::REPLAY),
        _ => false,
    };
    is_placed && parts.iter().all(is_plain)
}

impl<S: Store> Library<S> {
    /// A file that cannot be read as text is left out, with a warning.
    pub fn export(&mut self) -> Result<String, Message> {
        let mut backup = Backup::default();
        let mut paths = self.finished_paths();
        for folder in FLAT_FOLDERS {
            let names = self.list(folder).into_iter().filter(|name| !name.starts_with('.'));
            paths.extend(names.map(|name| format!("{folder}/{name}")));
        }
        for path in paths.into_iter().chain([names::SETTINGS.into()]) {
            match self.text_at(&path) {
                Ok(_) if !is_ours(&path) => self.warn(&path, msg!("backup-bad-name")),
                Ok(text) => backup.0.extend(text.map(|text| (path, text))),
                Err(problem) => self.warn(&path, problem),
            }
        }
        backup.0.insert(names::PROGRESS.into(), self.progress().ledger.to_string());
        let text = Some(backup.to_string()).filter(|text| text.len() as u64 <= MAX_FILE_BYTES);
        text.ok_or(msg!("error-too-big", mib = MAX_FILE_BYTES >> 20))
    }

    /// Returns how many games and levels were new. Nothing is written until all has been checked.
    pub fn import(&mut self, Backup(files): &Backup) -> Result<usize, Message> {
        let (ledger, mut writes) =
            (self.written_ledger().map_err(|it| self.in_ledger(it))?, Vec::new());
        for (path, text) in files {
            let planned = self.plan(path, text, &ledger);
            writes.extend(planned.map_err(|problem| problem.within(excerpt(path)))?);
        }
        writes.iter().try_for_each(|(path, text)| self.write(path, text))?;
        Ok(writes.iter().filter(|(path, _)| path.contains('/')).count())
    }

    pub(crate) fn text_at(&self, path: &str) -> Result<Option<String>, Message> {
        let bytes = self.store.read(path, MAX_FILE_BYTES)?;
        bytes.map(|bytes| Ok(decode(&bytes)?.into_owned())).transpose()
    }

    /// What to write for one file of a backup, and where. `None` if it is here already.
    fn plan(
        &self,
        path: &str,
        text: &str,
        ours: &Ledger,
    ) -> Result<Option<(String, String)>, Message> {
        match path {
            _ if !is_ours(path) => Err(msg!("backup-bad-name")),
            names::PROGRESS => {
                let mut ledger = Ledger::parse(text.as_bytes())?;
                ledger.merge(ours);
                Ok(Some((path.into(), ledger.to_string())))
            }
            // A broken settings file on either side must not keep the games out.
            names::SETTINGS => {
                let merged =
                    self.settings_bytes().and_then(|ours| settings::merge(&ours, text.as_bytes()));
                Ok(merged.ok().map(|merged| (path.into(), merged)))
            }
            _ if path.starts_with(names::UNFINISHED) && self.has_gone_on(text) => Ok(None),
            _ => Ok(self.free_place(path, text).map(|path| (path, text.into()))),
        }
    }

    /// Whether a game here has every move of this unfinished one. Resuming gave it another name.
    fn has_gone_on(&self, text: &str) -> bool {
        let Ok(save) = Replay::parse(text.as_bytes()) else { return false };
        let continues_it = |game: Replay| {
            let mut seats = game.seats.iter().zip(&save.seats);
            (game.seed, &game.setup) == (save.seed, &save.setup)
                && seats.all(|(now, then)| {
                    now.wins == then.wins && now.moves().starts_with(then.moves())
                })
        };
        let folders = [names::UNFINISHED.into(), TableId::of(&save, save.is_ranked()).folder()];
        let texts = folders.into_iter().flat_map(|folder| self.paths_in(folder));
        let texts = texts.filter_map(|path| self.text_at(&path).ok().flatten());
        texts.filter_map(|text| Replay::parse(text.as_bytes()).ok()).any(continues_it)
    }

    /// Of two different files with one name, the newcomer gets a number.
    fn free_place(&self, path: &str, text: &str) -> Option<String> {
        let (stem, extension) = path.split_at(path.rfind('.').unwrap_or(path.len()));
        let numbered = (2..100).map(|number| format!("{stem}~{number}{extension}"));
        let mut places = [path.to_owned()].into_iter().chain(numbered);
        let found = places.find_map(|place| match self.text_at(&place) {
            Ok(None) => Some(Some(place)),
            Ok(Some(ours)) if ours == text => Some(None),
            _ => None,
        });
        // With no place that can even be read, the write says why.
        found.unwrap_or_else(|| Some(format!("{stem}~{}{extension}", text.len())))
    }
}
