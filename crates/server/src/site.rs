//! The browser game. It is read and compressed once, so no request ever names a file on the disk.

mod file;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use hyper::{HeaderMap, StatusCode};
use tanchishe_text::{Lang, Message, msg};

use self::file::File;
use crate::routes::{Response, plain};

const INDEX: &str = "index.html";
/// `cargo web` lists the game's files in it, apart from itself and the service worker.
const MANIFEST: &str = "tanchishe-web.json";
const WORKER: &str = "worker.js";
const MOST_BYTES: u64 = 256 << 20;

/// Files by their path within the folder.
#[derive(Default)]
pub struct Site(HashMap<String, File>);

impl Site {
    /// Takes the plain files of the folder and those under it: no link, and nothing hidden.
    pub fn read(folder: &Path) -> Result<Self, Message> {
        Self::read_some(folder, |_| true)
    }

    /// Takes only the files of our own game. `None` if the folder holds something else.
    pub fn read_own_game(folder: &Path) -> Option<Result<Self, Message>> {
        let manifest = fs::read(folder.join(MANIFEST)).ok()?;
        let manifest: serde_json::Value = serde_json::from_slice(&manifest).ok()?;
        let listed = manifest["files"].as_object()?;
        let is_ours = |name: &str| listed.contains_key(name) || [MANIFEST, WORKER].contains(&name);
        Some(Self::read_some(folder, is_ours))
    }

    fn read_some(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Self, Message> {
        if !folder.join(INDEX).is_file() {
            return Err(msg!("serve-no-index"));
        }
        let (mut site, mut total, mut folders) = (Self::default(), 0, vec![String::new()]);
        while let Some(inner) = folders.pop() {
            let failed = |error| msg!("verbatim", text = error).within(format!("./{inner}"));
            for entry in fs::read_dir(folder.join(&inner)).map_err(failed)? {
                let entry = entry.map_err(failed)?;
                let (name, about) = (entry.file_name(), entry.metadata().map_err(failed)?);
                let path = format!("{inner}{}", name.display());
                if name.as_encoded_bytes().starts_with(b".") {
                    continue;
                } else if about.is_dir() {
                    folders.push(path + "/");
                } else if about.is_file() && is_wanted(&path) {
                    total += about.len();
                    if total > MOST_BYTES {
                        return Err(msg!("error-too-big", mib = MOST_BYTES >> 20));
                    }
                    let file = fs::read(entry.path()).and_then(|bytes| File::new(&path, bytes));
                    site.0.insert(path, file.map_err(failed)?);
                }
            }
        }
        Ok(site)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn answer(&self, path: &str, request: &HeaderMap) -> Response {
        let name = if path.ends_with('/') { format!("{path}{INDEX}") } else { path.into() };
        if let Some(file) = self.0.get(name.trim_start_matches('/')) {
            return file.answer(request);
        }
        let lines = Lang::ALL.map(|lang| lang.text("serve-no-site") + "\n");
        let text = if path == "/" { lines.concat() } else { "not found\n".into() };
        plain(StatusCode::NOT_FOUND, text)
    }
}
