//! Each strength beats the one below.

use tanchishe_bot::{Bot, Rival, Strength};
use tanchishe_engine::{Direction, Game, Mode, Outcome, Twist};

/// Rounds won by `strong` out of 500, from each seat in turn.
fn wins(strong: Strength, weak: Strength, twist: Option<Twist>) -> usize {
    let wins = |&seed: &u64| {
        let seat = (seed % 2) as usize;
        let mut rivals = [0, 1].map(|index| {
            Rival::new(if index == seat { strong } else { weak }, 2 * seed + index as u64)
        });
        let mut game =
            Game::new(Mode::Classic.builder().snakes(2).twists(twist).build().unwrap(), seed);
        while !game.is_over() {
            let turns = [0, 1].map(|seat| rivals[seat].decide(game.view(), seat));
            for (seat, &way) in turns.iter().enumerate() {
                let is_safe = |way| game.view().is_safe(seat, way);
                assert!(is_safe(way) || !Direction::ALL.into_iter().any(is_safe));
            }
            game.step(&turns.map(Some));
        }
        game.snakes()[seat].outcome() == Outcome::Won
    };
    let won = (0..500).filter(wins).count();
    println!("{strong:?} won {won} of 500 against {weak:?} with {twist:?}");
    won
}

#[test]
fn medium_beats_easy() {
    assert!(wins(Strength::Medium, Strength::Easy, None) >= 350);
}

#[test]
fn hard_beats_medium() {
    assert!(wins(Strength::Hard, Strength::Medium, None) >= 350);
}

#[test]
fn the_order_holds_with_the_twists_of_versus() {
    for twist in [Twist::Feast, Twist::Trail, Twist::Closing].map(Some) {
        let medium = wins(Strength::Medium, Strength::Easy, twist);
        let hard = wins(Strength::Hard, Strength::Medium, twist);
        assert!(medium.min(hard) >= 325, "{twist:?}");
    }
}
