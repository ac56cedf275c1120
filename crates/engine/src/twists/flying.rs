//! Food moves one cell diagonally every second tick, and bounces off whatever is not free.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind};
use crate::{Cell, Direction, Game, Thing, ThingKind, Twist};

pub const HOOKS: Hooks = Hooks { each_tick: Some(fly), show: Some(show), ..Hooks::NONE };

/// Where a food is after a move, and its horizontal and vertical direction from then on.
#[derive(Debug, PartialEq, Eq)]
struct Flight {
    cell: Cell,
    drift: [Direction; 2],
}

fn fly(game: &mut Game) {
    if game.ticks() % 2 == 1 {
        return;
    }
    let mut bounce = None;
    for index in 0..game.items(Kind::Food).len() {
        let food = game.items(Kind::Food)[index];
        let old_drift = drift(game, &food);
        let Flight { cell, drift: new_drift } = flight(game, food.cell, old_drift);
        if new_drift != old_drift && cell != food.cell {
            bounce = Some(food.cell);
        }
        game.replace(index, Item { cell, drift: Some(new_drift), ..food });
    }
    if let Some(cell) = bounce {
        game.hint(Twist::Flying, cell);
    }
}

/// A new food sets off toward the middle of the board.
fn drift(game: &Game, food: &Item) -> [Direction; 2] {
    let size = game.board().size();
    food.drift.unwrap_or([
        if food.cell.x < size.width / 2 { Right } else { Left },
        if food.cell.y < size.height / 2 { Down } else { Up },
    ])
}

/// Where a food goes next, and with which drift. It never slips between two things at a corner.
fn flight(game: &Game, cell: Cell, drift: [Direction; 2]) -> Flight {
    let free = |cell, way| game.board().beside(cell, way).filter(|&next| game.is_free(next));
    let diagonal = |[across, along]: [Direction; 2]| {
        let by = |first, second| free(free(cell, first)?, second);
        by(across, along).or_else(|| by(along, across))
    };
    let bounced = drift.map(|way| if free(cell, way).is_some() { way } else { way.opposite() });
    let back = bounced.map(Direction::opposite);
    match diagonal(bounced) {
        Some(next) => Flight { cell: next, drift: bounced },
        None => Flight { cell: diagonal(back).unwrap_or(cell), drift: back },
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    for food in game.items(Kind::Food) {
        let next = flight(game, food.cell, drift(game, food));
        things.push(food.shown(ThingKind::Wings { drift: next.drift }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn food_moves_every_second_tick() {
        let mut game = classic(&[Twist::Flying], 0);
        put(&mut game, Kind::Food, at(12, 2));
        let places = [(); 4].map(|()| {
            circle(&mut game, 1);
            game.food()[0]
        });
        assert_eq!(places, [at(12, 2), at(11, 3), at(11, 3), at(10, 4)]);
    }

    #[test]
    fn it_bounces_off_edges_snakes_and_corners() {
        let game = classic(&[Twist::Flying], 0);
        assert_eq!(
            flight(&game, at(16, 3), [Right, Down]),
            Flight { cell: at(15, 4), drift: [Left, Down] }
        );
        assert_eq!(
            flight(&game, at(3, 6), [Right, Down]),
            Flight { cell: at(4, 5), drift: [Right, Up] }
        );
        assert_eq!(
            flight(&game, at(5, 8), [Left, Up]),
            Flight { cell: at(6, 9), drift: [Right, Down] }
        );
    }

    #[test]
    fn new_food_sets_off_toward_the_middle() {
        let game = classic(&[Twist::Flying], 0);
        assert_eq!(drift(&game, &Item::new(Kind::Food, at(7, 6))), [Right, Down]);
        assert_eq!(drift(&game, &Item::new(Kind::Food, at(8, 7))), [Left, Up]);
    }
}
