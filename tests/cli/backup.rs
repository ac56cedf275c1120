use tanchishe_content::stars;
use tanchishe_formats::backup::Backup;
use tanchishe_formats::progress::Ledger;

use crate::program::Home;

/// Frozen: every later release must read this file whole, and the progress file inside it.
const VERSION_1: &str = include_str!("../../crates/formats/tests/samples/backup-v1.json");

fn home_with(file: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("in.json", file.as_ref());
    home
}

#[test]
fn version_1_imports_whole_however_it_was_saved_and_exports_again() {
    for text in [VERSION_1.into(), format!("\u{feff}\r\n{}", VERSION_1.replace('\n', " \r\n"))] {
        let home = home_with(text);
        assert!(home.run("import in.json").success().ends_with("levels: 2\n"));
        let levels = home.run("level list").stdout;
        assert!(
            levels.contains("Meadow  (cleared) ***") && levels.contains("Comb  (cleared) **\n")
        );
        let files = |text: &str| Backup::parse(text.as_bytes()).unwrap();
        assert_eq!(files(&home.run("export -").success()), files(VERSION_1));
        home.run("export in.json").refuses("in.json: this file is there already");
    }
}

#[test]
fn a_damaged_file_is_refused_whole_with_its_cause() {
    let astray = |path: &str| {
        let mut backup = Backup::parse(VERSION_1.as_bytes()).unwrap();
        backup.0.insert(path.into(), "x".into());
        (backup.to_string(), "this name cannot be used")
    };
    for (text, cause) in [
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut short"),
        (VERSION_1.replace("Meadow", "Meadaw"), "checksum"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 2"), "format version 2"),
        (VERSION_1.replace("\"files\"", "\"piles\""), "damaged here"),
        (String::new(), "not a file made by"),
        astray("levels/../../x"),
        astray("/x"),
        astray("levels/..\\x"),
        astray("locks/x"),
    ] {
        let home = home_with(text);
        home.run("import in.json").refuses(cause);
        assert!(!home.run("level list").stdout.contains("cleared"));
    }
}

#[test]
fn imports_at_the_same_moment_lose_nothing() {
    let home = Home::new();
    let ids = ["meadow", "pillars", "round", "rooms"];
    for id in ids {
        let ledger = Ledger { stars: [(id.into(), 3)].into(), ..Ledger::default() };
        let files = [("progress.json", ledger.to_string()), ("levels/my.level", id.into())];
        let files = files.map(|(path, text)| (path.into(), text));
        home.write(&format!("{id}.json"), Backup(files.into()).to_string());
    }
    for mut import in ids.map(|id| home.command(&format!("import {id}.json")).spawn().unwrap()) {
        assert!(import.wait().unwrap().success());
    }
    let Backup(files) = Backup::parse(home.run("export -").success().as_bytes()).unwrap();
    assert_eq!(
        stars::campaign_total(&Ledger::parse(files["progress.json"].as_bytes()).unwrap()),
        12
    );
    assert!(ids.iter().all(|id| files.values().any(|text| text == id)), "{files:?}");
}

#[test]
#[cfg(unix)]
fn the_next_export_clears_what_a_killed_one_left() {
    let home = Home::new();
    let left = home.write("out/.tanchishe-Ab12Cd", "half a backup");
    home.run("export out/all.json").success();
    assert!(!left.exists());
}
