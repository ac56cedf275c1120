//! After each meal the head and the tail change places.

use crate::game::Hooks;
use crate::{Event, Game, Status, Twist};

pub const HOOKS: Hooks = Hooks {
    after_eating: Some(flip),
    describe: Some(describe),
    reverses_after_meal: true,
    ..Hooks::NONE
};

fn flip(game: &mut Game, seat: usize) {
    let snake = &mut game.snakes[seat];
    snake.body.make_contiguous().reverse();
    snake.head = snake.body[0];
    let head = snake.head;
    let neck = snake.neck();
    let back = snake.heading.opposite();
    // A neck on the far side of a warp gives no direction, so the snake then heads back.
    let away = neck.and_then(|neck| game.board().way_between(neck, head));
    game.snakes[seat].heading = away.unwrap_or(back);
    game.announce(Twist::Flip, head);
}

fn describe(game: &Game, seat: usize, status: &mut Status) {
    let head = game.snakes[seat].head();
    status.has_reversed = game.events().iter().any(|event| match *event {
        Event::Twisted { twist, cell, .. } => twist == Twist::Flip && cell == head,
        _ => false,
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn the_snake_heads_away_from_its_new_neck() {
        let mut game = classic(&[Twist::Flip], 0);
        play(&mut game, "U");
        feed(&mut game, 1);
        assert_eq!(body(&game, 0), [at(3, 7), at(4, 7), at(4, 6), at(4, 5)]);
        play(&mut game, "R");
        assert_eq!((game.snakes[0].head(), game.snakes[0].heading()), (at(2, 7), Left));
    }

    #[test]
    fn only_the_snake_that_ate_has_reversed_and_only_for_that_tick() {
        let mut game = with_snakes(&[Twist::Flip], &[(at(8, 2), Right, 3), (at(8, 9), Right, 3)]);
        feed(&mut game, 1);
        assert!(game.status(0).has_reversed && !game.status(1).has_reversed);
        put(&mut game, crate::game::Kind::Food, at(0, 0));
        play(&mut game, ".");
        assert!(!game.status(0).has_reversed);
    }
}
