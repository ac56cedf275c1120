use tanchishe_app::{AppRequest, Edit, Effect, Opening, Phase, Screen};
use tanchishe_engine::{Cell, Direction, Mode};
use tanchishe_formats::options::Options;

use crate::player::{Player, game, link};

/// Eats `meals` foods in a row, then hits the wall.
fn finish_a_game(files: &Player, meals: usize) -> Player {
    let listed_food = Some((5..9).map(|x| Cell::new(x, 7)).collect());
    let opening = game(Options { listed_food, ..Options::default() });
    let mut player = Player::with_files(opening, files.library.store.files.clone());
    player.keys(" ").ticks(meals);
    player.keys("^").ticks(99);
    player
}

#[test]
fn scores_outlive_the_program_and_rank_in_their_table() {
    let player = finish_a_game(&finish_a_game(&Player::new(Opening::MainMenu), 3), 2);
    assert_eq!(player.app.view().stage.unwrap().best.value, "3");
    assert!(!player.page().paragraphs[0].contains("record"));
    let table = player.next_run().choose("Me").choose("Scores").choose("Classic").page();
    assert_eq!(table.controls[0].cells, ["1", "3", "6", "0:01", "Hit a wall", "2027-01-31 07:00"]);
    assert_eq!(table.controls[1].cells[..2], ["2", "2"]);
}

#[test]
fn a_game_without_a_move_is_not_kept() {
    let mut player = Player::at_board(Mode::Classic);
    assert!(player.keys(" ~~r").act(AppRequest::Exit).library.store.files.is_empty());
}

#[test]
fn a_game_that_was_left_goes_on_exactly_and_opens_paused() {
    let mut player = Player::at_board(Mode::Console);
    player.keys("+v").ticks(3);
    player.keys("+").act(AppRequest::Exit);
    let mut next = player.next_run();
    assert_eq!(next.choose("Continue").phase(), Phase::Paused);
    assert_eq!(next.game().snapshot(), player.game().snapshot());
    next.keys(" ").ticks(99);
    assert_eq!((next.kept("unfinished/").len(), next.kept("games/").len()), (0, 1));
}

#[test]
fn no_more_than_five_seconds_are_ever_unsaved() {
    let mut player = Player::new(link("wrap&seed=1"));
    for _ in 0..200 {
        player.keys(">").ticks(1);
        let saved = player.kept("unfinished/").first().map_or(0, |save| save.ticks);
        assert!((player.game().ticks() - saved) * 135 < 5_000);
    }
}

#[test]
fn starting_another_game_keeps_the_unfinished_one() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys(" ").ticks(2);
    player.keys(" ").choose("Menu").choose("New game").choose("Play").keys("~").choose("Continue");
    assert_eq!(player.game().ticks(), 2);
}

#[test]
fn a_damaged_file_is_named_left_alone_and_hides_no_other() {
    let mut player = finish_a_game(&finish_a_game(&Player::new(Opening::MainMenu), 2), 3);
    let (path, text) = player.library.store.files.iter_mut().next_back().unwrap();
    text.truncate(100);
    let path = path.clone();
    let mut next = player.next_run();
    assert_eq!(next.choose("Me").choose("Scores").page().controls[0].value, "best 2, played 1");
    assert!(
        next.app.view().notice.unwrap().text.contains(&format!("{path}: the file is cut short"))
    );
    assert_eq!(next.library.store.files, player.library.store.files);
}

#[test]
fn a_replay_pauses_steps_seeks_and_speeds_up() {
    let mut player = finish_a_game(&Player::new(Opening::MainMenu), 4);
    let end = player.game().snapshot();
    player.choose("Watch the replay").wait(135).wait(135);
    for (keys, millis, tick) in
        [(" ", 200, 2), ("..,", 200, 3), (">>", 0, 5), ("<", 0, 4), ("+ ", 140, 6), ("r", 0, 0)]
    {
        assert_eq!(player.keys(keys).wait(millis).game().ticks(), tick, "{keys}");
    }
    player.ticks(99);
    assert_eq!(player.game().snapshot(), end);
    assert_eq!(player.keys("~").page().title, "You hit the wall");
    assert!(!player.effects.contains(&Effect::Exit));
}

#[test]
fn the_end_offers_the_same_seed_again() {
    let mut player = Player::new(Opening::MainMenu);
    let start = player.choose("Play").game().snapshot();
    player.keys("^").ticks(99);
    assert_eq!(player.choose("Same board").game().snapshot(), start);
}

