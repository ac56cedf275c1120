//! Every fifth meal brings a bonus, which loses its worth as it waits.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind};
use crate::{Game, Thing, ThingKind, Twist};

const MEALS_PER_BONUS: u64 = 5;
/// A new bonus scores as much as this many foods.
const FIRST_WORTH: u64 = 10;

pub const HOOKS: Hooks = Hooks {
    take: Some(collect),
    each_tick: Some(expire),
    after_serving: Some(offer),
    show: Some(show),
    ..Hooks::NONE
};

fn offer(game: &mut Game, meal: u64) {
    if meal.is_multiple_of(MEALS_PER_BONUS)
        && let Some(cell) = game.draw_reachable_cell()
    {
        game.lay(Item::new(Kind::Bonus, cell).until(game.ticks() + game.span()));
        game.hint(Twist::Bonus, cell);
    }
}

fn expire(game: &mut Game) {
    while game.lift_if_due(Kind::Bonus).is_some() {}
}

/// How many foods the bonus is worth to a head that takes it in `tick`.
fn worth(game: &Game, bonus: &Item, tick: u64) -> u64 {
    let ticks_left = bonus.due.saturating_sub(tick);
    (1 + ((FIRST_WORTH - 1) * ticks_left).div_ceil(game.span() - 1)).min(FIRST_WORTH)
}

fn collect(game: &mut Game, seat: usize, item: Item) {
    if item.kind == Kind::Bonus {
        let points = worth(game, &item, game.ticks()) * game.food_value();
        for mate in game.team(seat) {
            game.snakes[mate].score += points;
        }
        game.announce(Twist::Bonus, item.cell);
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    for bonus in game.items(Kind::Bonus) {
        let worth = worth(game, bonus, game.ticks() + 1) as u8;
        things.push(bonus.shown(ThingKind::Bonus { worth }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn the_fifth_meal_brings_ten_foods_worth_and_no_growth() {
        let mut game = long_board(&[Twist::Bonus], 0);
        feed(&mut game, 4);
        assert_eq!(cells(&game, Kind::Bonus), []);
        feed(&mut game, 1);
        put(&mut game, Kind::Bonus, at(10, 7));
        play(&mut game, ".");
        let snake = &game.snakes[0];
        assert_eq!((snake.score(), snake.eaten(), snake.length()), (15, 5, 8));
    }

    #[test]
    fn it_is_worth_one_at_the_last_and_then_goes() {
        let mut game = classic(&[Twist::Bonus], 0);
        offer(&mut game, 5);
        circle(&mut game, 17 + 15 - 1);
        assert_eq!(game.shown_items()[0].kind, ThingKind::Bonus { worth: 1 });
        circle(&mut game, 1);
        assert_eq!((game.shown_items(), game.is_over()), ([].into(), false));
    }
}
