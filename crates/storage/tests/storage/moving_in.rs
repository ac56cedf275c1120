//! Files that move in from another store all arrive, however often the move is made.

use std::collections::BTreeMap;

use tanchishe_content::stars;
use tanchishe_formats::progress::Ledger;
use tanchishe_storage::{Request, block_on};

use crate::samples::{Shelf, finished, id, save};

type Files = BTreeMap<String, String>;

fn stars(id: &str) -> String {
    Ledger { stars: BTreeMap::from([(id.into(), 3)]), ..Ledger::default() }.to_string()
}

fn old_files() -> Files {
    Files::from([
        (id(1).path_of(&finished(1, 2)), finished(1, 2).to_string()),
        (id(2).path(), save(2, 2).to_string()),
        (id(3).draft_path(), "a draft".into()),
        ("levels/CON".into(), "a name that no backup may have".into()),
        ("progress.json".into(), stars("meadow")),
        ("settings.toml".into(), "# Mine\r\nsound = false\r\nghost = false\r\n".into()),
    ])
}

fn move_in(shelf: &mut Shelf, files: &Files) -> usize {
    block_on(shelf.0.move_in(files)).len()
}

fn without_cache(shelf: &Shelf) -> Files {
    let mut files = shelf.0.store.files.clone();
    files.retain(|path, _| !path.starts_with("cache"));
    files
}

#[test]
fn every_file_arrives_unchanged_and_a_second_move_changes_nothing() {
    let mut shelf = Shelf::new();
    for _ in 0..2 {
        assert_eq!(move_in(&mut shelf, &old_files()), 6);
        assert_eq!(without_cache(&shelf), old_files());
    }
}

#[test]
fn files_that_do_not_fit_are_not_called_moved_and_come_in_later() {
    let all: usize = old_files().values().map(String::len).sum();
    for free in (0..all).step_by(40) {
        let mut shelf = Shelf::new();
        shelf.fill(free);
        let files = old_files();
        let moved = block_on(shelf.0.move_in(&files));
        assert!(moved.len() < 6 && moved.iter().all(|&path| shelf.text(path) == files[path]));
        assert!(shelf.0.not_saved().is_some());
        shelf.make_room();
        assert_eq!(shelf.send(Request::Retry).not_saved, None);
        assert_eq!(without_cache(&shelf), files);
    }
}

#[test]
fn what_the_other_store_has_had_since_is_added() {
    let mut shelf = Shelf::new();
    move_in(&mut shelf, &old_files());
    let later = Files::from([
        (id(2).path(), save(2, 4).to_string()),
        (id(3).draft_path(), "the draft, later".into()),
        ("levels/CON".into(), "changed".into()),
        ("progress.json".into(), stars("pillars")),
        ("settings.toml".into(), "sound = true\n".into()),
    ]);
    assert_eq!(move_in(&mut shelf, &later), 5);
    assert_eq!(shelf.text(&id(3).draft_path()), "the draft, later");
    assert_eq!(shelf.paths("levels"), ["levels/CON", "levels/CON~2"]);
    assert_eq!(stars::campaign_total(&shelf.ask(Request::Progress).ledger), 6);
    let settings = shelf.text("settings.toml");
    assert!(settings.contains("sound = true") && settings.contains("ghost = false"));

    move_in(&mut shelf, &Files::from([(id(2).path(), save(2, 3).to_string())]));
    assert_eq!(shelf.text(&id(2).path()), save(2, 4).to_string());
    let ended = finished(2, 4);
    move_in(&mut shelf, &Files::from([(id(2).path_of(&ended), ended.to_string())]));
    assert_eq!((shelf.paths("unfinished").len(), shelf.paths("games").len()), (0, 2));
}

#[test]
fn a_damaged_file_is_kept_beside_ours() {
    let mut shelf = Shelf::with(&[("progress.json", &stars("meadow"))]);
    assert_eq!(move_in(&mut shelf, &Files::from([("progress.json".into(), "{".into())])), 1);
    assert_eq!(
        [shelf.text("progress.json"), shelf.text("progress~2.json")],
        [&*stars("meadow"), "{"]
    );
}
