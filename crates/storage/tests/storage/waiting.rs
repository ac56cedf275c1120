//! A write that fails is never called saved, and goes in when it can.

use tanchishe_formats::backup::Backup;
use tanchishe_formats::level::Draft;
use tanchishe_formats::settings::{Change, Value};
use tanchishe_storage::{Errand, NotSaved, Request, Saved, TableId, block_on};

use crate::samples::{Shelf, day, finished, finished_daily, id, level, save};

fn waiting(shelf: &mut Shelf) -> usize {
    match shelf.send(Request::Retry).not_saved {
        Some(NotSaved::Waiting { count, .. }) => count,
        _ => 0,
    }
}

fn set(name: &'static str, on: bool) -> Request {
    Request::Set(vec![Change { table: None, name, value: Value::Switch(on) }])
}

fn keep_draft(number: u64, goal: u64) -> Request {
    let draft = Draft { level: level(goal), file: None, checksum: None };
    Request::KeepDraft { id: id(number), draft: Some(Box::new(draft)) }
}

fn full_with_five_waiting() -> Shelf {
    let mut shelf = Shelf::new();
    shelf.fill(0);
    assert_eq!(shelf.keep(1, finished(1, 2)), Saved::NotYet);
    assert_eq!(shelf.keep(2, save(2, 1)), Saved::NotYet);
    assert_eq!(shelf.keep(2, save(2, 3)), Saved::NotYet);
    assert_eq!(shelf.keep(3, finished(3, 1)), Saved::NotYet);
    for request in [set("sound", true), set("ghost", false), set("sound", false)] {
        shelf.send(request);
    }
    shelf.send(keep_draft(4, 1));
    shelf.send(keep_draft(4, 2));
    assert_eq!(waiting(&mut shelf), 5);
    shelf
}

#[test]
fn the_latest_of_each_waiting_write_goes_in_once_there_is_room() {
    let mut shelf = full_with_five_waiting();
    assert!(shelf.ask(Request::Tables).is_empty());
    shelf.make_room();
    let report = shelf.send(Request::Retry);
    assert_eq!((report.not_saved, report.has_changed), (None, true));
    assert!(!shelf.send(Request::Retry).has_changed);

    let mut next = shelf.reopened();
    assert_eq!(next.ask(Request::Tables)[0].games, 2);
    assert_eq!(next.ask(|reply| Request::Unfinished { most: 9, reply })[0].replay.ticks, 3);
    assert_eq!(next.ask(Request::Drafts)[0].draft.level, level(2));
    assert_eq!(next.text("settings.toml"), "version = 1\nsound = false\nghost = false\n");
}

#[test]
fn an_export_has_what_is_waiting() {
    let text = block_on(full_with_five_waiting().0.export()).unwrap();
    let mut other = Shelf::new();
    let backup = Backup::parse(text.as_bytes()).unwrap();
    assert_eq!(other.errand(Errand::Import(backup)).unwrap(), "Imported. New games and levels: 4");
    assert!(other.text("settings.toml").contains("ghost = false"));
}

#[test]
fn writes_that_never_fit_hold_up_no_other() {
    let mut shelf = Shelf::new();
    shelf.fill(0);
    for number in 1..=7 {
        shelf.keep(number, finished(number, 1));
    }
    shelf.send(set("sound", false));
    shelf.fill(50);
    let counts = [(); 3].map(|()| waiting(&mut shelf));
    assert_eq!(counts[2], 7);
}

#[test]
fn a_game_that_waits_can_be_continued_or_deleted_and_its_older_save_is_not_offered() {
    let mut shelf = Shelf::new();
    shelf.keep(1, save(1, 1));
    shelf.fill(0);
    shelf.keep(1, save(1, 4));
    shelf.keep(2, save(2, 1));
    assert_eq!(shelf.errand(Errand::DeleteUnfinished(id(2))), Ok(String::new()));

    let resumed = block_on(shelf.0.resume_newest(&id(9))).unwrap();
    assert_eq!((resumed.id, resumed.saved.game.ticks()), (id(1), 4));
    assert!(shelf.ask(|reply| Request::Unfinished { most: 9, reply }).is_empty());
    shelf.make_room();
    assert_eq!((waiting(&mut shelf), shelf.paths("unfinished").len()), (0, 1));
}

