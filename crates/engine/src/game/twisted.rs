//! What the twists share: the items that they lay, their generator, and ways to change a snake.

mod dispatch;
mod free_cells;
mod hooks;
mod items;
mod placing;
mod serving;

use alloc::vec::Vec;
use core::ops::Range;

pub(super) use self::dispatch::WithTwists;
use self::free_cells::FreeCells;
pub(crate) use self::hooks::Hooks;
use self::items::Items;
pub(crate) use self::items::{Item, Kind, Portion};
use super::Game;
use crate::cell_set::CellSet;
use crate::twists::{OwnStates, hooks_named};
use crate::{Cell, Event, SetupError, Size, SplitMix64, Thing, ThingKind, Twist, Twists};

/// All that the twists know of a game. A snapshot holds a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    twists: Twists,
    size: Size,
    items: Items,
    /// This is apart from the food's generator, so that a twist does not change where food comes.
    pub random: SplitMix64,
    /// The meals of all snakes together.
    meals: u64,
    pub own: OwnStates,
}

/// The state, and what is worked out from it so that a tick costs the same on any board.
#[derive(Clone, Debug)]
pub(crate) struct Twisted {
    state: State,
    /// Cells with an item that a head can enter.
    loose: CellSet,
    /// Cells with any other item. They are in `Game::occupied` too.
    solid: CellSet,
    free_cells: FreeCells,
    search: placing::Search,
    /// Whether food has gone from the board since it was last served.
    lacks_food: bool,
    /// Whether this tick has laid or lifted an item, or shortened a snake.
    has_changed: bool,
}

impl State {
    fn new(twists: Twists, size: Size, seed: u64) -> Self {
        Self {
            twists,
            size,
            items: Items::default(),
            random: Self::generator(seed),
            meals: 0,
            own: OwnStates::new(size),
        }
    }

    fn generator(seed: u64) -> SplitMix64 {
        SplitMix64::new(seed ^ u64::from_be_bytes(*b"\0\0twists"))
    }
}

impl Twisted {
    pub fn new(twists: Twists, size: Size) -> Self {
        Self {
            state: State::new(twists, size, 0),
            loose: CellSet::new(size),
            solid: CellSet::new(size),
            free_cells: FreeCells::default(),
            search: placing::Search::new(size),
            lacks_food: false,
            has_changed: false,
        }
    }
}

impl Game {
    #[inline]
    fn twisted(&self) -> &Twisted {
        self.twisted.as_ref().expect("only a game with twists gets here")
    }

    #[inline]
    fn twisted_mut(&mut self) -> &mut Twisted {
        self.twisted.as_mut().expect("only a game with twists gets here")
    }

    #[inline]
    pub(crate) fn state(&self) -> &State {
        &self.twisted().state
    }

    #[inline]
    pub(crate) fn state_mut(&mut self) -> &mut State {
        &mut self.twisted_mut().state
    }

    #[inline]
    pub(crate) fn twists(&self) -> Twists {
        self.state().twists
    }

    /// The snakes that move as one with this one: itself, and its twin if it has one.
    #[inline]
    pub(crate) fn team(&self, seat: usize) -> Range<usize> {
        if self.twists().has_twin() { 0..2 } else { seat..seat + 1 }
    }

    /// The board's width and height together: the ticks that it takes to cross it.
    #[inline]
    pub(crate) fn span(&self) -> u64 {
        let size = self.board().size();
        u64::from(size.width) + u64::from(size.height)
    }

    /// Reports that a twist has done what it is known for.
    pub(crate) fn announce(&mut self, twist: Twist, cell: Cell) {
        self.events.push(Event::Twisted { twist, cell, is_slight: false });
    }

    /// Reports a small step toward what a twist is known for, such as a mine being laid.
    pub(crate) fn hint(&mut self, twist: Twist, cell: Cell) {
        self.events.push(Event::Twisted { twist, cell, is_slight: true });
    }

    /// Takes cells from the tail until no more than `length` are left.
    pub(crate) fn shorten(&mut self, seat: usize, length: usize) {
        while self.snakes[seat].length() > length {
            let tail = self.snakes[seat].tail();
            self.snakes[seat].body.pop_back();
            self.vacate(tail);
            self.note_change();
        }
    }

