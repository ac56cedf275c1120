//! Food comes locked, and is a wall until its key is picked up.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Portion};
use crate::{Cell, Game, Thing, ThingKind, Twist};

pub const HOOKS: Hooks = Hooks {
    take: Some(unlock),
    replace_food: Some(lock),
    show: Some(show),
    parts_floor: true,
    ..Hooks::NONE
};

/// Lays a lock and its key in place of a food, unless there are no cells for both.
fn lock(game: &mut Game, mut cell: Cell, portion: Portion) -> bool {
    if game.is_near_a_head(cell) {
        match game.draw_far_cell(|_, _| true) {
            Some(far) if game.can_reach(far) => cell = far,
            _ => return false,
        }
    }
    // The lock is laid first, so that the key is never behind it.
    let lock = Item::new(Kind::Lock, cell).of(portion);
    game.lay(lock);
    let Some(key_cell) = game.draw_reachable_cell() else {
        game.lift(lock);
        return false;
    };
    game.lay(Item::new(Kind::Key, key_cell).of(portion));
    true
}

fn unlock(game: &mut Game, _seat: usize, key: Item) {
    if let (Kind::Key, Some(portion)) = (key.kind, key.portion)
        && let Some(lock) = game.item_of(Kind::Lock, portion)
    {
        game.lift(lock);
        game.serve_after(Twist::Keys, lock.cell, portion);
        game.announce(Twist::Keys, lock.cell);
    }
}

/// The number that a lock and its key share, and no other lock has.
fn pair_number(game: &Game, item: &Item) -> usize {
    let Some(portion) = item.portion else { return 0 };
    let locks_per_food = if game.twists().pairs_food() { 2 } else { 1 };
    usize::from(portion.number) * locks_per_food + usize::from(portion.is_second)
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    for lock in game.items(Kind::Lock) {
        things.push(lock.shown(ThingKind::Lock { pair: pair_number(game, lock) }));
    }
    for key in game.items(Kind::Key) {
        things.push(key.shown(ThingKind::Key { pair: pair_number(game, key) }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;
    use crate::{Board, Mode, Outcome, Size};

    #[test]
    fn a_lock_is_a_wall() {
        let mut game = classic(&[Twist::Keys], 0);
        put(&mut game, Kind::Lock, at(5, 7));
        assert!(game.food().is_empty() && !game.is_over() && !game.view().is_safe(0, Right));
        play(&mut game, ".");
        assert_eq!(game.snakes[0].outcome(), Outcome::Wall);
    }

    #[test]
    fn its_key_turns_it_into_food() {
        let mut game = classic(&[Twist::Keys], 0);
        put(&mut game, Kind::Lock, at(7, 7));
        put(&mut game, Kind::Key, at(5, 7));
        play(&mut game, ".");
        assert_eq!((game.food(), game.snakes[0].length()), (&[at(7, 7)][..], 3));
        play(&mut game, "..");
        assert_eq!((game.snakes[0].score(), cells(&game, Kind::Key).len()), (1, 1));
    }

    #[test]
    fn in_a_corridor_the_key_is_never_behind_the_lock() {
        let board = Board::new(Size::new(30, 2)).unwrap().with_walls((0..30).map(|x| at(x, 1)));
        let builder = Mode::Classic.builder().level(board.unwrap(), [(at(2, 0), Right)].into());
        let setup = builder.twists([Twist::Keys]).build().unwrap();
        for seed in 0..100 {
            let game = Game::new(setup.clone(), seed);
            assert!(cells(&game, Kind::Key)[0].x < cells(&game, Kind::Lock)[0].x);
        }
    }

    #[test]
    fn each_lock_of_paired_food_has_a_number_of_its_own() {
        let setup = Mode::Classic.builder().foods(2).twists([Twist::Keys, Twist::Warp]).build();
        let game = Game::new(setup.unwrap(), 0);
        assert!(game.items(Kind::Lock).iter().map(|lock| pair_number(&game, lock)).eq(0..4));
    }
}
