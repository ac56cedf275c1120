//! The opponents in the box.

mod ground;
mod search;

use tanchishe_engine::SplitMix64;

use self::ground::Ground;
use crate::{Board, Move, Settings};

/// If every easy snake made for the food at once, they would all meet at the centre and die.
const PECKISH: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Wanders until it is hungry, and sees only what is right in front of it.
    Easy,
    /// Also keeps out of small rooms, and away from heads that would win.
    Medium,
    /// Searches ahead.
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The same position and `whim` give the same move, unless `is_late` cuts a search short.
    pub fn choose(
        self,
        settings: &Settings,
        board: &Board,
        seat: usize,
        whim: u64,
        is_late: &dyn Fn() -> bool,
    ) -> Move {
        let (mut ground, mut random) = (Ground::new(settings), SplitMix64::new(whim));
        if !board.snakes[seat].is_alive() {
            return Move::Up;
        }
        ground.lay(board);
        let mut moves: Vec<(i32, Move)> = Vec::new();
        for way in ground.open_moves(&board.snakes[seat]) {
            let worth = match self {
                Self::Easy if board.snakes[seat].health > PECKISH => 0,
                Self::Easy => -food_distance(settings, board, seat, way),
                _ => prudent_worth(&mut ground, board, seat, way),
            };
            moves.push((worth * 4 + random.below(4) as i32, way));
        }
        moves.sort_by_key(|&(worth, _)| std::cmp::Reverse(worth));
        let best_first: Vec<Move> = moves.into_iter().map(|(_, way)| way).collect();
        match best_first[..] {
            [] => Move::Up,
            [_, _, ..] if self == Self::Hard => {
                search::best(ground, board, seat, best_first, is_late)
            }
            [first, ..] => first,
        }
    }
}

fn food_distance(settings: &Settings, board: &Board, seat: usize, way: Move) -> i32 {
    let head = settings.ahead(board.snakes[seat].head(), way);
    board.food.iter().map(|&food| ground::distance(settings, head, food)).min().unwrap_or(0)
}

fn prudent_worth(ground: &mut Ground, board: &Board, seat: usize, way: Move) -> i32 {
    let (settings, snake) = (ground.settings, &board.snakes[seat]);
    let (head, length) = (settings.ahead(snake.head(), way), snake.body.len());
    let may_lose_a_meeting = board.living().any(|(other, it)| {
        other != seat && it.body.len() >= length && ground::distance(settings, it.head(), head) == 1
    });
    let needed = if settings.ruleset.constricts() { settings.area() } else { length };
    let room = ground.room(head, needed);
    let hazard = if board.hazards.contains(&head) && !board.food.contains(&head) {
        settings.hazard_damage
    } else {
        0
    };
    100 * room as i32
        - 250 * i32::from(may_lose_a_meeting)
        - food_distance(settings, board, seat, way)
        - hazard.clamp(0, 100) / 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turn::tests::board;
    use crate::{Game, Ruleset};

    /// A short timeout keeps the search quick. The manual's figures are with the usual one.
    fn wins(ruleset: Ruleset, stronger: Strength, weaker: Strength, games: u64) -> usize {
        let settings =
            Settings { ruleset, width: 7, height: 7, timeout_ms: 20, ..Settings::default() };
        let is_won = |seed: &u64| {
            let mut game = Game::new(settings, 2, *seed).unwrap();
            while !game.is_over() {
                let whim = seed << 32 | u64::from(game.turn);
                game.step(
                    &[(0, stronger), (1, weaker)]
                        .map(|(seat, it)| it.choose(&settings, &game.board, seat, whim, &|| false)),
                );
            }
            game.board.snakes[0].is_alive()
        };
        (0..games).filter(is_won).count()
    }

    #[test]
    fn each_beats_the_one_below() {
        assert!(wins(Ruleset::Standard, Strength::Medium, Strength::Easy, 100) >= 70);
        assert!(wins(Ruleset::Standard, Strength::Hard, Strength::Medium, 50) >= 35);
        for ruleset in [Ruleset::Wrapped, Ruleset::Constrictor, Ruleset::Royale] {
            assert!(wins(ruleset, Strength::Hard, Strength::Easy, 20) >= 14, "{ruleset:?}");
        }
    }

    #[test]
    fn a_search_with_no_time_still_gives_a_safe_move() {
        let board = board(&["00 10 20", "55 56 57"], 50, "", "");
        assert_eq!(Strength::Hard.choose(&Settings::default(), &board, 0, 0, &|| true), Move::Up);
    }
}
