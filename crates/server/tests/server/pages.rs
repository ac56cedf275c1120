//! What an operator and a browser see.

use std::fs;
use std::io::Read;
use std::time::Duration;

use tanchishe_online::protocol::{Refusal, ToClient, ToServer};
use tanchishe_server::{Config, Limits, Site, Stop};

use crate::harness::Running;

#[test]
fn only_the_web_folder_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("more")).unwrap();
    assert!(Site::read(&web).is_err());
    for name in ["web/index.html", "web/more/game.wasm", "web/.secret", "secret"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("secret"), web.join("link")).unwrap();
    let server = Running::start(Config { site: Site::read(&web).unwrap(), ..Config::default() });

    let page = server.get("/?room=ACE347", "");
    assert!(page.contains("text/html") && page.ends_with("web/index.html"), "{page}");
    assert!(server.get("/more/game.wasm", "").contains("application/wasm"));
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(server.get("/", &format!("If-None-Match: W/{tag}\r\n")).starts_with("HTTP/1.1 304"));
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/more/../../secret",
        "/..%5csecret",
        "/link",
        "/.secret",
        "//secret",
    ] {
        assert!(server.get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(server.get("/ws?room=ACE347", "").starts_with("HTTP/1.1 400"));
}

#[test]
fn unasked_only_the_files_of_our_own_game_are_served() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["index.html", "worker.js", "notes.txt"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    assert!(Site::read_own_game(folder.path()).is_none());
    let manifest = r#"{"version":"1","files":{"index.html":"00"}}"#;
    fs::write(folder.path().join("tanchishe-web.json"), manifest).unwrap();
    let site = Site::read_own_game(folder.path()).unwrap().unwrap();
    let server = Running::start(Config { site, ..Config::default() });
    for path in ["/", "//?level=3", "/index.html?v=00", "/worker.js", "/tanchishe-web.json"] {
        assert!(server.get(path, "").starts_with("HTTP/1.1 200"), "{path}");
    }
    assert!(server.get("/notes.txt", "").starts_with("HTTP/1.1 404"));
}

#[test]
fn the_page_is_compressed_for_those_who_accept_that() {
    let (folder, page) = (tempfile::tempdir().unwrap(), "a snake ".repeat(1_000));
    fs::write(folder.path().join("index.html"), &page).unwrap();
    let site = Site::read(folder.path()).unwrap();
    let server = Running::start(Config { site, ..Config::default() });
    for accepted in ["gzip, deflate, br", "br;q=1, GZIP; q=0.5", "*"] {
        let answer = server.get_from("localhost", "/", &format!("Accept-Encoding: {accepted}\r\n"));
        let start = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        let (head, mut body) = (String::from_utf8_lossy(&answer[..start]), String::new());
        assert!(head.contains("content-encoding: gzip") && head.contains("vary: Accept-Encoding"));
        flate2::read::GzDecoder::new(&answer[start..]).read_to_string(&mut body).unwrap();
        assert_eq!(body, page);
    }
    for accepted in ["identity", "br", "gzip;q=0, *"] {
        let answer = server.get("/", &format!("Accept-Encoding: {accepted}\r\n"));
        assert!(answer.ends_with(&page) && answer.contains("vary: Accept-Encoding"));
    }
}

#[test]
fn a_server_for_this_machine_refuses_other_sites_and_one_behind_a_proxy_takes_them() {
    for proxies in [vec![], vec![[127, 0, 0, 1].into()]] {
        let is_public = !proxies.is_empty();
        let server = Running::start(Config { proxies, ..Config::default() });
        for origin in ["http://localhost:8000", "http://127.0.0.1:7353", "http://[::1]"] {
            assert!(server.connect_with("ACE347", "origin", origin).is_some());
        }
        for origin in ["https://example.org", "http://localhost.example.org", "null"] {
            assert_eq!(server.connect_with("ACE347", "origin", origin).is_some(), is_public);
        }
        let rebound = server.get_from("example.org:7353", "/metrics", "");
        assert_eq!(rebound.starts_with(b"HTTP/1.1 200"), is_public);
    }
}

#[test]
fn a_room_is_counted_and_forgotten() {
    let server = Running::with(Limits::default());
    let mut owner = server.open("ACE347", "").unwrap();
    server.until_metric("rooms 1");
    server.stopper.stop(Stop::WhenEmpty);
    owner.gets_a_pong();
    owner.tell(ToServer::Leave);
    server.thread.join().unwrap();
}

#[test]
fn a_stopping_server_opens_no_room_and_lets_a_round_finish() {
    let server = Running::with(Limits::default());
    let mut waiting = server.open("AAAAAA", "").unwrap();
    let mut playing = server.open("CCCCCC", "size=100x100&speed=60").unwrap();
    playing.tell(ToServer::Start);
    while !matches!(playing.next(), Some(ToClient::Tick { .. })) {}
    assert!(server.get("/healthz", "").ends_with("ok\n"));
    server.stop();
    assert_eq!(waiting.refusal(), Some(Refusal::Stopping));
    assert!(server.get("/healthz", "").starts_with("HTTP/1.1 503"));
    assert_eq!(server.open("EEEEEE", "").unwrap_err(), Refusal::Stopping);
    let mut last_tick = 0;
    while let Some(message) = playing.next() {
        if let ToClient::Tick { n, .. } = message {
            last_tick = n;
            playing.tell(ToServer::Ping { at: 0.into(), rtt: 0 });
        }
    }
    assert!(last_tick >= 70, "{last_tick}");
    server.thread.join().unwrap();
}

#[test]
fn a_round_that_goes_on_too_long_is_not_waited_for() {
    let server =
        Running::with(Limits { stop_time: Duration::from_millis(100), ..Limits::default() });
    let mut playing = server.open("CCCCCC", "size=100x100&speed=5000").unwrap();
    playing.tell(ToServer::Start);
    while !matches!(playing.next(), Some(ToClient::Tick { .. })) {}
    server.stop();
    assert_eq!(playing.refusal(), Some(Refusal::Stopping));
    server.thread.join().unwrap();
}
