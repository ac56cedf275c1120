use tanchishe_app::{AppRequest, Opening, Phase};

use crate::player::{Player, link};

/// The first puzzle, in its par of ten.
const SOLUTION: &str = "<<<^>>vv<^";

#[test]
fn a_solution_with_undone_moves_gets_three_stars_and_leads_to_the_next() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Puzzles").keys("\nvvzz");
    assert_eq!((player.game().ticks(), player.kept("unfinished").len()), (0, 0));
    let end = player.keys(&SOLUTION[..4]).keys("z").keys(&SOLUTION[3..]).page();
    assert_eq!((end.stars, &*end.headline.unwrap().value), (Some(3), "10"));
    assert_eq!(player.next_run().choose("Puzzles").page().controls[0].stars, Some(3));
    assert_eq!(
        player.choose("Next puzzle").app.view().stage.unwrap().subject.unwrap().value,
        "Corner to Corner"
    );
}

#[test]
fn a_step_into_a_wall_is_no_move_and_a_resumed_puzzle_can_still_be_undone() {
    let mut player = Player::new(link("puzzle=1"));
    assert_eq!((player.keys(">>^").game().ticks(), player.phase()), (1, Phase::Running));
    let mut next = player.keys("v").act(AppRequest::Exit).next_run();
    assert_eq!(next.choose("Continue").keys(" z").game().ticks(), 1);
}

#[test]
fn r_starts_a_puzzle_again_and_leaves_no_save() {
    let mut player = Player::new(link("puzzle=1"));
    assert_eq!(player.keys("<< r").game().ticks(), 0);
    assert!(player.kept("unfinished").is_empty());
    assert_eq!(player.keys(SOLUTION).page().stars, Some(3));
}
