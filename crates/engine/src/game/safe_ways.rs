//! Which of a snake's four moves are safe, for those who ask on every tick.
//!
//! Planning a move through the phases of a tick is exact but slow. Nearly every move is plain to
//! see: a free cell is safe, and a wall or a body is not. Only a move onto an item, or onto a tail
//! that may leave, is planned.

use crate::{Cell, Direction, Game, Snake};

/// For each direction, one bit. Sets are joined with no jump, since none could be predicted.
type Ways = u8;

const EVERY_WAY: Ways = 0b1111;
const NOWHERE: Cell = Cell::new(u16::MAX, u16::MAX);

/// What can be told of a snake's moves without planning them.
struct FirstLook {
    /// Where the head would go. A wall sends it back to its own cell.
    targets: [Cell; 4],
    into_wall: Ways,
    /// Onto a snake or an item.
    onto_something: Ways,
}

#[inline(always)]
fn ways_where(is_in: impl Fn(usize) -> bool) -> Ways {
    Ways::from(is_in(0))
        | Ways::from(is_in(1)) << 1
        | Ways::from(is_in(2)) << 2
        | Ways::from(is_in(3)) << 3
}

impl Game {
    #[inline]
    pub(super) fn safe_ways(&self, seat: usize) -> [bool; 4] {
        if self.twisted.is_some()
            && let Some(survives) = self.survives_any_turn(seat)
        {
            return [survives; 4];
        }
        let snake = &self.snakes[seat];
        let look = self.first_look(snake.head(), Direction::ALL);
        let ignored = self.ignored_ways(snake, &look);
        let mut safe = !(look.into_wall | look.onto_something);
        let mut unclear = self.may_pass(seat, &look, !ignored);
        if self.rules().twists.has_twin() {
            // A twin makes the opposite move, and the two live or die together.
            let twin = &self.snakes[1 - seat];
            let twins = self.first_look(twin.head(), Direction::ALL.map(Direction::opposite));
            safe &= !(twins.into_wall | twins.onto_something);
            unclear |= self.may_pass(seat, &twins, !ignored);
            unclear |= ways_where(|way| look.targets[way] == twins.targets[way]);
            if !snake.is_alive() {
                unclear |= ways_where(|way| look.targets[way] == twin.head());
            }
        }
        if self.twisted.is_some() && self.is_threatened() {
            unclear = EVERY_WAY;
        }
        if unclear & !ignored != 0 {
            safe = (safe & !unclear) | self.safe_by_plan(seat, unclear & !ignored);
        }
        let if_straight = if safe >> snake.heading as u8 & 1 == 0 { 0 } else { EVERY_WAY };
        safe = (safe & !ignored) | (if_straight & ignored);
        [0, 1, 2, 3].map(|way| safe >> way & 1 == 1)
    }

    /// The turns back into the neck, which go straight on.
    #[inline(always)]
    fn ignored_ways(&self, snake: &Snake, look: &FirstLook) -> Ways {
        if self.rules().reversal {
            return 0;
        }
        let neck = snake.neck().unwrap_or(NOWHERE);
        let back: Ways = 1 << snake.heading.opposite() as u8;
        (back | ways_where(|way| look.targets[way] == neck)) & !(1 << snake.heading as u8)
    }

    /// Of `ways`, those onto something that need not be in the way: an item, or a tail.
    #[inline(always)]
    fn may_pass(&self, seat: usize, look: &FirstLook, ways: Ways) -> Ways {
        let bumps = look.onto_something & !look.into_wall & ways;
        if bumps == 0 {
            return 0;
        }
        let team = if self.rules().twists.has_twin() { 0..2 } else { seat..seat + 1 };
        let is_tail = |cell| self.snakes[team.clone()].iter().any(|snake| snake.tail() == cell);
        let is_item = |cell| self.twisted.is_some() && self.has_loose_item(cell);
        bumps & ways_where(|way| is_tail(look.targets[way]) || is_item(look.targets[way]))
    }

    #[cold]
    fn safe_by_plan(&self, seat: usize, ways: Ways) -> Ways {
        ways_where(|way| ways >> way & 1 == 1 && self.view().is_safe(seat, Direction::ALL[way]))
    }

    #[inline(always)]
    fn first_look(&self, head: Cell, ways: [Direction; 4]) -> FirstLook {
        let board = self.board();
        let mut targets = [head; 4];
        if board.is_open() && !board.wraps() {
            let last = Cell::new(board.size().width - 1, board.size().height - 1);
            for (target, way) in targets.iter_mut().zip(ways) {
                match way {
                    Direction::Up => target.y = head.y.saturating_sub(1),
                    Direction::Down => target.y = last.y.min(head.y + 1),
                    Direction::Left => target.x = head.x.saturating_sub(1),
                    Direction::Right => target.x = last.x.min(head.x + 1),
                }
            }
        } else {
            for (target, way) in targets.iter_mut().zip(ways) {
                *target = board.ahead(head, way).unwrap_or(head);
            }
        }
        let items = self.loose_items().unwrap_or(&self.occupied);
        FirstLook {
            targets,
            into_wall: ways_where(|way| targets[way] == head),
            onto_something: ways_where(|way| self.occupied.is_in_either(items, targets[way])),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::twists::seeded_games::{boards, choose};
    use crate::{Direction, Game, SplitMix64, Twist};

    #[test]
    fn they_are_those_that_planning_finds_with_any_twists() {
        let mut random = SplitMix64::new(0);
        for seed in 0..400 {
            let twists = [(); 3].map(|()| Twist::ALL[random.below(Twist::ALL.len())]);
            for board in boards() {
                let Ok(setup) = board.twists(twists.into_iter().take(seed % 4)).build() else {
                    continue;
                };
                let mut game = Game::new(setup, seed as u64);
                for _ in 0..100 {
                    let view = game.view();
                    for seat in 0..game.snakes().len() {
                        assert_eq!(
                            view.safe_ways(seat),
                            Direction::ALL.map(|way| view.is_safe(seat, way))
                        );
                    }
                    let turn = |seat| Some(choose(&game, seat, &mut random));
                    let turns: alloc::vec::Vec<_> = (0..game.players().len()).map(turn).collect();
                    game.step(&turns);
                }
            }
        }
    }
}
