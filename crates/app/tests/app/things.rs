use tanchishe_app::{AppRequest, Edit, Effect, Look, Opening, Surface};
use tanchishe_engine::{Cell, Twist};
use tanchishe_storage::block_on;

use crate::player::{Player, link};

fn with_level(surface: Surface, map: &str) -> Player {
    let file = ("levels/mine.level".into(), format!("tanchishe level 1\nname: Mine\nmap:\n{map}"));
    Player::on(surface, Opening::MainMenu, [file].into())
}

#[test]
fn an_export_from_a_browser_merges_into_a_terminal_and_twice_changes_nothing() {
    let mut browser = with_level(Surface::Browser, ">..\n...");
    browser
        .choose("Free play")
        .choose("Speed")
        .choose("Very slow")
        .keys("~")
        .choose("Adventure")
        .keys("\n")
        .eat(99);
    browser.choose("Next level").keys(" ").ticks(2);
    browser
        .act(AppRequest::MainMenu)
        .choose("Me")
        .choose("Your things")
        .choose("Export everything");
    let Some(Effect::Download { text, .. }) = browser.effects.pop() else { panic!() };

    let mut terminal = with_level(Surface::Terminal, ">.#\n...");
    terminal
        .choose("Free play")
        .choose("Mode")
        .choose("Worm")
        .choose("Play")
        .keys(" ")
        .crash()
        .act(AppRequest::MainMenu);
    for new in [3, 0] {
        terminal.app.open_file("a.json", Ok(text.clone().into()), terminal.now);
        assert_eq!(terminal.serve().notice(), format!("Imported. New games and levels: {new}"));
    }
    assert_eq!(terminal.control("Adventure").value, "3 / 108");
    assert_eq!((terminal.kept("games").len(), block_on(terminal.library.levels()).len()), (2, 2));
    let mut next = terminal.next_run();
    assert!(next.control("Continue").detail.contains("Pillars"));
    next.choose("New game");
    assert_eq!([next.control("Mode").value, next.control("Speed").value], ["Worm", "Very slow"]);
}

#[test]
fn a_level_is_shared_exported_and_deleted_from_its_page() {
    let mut player = with_level(Surface::Window, ">.#\n...");
    player.choose("Me").choose("Your levels").choose("Mine").choose("Share");
    let Some(Effect::Copy(command)) = player.effects.pop() else { panic!() };
    let query = command.replace("tanchishe play --level ", "level=");
    assert!(Player::new(link(&query)).game().board().is_wall(Cell::new(2, 0)));
    assert_eq!(player.keys("~").choose("Export").notice(), "Exported to exports/mine.level");
    assert!(player.choose("Delete").choose("Delete").page().paragraphs[0].contains("no level"));
}

#[test]
fn the_editor_starts_from_a_built_in_level_sets_twists_and_erases_with_any_tool() {
    let mut player = Player::new(Opening::MainMenu);
    let canvas =
        player.choose("Free play").choose("Level editor").choose("1.").app.view().canvas.unwrap();
    let walls: Vec<Cell> = canvas.picture.cells_of(Look::Wall).collect();
    player.act(Edit::PressToErase(walls[0])).act(Edit::Drag(walls[1]));
    player.act(canvas.properties[4].action.clone().unwrap()).choose("Dark").keys("~");
    let save = canvas.tools.into_iter().find(|tool| tool.label == "Save").unwrap();
    let saved = block_on(player.act(save.action.unwrap()).library.levels()).remove(0).level;
    assert_eq!((&*saved.name, saved.twists), ("Meadow copy", [Twist::Dark].into_iter().collect()));
    assert_eq!([0, 1, 2].map(|index| saved.board.is_wall(walls[index])), [false, false, true]);
}

#[test]
fn a_game_that_has_gone_on_since_the_export_does_not_come_back_and_a_level_file_comes_in() {
    let mut player = Player::new(link("seed=1"));
    player.keys(" ").ticks(2);
    let export = block_on(player.act(AppRequest::Exit).library.export()).unwrap();
    let mut next = player.next_run();
    next.choose("Continue").keys(" ").crash();
    next.app.open_file("a.json", Ok(export.into()), next.now);
    next.app.open_file("from/b.LEVEL", Ok(b"tanchishe level 1\nmap:\n>.\n..".into()), next.now);
    assert_eq!(
        (next.serve().kept("unfinished").len(), &*block_on(next.library.levels())[0].file.name),
        (0, "b.LEVEL")
    );
}

#[test]
fn beside_a_damaged_progress_file_no_game_is_deleted_and_the_file_is_left_alone() {
    let mut player = Player::new(link("level=1"));
    player.eat(99).library.store.files.insert("progress.json".into(), "{".into());
    let mut next = player.next_run();
    next.choose("Me").choose("Scores").keys("\n\n").choose("Delete").choose("Delete");
    assert!(next.notice().starts_with("progress.json: line 1"), "{}", next.notice());
    assert_eq!((next.kept("games").len(), &*next.library.store.files["progress.json"]), (1, "{"));
}
