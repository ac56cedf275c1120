//! Each file in `tests/golden` is a transcript: `$` lines, each followed by what it prints.
//!
//! `BLESS=1 cargo test golden` rewrites them. Read the difference before committing it.

use std::fs;
use std::path::Path;

use crate::program::Home;

#[test]
fn golden_games_play_as_written() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "txt")).collect();
    assert!(paths.len() >= tanchishe_engine::Mode::ALL.len());
    for path in paths {
        let written = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let (story, _) = written.split_once("$ ").unwrap();
        let mut played = story.to_owned();
        for arguments in written.lines().filter_map(|line| line.strip_prefix("$ tanchishe ")) {
            let output = Home::new().command(arguments).current_dir(&folder).output().unwrap();
            played +=
                &format!("$ tanchishe {arguments}\n{}", String::from_utf8(output.stdout).unwrap());
        }
        match std::env::var_os("BLESS") {
            Some(_) => fs::write(&path, played).unwrap(),
            None => assert_eq!(played, written, "{}", path.display()),
        }
    }
}
