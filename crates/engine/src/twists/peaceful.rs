//! A move that would end the snake is not made.

use alloc::vec::Vec;

use crate::game::{Hooks, Plan};
use crate::limits::SNAKES;
use crate::{Game, Outcome, Status, Twist};

pub const HOOKS: Hooks = Hooks {
    prevent_crashes: Some(call_off_moves),
    survives: Some(|_game, _seat| Some(true)),
    describe: Some(describe),
    keeps_routes_plain: true,
    ..Hooks::NONE
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The last tick in which the snake in each seat stood still.
    last_wait: [Option<u64>; SNAKES],
}

fn has_just_waited(game: &Game, seat: usize) -> bool {
    game.state().own.peaceful.last_wait[seat] == Some(game.ticks())
}

fn describe(game: &Game, seat: usize, status: &mut Status) {
    status.is_waiting = has_just_waited(game, seat);
}

/// Takes the plan from each snake that would crash. One that has no safe turn either shrinks.
fn call_off_moves(game: &mut Game, plans: &mut [Option<Plan>], crashes: &mut [Option<Outcome>]) {
    let mut trapped = Vec::new();
    // A snake that stands keeps its tail, and so may stop another.
    while crashes.iter().any(Option::is_some) {
        for seat in (0..plans.len()).filter(|&seat| crashes[seat].is_some()) {
            plans[seat] = None;
            if game.safe_turns(game.team(seat).start).next().is_none() {
                trapped.push(seat);
            }
            if !has_just_waited(game, seat) {
                game.announce(Twist::Peaceful, game.snakes[seat].head());
            }
            // This tick has not been counted yet.
            game.state_mut().own.peaceful.last_wait[seat] = Some(game.ticks() + 1);
        }
        game.find_crashes_with_twists(plans, crashes);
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
    use crate::game::{Item, Kind};
    use crate::twists::fixture::*;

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

    #[test]
    fn a_wait_is_announced_once_and_shows_in_the_status() {
        let mut game = with_snakes(&[Twist::Peaceful], &[(at(16, 0), Right, 3)]);
        assert!(game.view().is_safe(0, Right));
        play(&mut game, ".");
        assert!(game.status(0).is_waiting && announcements(&game) == [at(16, 0)]);
        play(&mut game, ".");
        assert!(game.status(0).is_waiting && announcements(&game).is_empty());
        play(&mut game, "D");
        assert!(!game.status(0).is_waiting);
    }
}
