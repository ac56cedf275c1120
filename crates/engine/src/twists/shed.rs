//! At every fifth meal the back half of the snake turns to stone, which crumbles in time.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind};
use crate::limits::SNAKES;
use crate::{Cell, Game, Thing, ThingKind, Twist};

const MEALS_PER_SHEDDING: u64 = 5;

pub const HOOKS: Hooks = Hooks {
    each_tick: Some(crumble),
    after_eating: Some(shed),
    show: Some(show),
    parts_floor: true,
    ..Hooks::NONE
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// How often the snake in each seat has shed.
    times_shed: [u64; SNAKES],
}

/// Whether a snake that has had so many meals must shed. Twins can have two meals in one tick,
/// so the count may skip a multiple of five.
fn is_due(game: &Game, seat: usize, meals: u64) -> bool {
    meals / MEALS_PER_SHEDDING > game.state().own.shed.times_shed[seat]
}

fn shed(game: &mut Game, seat: usize) {
    let snake = &game.snakes[seat];
    if !is_due(game, seat, snake.eaten()) {
        return;
    }
    let times_shed = snake.eaten() / MEALS_PER_SHEDDING;
    let kept = snake.length().div_ceil(2);
    let back_half: Vec<Cell> = snake.body().skip(kept).rev().collect();
    game.state_mut().own.shed.times_shed[seat] = times_shed;
    game.shorten(seat, kept);
    for cell in back_half {
        if game.is_free(cell) {
            // One stone goes at a time, more slowly than a good player makes them.
            let after = game.items(Kind::Stone).back().map_or(game.ticks(), |stone| stone.due);
            game.lay(Item::new(Kind::Stone, cell).until(after + game.span()));
        }
    }
    game.announce(Twist::Shed, game.snakes[seat].tail());
}

fn crumble(game: &mut Game) {
    if let Some(stone) = game.lift_if_due(Kind::Stone) {
        game.hint(Twist::Shed, stone.cell);
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    things.extend(game.items(Kind::Stone).iter().map(|stone| stone.shown(ThingKind::Stone)));
    for (seat, snake) in game.snakes.iter().enumerate() {
        if snake.is_running() && is_due(game, seat, snake.eaten() + 1) {
            // The meal adds a cell at the front. After a flip, that end is the back.
            let stones = snake.length().div_ceil(2);
            let first =
                if game.twists().reverses_after_meal() { 0 } else { snake.length() - stones };
            let cracked = snake.body().skip(first).take(stones);
            things.extend(cracked.map(|cell| Thing { kind: ThingKind::Crack, cell }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn the_cracked_half_turns_to_stone_at_the_fifth_meal() {
        let mut game = long_board(&[Twist::Shed], 0);
        feed(&mut game, 3);
        assert_eq!(game.shown_items(), []);
        feed(&mut game, 1);
        let cracked: Vec<Cell> = game.shown_items().iter().rev().map(|thing| thing.cell).collect();
        feed(&mut game, 1);
        assert_eq!(cracked, [at(2, 7), at(3, 7), at(4, 7), at(5, 7)]);
        assert_eq!((cells(&game, Kind::Stone), game.snakes[0].length()), (cracked, 4));
    }

    #[test]
    fn stone_crumbles_from_its_far_end() {
        let mut game = long_board(&[Twist::Shed], 0);
        feed(&mut game, 5);
        circle(&mut game, 60 + 15 - 1);
        assert_eq!(cells(&game, Kind::Stone).len(), 4);
        circle(&mut game, 1);
        assert_eq!(cells(&game, Kind::Stone), [at(3, 7), at(4, 7), at(5, 7)]);
    }

    #[test]
    fn it_sheds_again_at_the_tenth_meal_and_not_before() {
        let mut game = long_board(&[Twist::Shed], 0);
        feed(&mut game, 9);
        assert_eq!((cells(&game, Kind::Stone).len(), game.snakes[0].length()), (4, 8));
        feed(&mut game, 1);
        assert_eq!((cells(&game, Kind::Stone).len(), game.snakes[0].length()), (8, 5));
    }
}
