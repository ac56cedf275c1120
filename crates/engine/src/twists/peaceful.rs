//! A move that would end the snake is not made.

use alloc::vec::Vec;

use crate::game::{Hooks, Plan};
use crate::{Game, Outcome, Twist};

pub const HOOKS: Hooks = Hooks { spare: Some(stand_still), ..Hooks::NONE };

fn stand_still(game: &mut Game, plans: &mut [Option<Plan>], crashes: &mut [Option<Outcome>]) {
    let mut trapped = Vec::new();
    // A snake that stands keeps its tail, and so may stop another.
    while crashes.iter().any(Option::is_some) {
        for seat in (0..plans.len()).filter(|&seat| crashes[seat].is_some()) {
            plans[seat] = None;
            if game.ways_on(game.team(seat).start).next().is_none() {
                trapped.push(seat);
            }
            if !game.mood(seat).is_waiting {
                game.announce(Twist::Peaceful, game.snakes[seat].head());
            }
        }
        game.foresee(plans, crashes);
    }
    for seat in trapped {
        match game.snakes[seat].length() {
            1 => game.snakes[seat].heading = game.snakes[seat].heading.opposite(),
            length => game.shorten(seat, length - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    use crate::game::{Item, Kind};

    #[test]
    fn a_snake_waits_at_the_edge_and_keeps_its_heading() {
        let mut game = with_snakes(&[Twist::Peaceful], &[(at(16, 0), Right, 3)]);
        play(&mut game, "..U");
        assert_eq!((game.ticks(), game.snakes[0].heading()), (3, Right));
        assert_eq!(body(&game, 0), [at(16, 0), at(15, 0), at(14, 0)]);
        play(&mut game, "D");
        assert_eq!(game.snakes[0].head(), at(16, 1));
    }

    #[test]
    fn in_a_dead_end_it_shrinks_and_at_last_turns_round() {
        let mut game = with_snakes(&[Twist::Peaceful], &[(at(16, 0), Right, 3)]);
        game.lay(Item::new(Kind::Wall, at(16, 1)));
        play(&mut game, "..");
        assert_eq!(body(&game, 0), [at(16, 0)]);
        play(&mut game, "..");
        assert_eq!((body(&game, 0), game.is_over()), ([at(15, 0)].into(), false));
    }

    #[test]
    fn the_tail_of_a_waiting_snake_stops_the_one_behind() {
        let snakes = [(at(16, 0), Right, 3), (at(13, 0), Right, 3)];
        let mut game = with_snakes(&[Twist::Peaceful], &snakes);
        game.step(&[]);
        assert!(game.heads().eq([at(16, 0), at(13, 0)]));
    }
}
