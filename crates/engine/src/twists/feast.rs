//! An ended snake turns into food, and the longer snake wins a head-on meeting.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Game, Outcome, Thing, ThingKind, Twist};

/// With no rival, one meal in this many scatters more food.
const ODDS: usize = 5;
const SCATTERED: usize = 5;

pub const HOOKS: Hooks = Hooks {
    collide: Some(let_the_longer_live),
    threatens: Some(|_game| false),
    after_crash: Some(turn_to_food),
    after_serving: Some(scatter),
    show: Some(show),
    favours_longer_snake: true,
    keeps_routes_plain: true,
    ..Hooks::NONE
};

fn let_the_longer_live(game: &Game, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
    // Twins are no rivals, and a peaceful loser would stay in the winner's way.
    if !game.is_versus() || game.twists().prevents_crashes() {
        return;
    }
    for (seat, crash) in crashes.iter_mut().enumerate() {
        if *crash == Some(Outcome::OtherSnake) && wins_meeting(game, seat, plans) {
            *crash = None;
        }
    }
}

/// Whether the snake in `seat` runs into nothing but heads, all of them of shorter snakes.
fn wins_meeting(game: &Game, seat: usize, plans: &[Option<Plan>]) -> bool {
    let Some(Plan { target: Some(target), .. }) = plans[seat] else { return false };
    let rivals = (0..plans.len()).filter(|&rival| game.meet_head_on(seat, rival, plans));
    let misses_bodies = game.view().is_clear(target)
        || plans.iter().flatten().any(|plan| plan.vacates == Some(target))
        || rivals.clone().any(|rival| game.snakes[rival].head() == target);
    let longest_rival = rivals.map(|rival| game.snakes[rival].length()).max();
    misses_bodies && longest_rival.is_some_and(|length| length < game.snakes[seat].length())
}

fn turn_to_food(game: &mut Game, seat: usize) {
    for index in (0..game.snakes[seat].length()).step_by(2) {
        let cell = game.snakes[seat].body[index];
        if game.is_free(cell) {
            game.lay(Item::new(Kind::Food, cell));
        }
    }
    game.announce(Twist::Feast, game.snakes[seat].head());
}

fn scatter(game: &mut Game, _meal_number: u64) {
    if game.is_versus() || game.state_mut().random.below(ODDS) != 0 {
        return;
    }
    for _ in 0..SCATTERED {
        let Some(cell) = game.draw_reachable_cell() else { return };
        game.lay(Item::new(Kind::Food, cell));
        game.announce(Twist::Feast, cell);
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let spare = game.items(Kind::Food).iter().filter(|food| food.portion.is_none());
    things.extend(spare.map(|food| food.shown(ThingKind::Spare)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn the_longer_snake_wins_a_meeting_and_a_swap() {
        for gap in [1, 2] {
            let snakes = [(at(6, 3), Right, 5), (at(6 + gap, 3), Left, 4), (at(4, 12), Right, 3)];
            let mut game = with_snakes(&[Twist::Feast], &snakes);
            game.step(&[]);
            assert!(game.heads().eq([at(7, 3), at(5, 12)]));
            assert!(
                game.food().contains(&at(8 + gap, 3)) && !game.food().contains(&at(7 + gap, 3))
            );
        }
    }

    #[test]
    fn equals_both_end() {
        let mut game = with_snakes(&[Twist::Feast], &[(at(6, 3), Right, 4), (at(8, 3), Left, 4)]);
        game.step(&[]);
        assert!(game.snakes.iter().all(|snake| snake.outcome() == Outcome::Draw));
    }

    #[test]
    fn alone_one_meal_in_five_scatters_five_foods_that_are_not_replaced() {
        let fed = (0..1_000).map(|seed| {
            let mut game = classic(&[Twist::Feast], seed);
            feed(&mut game, 1);
            game
        });
        let lucky: Vec<Game> = fed.filter(|game| game.food().len() > 1).collect();
        assert!((160..240).contains(&lucky.len()));
        assert!(lucky.iter().all(|game| game.food().len() == 6 && game.portions().count() == 1));
    }

    #[test]
    fn a_meeting_on_a_third_snake_is_won_only_if_its_tail_leaves_that_cell() {
        for (third_head, survives) in [(at(7, 5), true), (at(7, 4), false)] {
            let snakes = [(at(6, 3), Right, 5), (at(8, 3), Left, 4), (third_head, Down, 3)];
            let mut game = with_snakes(&[Twist::Feast], &snakes);
            game.step(&[]);
            assert_eq!(game.snakes[0].is_alive(), survives);
        }
    }

    #[test]
    fn peaceful_snakes_both_wait_whatever_their_lengths() {
        let snakes = [(at(6, 3), Right, 5), (at(8, 3), Left, 4)];
        let mut game = with_snakes(&[Twist::Feast, Twist::Peaceful], &snakes);
        game.step(&[]);
        assert!(game.heads().eq([at(6, 3), at(8, 3)]));
    }
}
