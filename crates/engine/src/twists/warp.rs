//! Foods come in pairs, and a head that eats one comes out on the other.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Plan, Portion};
use crate::{Game, Thing, ThingKind, Twist};

pub const HOOKS: Hooks = Hooks {
    aim: Some(jump),
    take: Some(take_both),
    show: Some(show),
    pairs_food: true,
    ..Hooks::NONE
};

/// The other food of a pair. There is none while that is still locked or boxed.
fn partner(game: &Game, food: Item) -> Option<Item> {
    if food.kind != Kind::Food {
        return None;
    }
    let portion = food.portion?;
    game.item_of(Kind::Food, Portion { is_second: !portion.is_second, ..portion })
}

fn jump(game: &Game, plan: &mut Plan) {
    if plan.eats
        && let Some(exit) = plan.target.and_then(|cell| partner(game, game.item_on(cell)?))
    {
        plan.target = Some(exit.cell);
    }
}

fn take_both(game: &mut Game, _seat: usize, food: Item) {
    let Some(entry) = partner(game, food) else { return };
    // Two snakes may have taken the two ends in one tick. Each then has its meal.
    if game.heads().all(|head| head != entry.cell) {
        game.lift(entry);
    }
    game.announce(Twist::Warp, entry.cell);
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let number = |food: &Item| food.portion.map(|portion| usize::from(portion.number));
    let mut foods: Vec<Item> = game.items(Kind::Food).iter().copied().collect();
    foods.sort_by_key(number);
    for same_number in foods.chunk_by(|one, other| number(one) == number(other)) {
        if let [one, other] = same_number
            && let Some(pair) = number(one)
        {
            things.push(one.shown(ThingKind::Warp { pair }));
            things.push(other.shown(ThingKind::Warp { pair }));
        }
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

    #[test]
    fn a_food_is_marked_only_while_it_has_its_partner() {
        let mut game = classic(&[Twist::Warp], 0);
        assert!(
            game.shown_items().iter().map(|thing| thing.kind).eq([ThingKind::Warp { pair: 0 }; 2])
        );
        game.lift(game.items(Kind::Food)[0]);
        assert_eq!(game.shown_items(), []);
    }
}
