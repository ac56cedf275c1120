//! A second snake, the twin, makes every move turned by half.

use alloc::vec::Vec;

use crate::builder::{lay_body, symmetric_heads};
use crate::cell_set::CellSet;
use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Board, Cell, Direction, Game, Outcome, SetupError, Start, Twist, Twists};

pub const HOOKS: Hooks = Hooks {
    link_plans: Some(plan_twin),
    link_crashes: Some(crash_together),
    take: Some(share_meal),
    bars: Some(bars),
    has_twin: true,
    ..Hooks::NONE
};

/// The twin takes the second seat, so a game with a twin has one player.
pub fn check_players(twists: Twists, players: usize) -> Result<(), SetupError> {
    if twists.has_twin() && players > 1 { Err(SetupError::MirrorRival) } else { Ok(()) }
}

/// Moves a start to where the first of two players would start. From the middle of the board, a
/// snake would meet its twin at once.
pub fn start_off_centre(board: &Board, start: &Start) -> Start {
    let (head, heading) = symmetric_heads(board.size())[0];
    let body = lay_body(board, head, heading.opposite(), start.body.len(), &[]);
    start_as_long_as(start, body, heading)
}

/// A start on `body` that is owed the cells by which `body` is shorter than `original`.
fn start_as_long_as(original: &Start, body: Vec<Cell>, heading: Direction) -> Start {
    let missing = (original.body.len() - body.len()) as u32;
    Start::new(body, heading, original.owed.saturating_add(missing))
}

/// The snake turned by half about the middle of the board, or as near to that as a level allows.
pub fn twin_start(board: &Board, start: &Start, sealed: &[Cell]) -> Result<Start, SetupError> {
    let mut taken = CellSet::new(board.size());
    for &cell in start.body.iter().chain(sealed) {
        taken.insert(cell);
    }
    let is_free = |cell| board.is_floor(cell) && !taken.contains(cell);
    let heading = start.heading.opposite();
    let head = twin_head(board, start.body[0], heading, is_free).ok_or(SetupError::NoRoom)?;

    // The body copies the snake's for as long as its cells are free and joined to each other.
    let mut body = alloc::vec![head];
    for &original in &start.body[1..] {
        let Some(cell) = reflect(board, [start.body[0], head], original) else { break };
        let previous = body[body.len() - 1];
        if !is_free(cell) || board.way_between(cell, previous).is_none() {
            break;
        }
        body.push(cell);
    }
    Ok(start_as_long_as(start, body, heading))
}

/// The cell opposite the snake's head. If that is taken, it is the nearest free cell, and one from
/// which the twin can move straight on if there is any.
fn twin_head(
    board: &Board,
    snake_head: Cell,
    heading: Direction,
    is_free: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let size = board.size();
    let opposite = Cell::new(size.width - 1 - snake_head.x, size.height - 1 - snake_head.y);
    if is_free(opposite) {
        return Some(opposite);
    }
    let is_blocked = |cell| !board.ahead(cell, heading).is_some_and(&is_free);
    let free_cells = size.cells().filter(|&cell| is_free(cell));
    free_cells.min_by_key(|&cell| (is_blocked(cell), cell.distance(opposite)))
}

/// Turns `cell` by half about the point midway between two heads. `None` is off the board.
fn reflect(board: &Board, [one, other]: [Cell; 2], cell: Cell) -> Option<Cell> {
    let reflect_axis = |one: u16, other: u16, place: u16, side: u16| {
        let mut reflected = i32::from(one) + i32::from(other) - i32::from(place);
        if board.wraps() {
            reflected = reflected.rem_euclid(side.into());
        }
        u16::try_from(reflected).ok().filter(|&reflected| reflected < side)
    };
    let x = reflect_axis(one.x, other.x, cell.x, board.size().width)?;
    let y = reflect_axis(one.y, other.y, cell.y, board.size().height)?;
    Some(Cell::new(x, y))
}

/// Where one of the two heads is when the other is on `cell`.
pub fn twin_cell(game: &Game, cell: Cell) -> Option<Cell> {
    reflect(game.board(), heads(game), cell)
}

