//! The browser game. It is read once, so no request ever names a file on the disk.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use tanchishe_text::{Lang, Message, msg};

use crate::routes::{Response, plain, with_header};

const INDEX: &str = "index.html";
const MOST_BYTES: u64 = 256 << 20;

struct File {
    bytes: Bytes,
    tag: HeaderValue,
}

/// Files by the path that asks for them.
#[derive(Default)]
pub struct Site(HashMap<String, File>);

impl Site {
    /// Takes the plain files of the folder and those under it: no link, and nothing hidden.
    pub fn read(folder: &Path) -> Result<Self, Message> {
        if !folder.join(INDEX).is_file() {
            return Err(msg!("serve-no-index"));
        }
        let (mut site, mut total, mut folders) = (Self::default(), 0, vec![String::new()]);
        while let Some(inner) = folders.pop() {
            let failed = |error| msg!("verbatim", text = error).within(format!(".{inner}"));
            for entry in fs::read_dir(folder.join(inner.trim_start_matches('/'))).map_err(failed)? {
                let entry = entry.map_err(failed)?;
                let (name, about) = (entry.file_name(), entry.metadata().map_err(failed)?);
                let path = format!("{inner}/{}", name.display());
                if name.as_encoded_bytes().starts_with(b".") {
                    continue;
                } else if about.is_dir() {
                    folders.push(path);
                } else if about.is_file() {
                    total += about.len();
                    if total > MOST_BYTES {
                        return Err(msg!("error-too-big", mib = MOST_BYTES >> 20));
                    }
                    site.0.insert(path, File::new(fs::read(entry.path()).map_err(failed)?));
                }
            }
        }
        Ok(site)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `known` is the tag of the copy that the browser has.
    pub(crate) fn answer(&self, path: &str, known: Option<&HeaderValue>) -> Response {
        let name = if path.ends_with('/') { format!("{path}{INDEX}") } else { path.into() };
        let Some(file) = self.0.get(&name) else {
            let lines = Lang::ALL.map(|lang| lang.text("serve-no-site") + "\n");
            let text = if path == "/" { lines.concat() } else { "not found\n".into() };
            return plain(StatusCode::NOT_FOUND, text);
        };
        // A proxy that compresses marks the tag as weak.
        let mut response =
            match known.is_some_and(|it| it.as_bytes().ends_with(file.tag.as_bytes())) {
                true => plain(StatusCode::NOT_MODIFIED, ""),
                false => plain(StatusCode::OK, file.bytes.clone()),
            };
        response.headers_mut().insert(header::ETAG, file.tag.clone());
        let response = with_header(response, header::CACHE_CONTROL, "no-cache");
        with_header(response, header::CONTENT_TYPE, media_type(&name))
    }
}

impl File {
    fn new(bytes: Vec<u8>) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
        let tag = format!("\"{hash:x}\"").try_into().expect("digits are a header's value");
        Self { bytes: bytes.into(), tag }
    }
}

/// Of the kinds of file that the game has.
fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "css" => "text/css",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "json" | "webmanifest" => "application/json",
        "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
