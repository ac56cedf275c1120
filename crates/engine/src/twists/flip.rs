//! After each meal the head and the tail change places.

use crate::game::Hooks;
use crate::{Game, Twist};

pub const HOOKS: Hooks = Hooks { digest: Some(flip), ..Hooks::NONE };

fn flip(game: &mut Game, seat: usize) {
    let snake = &mut game.snakes[seat];
    snake.body.make_contiguous().reverse();
    snake.head = snake.body[0];
    let (head, neck, back) = (snake.head, snake.neck(), snake.heading.opposite());
    // A neck on the far side of a warp points nowhere.
    let away = neck.and_then(|neck| game.board().way_between(neck, head));
    game.snakes[seat].heading = away.unwrap_or(back);
    game.announce(Twist::Flip, head);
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
}
