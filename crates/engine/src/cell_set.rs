//! A set of cells, one bit each.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet {
    size: Size,
    words: Vec<u64>,
}

impl CellSet {
    /// Zeroed pages cost nothing until written, so a huge board is cheap while it is empty.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)] }
    }

    #[inline]
    fn locate(&self, cell: Cell) -> (usize, u64) {
        let index = self.size.index(cell);
        (index / 64, 1 << (index % 64))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        self.words[word] & bit != 0
    }

    /// The other set must be of the same board.
    #[inline]
    pub fn is_in_either(&self, other: &Self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        (self.words[word] | other.words[word]) & bit != 0
    }

    /// Returns whether the cell is new to the set.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        let before = self.words[word];
        self.words[word] = before | bit;
        before & bit == 0
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = self.locate(cell);
        self.words[word] &= !bit;
    }

    /// In row-major order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let without_lowest = |&bits: &u64| Some(bits & bits.wrapping_sub(1));
        self.words.iter().enumerate().flat_map(move |(word, &bits)| {
            let rest = core::iter::successors(Some(bits), without_lowest);
            rest.take_while(|&bits| bits != 0)
                .map(move |bits| self.size.cell(word * 64 + bits.trailing_zeros() as usize))
        })
    }

    /// How many cells of the board are not in the set.
    pub fn count_absent(&self) -> usize {
        self.size.area() - self.words.iter().map(|word| word.count_ones() as usize).sum::<usize>()
    }

    /// The `n`-th absent cell in row-major order, from 0; `n` is below `count_absent`.
    pub fn nth_absent(&self, mut n: usize) -> Cell {
        let mut word = 0;
        while n >= self.words[word].count_zeros() as usize {
            n -= self.words[word].count_zeros() as usize;
            word += 1;
        }
        self.nth_bit(word, !self.words[word], n)
    }

    /// The `n`-th cell that is in neither set, counted from `first` on. There is such a cell.
    pub fn nth_in_neither(&self, other: &Self, first: Cell, mut n: usize) -> Cell {
        let in_neither = |word: usize| !(self.words[word] | other.words[word]);
        let (mut word, bit) = self.locate(first);
        let mut bits = in_neither(word) & !(bit - 1);
        while n >= bits.count_ones() as usize {
            n -= bits.count_ones() as usize;
            word += 1;
            bits = in_neither(word);
        }
        self.nth_bit(word, bits, n)
    }

    #[inline]
    fn nth_bit(&self, word: usize, mut bits: u64, n: usize) -> Cell {
        for _ in 0..n {
            bits &= bits - 1;
        }
        self.size.cell(word * 64 + bits.trailing_zeros() as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn present_and_absent_cells_come_in_row_major_order_across_words() {
        let size = Size::new(13, 11);
        let mut set = CellSet::new(size);
        let (present, absent): (Vec<_>, Vec<_>) = size.cells().partition(|c| (c.x * c.y) % 3 == 1);
        assert!(present.iter().all(|&cell| set.insert(cell)));
        assert_eq!(set.iter().collect::<Vec<_>>(), present);
        let found: Vec<_> = (0..set.count_absent()).map(|n| set.nth_absent(n)).collect();
        assert_eq!(found, absent);
    }
}