#[test]
fn what_a_waiting_game_earned_counts_at_once() {
    let mut shelf = Shelf::new();
    shelf.fill(0);
    shelf.keep(1, finished_daily(1));
    assert_eq!(shelf.ask(Request::Progress).ledger.streak(day(1)), 1);
    assert_eq!(waiting(&mut shelf), 2, "the game and the ledger");
}

#[test]
fn a_setting_waits_until_its_damaged_file_is_mended() {
    let mut shelf = Shelf::with(&[("settings.toml", "mode = ")]);
    shelf.send(set("sound", false));
    assert_eq!((waiting(&mut shelf), shelf.text("settings.toml")), (1, "mode = "));
    shelf.0.store.files.insert("settings.toml".into(), "mode = 'worm'\n".into());
    assert_eq!(waiting(&mut shelf), 0);
    assert_eq!(shelf.text("settings.toml"), "mode = 'worm'\nversion = 1\nsound = false\n");
}

#[test]
fn a_level_that_failed_twice_is_saved_once() {
    let mut shelf = Shelf::new();
    let save = |shelf: &mut Shelf| {
        shelf.ask(|reply| Request::SaveLevel { level: Box::new(level(1)), file: None, reply })
    };
    shelf.fill(0);
    assert!(save(&mut shelf).is_err() && save(&mut shelf).is_err());
    shelf.make_room();
    assert_eq!(save(&mut shelf).unwrap().name, "my-level.level");
    assert_eq!(shelf.ask(Request::Levels).len(), 1);
}

#[test]
fn a_score_that_waits_is_the_one_to_beat() {
    let mut shelf = Shelf::new();
    shelf.keep(1, finished(1, 1));
    shelf.fill(0);
    shelf.keep(2, finished(2, 4));
    shelf.keep(3, save(3, 5));
    assert_eq!(shelf.ask(|reply| Request::Best(TableId::of(&save(0, 0), true), reply)), 4);
}

#[test]
fn a_game_that_was_continued_in_a_full_store_leaves_no_older_save() {
    let mut shelf = Shelf::new();
    shelf.keep(1, save(1, 1));
    shelf.fill(0);
    let resumed = block_on(shelf.0.resume_newest(&id(2))).unwrap();
    assert!(shelf.ask(|reply| Request::Unfinished { most: 9, reply }).is_empty());
    let replay = Box::new(finished(1, 2));
    shelf.ask(|reply| Request::Keep { id: resumed.id, replay, in_play: false, reply });
    assert_eq!(shelf.paths("unfinished"), [id(1).path()]);
    shelf.make_room();
    assert_eq!((waiting(&mut shelf), shelf.paths("unfinished").len()), (0, 0));
}

#[test]
fn a_save_that_waits_to_move_in_can_be_deleted_for_good() {
    let mut shelf = Shelf::new();
    shelf.keep(1, save(1, 1));
    shelf.fill(0);
    block_on(shelf.0.move_in(&[(id(1).path(), save(1, 4).to_string())].into()));
    assert_eq!(shelf.ask(|reply| Request::Unfinished { most: 9, reply })[0].replay.ticks, 4);
    assert!(shelf.0.waiting_paths().contains(&id(1).path()));
    shelf.errand(Errand::DeleteUnfinished(id(1))).unwrap();
    shelf.make_room();
    assert_eq!((waiting(&mut shelf), shelf.paths("unfinished").len()), (0, 0));
    assert!(shelf.0.waiting_paths().is_empty());
}

#[test]
fn a_full_store_is_told_from_one_that_fails_in_another_way() {
    let not_saved = full_with_five_waiting().send(Request::Retry).not_saved.unwrap();
    assert!(not_saved.is_for_lack_of_room());
    let cause = tanchishe_text::msg!("verbatim", text = "read-only");
    assert!(!NotSaved::Waiting { count: 1, cause }.is_for_lack_of_room());
}

#[test]
fn a_write_that_works_is_called_saved() {
    assert_eq!(Shelf::new().keep(1, finished(1, 2)), Saved::Yes);
}
