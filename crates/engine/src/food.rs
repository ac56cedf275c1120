//! The food on the board, and where the next comes from.

use alloc::vec::Vec;

use crate::cell_set::CellSet;
use crate::{Cell, Food, Setup, SplitMix64};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FoodSupply {
    /// On the board now, in row-major order.
    pub cells: Vec<Cell>,
    pub random: SplitMix64,
}

impl FoodSupply {
    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        match self.cells[..] {
            [only] => only == cell,
            _ => self.cells.binary_search(&cell).is_ok(),
        }
    }

    pub fn add(&mut self, cell: Cell) {
        self.cells.insert(self.cells.partition_point(|&food| food < cell), cell);
    }

    pub fn take(&mut self, cell: Cell) {
        self.cells.retain(|&food| food != cell);
    }

    /// Brings the board back to its number of foods, after `eaten` meals in all.
    pub fn refill(
        &mut self,
        setup: &Setup,
        occupied: &mut CellSet,
        eaten: u64,
        mut placed: impl FnMut(Cell),
    ) {
        let size = setup.board().size();
        let next = match &setup.rules().food {
            Food::Random(count) => return self.draw(*count as usize, occupied, placed),
            Food::Listed(list) => usize::try_from(eaten).ok().and_then(|n| list.get(n)).copied(),
            Food::SeededList => {
                (eaten < size.area() as u64 - 1).then(|| size.cell(self.random.below(size.area())))
            }
        };
        if let Some(cell) = next {
            self.cells.push(cell);
            placed(cell);
        }
    }

    /// Counts the free cells and picks one, so it never retries and cannot hang.
    fn draw(&mut self, wanted: usize, occupied: &mut CellSet, mut placed: impl FnMut(Cell)) {
        // Food counts as occupied for the length of the draw.
        for &cell in &self.cells {
            occupied.insert(cell);
        }
        let mut free = occupied.count_absent();
        while self.cells.len() < wanted && free > 0 {
            let cell = occupied.nth_absent(self.random.below(free));
            occupied.insert(cell);
            free -= 1;
            self.add(cell);
            placed(cell);
        }
        for &cell in &self.cells {
            occupied.remove(cell);
        }
    }
}
