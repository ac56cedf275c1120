//! Foods come in pairs, and a head that eats one comes out on the other.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Plan, Portion};
use crate::{Game, Thing, ThingKind, Twist};

pub const HOOKS: Hooks = Hooks { aim: Some(jump), take: Some(take_both), show: Some(show), ..Hooks::NONE };

/// A food whose partner is still locked or boxed has none.
fn partner(game: &Game, food: Item) -> Option<Item> {
    let portion = food.portion.filter(|_| food.kind == Kind::Food)?;
    game.item_of(Kind::Food, Portion { is_second: !portion.is_second, ..portion })
}

fn jump(game: &Game, plan: &mut Plan) {
    if plan.eats
        && let Some(exit) = plan.target.and_then(|cell| partner(game, game.item_on(cell)?))
    {
        plan.target = Some(exit.cell);
    }
}

fn take_both(game: &mut Game, _: usize, food: Item) {
    let Some(entry) = partner(game, food) else { return };
    // Two snakes may have taken the two ends in one tick. Each then has its meal.
    if game.heads().all(|head| head != entry.cell) {
        game.lift(entry);
    }
    game.announce(Twist::Warp, entry.cell);
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let numbered = game.items(Kind::Food).iter().filter_map(|food| Some((food.portion?.number, food)));
    let mut foods: Vec<_> = numbered.collect();
    foods.sort_by_key(|&(number, _)| number);
    for pair in foods.chunk_by(|one, other| one.0 == other.0).filter(|pair| pair.len() == 2) {
        things.extend(pair.iter().map(|(number, food)| food.shown(ThingKind::Warp { pair: usize::from(*number) })));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn a_head_comes_out_on_the_other_food_and_has_one_meal() {
        let mut game = classic(&[Twist::Warp], 0);
        put(&mut game, Kind::Food, at(5, 7));
        put(&mut game, Kind::Food, at(10, 2));
        assert_eq!(game.view().landing(0, Right), Some(at(10, 2)));
        play(&mut game, ".");
        assert_eq!(body(&game, 0), [at(10, 2), at(4, 7), at(3, 7), at(2, 7)]);
        assert_eq!((game.snakes[0].score(), game.snakes[0].heading()), (1, Right));
        assert!(game.food().len() == 2 && !game.food().contains(&at(5, 7)));
    }

    #[test]
    fn two_snakes_can_take_the_two_ends() {
        let mut game = with_snakes(&[Twist::Warp], &[(at(4, 2), Right, 3), (at(4, 9), Right, 3)]);
        put(&mut game, Kind::Food, at(5, 2));
        put(&mut game, Kind::Food, at(5, 9));
        game.step(&[]);
        assert!(game.heads().eq([at(5, 9), at(5, 2)]));
        assert!(game.snakes.iter().all(|snake| snake.score() == 1));
    }
}
