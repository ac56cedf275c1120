//! A second snake, the twin, makes every move turned by half.

use alloc::vec::Vec;

use crate::builder::{lay_body, symmetric_heads};
use crate::cell_set::CellSet;
use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Board, Cell, Game, SetupError, Start, Twist};

pub const HOOKS: Hooks = Hooks { join: Some(follow), take: Some(share), bars: Some(bars), ..Hooks::NONE };

/// Where the first of two players would start. From the middle, a snake would meet its twin at once.
pub fn aside(board: &Board, start: &Start) -> Start {
    let (head, heading) = symmetric_heads(board.size())[0];
    let body = lay_body(board, head, heading.opposite(), start.body.len(), &[]);
    let owed = start.owed.saturating_add((start.body.len() - body.len()) as u32);
    Start::new(body, heading, owed)
}

/// The snake turned by half about the middle of the board, or as near to that as a level allows.
pub fn twin(board: &Board, start: &Start, sealed: &[Cell]) -> Result<Start, SetupError> {
    let (size, heading) = (board.size(), start.heading.opposite());
    let mut taken = CellSet::new(size);
    start.body.iter().chain(sealed).for_each(|&cell| _ = taken.insert(cell));
    let is_free = |&cell: &Cell| board.is_floor(cell) && !taken.contains(cell);
    let is_blocked = |cell| !board.ahead(cell, heading).is_some_and(|next| is_free(&next));
    let turned = Cell::new(size.width - 1 - start.body[0].x, size.height - 1 - start.body[0].y);
    let nearest = || size.cells().filter(is_free).min_by_key(|&cell| (is_blocked(cell), cell.distance(turned)));
    let head = Some(turned).filter(is_free).or_else(nearest).ok_or(SetupError::NoRoom)?;

    let cells = start.body.iter().map(|&cell| opposite(board, [start.body[0], head], cell));
    let mut body: Vec<Cell> = cells.map_while(|cell| cell.filter(is_free)).collect();
    let joined = body.windows(2).take_while(|two| board.way_between(two[1], two[0]).is_some());
    body.truncate(1 + joined.count());
    let owed = start.owed.saturating_add((start.body.len() - body.len()) as u32);
    Ok(Start::new(body, heading, owed))
}

/// Where one of two heads is when the other is on `cell`.
pub fn opposite(board: &Board, [one, other]: [Cell; 2], cell: Cell) -> Option<Cell> {
    let turn = |one: u16, other: u16, place: u16, side: u16| {
        let place = i32::from(one) + i32::from(other) - i32::from(place);
        let place = if board.wraps() { place.rem_euclid(side.into()) } else { place };
        u16::try_from(place).ok().filter(|&place| place < side)
    };
    let size = board.size();
    Some(Cell::new(turn(one.x, other.x, cell.x, size.width)?, turn(one.y, other.y, cell.y, size.height)?))
}

fn heads(game: &Game) -> [Cell; 2] {
    [game.snakes[0].head(), game.snakes[1].head()]
}

fn follow(game: &Game, plans: &mut [Option<Plan>]) {
    let Some(lead) = plans[0] else { return };
    let mut both = [lead, game.plan_twisted(1, lead.heading.opposite())];
    if both.iter().any(|plan| plan.eats) {
        // A warp takes the other snake along, or the two would be twins no more.
        let is_warped = |&seat: &usize| both[seat].target != game.board().ahead(heads(game)[seat], both[seat].heading);
        if let Some(seat) = (0..2).find(is_warped) {
            let target = both[seat].target.and_then(|cell| opposite(game.board(), heads(game), cell));
            both[1 - seat].target = target.filter(|&cell| game.board().is_floor(cell));
        }
        both.iter_mut().for_each(|plan| plan.vacates = None);
    }
    plans[..2].copy_from_slice(&both.map(Some));
}

fn share(game: &mut Game, seat: usize, item: Item) {
    if item.kind == Kind::Food {
        let (points, growth) = (game.food_value(), game.rules().growth);
        let other = &mut game.snakes[1 - seat];
        other.score += points;
        other.eaten += 1;
        other.owed += u64::from(growth);
        game.announce(Twist::Mirror, game.snakes[1 - seat].head());
    }
}

/// A cell is of no use if going there would end the other snake, or bar its way to something.
fn bars(game: &Game, cell: Cell) -> bool {
    opposite(game.board(), heads(game), cell).is_none_or(|other| {
        other == cell || !game.board().is_floor(other) || game.has_solid_item(other) || game.has_loose_item(other)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    use crate::{Mode, Outcome, Size};

    #[test]
    fn the_twin_moves_turned_by_half_and_shares_each_meal() {
        let mut game = classic(&[Twist::Mirror], 0);
        put(&mut game, Kind::Food, at(12, 10));
        play(&mut game, "D");
        assert_eq!(body(&game, 0), [at(4, 4), at(4, 3), at(3, 3), at(2, 3)]);
        assert_eq!(body(&game, 1), [at(12, 10), at(12, 11), at(13, 11), at(14, 11)]);
        assert!(game.snakes.iter().all(|snake| (snake.score(), snake.eaten()) == (1, 1)));
    }

    #[test]
    fn the_twins_crash_ends_the_game() {
        let mut game = classic(&[Twist::Mirror], 0);
        game.lay(Item::new(Kind::Wall, at(11, 11)));
        assert!(!game.view().is_safe(0, Right) && game.view().is_safe(0, Up));
        play(&mut game, ".");
        assert!(game.is_over() && game.snakes.iter().all(|snake| snake.outcome() == Outcome::Wall));
    }

    #[test]
    fn no_food_comes_in_the_middle_where_the_heads_would_meet() {
        let setup = Mode::Classic.builder().size(Size::new(5, 5)).twists([Twist::Mirror]).build();
        assert!((0..200).all(|seed| Game::new(setup.clone().unwrap(), seed).food() != [at(2, 2)]));
    }

    #[test]
    fn a_warp_takes_both_along() {
        let mut game = classic(&[Twist::Mirror, Twist::Warp], 0);
        put(&mut game, Kind::Food, at(5, 3));
        put(&mut game, Kind::Food, at(1, 1));
        play(&mut game, ".");
        assert_eq!(heads(&game), [at(1, 1), at(15, 13)]);
    }

    #[test]
    fn it_takes_no_second_player() {
        let setup = Mode::Classic.builder().snakes(2).twists([Twist::Mirror]).build();
        assert_eq!(setup, Err(SetupError::MirrorRival));
    }
}