fn heads(game: &Game) -> [Cell; 2] {
    [game.snakes[0].head(), game.snakes[1].head()]
}

fn plan_twin(game: &Game, plans: &mut [Option<Plan>]) {
    let Some(Plan { heading, eats, .. }) = plans[0] else { return };
    let twin = game.plan_with_twists(1, heading.opposite());
    plans[1] = Some(twin);
    if (eats || twin.eats)
        && let [Some(lead), Some(twin), ..] = plans
    {
        plan_meal(game, [lead, twin]);
    }
}

#[cold]
fn plan_meal(game: &Game, both: [&mut Plan; 2]) {
    // A snake that jumps takes the other along, or the two would no longer be opposite.
    let jumps = |&seat: &usize| {
        both[seat].target != game.board().ahead(heads(game)[seat], both[seat].heading)
    };
    if let Some(seat) = (0..2).find(jumps) {
        let target = both[seat].target.and_then(|cell| twin_cell(game, cell));
        both[1 - seat].target = target.filter(|&cell| game.board().is_floor(cell));
    }
    // A meal grows both snakes.
    for plan in both {
        plan.vacates = None;
    }
}

/// Twins end together, and running into one's twin counts as biting oneself.
fn crash_together(crashes: &mut [Option<Outcome>]) {
    let crash = match crashes[0].or(crashes[1]) {
        Some(Outcome::OtherSnake) => Some(Outcome::OwnBody),
        crash => crash,
    };
    crashes[..2].fill(crash);
}

fn share_meal(game: &mut Game, seat: usize, item: Item) {
    if item.kind == Kind::Food {
        let points = game.food_value();
        let growth = game.rules().growth;
        let other = &mut game.snakes[1 - seat];
        other.score += points;
        other.eaten += 1;
        other.owed += u64::from(growth);
        game.announce(Twist::Mirror, game.snakes[1 - seat].head());
    }
}

/// A cell is of no use if going there would end the other snake, or bar its way to something.
fn bars(game: &Game, cell: Cell) -> bool {
    twin_cell(game, cell).is_none_or(|other| {
        other == cell
            || !game.board().is_floor(other)
            || game.has_solid_item(other)
            || game.has_loose_item(other)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;
    use crate::{Mode, Size};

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

    #[test]
    fn running_into_the_twin_is_biting_oneself() {
        let mut game = with_snakes(&[Twist::Mirror], &[(at(7, 7), Right, 3)]);
        play(&mut game, ".");
        assert!(game.snakes.iter().all(|snake| snake.outcome() == Outcome::OwnBody));
    }

    #[test]
    fn a_twin_avoids_walls_and_is_owed_the_body_that_does_not_fit() {
        let start = Start::new([at(2, 0), at(1, 0), at(0, 0)].into(), Right, 1);
        let twin = |walls: &[Cell]| {
            let board = Board::new(Size::new(9, 3)).unwrap().with_walls(walls.iter().copied());
            twin_start(&board.unwrap(), &start, &[]).unwrap()
        };
        assert_eq!(twin(&[]), Start::new([at(6, 2), at(7, 2), at(8, 2)].into(), Left, 1));
        assert_eq!(twin(&[at(7, 2)]), Start::new([at(6, 2)].into(), Left, 3));
        assert_eq!(twin(&[at(6, 2), at(5, 1)]).body[0], at(5, 2));
    }

    #[test]
    fn a_reflection_past_the_edge_is_nowhere_unless_the_board_wraps() {
        let board = Board::new(Size::new(5, 5)).unwrap();
        let heads = [at(2, 1), at(3, 1)];
        assert_eq!(reflect(&board, heads, at(1, 0)), Some(at(4, 2)));
        assert_eq!([at(0, 0), at(1, 3)].map(|cell| reflect(&board, heads, cell)), [None, None]);
        assert_eq!(reflect(&board.with_wrap(true), heads, at(0, 3)), Some(at(0, 4)));
    }
}
