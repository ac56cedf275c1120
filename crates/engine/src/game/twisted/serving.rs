//! Food in a game with twists. It is drawn as ever, and a twist may then lock it up or box it.

use alloc::vec;

use super::{Item, Kind, Portion};
use crate::{Cell, Food, Game, Twist};

/// The forms that a portion can have.
const FORMS: [Kind; 3] = [Kind::Food, Kind::Lock, Kind::Box];

impl Game {
    /// Each food that will be replaced, in whatever form it has now.
    pub(crate) fn portions(&self) -> impl Iterator<Item = Portion> {
        FORMS.into_iter().flat_map(|kind| self.items(kind)).filter_map(|item| item.portion)
    }

    /// Whether no food is on the board, not even locked or boxed.
    #[doc(hidden)]
    #[inline]
    pub fn is_out_of_food(&self) -> bool {
        self.food().is_empty()
            && (self.twisted.is_none() || FORMS.iter().all(|&kind| self.items(kind).is_empty()))
    }

    /// Brings the board back to its number of foods, as far as there is room.
    pub(super) fn serve_portions(&mut self) {
        self.twisted_mut().lacks_food = false;
        let Food::Random(count) = self.rules().food else { return };
        let mut is_there = vec![false; count as usize];
        for portion in self.portions() {
            if let Some(is_there) = is_there.get_mut(usize::from(portion.number)) {
                *is_there = true;
            }
        }
        let halves: &[bool] = if self.has(Twist::Warp) { &[false, true] } else { &[false] };
        for number in (0..count as u16).filter(|&number| !is_there[usize::from(number)]) {
            for &is_second in halves {
                let Some(cell) = self.draw_food_cell() else { return };
                self.serve(cell, Portion { number, is_second }, None);
            }
        }
    }

    fn draw_food_cell(&mut self) -> Option<Cell> {
        let free = Some(self.free_cells()).filter(|&free| free > 0)?;
        let number = self.food.random.below(free);
        let cell = self.first_suitable(self.nth_free_cell(number), |_, _| true)?;
        // A snake that is shut in has not filled the board, so it must not run out of food.
        self.within_reach(cell).or(self.is_out_of_food().then_some(cell))
    }

    /// Lays a food, unless a twist later than `unwrapped` wraps it.
    pub(crate) fn serve(&mut self, cell: Cell, portion: Portion, unwrapped: Option<Twist>) {
        let later = self.state().twists.iter().filter(|&twist| Some(twist) > unwrapped);
        if !later.filter_map(|twist| twist.hooks().wrap).any(|wrap| wrap(self, cell, portion)) {
            self.lay(Item::new(Kind::Food, cell).of(portion));
        }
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
