//! Food in a game with twists. It is drawn as in any game, and a twist may then lock it up or box it.

use alloc::vec::Vec;

use super::{Item, Kind, Portion};
use crate::twists::hooks_named;
use crate::{Cell, Food, Game, Twist, Twists};

/// The forms that a portion can have.
const FORMS: [Kind; 3] = [Kind::Food, Kind::Lock, Kind::Box];

impl Game {
    /// Each food that will be replaced, in whatever form it has now.
    pub(crate) fn portions(&self) -> impl Iterator<Item = Portion> {
        FORMS.into_iter().flat_map(|kind| self.items(kind)).filter_map(|item| item.portion)
    }

    /// Whether no food is on the board, not even locked or boxed.
    #[inline]
    pub fn is_out_of_food(&self) -> bool {
        self.food().is_empty()
            && (self.twisted.is_none() || FORMS.iter().all(|&kind| self.items(kind).is_empty()))
    }

    /// Brings the board back to its number of foods, as far as there are free cells.
    pub(super) fn serve_portions(&mut self) {
        self.twisted_mut().lacks_food = false;
        let Food::Random(count) = self.rules().food else { return };
        // With no portion on the board, as at the start, this stays empty and allocates nothing.
        let mut is_there = Vec::new();
        if !self.is_out_of_food() {
            is_there.resize(count as usize, false);
            for portion in self.portions() {
                if let Some(is_there) = is_there.get_mut(usize::from(portion.number)) {
                    *is_there = true;
                }
            }
        }
        let halves: &[bool] = if self.twists().pairs_food() { &[false, true] } else { &[false] };
        for number in
            (0..count as u16).filter(|&number| is_there.get(usize::from(number)) != Some(&true))
        {
            for &is_second in halves {
                let Some(cell) = self.draw_food_cell() else { return };
                self.serve(cell, Portion { number, is_second });
            }
        }
    }

    fn draw_food_cell(&mut self) -> Option<Cell> {
        let free = self.free_cell_count();
        if free == 0 {
            return None;
        }
        let number = self.food.random.below(free);
        let cell = self.first_suitable(self.nth_free_cell(number), |_, _| true)?;
        let reachable = self.within_reach(cell);
        // A snake that is shut in has not filled the board, so it must not run out of food.
        if reachable.is_none() && self.is_out_of_food() { Some(cell) } else { reachable }
    }

    /// Lays a food, unless a twist lays something in its place.
    fn serve(&mut self, cell: Cell, portion: Portion) {
        self.serve_through(self.twists(), cell, portion);
    }

    /// Lays a food that `twist` has just released. Only later twists may replace it again.
    pub(crate) fn serve_after(&mut self, twist: Twist, cell: Cell, portion: Portion) {
        let later = self.twists().iter().filter(|&other| other > twist).collect();
        self.serve_through(later, cell, portion);
    }

    /// Lays a food that `twist` takes back. It and later twists may replace it again.
    pub(crate) fn serve_again(&mut self, twist: Twist, cell: Cell, portion: Portion) {
        let from_here = self.twists().iter().filter(|&other| other >= twist).collect();
        self.serve_through(from_here, cell, portion);
    }

    fn serve_through(&mut self, twists: Twists, cell: Cell, portion: Portion) {
        for replace_food in hooks_named!(replace_food, twists) {
            if replace_food(self, cell, portion) {
                return;
            }
        }
        self.lay(Item::new(Kind::Food, cell).of(portion));
    }

    /// Takes an item away, with all that belongs to the same food. That is then served again.
    pub(crate) fn discard(&mut self, item: Item) {
        self.lift(item);
        self.twisted_mut().lacks_food = true;
        let Some(Portion { number, .. }) = item.portion else { return };
        for kind in FORMS.into_iter().chain([Kind::Key, Kind::Mark]) {
            for is_second in [false, true] {
                if let Some(item) = self.item_of(kind, Portion { number, is_second }) {
                    self.lift(item);
                }
            }
        }
    }
}
