use tanchishe_app::{Key, Phase};
use tanchishe_engine::{Cell, Mode};

use crate::player::Player;

#[test]
fn two_turns_inside_one_tick_are_both_taken() {
    let mut player = Player::at_board(Mode::Classic);
    assert_eq!(player.keys(" ^<").ticks(3), "ULL");
    assert_eq!(player.phase(), Phase::Running);
}

#[test]
fn reversing_is_ignored() {
    assert_eq!(Player::at_board(Mode::Classic).keys("<").ticks(2), "RR");
}

#[test]
fn a_held_key_does_not_delay_the_next_turn() {
    assert_eq!(Player::at_board(Mode::Classic).keys(&">".repeat(60)).keys("^").ticks(1), "U");
}

#[test]
fn at_most_three_turns_are_kept() {
    assert_eq!(Player::at_board(Mode::Classic).keys(&"v>".repeat(10)).ticks(5), "DRDDD");
}

#[test]
fn a_turn_onto_the_neck_takes_no_place_in_the_queue() {
    let mut player = Player::at_board(Mode::Worm);
    assert_eq!(player.keys("><").ticks(1), "D");
    assert_eq!(player.page().title, "You hit the wall");
}

#[test]
fn nothing_steers_during_a_pause_and_the_queue_is_emptied() {
    assert_eq!(Player::at_board(Mode::Classic).keys(" v ^ ").ticks(2), "RR");
}

#[test]
fn letters_steer_in_either_case_and_full_width() {
    for up in ["w", "W", "ｗ", "Ｗ", "k"] {
        assert_eq!(Player::at_board(Mode::Classic).keys(up).ticks(1), "U", "{up}");
    }
}

#[test]
fn gears_shift_at_any_time() {
    let mut player = Player::at_board(Mode::Console);
    player.keys("+ = -＋").app.press(Key::Function(3), Default::default());
    assert_eq!(player.game().speed(), 8);
}

#[test]
fn the_puzzle_moves_once_a_key_and_may_go_back() {
    let mut player = Player::at_board(Mode::Puzzle);
    player.keys(">>><").wait(10_000);
    assert_eq!(player.game().snakes()[0].head(), Cell::new(2, 0));
    assert_eq!((player.game().ticks(), player.app.deadline()), (4, None));
}

#[test]
fn a_turn_that_comes_just_too_late_leaves_the_end_panel_alone() {
    let mut player = Player::at_board(Mode::Puzzle);
    assert_eq!(player.keys(">^").wait(399).keys("vv").page().focus, 0);
    assert_eq!(player.wait(1).keys("v").page().focus, 1);
}
