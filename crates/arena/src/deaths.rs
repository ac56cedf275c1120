//! Why snakes died, where a log shows only that they are gone.

use crate::{Board, Cause, Move, Point, Settings};

/// Each one more multiplies the moves to try by four.
const MOST_TRIED_TOGETHER: usize = 5;

/// For each seat that is in `before` and out in `after`: the likeliest cause, and whether any other
/// is possible. `known` is the seat and last head of one of them.
pub fn guess(
    settings: &Settings,
    before: &Board,
    after: &Board,
    known: Option<(usize, Point)>,
) -> Vec<(usize, Cause, bool)> {
    let way_to = |seat: usize, head| settings.move_between(before.snakes[seat].head(), head);
    let mut moves: Vec<Move> = (0..)
        .zip(&after.snakes)
        .map(|(seat, it)| way_to(seat, it.head()).unwrap_or(Move::Up))
        .collect();
    let dead: Vec<usize> =
        before.living().map(|(seat, _)| seat).filter(|&it| !after.snakes[it].is_alive()).collect();
    let mut unknown = dead.clone();
    if let Some((seat, Some(way))) = known.map(|(seat, head)| (seat, way_to(seat, head))) {
        moves[seat] = way;
        unknown.retain(|&it| it != seat);
    }
    let is_partial = unknown.len() > MOST_TRIED_TOGETHER;
    unknown.truncate(MOST_TRIED_TOGETHER);

    // Each way that it could have gone: how many snakes turned back, which few do, and the causes.
    let mut stories: Vec<(usize, Vec<Cause>)> = Vec::new();
    for choice in 0..1_usize << (2 * unknown.len()) {
        for (place, &seat) in unknown.iter().enumerate() {
            moves[seat] = Move::ALL[choice >> (2 * place) & 3];
        }
        let mut played = before.clone();
        played.play(settings, &moves);
        let is_as_logged = played
            .snakes
            .iter()
            .zip(&after.snakes)
            .all(|(it, logged)| it.is_alive() == logged.is_alive());
        if is_as_logged && played.food.iter().all(|food| after.food.contains(food)) {
            let turned_back = |&&seat: &&usize| {
                before.snakes[seat].body.get(1) == Some(&played.snakes[seat].head())
            };
            stories.push((
                dead.iter().filter(turned_back).count(),
                dead.iter().filter_map(|&it| played.snakes[it].out).collect(),
            ));
        }
    }
    let likeliest = stories.iter().min();
    let cause = |(place, &seat): (usize, &usize)| {
        let cause = likeliest.map_or(Cause::OwnBody, |(_, causes)| causes[place]);
        (
            seat,
            cause,
            is_partial || likeliest.is_none() || stories.iter().any(|(_, it)| it[place] != cause),
        )
    };
    dead.iter().enumerate().map(cause).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turn::tests::board;

    fn guessed(before: &Board, moves: &[Move], is_known: bool) -> Vec<(usize, Cause, bool)> {
        let (settings, mut after) = (Settings::default(), before.clone());
        after.play(&settings, moves);
        guess(&settings, before, &after, is_known.then(|| (0, after.snakes[0].head())))
    }

    #[test]
    fn a_cause_is_certain_only_if_no_other_move_would_have_killed_otherwise() {
        let meeting = board(&["22 12 02", "42 52 62 72"], 50, "", "");
        assert_eq!(guessed(&meeting, &[Move::Right, Move::Left], false), [(0, Cause::Head, true)]);
        assert_eq!(
            guessed(&meeting, &[Move::Left, Move::Left], true),
            [(0, Cause::OwnBody, false)]
        );
        let starving = board(&["22 12 02"], 1, "", "");
        assert_eq!(guessed(&starving, &[Move::Up], false), [(0, Cause::OutOfHealth, false)]);
    }
}
