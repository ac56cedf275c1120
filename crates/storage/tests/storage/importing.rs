//! An import replaces nothing, and says what it left out.

use std::collections::BTreeMap;

use tanchishe_content::stars;
use tanchishe_formats::backup::Backup;
use tanchishe_formats::progress::Ledger;
use tanchishe_storage::{Errand, Request, block_on};

use crate::samples::{Shelf, finished, id, level, save};

fn backup(files: &[(&str, &str)]) -> Errand {
    Errand::Import(Backup(files.iter().map(|&(path, text)| (path.into(), text.into())).collect()))
}

fn export(shelf: &mut Shelf) -> Errand {
    let text = shelf.ask(Request::Backup).unwrap();
    Errand::Import(Backup::parse(text.as_bytes()).unwrap())
}

fn stars(id: &str) -> String {
    Ledger { stars: BTreeMap::from([(id.into(), 3)]), ..Ledger::default() }.to_string()
}

#[test]
fn namesakes_get_a_number_stars_add_up_and_a_second_import_changes_nothing() {
    let mut shelf =
        Shelf::with(&[("levels/my.level", "ours"), ("progress.json", &stars("meadow"))]);
    let theirs = backup(&[("levels/my.level", "theirs"), ("progress.json", &stars("pillars"))]);
    for new in [1, 0] {
        let said = shelf.errand(theirs.clone()).unwrap();
        assert_eq!(said, format!("Imported. New games and levels: {new}"));
    }
    assert_eq!(
        [shelf.text("levels/my.level"), shelf.text("levels/my~2.level")],
        ["ours", "theirs"]
    );
    assert_eq!(stars::campaign_total(&shelf.ask(Request::Progress).ledger), 6);
}

#[test]
fn a_key_is_taken_wherever_there_is_none() {
    let mut shelf = Shelf::with(&[("settings.toml", "sound = true\n[Keys]\nmute = \"N\"\n")]);
    let theirs = "sound = false\nghost = false\n[keys]\nMute = \"B\"\npause = \"P\"\n";
    shelf.errand(backup(&[("settings.toml", theirs)])).unwrap();
    let merged = "sound = true\nghost = false\n[Keys]\nmute = \"N\"\npause = \"P\"\n";
    assert_eq!(shelf.text("settings.toml"), merged);
}

#[test]
fn broken_settings_are_named_and_keep_nothing_else_out() {
    let mut shelf = Shelf::new();
    let said = shelf.errand(backup(&[("settings.toml", "="), ("levels/a", "a")])).unwrap_err();
    assert!(said.contains("New games and levels: 1. Not stored: settings."), "{said}");
}

#[test]
fn in_a_store_that_is_too_small_old_games_come_last_and_are_counted() {
    let mut theirs = Shelf::with(&[
        ("levels/my.level", &level(1).to_string()),
        ("progress.json", &stars("meadow")),
        ("settings.toml", "sound = false\n"),
    ]);
    for number in 1..=20 {
        theirs.keep(number, finished(number, 1));
    }
    let import = export(&mut theirs);
    let mut shelf = Shelf::new();
    shelf.fill(2_000);
    let said = shelf.errand(import.clone()).unwrap_err();
    let stored = shelf.paths("games").len();
    let counts = format!("levels: {}. Not stored: games and levels ({})", stored + 1, 20 - stored);
    assert!(stored > 0 && said.contains(&counts), "{said}");
    for path in ["levels/my.level", "progress.json", "settings.toml"] {
        assert_eq!(shelf.paths(path).len(), 1, "{path}");
    }

    shelf.make_room();
    let said = shelf.errand(import).unwrap();
    assert_eq!(said, format!("Imported. New games and levels: {}", 20 - stored));
    assert_eq!(shelf.reopened().ask(Request::Progress).statistics.games, 20);
}

#[test]
fn a_name_that_some_system_cannot_store_refuses_the_whole_file() {
    let long = format!("levels/{}", "x".repeat(300));
    for (path, named) in [("levels/CON", "levels/CON"), (&long, "levels/xxx"), ("../a", "../a")] {
        let mut shelf = Shelf::new();
        let said = shelf.errand(backup(&[("levels/a", "fine"), (path, "")])).unwrap_err();
        assert!(said.starts_with(named), "{said}");
        assert!(shelf.paths("").is_empty());
    }
}

#[test]
fn a_save_is_skipped_and_counted_only_if_that_very_game_has_gone_on() {
    let mut shelf = Shelf::new();
    shelf.keep(1, save(1, 1));
    shelf.keep(2, save(2, 1));
    let import = export(&mut shelf);
    assert_eq!(shelf.errand(import.clone()).unwrap(), "Imported. New games and levels: 0");

    let resumed = block_on(shelf.0.resume_newest(&id(3))).unwrap();
    block_on(shelf.0.keep_finished(&resumed.id, &finished(2, 3))).unwrap();
    // Another game, with the first one's seed and first moves.
    shelf.errand(Errand::DeleteUnfinished(id(1))).unwrap();
    shelf.keep(4, finished(1, 3));
    let said = shelf.errand(import).unwrap();
    assert!(
        said.contains("levels: 1. Unfinished games skipped") && said.ends_with(": 1"),
        "{said}"
    );
    assert_eq!(shelf.paths("unfinished"), [id(1).path()]);
}

#[test]
fn an_exported_file_replaces_no_other() {
    let mut shelf = Shelf::new();
    let mut export =
        |text: &str| shelf.errand(Errand::Export { name: "a.level".into(), text: text.into() });
    let said = ["one", "two", "one"].map(|text| export(text).unwrap());
    let names = said.each_ref().map(|said| said.strip_prefix("Exported to exports/").unwrap());
    assert_eq!(names, ["a.level", "a~2.level", "a.level"]);
}
