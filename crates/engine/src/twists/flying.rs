//! Food moves one cell diagonally every second tick, and bounces off whatever is not free.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind};
use crate::{Cell, Direction, Game, Thing, ThingKind, Twist};

pub const HOOKS: Hooks = Hooks { elapse: Some(fly), show: Some(show), ..Hooks::NONE };

fn fly(game: &mut Game) {
    if game.ticks() % 2 == 1 {
        return;
    }
    let mut bounce = None;
    for index in 0..game.items(Kind::Food).len() {
        let food = game.items(Kind::Food)[index];
        let (cell, new_drift) = flight(game, food.cell, drift(game, &food));
        if new_drift != drift(game, &food) && cell != food.cell {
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
fn flight(game: &Game, cell: Cell, drift: [Direction; 2]) -> (Cell, [Direction; 2]) {
    let free = |cell, way| game.board().beside(cell, way).filter(|&next| game.is_free(next));
    let diagonal = |[across, along]: [Direction; 2]| {
        let by = |first, second| free(free(cell, first)?, second);
        by(across, along).or_else(|| by(along, across))
    };
    let bounced = drift.map(|way| if free(cell, way).is_some() { way } else { way.opposite() });
    let back = bounced.map(Direction::opposite);
    match diagonal(bounced) {
        Some(next) => (next, bounced),
        None => (diagonal(back).unwrap_or(cell), back),
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let wings = |food: &Item| food.shown(ThingKind::Wings { drift: flight(game, food.cell, drift(game, food)).1 });
    things.extend(game.items(Kind::Food).iter().map(wings));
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
        assert_eq!(flight(&game, at(16, 3), [Right, Down]), (at(15, 4), [Left, Down]));
        assert_eq!(flight(&game, at(3, 6), [Right, Down]), (at(4, 5), [Right, Up]));
        assert_eq!(flight(&game, at(5, 8), [Left, Up]), (at(6, 9), [Right, Down]));
    }
}