    /// Cuts each body at its first cell that `is_hit`. The caller makes sure that no head is hit.
    pub(crate) fn cut_snakes(&mut self, is_hit: impl Fn(Cell) -> bool) {
        for seat in 0..self.snakes.len() {
            let snake = &self.snakes[seat];
            if snake.is_alive()
                && let Some(length) = snake.body.iter().position(|&cell| is_hit(cell))
            {
                for mate in self.team(seat) {
                    self.shorten(mate, length);
                }
            }
        }
    }

    /// The heads of the snakes that are on the board.
    pub(crate) fn heads(&self) -> impl Iterator<Item = Cell> {
        self.snakes.iter().filter(|snake| snake.is_alive()).map(|snake| snake.head)
    }

    /// Draws all that is still to come from another seed. What lies on the board stays.
    pub fn reseed(&mut self, seed: u64) {
        self.food.random = SplitMix64::new(seed);
        if let Some(twisted) = &mut self.twisted {
            twisted.state.random = State::generator(seed);
        }
    }

    pub(super) fn clear_twists(&mut self, seed: u64) {
        let Some(twisted) = &mut self.twisted else { return };
        twisted.state.items.clear(|item| {
            twisted.loose.remove(item.cell);
            twisted.solid.remove(item.cell);
            self.occupied.remove(item.cell);
        });
        // The lists of items keep their memory, since training resets millions of games a second.
        let State { twists: _, size, items: _, random, meals, own } = &mut twisted.state;
        *random = State::generator(seed);
        *meals = 0;
        *own = OwnStates::new(*size);
    }

    pub(super) fn start_twists(&mut self) {
        self.count_free_cells();
        self.serve_portions();
        for start in hooks_named!(start, self.twists()) {
            start(self);
        }
    }

    /// Lays a snapshot's items again, once the snakes are in place. The user may have edited `food`,
    /// so it overrules the food among the items.
    pub(super) fn restore_twists(&mut self, state: State, food: &[Cell]) -> Result<(), SetupError> {
        if (state.twists, state.size) != (self.state().twists, self.state().size) {
            return Err(SetupError::Snapshot);
        }
        self.count_free_cells();
        let is_kept = |item: &&Item| item.kind != Kind::Food || food.contains(&item.cell);
        let is_new = |cell: &&Cell| state.items[Kind::Food].iter().all(|old| old.cell != **cell);
        let added = food.iter().filter(is_new).map(|&cell| Item::new(Kind::Food, cell));
        for item in state.items.all().filter(is_kept).copied().chain(added) {
            if item.kind != Kind::Mark && !self.is_free(item.cell) {
                return Err(SetupError::Overlap(item.cell));
            }
            self.lay(item);
        }
        let items = core::mem::take(&mut self.state_mut().items);
        *self.state_mut() = State { items, ..state };
        self.events.clear();
        // Food that was edited away comes back, or the board would count as full.
        if self.heads().next().is_some() && self.is_out_of_food() {
            self.serve_portions();
        }
        Ok(())
    }

    /// The part of [`things`](Self::things) that twists have laid or warn of, with their walls first.
    #[inline]
    pub fn twist_things(&self) -> impl Iterator<Item = Thing> {
        let walls = self.twisted.iter().flat_map(|twisted| &twisted.state.items[Kind::Wall]);
        walls.map(|wall| wall.shown(ThingKind::Wall)).chain(self.shown_items())
    }

    /// What [`twist_things`](Self::twist_things) lists, less the walls.
    #[inline]
    pub(crate) fn shown_items(&self) -> Vec<Thing> {
        let mut things = Vec::new();
        for show in hooks_named!(show, self.rules().twists) {
            show(self, &mut things);
        }
        things
    }

    /// Whether the last tick did nothing but move snakes: all its events are [`Event::Moved`], and
    /// no item or warning came, moved or went. A picture of the board can then be patched from the
    /// events. The numbers that things show, and cracks, may still have changed.
    #[inline]
    pub fn only_snakes_moved(&self) -> bool {
        let is_still = |twisted: &Twisted| {
            !twisted.has_changed
                && !hooks_named!(starts_warning, self.twists()).any(|starts| starts(self))
        };
        self.events.iter().all(|event| matches!(event, Event::Moved { .. }))
            && self.twisted.as_deref().is_none_or(is_still)
    }

    /// The cells of the items that a head can enter, in a game with twists.
    #[inline]
    pub(super) fn loose_items(&self) -> Option<&CellSet> {
        self.twisted.as_deref().map(|twisted| &twisted.loose)
    }

    #[inline]
    fn note_change(&mut self) {
        self.twisted_mut().has_changed = true;
    }
}
