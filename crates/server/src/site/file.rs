//! One file of the browser game, ready to send.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{HeaderMap, StatusCode};

use crate::routes::{Response, plain, with_header};

/// A file's bytes in one encoding. Each encoding has a tag of its own, as HTTP asks.
struct Body {
    bytes: Bytes,
    tag: HeaderValue,
}

impl Body {
    fn new(bytes: Vec<u8>) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
        let tag = format!("\"{hash:x}\"").try_into().expect("digits are a header's value");
        Self { bytes: bytes.into(), tag }
    }
}

pub struct File {
    media_type: &'static str,
    plain: Body,
    /// `None` if it would be no smaller.
    gzipped: Option<Body>,
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> io::Result<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&bytes)?;
        let packed = encoder.finish()?;
        let gzipped = (packed.len() < bytes.len()).then(|| Body::new(packed));
        Ok(Self { media_type: media_type(name), plain: Body::new(bytes), gzipped })
    }

    pub fn answer(&self, request: &HeaderMap) -> Response {
        let (body, is_gzipped) = match &self.gzipped {
            Some(gzipped) if accepts_gzip(request) => (gzipped, true),
            _ => (&self.plain, false),
        };
        // A proxy that compresses marks the tag as weak, with a prefix.
        let known = request.get(header::IF_NONE_MATCH);
        let mut response = if known.is_some_and(|tag| tag.as_bytes().ends_with(body.tag.as_bytes()))
        {
            plain(StatusCode::NOT_MODIFIED, "")
        } else {
            plain(StatusCode::OK, body.bytes.clone())
        };
        response.headers_mut().insert(header::ETAG, body.tag.clone());
        if is_gzipped {
            response = with_header(response, header::CONTENT_ENCODING, "gzip");
        }
        response = with_header(response, header::VARY, "Accept-Encoding");
        response = with_header(response, header::CACHE_CONTROL, "no-cache");
        with_header(response, header::CONTENT_TYPE, self.media_type)
    }
}

/// A weight of zero refuses an encoding, and `*` stands for those that are not named.
fn accepts_gzip(request: &HeaderMap) -> bool {
    let lines = request.get_all(header::ACCEPT_ENCODING).iter();
    let mut accepts_any = false;
    for entry in lines.filter_map(|line| line.to_str().ok()).flat_map(|line| line.split(',')) {
        let entry = entry.replace([' ', '\t'], "").to_ascii_lowercase();
        let (name, weight) = entry.split_once(";q=").unwrap_or((&entry, "1"));
        let is_accepted = weight.parse().is_ok_and(|weight: f32| weight > 0.0);
        match name {
            "gzip" => return is_accepted,
            "*" => accepts_any = is_accepted,
            _ => {}
        }
    }
    accepts_any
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
        "otf" => "font/otf",
        "json" | "webmanifest" => "application/json",
        "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
