//! How many cells of each row are free, so that drawing one does not scan the board.

use alloc::vec::Vec;

use crate::{Cell, Game};

#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    free_in_row: Vec<u16>,
}

impl Census {
    #[inline]
    pub fn take(&mut self, cell: Cell) {
        self.free_in_row[usize::from(cell.y)] -= 1;
    }

    #[inline]
    pub fn release(&mut self, cell: Cell) {
        self.free_in_row[usize::from(cell.y)] += 1;
    }
}

impl Game {
    /// Counts afresh, before any loose item is laid.
    pub(super) fn take_census(&mut self) {
        let size = self.board().size();
        let mut free_in_row = core::mem::take(&mut self.twisted_mut().census.free_in_row);
        free_in_row.clear();
        free_in_row.resize(size.height.into(), size.width);
        self.occupied.iter().for_each(|cell| free_in_row[usize::from(cell.y)] -= 1);
        self.twisted_mut().census.free_in_row = free_in_row;
    }

    /// Counts a cell that a head has entered.
    #[inline]
    pub(super) fn count_entered(&mut self, cell: Cell) {
        if !self.has_loose_item(cell) {
            self.twisted_mut().census.take(cell);
        }
    }

    /// Counts a cell that a snake has left.
    #[inline]
    pub(super) fn count_left(&mut self, cell: Cell) {
        if !self.has_loose_item(cell) {
            self.twisted_mut().census.release(cell);
        }
    }

    pub(super) fn vacate(&mut self, cell: Cell) {
        self.occupied.remove(cell);
        self.count_left(cell);
    }

    pub(super) fn free_cells(&self) -> usize {
        self.twisted().census.free_in_row.iter().map(|&free| u32::from(free)).sum::<u32>() as usize
    }

    /// The `n`-th free cell in row-major order, from 0; `n` is below `free_cells`.
    pub(super) fn nth_free_cell(&self, mut n: usize) -> Cell {
        let twisted = self.twisted();
        let mut row = 0;
        while n >= usize::from(twisted.census.free_in_row[row]) {
            n -= usize::from(twisted.census.free_in_row[row]);
            row += 1;
        }
        self.occupied.nth_in_neither(&twisted.loose, Cell::new(0, row as u16), n)
    }
}
