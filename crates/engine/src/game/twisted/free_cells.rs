//! How many cells of each row are free, so that drawing one does not scan the board.

use alloc::vec::Vec;

use crate::{Cell, Game};

#[derive(Clone, Debug, Default)]
pub(super) struct FreeCells {
    free_in_row: Vec<u16>,
}

impl FreeCells {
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
    pub(super) fn count_free_cells(&mut self) {
        let size = self.board().size();
        let mut free_in_row = core::mem::take(&mut self.twisted_mut().free_cells.free_in_row);
        free_in_row.clear();
        free_in_row.resize(size.height.into(), size.width);
        for cell in self.occupied.iter() {
            free_in_row[usize::from(cell.y)] -= 1;
        }
        self.twisted_mut().free_cells.free_in_row = free_in_row;
    }

    /// Counts a cell that a head has entered.
    #[inline]
    pub(super) fn count_entered(&mut self, cell: Cell) {
        if !self.has_loose_item(cell) {
            self.twisted_mut().free_cells.take(cell);
        }
    }

    /// Counts a cell that a snake has left.
    #[inline]
    pub(super) fn count_left(&mut self, cell: Cell) {
        if !self.has_loose_item(cell) {
            self.twisted_mut().free_cells.release(cell);
        }
    }

    pub(super) fn vacate(&mut self, cell: Cell) {
        self.occupied.remove(cell);
        self.count_left(cell);
    }

    pub(super) fn free_cell_count(&self) -> usize {
        self.twisted().free_cells.free_in_row.iter().map(|&free| u32::from(free)).sum::<u32>()
            as usize
    }

    /// The `n`-th free cell in row-major order, from 0; `n` is below `free_cell_count`.
    pub(super) fn nth_free_cell(&self, mut n: usize) -> Cell {
        let twisted = self.twisted();
        let mut row = 0;
        while n >= usize::from(twisted.free_cells.free_in_row[row]) {
            n -= usize::from(twisted.free_cells.free_in_row[row]);
            row += 1;
        }
        self.occupied.nth_in_neither(&twisted.loose, Cell::new(0, row as u16), n)
    }
}
