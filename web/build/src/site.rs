//! The files of the browser game, and the hashes that tie them into one version.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ring::digest::{SHA256, digest};
use serde_json::json;

pub const INDEX: &str = "index.html";
const WORKER: &str = "worker.js";
/// The server recognises the game by this file, and serves only what it lists.
const FILE_LIST: &str = "tanchishe-web.json";
const CHECKS: &str = include_str!("checks.js");
const FILES_PLACEHOLDER: &str = "{/* files */}";

/// Each file's content, by its path from the top of the site.
#[derive(Default)]
pub struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    /// Adds the files in a folder and under it, each with `prefix` before its name.
    pub fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            // Servers do not serve hidden files, and the English fonts are inside the program.
            if name.starts_with('.') || name.starts_with("en-") {
                continue;
            }
            if entry.path().is_dir() {
                self.add_folder(&entry.path(), &format!("{prefix}{name}/"))?;
            } else {
                self.0.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Fills in a placeholder. It must be there, or the site would quietly lack what goes in it.
    pub fn replace(&mut self, name: &str, placeholder: &str, text: &str) -> io::Result<()> {
        let missing = || io::Error::other(format!("{name} has no {placeholder}"));
        let bytes = self.0.get_mut(name).ok_or_else(missing)?;
        let content = String::from_utf8_lossy(bytes);
        if !content.contains(placeholder) {
            return Err(missing());
        }
        *bytes = content.replace(placeholder, text).into_bytes();
        Ok(())
    }

    /// Writes the hashes into the page, the service worker and the list of files. The order
    /// matters: the page's own hash is known only once it holds those of the code.
    pub fn add_hashes(&mut self) -> io::Result<()> {
        self.add_checks_to_page()?;

        let mut hashes = self.hashes(hex);
        let version = hex(json!(hashes).to_string().as_bytes())[..16].to_owned();
        hashes.remove(WORKER);
        let mut integrities = self.hashes(integrity);
        integrities.remove(WORKER);

        self.replace(WORKER, "{version}", &version)?;
        self.replace(WORKER, FILES_PLACEHOLDER, &json!(integrities).to_string())?;
        let list = json!({ "version": version, "files": hashes });
        self.0.insert(FILE_LIST.into(), format!("{list:#}\n").into_bytes());
        Ok(())
    }

    /// A first visit has no service worker, so the page checks the code that it loads.
    fn add_checks_to_page(&mut self) -> io::Result<()> {
        let mut modules = BTreeMap::new();
        let mut fetched = BTreeMap::new();
        for (name, hash) in self.hashes(integrity) {
            if name.ends_with(".js") && name != WORKER {
                modules.insert(format!("./{name}"), hash);
            } else if name.ends_with(".wasm") || name.ends_with(".otf") {
                fetched.insert(name, hash);
            }
        }
        let import_map = json!({ "integrity": modules });
        let checks = CHECKS.replace(FILES_PLACEHOLDER, &json!(fetched).to_string());
        let scripts = format!(
            "<script type=\"importmap\">{import_map}</script>\n<script>\n{checks}</script>"
        );
        self.replace(INDEX, "</head>", &format!("{scripts}\n</head>"))
    }

    fn hashes(&self, hash: fn(&[u8]) -> String) -> BTreeMap<String, String> {
        self.0.iter().map(|(name, bytes)| (name.clone(), hash(bytes))).collect()
    }

    /// Replaces the folder, so that nothing of an earlier build stays in it.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        remove_folder(folder)?;
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }
}

pub fn remove_folder(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

fn hex(bytes: &[u8]) -> String {
    digest(&SHA256, bytes).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The SHA-256 as browsers take it for Subresource Integrity.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(digest(&SHA256, bytes)))
}
