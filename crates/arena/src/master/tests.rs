use tanchishe_engine::SplitMix64;

use super::*;
use crate::Move::{Left, Right, Up};
use crate::position::tests::random_settings;
use crate::turn::tests::board;
use crate::{Allowance, Game, Ruleset, Strength, move_seed};

fn master(effort: Effort) -> Master<'static> {
    Master { networks: Networks::built_in(), effort, is_late: &|| false }
}

fn think(board: &Board, seat: usize) -> Thought {
    master(Effort::Positions(20_000)).think(&Settings::default(), board, seat, 0).unwrap()
}

/// Of `games`, those that it wins with a few hundred positions a move.
fn wins(ruleset: Ruleset, rivals: usize, games: u64) -> usize {
    let settings = Settings { ruleset, timeout_ms: 20, ..Settings::default() };
    let allowance = Allowance { effort: Effort::Positions(300), ..Allowance::default() };
    let is_won = |&seed: &u64| {
        let mut game = Game::new(settings, 1 + rivals, seed).unwrap();
        while !game.is_over() && game.board.snakes[0].is_alive() {
            let choose = |seat| {
                let strength = if seat == 0 { Strength::Master } else { Strength::Hard };
                strength.choose(
                    &settings,
                    &game.board,
                    seat,
                    move_seed(seed, game.turn, seat),
                    &allowance,
                )
            };
            game.step(&Vec::from_iter((0..=rivals).map(choose)));
        }
        game.board.snakes[0].is_alive()
    };
    (1 << 40..(1 << 40) + games).filter(is_won).count()
}

#[test]
fn each_network_beats_hard() {
    assert!(wins(Ruleset::Standard, 1, 20) >= 14);
    assert!(wins(Ruleset::Royale, 1, 20) >= 14);
    assert!(wins(Ruleset::Wrapped, 1, 10) >= 7);
    assert!(wins(Ruleset::Constrictor, 1, 30) >= 20);
    assert!(wins(Ruleset::Standard, 3, 16) >= 8);
}

#[test]
fn it_shuts_a_rival_in_against_the_wall() {
    let thought = think(&board(&["30 20 10 00", "41 31 21 11 01"], 90, "", ""), 1);
    assert!(thought.score > 20_000 && thought.positions < 20_000);
}

#[test]
fn it_keeps_out_of_a_dead_end_even_for_food() {
    let board = board(&["20 21 11 01 02 03 04 05 06 07", "77 78 88"], 90, "10", "");
    assert_eq!(think(&board, 0).way, Right);
}

#[test]
fn it_prefers_a_guess_between_heads_to_a_certain_death() {
    let bodies = ["44 43 33 23 24 25 35 45 46 47 48", "64 74 84 94 93 92 91 90 80 70 60 50"];
    let thought = think(&board(&bodies, 90, "", ""), 0);
    assert_eq!((thought.way, thought.gamble), (Left, Some(Right)));
}

#[test]
fn it_minds_a_rival_that_is_not_the_nearest() {
    // The short snake is as near as any. The long ones can meet a move up, and a move to the right.
    let bodies = ["55 54 53 52", "44 43 42", "57 58 59 69 79", "75 85 95 94 93"];
    assert_eq!(think(&board(&bodies, 90, "56 65", ""), 0).way, Left);
}

#[test]
fn alone_it_eats_only_to_live() {
    let settings = Settings { width: 7, height: 7, food_spawn_chance: 0, ..Settings::default() };
    let mut game = Game::new(settings, 1, 0).unwrap();
    while game.turn < 600 {
        let thought = master(Effort::Positions(200)).think(&settings, &game.board, 0, 0);
        game.step(&[thought.unwrap().way]);
    }
    assert!(game.board.snakes[0].is_alive() && game.board.snakes[0].body.len() < 16);
}

#[test]
fn a_count_of_positions_is_kept_to_and_repeats_in_any_game() {
    for seed in 0..60 {
        let mut random = SplitMix64::new(seed);
        let settings = random_settings(&mut random);
        let Some(mut game) = Game::new(settings, [1, 2, 4, 9][random.below(4)], seed) else {
            continue;
        };
        while !game.is_over() && game.turn < 6 {
            let think =
                |seat| master(Effort::Positions(100)).think(&settings, &game.board, seat, seed);
            let thoughts = Vec::from_iter((0..game.board.snakes.len()).map(think));
            assert_eq!(thoughts[0], think(0));
            // It finishes the replies that it has begun, and each rival adds to those.
            let most = 100 + 100 * thoughts.len() as u64;
            assert!(thoughts.iter().flatten().all(|thought| thought.positions < most));
            game.step(&Vec::from_iter(
                thoughts.iter().map(|thought| thought.map_or(Up, |it| it.way)),
            ));
        }
    }
}

#[test]
fn helpers_stop_with_the_first_thread() {
    let board = board(&["30 20 10 00", "41 31 21 11 01"], 90, "", "");
    let thought = master(Effort::Threads(3)).think(&Settings::default(), &board, 1, 0).unwrap();
    assert!(thought.score > 20_000);
}

#[test]
fn a_network_is_read_as_it_was_written() {
    let network = &Networks::built_in()[Kind::Duel];
    assert_eq!(network.to_string(), include_str!("networks/duel.txt"));
}

#[test]
fn a_board_that_no_game_leads_to_still_gets_a_safe_move() {
    let board = board(&["00 10 10 30", "55 57"], 50, "", "");
    assert_eq!(
        Strength::Master.choose(&Settings::default(), &board, 0, 0, &Allowance::default()),
        Up
    );
}
