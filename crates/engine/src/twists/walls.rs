//! The first meal, and every second one after it, adds a wall.

use crate::game::{Hooks, Item, Kind};
use crate::{Cell, Direction, Game, Twist};

pub const HOOKS: Hooks = Hooks { after_serving: Some(build), ..Hooks::NONE };

fn build(game: &mut Game, meal: u64) {
    if meal % 2 == 1
        && let Some(cell) =
            game.draw_far_cell(|game, cell| stands_alone(game, cell) && !makes_dead_end(game, cell))
    {
        game.lay(Item::new(Kind::Wall, cell));
        game.announce(Twist::Walls, cell);
    }
}

/// Whether nothing solid touches `cell`. Walls that do not touch cannot part the floor.
fn stands_alone(game: &Game, cell: Cell) -> bool {
    let board = game.board();
    board
        .around(cell)
        .all(|near| !game.is_blocked(near) && (board.is_open() || board.is_floor(near)))
}

/// Whether a wall would leave a cell beside it with one way out. Eating food there would be fatal.
fn makes_dead_end(game: &Game, wall: Cell) -> bool {
    let next_to =
        |cell| Direction::ALL.into_iter().filter_map(move |way| game.board().ahead(cell, way));
    let is_exit = |&cell: &Cell| cell != wall && !game.has_solid_item(cell);
    next_to(wall).any(|cell| next_to(cell).filter(is_exit).count() < 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn odd_meals_add_a_wall() {
        let mut game = long_board(&[Twist::Walls], 1);
        let counts = [(); 5].map(|()| {
            feed(&mut game, 1);
            cells(&game, Kind::Wall).len()
        });
        assert_eq!(counts, [1, 1, 2, 2, 3]);
    }

    #[test]
    fn walls_never_touch_and_stop_coming_when_no_cell_suits() {
        let mut game = classic(&[Twist::Walls], 2);
        for _ in 0..200 {
            build(&mut game, 1);
        }
        let walls = cells(&game, Kind::Wall);
        assert!((25..60).contains(&walls.len()), "{}", walls.len());
        for &wall in &walls {
            assert_eq!(game.board().around(wall).filter(|near| walls.contains(near)).count(), 1);
            assert!(wall.distance(at(4, 7)) > 3 && wall != at(1, 0) && wall != at(0, 1));
        }
    }

    #[test]
    fn a_wall_beside_a_corner_makes_a_dead_end() {
        let game = classic(&[Twist::Walls], 0);
        assert!(makes_dead_end(&game, at(1, 0)) && !makes_dead_end(&game, at(2, 0)));
    }
}
