//! Random keys, repeats, touches, resizes and restarts. The monkey does anything but agree to a
//! question about ending, deleting or discarding, so nothing that it has made may ever be gone.

use tanchishe_app::{
    Action, AppRequest, AppView, Edit, Effect, Key, Opening, PageKind, Picture, Screen, Surface,
};
use tanchishe_content::puzzles::Puzzle;
use tanchishe_engine::{Cell, Direction, SplitMix64};

use crate::player::Player;

const KEYS: [Key; 12] = [
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::Backspace,
    Key::Char(' '),
    Key::Char('r'),
    Key::Char('q'),
    Key::Char('w'),
    Key::Char('+'),
    Key::Char('?'),
    Key::Char('z'),
];

fn is_a_question(view: &AppView) -> bool {
    let first = view.page.as_ref().and_then(|page| page.controls.first());
    first.is_some_and(|control| ["Cancel", "Keep editing"].contains(&&*control.label))
}

/// All that a finger could tap.
fn buttons(view: AppView) -> Vec<Action> {
    let mut controls = view.page.map(|page| page.controls).unwrap_or_default();
    controls.extend(view.canvas.into_iter().flat_map(|canvas| canvas.tools));
    if let Some(stage) = view.stage {
        controls.extend([stage.mode, stage.speed, stage.primary].into_iter().chain(stage.tools));
    }
    // In another language it would not know a question.
    controls.retain(|control| !control.label.starts_with("Language"));
    controls.into_iter().filter_map(|control| control.action).collect()
}

fn fidget(player: &mut Player, random: &mut SplitMix64) {
    let view = player.app.view();
    let now = player.now;
    let way = Direction::ALL[random.below(4)];
    let key = if random.below(3) == 0 { Key::Arrow(way) } else { KEYS[random.below(KEYS.len())] };
    let cell = Cell::new(random.below(25) as u16, random.below(17) as u16);
    let picks_language = view.page.as_ref().is_some_and(|page| page.title.starts_with("Language"));
    match random.below(12) {
        _ if picks_language => player.app.press(Key::Escape, now),
        // The key that opened the question may well still be down.
        0..6 if is_a_question(&view) => player.app.press_or_repeat(Key::Enter, now),
        _ if is_a_question(&view) => player.app.press(Key::Escape, now),
        // Left to itself, it would spend all its time in the menus.
        _ if view.page.is_none() && view.stage.is_some() && random.below(3) > 0 => {
            player.app.swipe(0.0, way, now);
            player.wait(200);
        }
        0 | 1 => player.app.press(key, now),
        2 => {
            for _ in 0..4 {
                player.app.repeat(key, now);
            }
        }
        3 => player.app.press_or_repeat(key, now),
        4 => player.app.swipe(random.below(2) as f32, way, now),
        5 => player.app.act(AppRequest::Pause, now),
        6 => player.app.act(Edit::Press(cell), now),
        7 | 8 => {
            let buttons = buttons(view);
            let tapped = buttons.get(random.below(buttons.len() + 1));
            if let Some(action) = tapped {
                player.app.act(action.clone(), now);
            }
        }
        _ => {
            player.wait(random.below(250) as u64);
        }
    }
    player.serve();
}

fn restarted(mut player: Player, surface: Surface) -> Player {
    Player::on(surface, Opening::MainMenu, player.act(AppRequest::Exit).library.store.files.clone())
}

/// The ticks of a game that a person has on the screen.
fn ticks(player: &Player) -> Option<u64> {
    let is_played = player.app.view().stage?.timeline.is_none();
    is_played.then(|| player.game().ticks())
}

fn ticks_of_open_puzzle(player: &Player) -> Option<u64> {
    let game = player.app.game()?;
    let is_open = Puzzle::of(game.setup()).is_some() && !game.is_over();
    if is_open { ticks(player) } else { None }
}

#[test]
fn no_move_is_ever_lost_and_no_game_is_ended_unasked() {
    let mut all = 0;
    for seed in 0..30 {
        let mut random = SplitMix64::new(seed);
        let mut played = 0;
        let mut player = Player::on(Surface::Terminal, Opening::MainMenu, Default::default());
        for step in 1..=600 {
            // With a page open, a change of ticks is a change of game.
            let before = if player.app.view().page.is_none() { ticks(&player) } else { None };
            let had_ended = player.app.view().page.is_some_and(|page| page.kind == PageKind::End);
            let is_puzzle = player.app.game().is_some_and(|game| game.rules().reversal);
            let in_puzzle = ticks_of_open_puzzle(&player);
            fidget(&mut player, &mut random);
            played += match (before, ticks(&player)) {
                // Starting a puzzle again takes every move back.
                _ if ticks_of_open_puzzle(&player) == Some(0) => -(in_puzzle.unwrap_or(0) as i64),
                // An undo takes a move back, and a rewind plays the earlier ones again.
                (Some(from), Some(to)) if to >= from || to + 1 == from && is_puzzle => {
                    to as i64 - from as i64
                }
                (None, Some(to)) if had_ended && !player.game().is_over() => to as i64,
                _ => 0,
            };
            if step % 200 == 0 || player.effects.contains(&Effect::Exit) {
                player = restarted(player, Surface::Terminal);
                let kept = [player.kept("games/"), player.kept("unfinished/")].concat();
                assert_eq!(
                    kept.iter().map(|game| game.ticks as i64).sum::<i64>(),
                    played,
                    "seed {seed}"
                );
                assert!(!player.library.store.files.keys().any(|path| path.contains("quit")));
            }
        }
        all += played;
    }
    assert!(all > 500, "only {all} ticks were played");
}

/// Every drawing that the menus lead back to: the draft, and the saved levels.
fn drawings(player: &Player) -> Vec<Picture> {
    let mut player = player.next_run();
    let mut ways_in = buttons(player.app.view());
    ways_in.extend(buttons(player.act(Screen::EditorStart).app.view()));
    let files = player.library.store.files;
    let open = |action| {
        let mut player = Player::with_files(Opening::MainMenu, files.clone());
        Some(player.act(action).app.view().canvas?.picture)
    };
    ways_in.into_iter().filter_map(open).collect()
}

#[test]
fn no_drawing_is_ever_lost() {
    for seed in 0..30 {
        let mut random = SplitMix64::new(seed);
        let mut player = Player::new(Opening::MainMenu);
        let mut drawn = player.act(Screen::Editor(None)).app.view().canvas.unwrap().picture;
        for _ in 0..150 {
            fidget(&mut player, &mut random);
            let view = player.app.view();
            if player.effects.contains(&Effect::Exit) || !player.app.can_go_back() {
                break;
            }
            drawn = view.canvas.map_or(drawn, |canvas| canvas.picture);
        }
        // Half a portal is not yet part of the level.
        drawn.items.retain(|item| item.look != tanchishe_app::Look::Portal { pair: None });
        assert!(drawings(player.act(AppRequest::Exit)).contains(&drawn), "seed {seed}");
    }
}
