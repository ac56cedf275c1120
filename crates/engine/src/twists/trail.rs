//! The tail never leaves.

use crate::game::{Hooks, Plan};
use crate::{Direction, Game, Twist};

pub const HOOKS: Hooks = Hooks {
    steer: Some(hint_at_turn),
    aim: Some(keep_tail),
    keeps_tail: true,
    parts_floor: true,
    ..Hooks::NONE
};

fn keep_tail(_game: &Game, plan: &mut Plan) {
    plan.vacates = None;
}

fn hint_at_turn(game: &mut Game, seat: usize, heading: &mut Direction) {
    if *heading != game.snakes[seat].heading() {
        game.hint(Twist::Trail, game.snakes[seat].head());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::twists::fixture::*;

    #[test]
    fn a_head_cannot_follow_the_tail() {
        let mut game = classic(&[Twist::Trail], 0);
        play(&mut game, "ULL");
        assert!(!game.view().is_safe(0, Down));
        play(&mut game, "D");
        assert_eq!((game.snakes[0].outcome(), game.snakes[0].length()), (Outcome::OwnBody, 6));
    }

    #[test]
    fn no_food_comes_where_the_trail_has_shut_the_head_out() {
        for seed in 0..50 {
            let mut game = with_snakes(&[Twist::Trail], &[(at(15, 7), Right, 16)]);
            game.reset(seed);
            play(&mut game, ".U");
            feed(&mut game, 1);
            assert!(game.food()[0].y < 7);
        }
    }

    #[test]
    fn only_a_turn_is_hinted_at() {
        let mut game = classic(&[Twist::Trail], 0);
        play(&mut game, "R");
        assert_eq!(hints(&game), []);
        play(&mut game, "U");
        assert_eq!(hints(&game), [at(5, 7)]);
    }
}