#[test]
fn the_daily_game_is_that_of_the_local_date() {
    let expected = Player::new(crate::player::link("daily=2027-01-31")).game().clone();
    assert_eq!(
        Player::new(Opening::MainMenu).choose("Daily").choose("Play").game().snapshot(),
        expected.snapshot()
    );
}

#[test]
fn choices_and_keys_are_remembered_and_a_clash_is_refused() {
    let mut player = Player::new(Opening::MainMenu);
    player
        .choose("Free play")
        .choose("Mode")
        .choose("Sprint")
        .choose("Speed")
        .choose("Very slow")
        .keys("~");
    player.choose("Settings").choose("Keys").choose("Up").keys("r");
    assert!(player.page().paragraphs[1].starts_with("R is already used"));
    let mut next = player.keys("I").next_run();
    next.choose("Play").keys("i").ticks(1);
    assert_eq!(next.game().snakes()[0].heading(), Direction::Up);
    assert_eq!(next.game().tick_length().unwrap().as_millis(), 35);
}

#[test]
fn continue_says_which_game_it_opens() {
    let mut player = Player::at_board(Mode::Worm);
    player.keys(" ").ticks(2);
    let menu = player.act(AppRequest::Exit).next_run().page();
    assert_eq!(menu.controls[0].detail, "Worm; score 0");
}

#[test]
fn a_match_goes_on_after_leaving_between_two_rounds() {
    let mut player = Player::new(link("players=2&seed=1"));
    player.keys("w").ticks(99);
    let tally = player.page().paragraphs.into_iter().find(|line| line.starts_with("Rounds"));
    assert_eq!(tally.unwrap(), "Rounds: Blue 0, Purple 1");
    let mut next = player.keys("q").next_run();
    let seats = next.choose("Continue").app.view().stage.unwrap().seats;
    assert_eq!((next.game().ticks(), &*seats[1].figures), (0, "0, won 1/3"));
}

#[test]
fn every_unfinished_game_can_be_continued_or_deleted() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys(" ").ticks(2);
    player.keys(" ").choose("Restart").keys(" ").ticks(3);
    let mut next = player.act(AppRequest::Exit).next_run();
    assert_eq!(
        next.choose("Me").choose("Unfinished").page().controls.len(),
        3,
        "two games and Back"
    );
    assert_eq!(next.keys("\n").choose("Delete").keys("\n").kept("unfinished/").len(), 2);
    let left = next.choose("Delete").choose("Delete").kept("unfinished/");
    assert_eq!(next.keys("\n").choose("Resume").game().ticks(), left[0].ticks);
    assert_eq!(left.len(), 1);
}

#[test]
fn a_resumed_daily_game_is_still_the_daily_game() {
    let mut player = Player::new(Opening::MainMenu);
    let start = player.choose("Daily").choose("Play").game().snapshot();
    player.keys("^").ticks(1);
    let mut next = player.act(AppRequest::Exit).next_run();
    next.choose("Continue").keys(" ").ticks(99);
    assert!(next.app.view().stage.unwrap().facts.iter().any(|fact| fact.value == "01-31"));
    assert_eq!(next.kept("games/daily-").len(), 1);
    assert_eq!(next.keys("r").game().snapshot(), start);
}

#[test]
fn a_gear_changed_in_a_pause_is_kept() {
    let mut player = Player::at_board(Mode::Console);
    player.keys(" ").ticks(1);
    let mut next = player.keys(" ++").act(AppRequest::Exit).next_run();
    assert_eq!(next.choose("Continue").game().speed(), 7);
}

#[test]
fn custom_and_versus_choices_outlive_the_program() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Together").choose("Versus").choose("People").choose("Computer").keys("~~");
    player.choose("Free play").choose("Custom").choose("Size").keys("12x9\n").choose("Wrap");
    let mut next = player.next_run();
    let game = next.choose("Together").choose("Versus").choose("Play").game();
    assert_eq!(
        (game.snakes().len(), game.board().size().width, game.board().wraps()),
        (3, 12, true)
    );
}

#[test]
fn a_drawing_comes_back_as_a_draft() {
    let mut player = Player::new(Opening::MainMenu);
    player.act(Screen::Editor(None)).act(Edit::Press(Cell::new(1, 1))).wait(1_000);
    let drawn = player.app.view().canvas.unwrap().picture;
    let mut next = player.next_run();
    assert_eq!(
        next.choose("Free play").choose("Continue drawing").app.view().canvas.unwrap().picture,
        drawn
    );
    assert!(next.keys("~").choose("Discard").library.store.files.is_empty());
}
