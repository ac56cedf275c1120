//! Help is about the game on show.

use tanchishe_app::{AppRequest, Opening, Screen};

use tanchishe_content::campaign::CAMPAIGN;

use crate::player::{Player, link};

/// Its sentences, and what its keys do.
fn help(player: &mut Player) -> String {
    let page = player.keys("?").page();
    let meanings = page.facts.into_iter().map(|fact| fact.value);
    page.paragraphs.into_iter().chain(meanings).collect::<Vec<_>>().join("\n")
}

#[test]
fn it_has_this_games_goal_par_twists_and_keys() {
    for (query, has, lacks) in [
        ("mode=classic", "Fill the board", "Gear"),
        ("mode=console", "Gear up", "Par"),
        ("level=1", "Eat 10 to clear the level. Par is", "Fill the board"),
        ("puzzle=1", "Par is 10", "Fill the board"),
        ("puzzle=1", "Undo", "Gear"),
        ("twist=peaceful,keys", "Fetch the key first", "ends the game"),
        ("wrap", "The edges are joined", "Par"),
        ("bots=1", "Outlast the others", "Fill the board"),
    ] {
        let mut player = Player::new(link(query));
        let before = help(&mut player);
        assert!(before.contains(has) && !before.contains(lacks), "{query}: {before}");
        player.keys("?v").give_up();
        assert_eq!(help(&mut player), before, "{query}");
    }
}

#[test]
fn many_twists_get_a_page_of_their_own_and_the_menu_has_the_general_rules() {
    let mut player = Player::new(link("twist=walls,poison,keys,dark"));
    player.act(AppRequest::Toggle(Screen::Help));
    assert_eq!(player.choose("The twists").page().paragraphs.len(), 4);
    assert!(help(&mut Player::new(Opening::MainMenu)).contains("Console and Arcade"));
}

#[test]
fn a_players_copy_of_a_built_in_level_has_no_par() {
    let mut copy = (*CAMPAIGN[0].level).clone();
    copy.name = "My copy".into();
    let files = [("levels/copy.level".into(), copy.to_string())];
    let mut player = Player::with_files(Opening::MainMenu, files.into());
    player.choose("Adventure").choose("My copy");
    assert_eq!(player.game().setup(), Player::new(link("level=1")).game().setup());

    let text = help(&mut player);
    assert!(text.contains("Eat 10 to clear the level") && !text.contains("Par"), "{text}");
}
