//! Food comes in a box, which opens when it is pushed onto a mark.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind, Portion};
use crate::{Cell, Direction, Game, Thing, ThingKind, Twist};

/// A mark is up to so many pushes straight on from its box, and then up to so many to one side.
const STRAIGHT: usize = 4;
const SIDEWAYS: usize = 3;
const ROUTES: usize = 4 * STRAIGHT * (2 * SIDEWAYS + 1);

pub const HOOKS: Hooks = Hooks { take: Some(push), wrap: Some(pack), show: Some(show), ..Hooks::NONE };

/// With no room to push a box, the food comes open.
fn pack(game: &mut Game, mut cell: Cell, portion: Portion) -> bool {
    if !has_room(game, cell) {
        match game.draw_cell(has_room) {
            Some(roomy) if game.search_for(roomy) => cell = roomy,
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

fn has_room(game: &Game, cell: Cell) -> bool {
    Direction::ALL.into_iter().all(|way| free_beside(game, cell, way).is_some())
}

/// Where a box ends up, if there is room for it and for the snake behind it.
fn end_of_route(game: &Game, start: Cell, route: usize) -> Option<Cell> {
    let way = Direction::ALL[route % 4];
    let (straight, sideways) = (1 + route / 4 % STRAIGHT, route / 4 / STRAIGHT);
    let side = if matches!(way, Up | Down) { [Left, Right] } else { [Up, Down] }[sideways % 2];
    let pushed = |cell, way: Direction, pushes| {
        free_beside(game, cell, way.opposite())?;
        (0..pushes).try_fold(cell, |cell, _| free_beside(game, cell, way))
    };
    let end = pushed(pushed(start, way, straight)?, side, sideways.div_ceil(2))?;
    (end != start && !game.is_barred(end)).then_some(end)
}

fn push(game: &mut Game, seat: usize, item: Item) {
    let (Kind::Box, Some(portion)) = (item.kind, item.portion) else { return };
    let own_mark = game.item_of(Kind::Mark, portion);
    let next = game.board().ahead(item.cell, game.snakes[seat].heading());
    match next.filter(|&cell| game.view().is_clear(cell)).map(|cell| (cell, game.item_on(cell))) {
        Some((cell, None)) => {
            game.lay(Item { cell, ..item });
            game.hint(Twist::Boxes, cell);
        }
        Some((cell, Some(mark @ Item { kind: Kind::Mark, .. }))) => {
            game.lift(mark);
            // Any mark will do. The box whose mark it was gets this one's.
            if let Some(own_mark) = own_mark.filter(|&own_mark| own_mark != mark) {
                game.lift(own_mark);
                game.lay(Item { portion: mark.portion, ..own_mark });
            }
            game.serve(cell, portion, Some(Twist::Boxes));
            game.announce(Twist::Boxes, cell);
        }
        _ => {
            own_mark.into_iter().for_each(|mark| game.lift(mark));
            match game.draw_reachable_cell() {
                Some(cell) => game.serve(cell, portion, Some(Twist::Keys)),
                None => game.discard(item),
            }
            game.hint(Twist::Boxes, item.cell);
        }
    }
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
        assert_eq!((game.signs(), game.food()), ([].into(), &[at(7, 7)][..]));
        play(&mut game, ".");
        assert_eq!((game.snakes[0].score(), game.signs().len()), (1, 2));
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
}
