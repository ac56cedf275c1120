//! Why snakes died, where a log shows only that they are gone.

use crate::{Board, Cause, Move, Point, Settings};

/// The most snakes whose unknown moves are tried together. Each multiplies the work by four.
const MOST_TRIED_TOGETHER: usize = 5;

/// The likeliest cause of one snake's death.
#[derive(Debug, PartialEq, Eq)]
pub struct Guess {
    pub seat: usize,
    pub cause: Cause,
    /// Whether another cause is possible too.
    pub is_uncertain: bool,
}

/// Where a dead snake's head ended up. A log shows this for the snake that it names as `you`.
#[derive(Clone, Copy)]
pub struct KnownHead {
    pub seat: usize,
    pub head: Point,
}

/// One way in which the turn could have gone. A likelier one sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Scenario {
    /// How many snakes turned back into their own necks, which few bots do.
    reversals: usize,
    /// A cause for each of the dead snakes.
    causes: Vec<Cause>,
}

/// Makes a guess for each snake that is alive in `before` and dead in `after`, by playing every
/// move that it could have made.
pub fn guess(
    settings: &Settings,
    before: &Board,
    after: &Board,
    known: Option<KnownHead>,
) -> Vec<Guess> {
    let way_to = |seat: usize, head: Point| settings.move_between(before.snakes[seat].head(), head);
    let mut moves = Vec::new();
    for (seat, snake) in after.snakes.iter().enumerate() {
        moves.push(way_to(seat, snake.head()).unwrap_or(Move::Up));
    }
    let were_alive = before.living().map(|(seat, _)| seat);
    let dead: Vec<usize> = were_alive.filter(|&seat| !after.snakes[seat].is_alive()).collect();
    let mut unknown = dead.clone();
    if let Some(known) = known
        && let Some(way) = way_to(known.seat, known.head)
    {
        moves[known.seat] = way;
        unknown.retain(|&seat| seat != known.seat);
    }
    let is_partial = unknown.len() > MOST_TRIED_TOGETHER;
    unknown.truncate(MOST_TRIED_TOGETHER);

    let mut scenarios = Vec::new();
    for combination in 0..Move::ALL.len().pow(unknown.len() as u32) {
        set_moves(&mut moves, &unknown, combination);
        let mut played = before.clone();
        played.play(settings, &moves);
        if agrees_with_log(&played, after) {
            scenarios.push(Scenario::new(before, &played, &dead));
        }
    }

    let likeliest = scenarios.iter().min();
    let mut guesses = Vec::new();
    for (index, &seat) in dead.iter().enumerate() {
        let cause = likeliest.map_or(Cause::OwnBody, |scenario| scenario.causes[index]);
        let has_other_cause = scenarios.iter().any(|scenario| scenario.causes[index] != cause);
        let is_uncertain = is_partial || likeliest.is_none() || has_other_cause;
        guesses.push(Guess { seat, cause, is_uncertain });
    }
    guesses
}

/// Reads `combination` as a number in base 4, with one digit for the move of each of `seats`.
fn set_moves(moves: &mut [Move], seats: &[usize], mut combination: usize) {
    for &seat in seats {
        moves[seat] = Move::ALL[combination % Move::ALL.len()];
        combination /= Move::ALL.len();
    }
}

/// Whether the same snakes live, and the log still has all the food that was left.
fn agrees_with_log(played: &Board, logged: &Board) -> bool {
    let mut snakes = played.snakes.iter().zip(&logged.snakes);
    snakes.all(|(one, other)| one.is_alive() == other.is_alive())
        && played.food.iter().all(|food| logged.food.contains(food))
}

impl Scenario {
    fn new(before: &Board, played: &Board, dead: &[usize]) -> Self {
        let has_reversed =
            |seat: usize| before.snakes[seat].body.get(1) == Some(&played.snakes[seat].head());
        Self {
            reversals: dead.iter().filter(|&&seat| has_reversed(seat)).count(),
            causes: dead.iter().filter_map(|&seat| played.snakes[seat].out).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turn::tests::board;

    fn guessed(before: &Board, moves: &[Move], is_known: bool) -> Vec<Guess> {
        let settings = Settings::default();
        let mut after = before.clone();
        after.play(&settings, moves);
        let known = KnownHead { seat: 0, head: after.snakes[0].head() };
        guess(&settings, before, &after, is_known.then_some(known))
    }

    #[test]
    fn a_cause_is_certain_only_if_no_other_move_would_have_killed_otherwise() {
        let certain = |cause| Guess { seat: 0, cause, is_uncertain: false };
        let uncertain = |cause| Guess { seat: 0, cause, is_uncertain: true };
        let meeting = board(&["22 12 02", "42 52 62 72"], 50, "", "");
        assert_eq!(guessed(&meeting, &[Move::Right, Move::Left], false), [uncertain(Cause::Head)]);
        assert_eq!(guessed(&meeting, &[Move::Left, Move::Left], true), [certain(Cause::OwnBody)]);
        let starving = board(&["22 12 02"], 1, "", "");
        assert_eq!(guessed(&starving, &[Move::Up], false), [certain(Cause::OutOfHealth)]);
    }
}
