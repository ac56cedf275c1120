//! A slip of the hand never costs a game.

use tanchishe_app::{AppRequest, Key, PageKind, Phase, Setting};
use tanchishe_engine::{Direction, Mode};

use crate::player::{Player, link};

#[test]
fn a_held_escape_or_space_pauses_once() {
    for key in [Key::Escape, Key::Char(' ')] {
        let mut player = Player::at_board(Mode::Classic);
        player.keys(">").ticks(1);
        assert_eq!(player.hold(key).page().kind, PageKind::Pause, "{key:?}");
        assert_eq!(player.game().ticks(), 1);
    }
}

#[test]
fn two_quick_spaces_in_a_terminal_are_still_two() {
    let mut player = Player::at_board(Mode::Classic);
    for _ in 0..2 {
        player.app.press_or_repeat(Key::Char(' '), player.now);
        player.wait(200);
    }
    assert_eq!(player.phase(), Phase::Paused);
}

#[test]
fn a_key_held_through_a_crash_leaves_the_end_panel_alone_until_it_is_let_go() {
    let mut player = Player::new(link("size=5x5&speed=20&seed=1"));
    let down = Key::Arrow(Direction::Down);
    assert_eq!((player.hold(down).phase(), player.page().focus), (Phase::Over, 0));
    player.app.repeat(down, player.now);
    assert_eq!(player.page().focus, 0);
    player.wait(200);
    player.app.press_or_repeat(down, player.now);
    assert_eq!(player.page().focus, 1);
}

#[test]
fn tab_in_a_pause_is_the_menu() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys("  ");
    player.app.press(Key::Tab, player.now);
    assert_eq!(player.page().kind, PageKind::MainMenu);
}

#[test]
fn a_first_key_that_kills_at_once_does_not_start_the_game() {
    for mode in [Mode::Worm, Mode::Puzzle] {
        let mut player = Player::at_board(mode);
        assert_eq!(player.keys("<").wait(200).phase(), Phase::Ready);
        assert_eq!(player.keys("v").phase(), Phase::Running);
    }
}

#[test]
fn picking_a_mode_keeps_the_game() {
    let mut player = Player::new(link("level=meadow"));
    player.keys(" ").ticks(2);
    assert_eq!(player.act(Setting::Mode(Mode::Classic)).game().ticks(), 2);
    assert!(player.act(Setting::Mode(Mode::Worm)).notice().contains("is kept"));
    assert_eq!(player.act(AppRequest::MainMenu).choose("Continue").game().ticks(), 2);
}
