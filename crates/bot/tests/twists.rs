//! The autopilot plays each twist.

use tanchishe_bot::{Autopilot, Bot};
use tanchishe_engine::{Game, Mode, Twist};

const GAMES: u64 = 100;

/// A game is stopped at `enough`, since some could go on for ever.
fn foods(twist: Twist, seed: u64, enough: u64) -> u64 {
    let mut game = Game::new(Mode::Classic.builder().twists([twist]).build().unwrap(), seed);
    let mut autopilot = Autopilot::new();
    while !game.is_over() && game.snakes()[0].eaten() < enough && game.ticks() < 2_000 {
        let way = autopilot.decide(game.view(), 0);
        assert!(!autopilot.is_certain());
        game.step(&[Some(way)]);
    }
    game.snakes()[0].eaten()
}

#[test]
fn it_eats_well_under_each_twist_and_promises_nothing() {
    for &twist in Twist::ALL {
        let least =
            if matches!(twist, Twist::Trail | Twist::Closing | Twist::Boxes) { 10 } else { 20 };
        let eaten: u64 = (0..GAMES).map(|seed| foods(twist, seed, least + 4)).sum();
        assert!(eaten >= least * GAMES, "{twist:?}: {eaten}");
    }
}
