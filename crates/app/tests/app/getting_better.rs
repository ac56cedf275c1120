use tanchishe_app::{AppRequest, Opening, PlayAction};
use tanchishe_engine::{Cell, Mode};
use tanchishe_storage::block_on;

use crate::player::{Player, link};

fn ghost_head(player: &Player) -> Option<Cell> {
    let picture = player.app.view().stage.unwrap().picture;
    picture.ghost.map(|ghost| ghost.head)
}

#[test]
fn the_same_board_again_is_a_race_against_the_best_run_and_a_new_board_is_not() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Play").keys("^").crash();
    player.choose("Same board").keys("v").ticks(3);
    assert_eq!(ghost_head(&player), Some(Cell::new(4, 4)));
    assert_eq!(ghost_head(player.crash().choose("Again")), None);
}

#[test]
fn a_levels_ghost_is_its_quickest_win_and_can_be_switched_off() {
    let mut player = Player::new(link("level=1"));
    let ticks = [(); 3].map(|()| player.act(PlayAction::Restart).eat(99).game().ticks());
    let stage = player.choose("Again").app.view().stage.unwrap();
    assert_eq!(stage.best.value, ticks.iter().min().unwrap().to_string());
    assert!(ghost_head(&player).is_some());
    player
        .act(AppRequest::MainMenu)
        .choose("Settings")
        .choose("Ghost")
        .keys("~")
        .choose("Adventure")
        .choose("1.");
    assert_eq!(ghost_head(&player), None);
}

#[test]
fn a_rewind_goes_on_unranked_and_leaves_the_crash_in_its_table() {
    let mut player = Player::at_board(Mode::Classic);
    let crashed_at = player.eat(5).crash().game().ticks();
    assert_eq!(player.choose("Rewind").game().ticks(), crashed_at - 22);
    assert!(player.eat(8).crash().page().paragraphs[0].starts_with("Unranked"));
    let tables = block_on(player.library.tables());
    let bests: Vec<_> = tables
        .iter()
        .map(|table| (table.best.is_ranked(), table.best.standing().score >= 8))
        .collect();
    assert_eq!(bests, [(true, false), (false, true)]);
    assert!(
        block_on(player.library.progress()).statistics.games == 1
            && player.library.take_warnings().is_empty()
    );
}

#[test]
fn an_achievement_is_told_once_and_opens_a_skin_that_is_worn_alone() {
    let mut player = Player::at_board(Mode::Classic);
    assert_eq!(player.eat(10).crash().page().paragraphs[1..], ["Earned: Snack", "New skin: Sky"]);
    assert_eq!(player.choose("Again").eat(10).crash().page().paragraphs.len(), 1);
    player.act(AppRequest::MainMenu).choose("Me").choose("Skins").choose("Sky");
    assert!(player.control("Leopard").action.is_none());
    let wears_one =
        |player: &Player| player.app.view().stage.unwrap().picture.snakes[0].coat.is_some();
    assert!(wears_one(player.next_run().choose("Play")));
    assert!(!wears_one(player.next_run().choose("Together").choose("Versus").choose("Play")));
}

#[test]
fn kept_games_alone_give_the_credit_and_deleting_one_takes_none_away() {
    let mut player = Player::new(link("level=1"));
    let stars = player.eat(99).page().stars;
    player.library.store.files.remove("progress.json").unwrap();
    let mut next = player.next_run();
    let facts = next.choose("Me").choose("Statistics").page().facts;
    assert_eq!([&facts[0].value, &facts[3].value], ["1", "10"]);

    next.keys("~~").choose("Me").choose("Scores").keys("\n\n").choose("Delete").choose("Delete");
    assert!(next.kept("games").is_empty() && next.page().controls.len() == 1);
    assert_eq!(next.next_run().choose("Adventure").page().controls[0].stars, stars);
}
