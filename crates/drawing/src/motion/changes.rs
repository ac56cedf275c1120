//! What became of each thing from one picture to the next. This is what gives a thing an identity.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use tanchishe_app::{Emblem, Item, Look};
use tanchishe_engine::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Arrived,
    Moved { from: Cell },
    Left,
}

/// A look without its numbers, so that a mine whose count falls is still the same mine.
type Kind = (Discriminant<Look>, Option<Discriminant<Emblem>>);

fn kind_of(look: Look) -> Kind {
    match look {
        Look::Emblem(emblem) => (discriminant(&look), Some(discriminant(&emblem))),
        _ => (discriminant(&look), None),
    }
}

pub fn is_same_thing(one: &Item, other: &Item) -> bool {
    one.cell == other.cell && kind_of(one.look) == kind_of(other.look)
}

/// The items of `these` that `those` lack. A planned path is no thing, and just shows.
fn missing_from(those: &[Item], these: &[Item]) -> Vec<Item> {
    let identity = |item: &Item| (item.cell, kind_of(item.look));
    let known: HashSet<_> = those.iter().map(identity).collect();
    these
        .iter()
        .copied()
        .filter(|item| item.look != Look::Path && !known.contains(&identity(item)))
        .collect()
}

pub fn between(before: &[Item], after: &[Item]) -> Vec<(Item, Change)> {
    let mut gone = missing_from(after, before);
    let mut changes = Vec::new();
    for item in missing_from(before, after) {
        let is_its_past = |old: &Item| {
            let distance = old.cell.x.abs_diff(item.cell.x).max(old.cell.y.abs_diff(item.cell.y));
            distance == 1 && kind_of(old.look) == kind_of(item.look) && can_move(&item, after)
        };
        let change = match gone.iter().position(is_its_past) {
            Some(index) => Change::Moved { from: gone.swap_remove(index).cell },
            None => Change::Arrived,
        };
        changes.push((item, change));
    }
    changes.extend(gone.into_iter().map(|item| (item, Change::Left)));
    changes
}

/// New food may appear beside the last by chance, and has not moved there unless it has wings.
fn can_move(item: &Item, all: &[Item]) -> bool {
    let has_wings = all.iter().any(|other| {
        other.cell == item.cell && matches!(other.look, Look::Emblem(Emblem::Wings { .. }))
    });
    has_wings || matches!(item.look, Look::Emblem(Emblem::Crate | Emblem::ShutEyes | Emblem::Pin))
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::Direction;

    use super::*;

    fn at(x: u16, look: Look) -> Item {
        Item { cell: Cell::new(x, 0), look }
    }

    #[test]
    fn food_beside_the_last_is_new_and_flying_food_has_moved() {
        let wings = Look::Emblem(Emblem::Wings { drift: [Direction::Right, Direction::Up] });
        assert_eq!(
            between(&[at(1, Look::Food)], &[at(2, Look::Food)]),
            [(at(2, Look::Food), Change::Arrived), (at(1, Look::Food), Change::Left)]
        );
        let moved = Change::Moved { from: Cell::new(1, 0) };
        assert_eq!(
            between(&[at(1, Look::Food), at(1, wings)], &[at(2, Look::Food), at(2, wings)]),
            [(at(2, Look::Food), moved), (at(2, wings), moved)]
        );
    }

    #[test]
    fn a_mine_whose_count_falls_is_the_same_mine() {
        let mine = |count| [at(3, Look::Emblem(Emblem::Bomb { count }))];
        assert_eq!(between(&mine(9), &mine(8)), []);
    }
}
