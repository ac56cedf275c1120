//! The screen says that something is kept only once it is.

use tanchishe_app::{AppRequest, Edit, EditAction, Effect, Loss, Opening, Screen, Surface};
use tanchishe_engine::Cell;
use tanchishe_storage::{GameId, block_on};

use crate::player::{Player, link};

fn with_full_store(opening: Opening) -> Player {
    let mut player = Player::on(Surface::Browser, opening, Default::default());
    player.library.store.limit = Some(0);
    player
}

fn mark(player: &Player) -> String {
    player.app.view().not_saved.unwrap_or_default()
}

#[test]
fn a_mark_stays_until_the_waiting_games_have_gone_in_by_themselves() {
    let mut player = with_full_store(link("seed=1"));
    player.keys("^").crash();
    assert!(player.notice().contains("storage is full"));
    assert!(player.page().paragraphs.contains(&"This game is not saved yet.".into()));
    player.wait(60_000).keys("r^").crash().act(AppRequest::MainMenu).wait(60_000);
    assert_eq!((&*mark(&player), &*player.notice()), ("Not saved: 2", ""));
    assert!(
        player.choose("Me").choose("Not saved").page().paragraphs[0].contains("storage is full")
    );
    let gauge = player.page().gauge.unwrap();
    assert_eq!((gauge.percent, &*gauge.label), (100, "0.0 MB used, and no room is left"));

    player.library.store.limit = None;
    player.now = player.app.deadline().unwrap();
    player.wait(0);
    assert_eq!((&*mark(&player), &*player.notice()), ("", "What was waiting is saved now."));
    assert_eq!((player.kept("games").len(), &*player.control("Finished").value), (2, "2"));
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn kept_is_said_only_after_the_answer_and_only_if_it_is_yes() {
    let mut player = Player::new(link("seed=1"));
    player.keys(" ").ticks(2);
    player.app.act(AppRequest::Exit, player.now);
    assert_eq!(player.notice(), "");
    assert!(player.serve().notice().contains("is kept"));

    let mut player = with_full_store(link("seed=1"));
    player.keys(" ").ticks(2);
    player.keys(" ").wait(5_000).choose("Restart");
    assert_eq!(player.notice(), "This game is not saved yet.");
    assert_eq!(player.act(AppRequest::MainMenu).choose("Continue").game().ticks(), 2);
}

#[test]
fn a_level_is_called_saved_once_there_is_room_and_is_listed_once() {
    let mut player = with_full_store(Opening::MainMenu);
    player.act(Screen::Editor(None)).act(Edit::Press(Cell::new(1, 1)));
    assert!(player.act(EditAction::Save).act(EditAction::Save).notice().starts_with("Not saved."));
    player.library.store.limit = None;
    assert_eq!(player.act(EditAction::Save).notice(), "Saved as my-level.level");
    assert_eq!(block_on(player.library.levels()).len(), 1);
}

#[test]
fn two_quick_saves_of_a_new_level_make_one_file() {
    let mut player = Player::new(Opening::MainMenu);
    player.act(Screen::Editor(None));
    for action in [EditAction::Save, EditAction::Change(Edit::Goal(Some(3))), EditAction::Save] {
        player.app.act(action, player.now);
    }
    let levels = block_on(player.serve().library.levels());
    assert_eq!(Vec::from_iter(levels.iter().map(|own| own.level.goal)), [Some(3)]);
}

#[test]
fn a_draft_replaces_its_level_unless_that_has_changed_since() {
    let mut player = Player::new(Opening::MainMenu);
    player.act(Screen::Editor(None)).act(EditAction::Save).act(Edit::Goal(Some(3))).wait(1_000);
    let mut unchanged = player.next_run();
    unchanged.choose("Free play").choose("Continue drawing").act(EditAction::Save);
    assert_eq!(unchanged.notice(), "Saved as my-level.level");

    player.library.store.files.get_mut("levels/my-level.level").unwrap().push('\n');
    let mut changed = player.next_run();
    changed.choose("Free play").choose("Continue drawing").act(EditAction::Save);
    assert!(changed.notice().ends_with("yours is saved as my-level-2.level"));
}

#[test]
fn a_tab_is_told_what_became_of_its_game() {
    for (loss, said) in [(Loss::Continued, "continued"), (Loss::Deleted, "deleted")] {
        let mut player = Player::new(link("mode=puzzle"));
        let path = player.keys("v ").library.store.files.keys().next().unwrap().clone();
        player.app.lose(&GameId::new(Default::default(), 0).path(), loss, player.now);
        assert!(player.app.game().is_some());
        player.app.lose(&path, loss, player.now);
        assert!(player.app.game().is_none() && player.notice().contains(said));
    }
}

#[test]
fn copied_is_said_only_when_the_front_end_knows_it() {
    let mut player = Player::new(Opening::MainMenu);
    for _ in 0..2 {
        player.act(Screen::Copy("text".into()));
        assert_eq!(player.effects.pop(), Some(Effect::Copy("text".into())));
        assert_eq!(player.page().title, "Copy this");
        player.app.note_copied();
        assert_eq!(player.page().title, "Copied");
    }
}

#[test]
fn a_long_table_has_pages_both_ways_and_can_be_cut_to_its_best() {
    let mut player = Player::new(link("size=4x4"));
    player.library.store.limit = Some(1_000_000);
    for _ in 0..102 {
        player.keys("^").crash().wait(500).keys("r");
    }
    player.act(AppRequest::MainMenu).choose("Me").choose("Scores").keys("\n").choose("Next page");
    assert_eq!(player.page().controls[0].cells[0], "51");
    assert_eq!(player.choose("Previous page").page().controls[0].cells[0], "1");
    let before = player.act(Screen::Things).page().gauge.unwrap();
    assert!(before.percent > 0 && before.label.ends_with("of 1.0 MB"));
    assert_eq!(player.choose("Keep the best").choose("Keep the best").notice(), "Games deleted: 2");
    assert!(player.control("Keep the best").action.is_none());
}

#[test]
fn an_editor_whose_draft_another_tab_has_taken_writes_a_new_one() {
    let mut player = Player::new(Opening::MainMenu);
    player.act(Screen::Editor(None)).act(Edit::Goal(Some(3))).wait(1_000);
    let (path, text) = player.library.store.files.pop_first().unwrap();
    player.app.lose(&path, Loss::Continued, player.now);
    assert_eq!(Vec::from_iter(player.serve().library.store.files.values()), [&text]);
}
