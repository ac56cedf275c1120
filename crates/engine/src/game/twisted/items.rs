//! What lies on the board of a game with twists. A cell has one item at most.

use alloc::collections::VecDeque;
use core::ops::{Index, IndexMut};

use crate::{Cell, Direction, Event, Game, Thing, ThingKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Food,
    Poison,
    Key,
    Bonus,
    Box,
    /// This is the only kind that a snake can lie on.
    Mark,
    Lock,
    Mine,
    Stone,
    Wall,
}

impl Kind {
    /// Walls come last, since there can be so many that they are never searched.
    pub const ALL: [Self; 10] = [
        Self::Food,
        Self::Poison,
        Self::Key,
        Self::Bonus,
        Self::Box,
        Self::Mark,
        Self::Lock,
        Self::Mine,
        Self::Stone,
        Self::Wall,
    ];

    fn is_solid(self) -> bool {
        matches!(self, Self::Lock | Self::Mine | Self::Stone | Self::Wall)
    }
}

/// Which of the board's foods an item is, or stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portion {
    /// This is below the rules' number of foods. When all with one number have gone, it is served again.
    pub number: u16,
    /// Whether it is the second of a pair.
    pub is_second: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub kind: Kind,
    pub cell: Cell,
    /// Food that has no portion is not replaced.
    pub portion: Option<Portion>,
    /// The tick at which its time is up, for a kind that has a time.
    pub due: u64,
    /// Its horizontal and its vertical direction, once it has begun to fly.
    pub drift: Option<[Direction; 2]>,
}

impl Item {
    pub fn new(kind: Kind, cell: Cell) -> Self {
        Self { kind, cell, portion: None, due: 0, drift: None }
    }

    pub fn of(self, portion: Portion) -> Self {
        Self { portion: Some(portion), ..self }
    }

    pub fn until(self, due: u64) -> Self {
        Self { due, ..self }
    }

    pub fn shown(&self, kind: ThingKind) -> Thing {
        Thing { kind, cell: self.cell }
    }
}

/// The items of each kind, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Items([VecDeque<Item>; Kind::ALL.len()]);

impl Items {
    pub fn all(&self) -> impl Iterator<Item = &Item> {
        self.0.iter().flatten()
    }

    /// Takes every item out, and passes each on.
    #[inline]
    pub fn clear(&mut self, mut on_item: impl FnMut(Item)) {
        for items in &mut self.0 {
            while let Some(item) = items.pop_back() {
                on_item(item);
            }
        }
    }
}

impl Index<Kind> for Items {
    type Output = VecDeque<Item>;

    #[inline]
    fn index(&self, kind: Kind) -> &Self::Output {
        &self.0[kind as usize]
    }
}

impl IndexMut<Kind> for Items {
    #[inline]
    fn index_mut(&mut self, kind: Kind) -> &mut Self::Output {
        &mut self.0[kind as usize]
    }
}

impl Game {
    #[inline]
    pub(crate) fn items(&self, kind: Kind) -> &VecDeque<Item> {
        &self.state().items[kind]
    }

    /// Whether `cell` is floor with no snake and no item on it.
    #[inline]
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        !self.occupied.contains(cell) && !self.has_loose_item(cell)
    }

    #[inline]
    pub(crate) fn has_loose_item(&self, cell: Cell) -> bool {
        self.twisted().loose.contains(cell)
    }

    #[inline]
    pub(crate) fn has_solid_item(&self, cell: Cell) -> bool {
        self.twisted().solid.contains(cell)
    }

    /// The item on `cell`, unless that is a wall.
    pub(crate) fn item_on(&self, cell: Cell) -> Option<Item> {
        if !self.has_loose_item(cell) && !self.has_solid_item(cell) {
            return None;
        }
        let mut kinds = Kind::ALL.into_iter().take_while(|&kind| kind != Kind::Wall);
        kinds.find_map(|kind| self.items(kind).iter().find(|item| item.cell == cell).copied())
    }

    /// The item of this kind that belongs to `portion`.
    pub(crate) fn item_of(&self, kind: Kind, portion: Portion) -> Option<Item> {
        self.items(kind).iter().find(|item| item.portion == Some(portion)).copied()
    }

    /// Puts an item on its cell, which is free.
    pub(crate) fn lay(&mut self, item: Item) {
        self.state_mut().items[item.kind].push_back(item);
        self.cover(item);
        if item.kind == Kind::Food {
            self.events.push(Event::FoodPlaced { cell: item.cell });
        }
    }

    /// Takes an item from the board.
    pub(crate) fn lift(&mut self, item: Item) {
        let items = &mut self.state_mut().items[item.kind];
        if let Some(index) = items.iter().position(|other| other.cell == item.cell) {
            items.remove(index);
            self.uncover(item);
        }
    }

    /// Takes the oldest item of a kind from the board, if its time is up.
    #[inline]
    pub(crate) fn lift_if_due(&mut self, kind: Kind) -> Option<Item> {
        let item = *self.items(kind).front().filter(|item| item.due <= self.ticks)?;
        self.lift(item);
        Some(item)
    }

    /// Puts `item` in the place of the one at `index` among its kind.
    pub(crate) fn replace(&mut self, index: usize, item: Item) {
        let old = core::mem::replace(&mut self.state_mut().items[item.kind][index], item);
        self.uncover(old);
        self.cover(item);
    }

    /// Notes the item's cell in the sets that are looked up by cell: as solid, or as loose if a head
    /// can enter it. The caller keeps the item itself.
    fn cover(&mut self, Item { kind, cell, .. }: Item) {
        self.note_change();
        if self.is_free(cell) {
            self.twisted_mut().free_cells.take(cell);
        }
        if kind.is_solid() {
            self.occupied.insert(cell);
            self.twisted_mut().solid.insert(cell);
        } else {
            self.twisted_mut().loose.insert(cell);
        }
        if kind == Kind::Food {
            self.food.add(cell);
        }
    }

    fn uncover(&mut self, Item { kind, cell, .. }: Item) {
        self.note_change();
        if kind.is_solid() {
            self.occupied.remove(cell);
            self.twisted_mut().solid.remove(cell);
        } else {
            self.twisted_mut().loose.remove(cell);
        }
        if kind == Kind::Food {
            self.food.take(cell);
        }
        if self.is_free(cell) {
            self.twisted_mut().free_cells.release(cell);
        }
    }
}
