use tanchishe_app::Phase;
use tanchishe_engine::Mode;

use crate::player::{Player, link};

#[test]
fn a_new_game_waits_for_a_key() {
    let mut player = Player::at_board(Mode::Classic);
    assert_eq!((player.wait(5_000).game().ticks(), player.phase()), (0, Phase::Ready));
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn no_tick_is_lost_or_hurried_at_any_frame_rate() {
    for frame in [1, 7, 16, 33, 200] {
        let mut player = Player::new(link("mode=sprint&speed=10&wrap&seed=1"));
        for _ in 0..300 {
            player.keys(">").wait(frame);
        }
        assert_eq!(player.game().ticks(), 30 * frame);
    }
}

#[test]
fn a_stall_pauses_and_does_not_fast_forward() {
    let mut player = Player::at_board(Mode::Classic);
    assert_eq!(player.keys(" ").wait(135 + 250).game().ticks(), 2);
    assert_eq!(player.wait(20 + 251).game().ticks(), 2);
    assert_eq!((player.phase(), player.app.deadline()), (Phase::Paused, None));
}

#[test]
fn resuming_counts_three() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys("  ").wait(9_000).keys(" ");
    for (count, millis) in [(3, 500), (2, 500), (1, 499)] {
        assert_eq!(player.app.view().stage.unwrap().count, Some(count));
        assert_eq!(player.wait(millis).game().ticks(), 0);
    }
    assert_eq!(player.wait(1).game().ticks(), 1);
}
