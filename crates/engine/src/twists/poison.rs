//! Each food comes with a poisoned one, which takes away the steering for a while.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind};
use crate::limits::SNAKES;
use crate::{Direction, Game, Status, Thing, ThingKind, Twist};

const DIZZY_TICKS: u8 = 8;

pub const HOOKS: Hooks = Hooks {
    start: Some(scatter),
    steer: Some(steer_at_random),
    take: Some(make_dizzy),
    after_serving: Some(|game, _| scatter(game)),
    survives: Some(survives),
    show: Some(show),
    describe: Some(describe),
    ..Hooks::NONE
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// For how many more ticks the snake in each seat steers itself.
    dizzy_ticks: [u8; SNAKES],
}

fn is_dizzy(game: &Game, seat: usize) -> bool {
    game.state().own.poison.dizzy_ticks[seat] > 0
}

/// Takes all poison away, and lays one for each food.
fn scatter(game: &mut Game) {
    while let Some(&old) = game.items(Kind::Poison).front() {
        game.lift(old);
    }
    for _ in 0..game.portions().count() {
        let Some(cell) = game.draw_far_cell(|_, _| true) else { return };
        game.lay(Item::new(Kind::Poison, cell));
    }
}

fn make_dizzy(game: &mut Game, seat: usize, item: Item) {
    if item.kind == Kind::Poison {
        for mate in game.team(seat) {
            game.state_mut().own.poison.dizzy_ticks[mate] = DIZZY_TICKS;
        }
        game.announce(Twist::Poison, item.cell);
    }
}

fn steer_at_random(game: &mut Game, seat: usize, heading: &mut Direction) {
    if is_dizzy(game, seat) {
        for mate in game.team(seat) {
            game.state_mut().own.poison.dizzy_ticks[mate] -= 1;
        }
        let count = game.safe_turns(seat).count();
        let choice = game.state_mut().random.below(count);
        *heading = game.safe_turns(seat).nth(choice).unwrap_or(game.snakes[seat].heading());
    }
}

/// A dizzy snake finds a safe turn if there is one, whatever it is told.
fn survives(game: &Game, seat: usize) -> Option<bool> {
    if !is_dizzy(game, seat) {
        return None;
    }
    Some(game.safe_turns(game.team(seat).start).next().is_some())
}

fn describe(game: &Game, seat: usize, status: &mut Status) {
    status.dizzy_ticks = game.state().own.poison.dizzy_ticks[seat];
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
            assert!(!game.is_over() && game.status(0).dizzy_ticks == 0);
        }
    }

    #[test]
    fn a_dizzy_snake_is_safe_whatever_it_is_told_unless_it_is_trapped() {
        let mut game = with_snakes(&[Twist::Poison], &[(at(15, 0), Right, 3)]);
        put(&mut game, Kind::Food, at(8, 8));
        put(&mut game, Kind::Poison, at(16, 0));
        assert!(!game.view().is_safe(0, Up));
        play(&mut game, ".");
        assert!(game.status(0).dizzy_ticks == 8 && game.view().is_safe(0, Up));
        game.lay(Item::new(Kind::Wall, at(16, 1)));
        assert!(!game.view().is_safe(0, Up));
    }
}
