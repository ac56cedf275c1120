//! The head and the food, in the numbering of the streets.

use tanchishe_engine::Size;

pub struct Meal<'a> {
    pub size: Size,
    pub head: u32,
    /// Sorted.
    pub food: &'a [u32],
    pub growth: u32,
    pub lunge: bool,
}

impl Meal<'_> {
    pub fn has_food(&self, cell: u32) -> bool {
        self.food.binary_search(&cell).is_ok()
    }

    /// The food that a lunge would take after this move, if there is one.
    pub fn lunge_after(&self, from: u32, to: u32) -> Option<u32> {
        if !self.lunge || self.has_food(to) {
            return None;
        }
        let beyond = (2 * to).wrapping_sub(from);
        let cell = |number: u32| self.size.cell(number as usize);
        (self.has_food(beyond) && cell(beyond).distance(cell(to)) == 1).then_some(beyond)
    }
}
