//! Each food comes with a poisoned one, which takes away the steering for a while.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind};
use crate::{Direction, Game, Thing, ThingKind, Twist};

const DIZZY_TICKS: u8 = 8;

pub const HOOKS: Hooks = Hooks {
    start: Some(scatter),
    steer: Some(stagger),
    take: Some(swallow),
    meal: Some(|game, _| scatter(game)),
    show: Some(show),
    ..Hooks::NONE
};

fn scatter(game: &mut Game) {
    while let Some(&old) = game.items(Kind::Poison).front() {
        game.lift(old);
    }
    for _ in 0..game.portions().count() {
        let Some(cell) = game.draw_far_cell(|_, _| true) else { return };
        game.lay(Item::new(Kind::Poison, cell));
    }
}

fn swallow(game: &mut Game, seat: usize, item: Item) {
    if item.kind == Kind::Poison {
        game.team(seat).for_each(|mate| game.state_mut().moods[mate].dizzy = DIZZY_TICKS);
        game.announce(Twist::Poison, item.cell);
    }
}

fn stagger(game: &mut Game, seat: usize, heading: &mut Direction) {
    if game.state().moods[seat].dizzy > 0 {
        game.team(seat).for_each(|mate| game.state_mut().moods[mate].dizzy -= 1);
        let count = game.ways_on(seat).count();
        let choice = game.state_mut().random.below(count);
        *heading = game.ways_on(seat).nth(choice).unwrap_or(game.snakes[seat].heading());
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    things.extend(game.items(Kind::Poison).iter().map(|poison| poison.shown(ThingKind::Poison)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn poison_moves_at_each_meal() {
        let mut game = classic(&[Twist::Poison], 3);
        let before = cells(&game, Kind::Poison);
        feed(&mut game, 1);
        assert!(before.len() == 1 && cells(&game, Kind::Poison).len() == 1);
        assert_ne!(cells(&game, Kind::Poison), before);
    }

    #[test]
    fn a_poisoned_snake_steers_itself_safely_for_eight_ticks() {
        for seed in 0..20 {
            let mut game = classic(&[Twist::Poison], seed);
            put(&mut game, Kind::Poison, at(5, 7));
            play(&mut game, ".");
            assert_eq!((game.snakes[0].score(), game.snakes[0].length()), (0, 3));
            let mut other = game.clone();
            play(&mut game, "UUUUUUUU");
            play(&mut other, "DLDLDLDL");
            assert_eq!(game.snapshot(), other.snapshot());
            assert!(!game.is_over() && game.mood(0).dizzy == 0);
        }
    }
}
