//! Food comes in a box, which opens when it is pushed onto a mark.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind, Portion};
use crate::{Cell, Direction, Game, Thing, ThingKind, Twist};

/// A mark is up to so many pushes straight on from its box, and then up to so many to one side.
const STRAIGHT: usize = 4;
const SIDEWAYS: usize = 3;
const ROUTES: usize = 4 * STRAIGHT * (2 * SIDEWAYS + 1);

pub const HOOKS: Hooks =
    Hooks { take: Some(push), replace_food: Some(pack), show: Some(show), ..Hooks::NONE };

/// Lays a box and its mark in place of a food, unless there is no space to push a box.
fn pack(game: &mut Game, mut cell: Cell, portion: Portion) -> bool {
    if !has_free_sides(game, cell) {
        match game.draw_cell(has_free_sides) {
            Some(other) if game.can_reach(other) => cell = other,
            _ => return false,
        }
    }
    let first = game.state_mut().random.below(ROUTES);
    let mark = (first..first + ROUTES).find_map(|route| end_of_route(game, cell, route % ROUTES));
    let Some(mark) = mark else { return false };
    game.lay(Item::new(Kind::Box, cell).of(portion));
    game.lay(Item::new(Kind::Mark, mark).of(portion));
    true
}

fn free_beside(game: &Game, cell: Cell, way: Direction) -> Option<Cell> {
    game.board().beside(cell, way).filter(|&next| game.is_free(next))
}

fn has_free_sides(game: &Game, cell: Cell) -> bool {
    Direction::ALL.into_iter().all(|way| free_beside(game, cell, way).is_some())
}

/// Where a box ends up on the route with this number, if the route is free. The number picks a
/// direction, then the pushes in that direction, and then the side and the pushes to that side.
fn end_of_route(game: &Game, start: Cell, route: usize) -> Option<Cell> {
    let way = Direction::ALL[route % 4];
    let straight_pushes = 1 + route / 4 % STRAIGHT;
    let sideways = route / 4 / STRAIGHT;
    let sides = if matches!(way, Up | Down) { [Left, Right] } else { [Up, Down] };
    let corner = after_pushes(game, start, way, straight_pushes)?;
    let end = after_pushes(game, corner, sides[sideways % 2], sideways.div_ceil(2))?;
    if end == start || game.is_barred(end) { None } else { Some(end) }
}

/// Where a box is after some pushes one way, if the cells that it and the snake need are free.
fn after_pushes(game: &Game, mut cell: Cell, way: Direction, pushes: usize) -> Option<Cell> {
    // The snake has to get behind the box.
    free_beside(game, cell, way.opposite())?;
    for _ in 0..pushes {
        cell = free_beside(game, cell, way)?;
    }
    Some(cell)
}

fn push(game: &mut Game, seat: usize, item: Item) {
    let (Kind::Box, Some(portion)) = (item.kind, item.portion) else { return };
    let next = game.board().ahead(item.cell, game.snakes[seat].heading());
    let Some(cell) = next.filter(|&cell| game.view().is_clear(cell)) else {
        serve_elsewhere(game, item, portion);
        return;
    };
    match game.item_on(cell) {
        None => {
            game.lay(Item { cell, ..item });
            game.hint(Twist::Boxes, cell);
        }
        Some(mark) if mark.kind == Kind::Mark => open_on(game, mark, portion),
        Some(_) => serve_elsewhere(game, item, portion),
    }
}

fn open_on(game: &mut Game, mark: Item, portion: Portion) {
    game.lift(mark);
    // Any mark opens a box. If it was another box's mark, that box gets this one's in exchange.
    if let Some(own_mark) = game.item_of(Kind::Mark, portion) {
        game.lift(own_mark);
        game.lay(Item { portion: mark.portion, ..own_mark });
    }
    game.serve_after(Twist::Boxes, mark.cell, portion);
    game.announce(Twist::Boxes, mark.cell);
}

/// Replaces a box that was pushed against something.
fn serve_elsewhere(game: &mut Game, stuck_box: Item, portion: Portion) {
    if let Some(mark) = game.item_of(Kind::Mark, portion) {
        game.lift(mark);
    }
    match game.draw_reachable_cell() {
        Some(cell) => game.serve_again(Twist::Boxes, cell, portion),
        None => game.discard(stuck_box),
    }
    game.hint(Twist::Boxes, stuck_box.cell);
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    things.extend(game.items(Kind::Mark).iter().map(|mark| mark.shown(ThingKind::Mark)));
    things.extend(game.items(Kind::Box).iter().map(|item| item.shown(ThingKind::Box)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn a_box_opens_on_its_mark() {
        let mut game = classic(&[Twist::Boxes], 0);
        put(&mut game, Kind::Box, at(5, 7));
        put(&mut game, Kind::Mark, at(7, 7));
        play(&mut game, ".");
        assert_eq!((cells(&game, Kind::Box), game.food()), ([at(6, 7)].into(), &[][..]));
        play(&mut game, ".");
        assert_eq!((game.shown_items(), game.food()), ([].into(), &[at(7, 7)][..]));
        play(&mut game, ".");
        assert_eq!((game.snakes[0].score(), game.shown_items().len()), (1, 2));
    }

    #[test]
    fn a_box_pushed_against_the_edge_reappears_with_room_around_it() {
        let mut game = with_snakes(&[Twist::Boxes], &[(at(15, 7), Right, 3)]);
        put(&mut game, Kind::Box, at(16, 7));
        play(&mut game, ".");
        let ([new], [mark]) = (&cells(&game, Kind::Box)[..], &cells(&game, Kind::Mark)[..]) else {
            panic!("one box and one mark");
        };
        assert!((1..16).contains(&new.x) && (1..14).contains(&new.y) && new.distance(*mark) <= 7);
        assert_eq!((game.snakes[0].head(), game.snakes[0].score()), (at(16, 7), 0));
    }

    #[test]
    fn the_number_of_a_route_gives_its_direction_and_its_pushes() {
        let mut game = classic(&[Twist::Boxes], 0);
        put(&mut game, Kind::Box, at(0, 0));
        put(&mut game, Kind::Mark, at(1, 0));
        let ends = [0, 1, 2, 7, 16, 32, 19, 111].map(|route| end_of_route(&game, at(10, 7), route));
        let expected = [(10, 6), (10, 8), (9, 7), (12, 7), (11, 6), (9, 6), (11, 8), (14, 4)];
        assert_eq!(ends, expected.map(|(x, y)| Some(at(x, y))));
        assert_eq!(ROUTES, 112);
        assert_eq!(end_of_route(&game, at(5, 7), 3), None, "the snake lies behind the box");
    }
}
