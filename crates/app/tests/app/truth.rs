//! The screen tells each player the truth.

use std::time::Duration;

use tanchishe_app::{AppRequest, EditAction, Opening, Phase, Screen, Sound};
use tanchishe_engine::Mode;
use tanchishe_text::msg;

use crate::player::{Player, link};

#[test]
fn a_lost_round_sounds_and_reads_as_one() {
    let mut player = Player::new(link("bots=1&seed=1"));
    player.keys("^").ticks(99);
    assert!(player.sounds().contains(&Sound::Crash));
    assert!(!player.sounds().contains(&Sound::Win));
    assert_eq!(player.page().paragraphs[..2], ["You hit the wall", "Rounds: You 0, Rival A 1"]);
}

#[test]
fn the_footer_says_resume_in_a_pause() {
    let keys = Player::at_board(Mode::Classic).keys("  ").app.view().stage.unwrap().keys;
    assert!(keys.iter().any(|key| key.label == "Space" && key.value == "Resume"));
}

#[test]
fn a_level_has_its_own_speed_whatever_the_mode() {
    let mut player = Player::new(Opening::MainMenu);
    player
        .choose("Free play")
        .choose("Mode")
        .choose("Sprint")
        .keys("~")
        .choose("Adventure")
        .keys("\n");
    assert_eq!(player.game().tick_length(), Some(Duration::from_millis(135)));
}

#[test]
fn a_trial_is_not_kept_and_a_puzzle_has_one_table_at_any_speed() {
    let mut player = Player::new(Opening::MainMenu);
    player.act(Screen::Editor(None)).act(EditAction::Try).keys("^").ticks(99);
    assert_eq!((&*player.page().title, player.kept("games/").len()), ("You hit the wall", 0));
    let table = |query| {
        let path = Player::new(link(query)).keys(">^").library.store.files.keys().last().cloned();
        path.unwrap().split('/').nth(1).unwrap().to_owned()
    };
    assert_eq!(table("mode=puzzle&speed=50"), table("mode=puzzle"));
}

#[test]
fn the_speed_list_marks_the_speed_in_use_after_same_board() {
    let mut player = Player::new(link("speed=fast"));
    player.keys("^").ticks(99);
    let speed = player.choose("Same board").app.view().stage.unwrap().speed;
    let list = player.act(speed.action.unwrap()).page();
    assert_eq!(list.controls.iter().find(|row| row.chosen).unwrap().label, speed.value);
}

#[test]
fn several_warnings_are_one_line_with_a_count() {
    let mut player = Player::new(Opening::MainMenu);
    for id in ["error-not-text", "game-taken", "input-method"] {
        player.app.warn(msg!(id));
    }
    assert!(player.notice().ends_with("(and 2 more)") && !player.notice().contains('\n'));
}

#[test]
fn the_autopilot_stops_when_the_food_runs_out() {
    let mut player = Player::new(link("mode=puzzle&size=4x4&seed=1&autopilot"));
    player.ticks(9_999);
    assert_eq!(player.page().title, "No food is left");
}

#[test]
fn a_warning_goes_with_its_screen() {
    let mut player = Player::new(Opening::MainMenu);
    player.app.warn(msg!("link-no-level"));
    assert!(!player.keys("v").notice().is_empty());
    assert!(player.choose("Together").notice().is_empty());
}

#[test]
fn only_a_trial_leads_back_to_the_editor_and_the_menu_always_does() {
    let offers_editor =
        |player: &Player| player.page().controls.iter().any(|row| row.label == "Back to editor");
    let mut player = Player::new(Opening::MainMenu);
    assert!(offers_editor(player.act(Screen::Editor(None)).act(EditAction::Try).keys("^").crash()));
    player.choose("Menu").choose("Puzzles").keys("\n<<<^>>vv<^");
    assert!(!offers_editor(&player));
    assert!(
        player.keys("~").choose("Free play").choose("Continue drawing").app.view().canvas.is_some()
    );
}

#[test]
fn a_kept_game_is_told_in_sentences() {
    let story = |query| {
        let mut player = Player::new(link(query));
        player
            .keys("^")
            .crash()
            .act(AppRequest::MainMenu)
            .choose("Me")
            .choose("Scores")
            .keys("\n\n");
        player.page().paragraphs.join("\n")
    };
    assert_eq!(story("seed=1"), "You hit the wall\nYou scored 0 in 8 moves, and grew to 3.");
    let of_round = story("bots=1&seed=1");
    assert!(of_round.contains("winner: Rival A") && of_round.contains("You 0, Rival A 1"));
}

#[test]
fn the_autopilot_asks_before_it_takes_a_rank() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys(" ").ticks(1);
    player.keys("o\n ").ticks(1);
    assert!(player.keys(" ").kept("unfinished")[0].is_ranked());
    assert_eq!(player.keys("o").choose("Hand over").phase(), Phase::Running);
    player.ticks(1);
    assert!(player.keys("oo").app.view().page.is_none(), "there is no rank left to ask about");
    assert!(!player.keys(" ").kept("unfinished")[0].is_ranked());
}

#[test]
fn the_ghost_races_on_after_continue_and_after_a_rewind() {
    let has_ghost = |player: &Player| {
        player.app.view().stage.unwrap().facts.iter().any(|fact| fact.label == "Ghost")
    };
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Play").eat(2).give_up().choose("Same board").keys(" ").ticks(2);
    assert!(has_ghost(&player));
    assert!(has_ghost(player.keys(" ").next_run().choose("Continue")));
    assert!(has_ghost(player.keys(" ").crash().choose("Rewind")));
}
