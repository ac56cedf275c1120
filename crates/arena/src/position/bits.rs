//! Bitboards: sets of cells, with one bit for each cell.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Not};

/// A cell's number. Cells are counted row by row from the bottom left.
pub type Cell = u16;

const WORD_BITS: usize = u64::BITS as usize;

/// A set of up to `64 * WORDS` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// The word that holds a cell. The remainder changes no valid cell, and saves a bounds check.
#[inline(always)]
fn word_of<const WORDS: usize>(cell: Cell) -> usize {
    usize::from(cell) / WORD_BITS % WORDS
}

#[inline(always)]
fn bit_of(cell: Cell) -> u64 {
    1 << (usize::from(cell) % WORD_BITS)
}

impl<const WORDS: usize> Bits<WORDS> {
    pub const CAPACITY: usize = WORDS * WORD_BITS;
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Picking one word by its index would force a small set out to memory, which is slower than
    /// working on all its words.
    const FITS_IN_REGISTERS: bool = WORDS <= 2;

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        let mut bits = Self::EMPTY;
        for (index, word) in bits.0.iter_mut().enumerate() {
            *word = select_unpredictable(index == word_of::<WORDS>(cell), bit_of(cell), 0);
        }
        bits
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let index = word_of::<WORDS>(cell);
        let word = if Self::FITS_IN_REGISTERS {
            select_unpredictable(index == 0, self.0[0], self.0[WORDS - 1])
        } else {
            self.0[index]
        };
        word & bit_of(cell) != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        if Self::FITS_IN_REGISTERS {
            *self = *self | Self::of(cell);
        } else {
            self.0[word_of::<WORDS>(cell)] |= bit_of(cell);
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        if Self::FITS_IN_REGISTERS {
            *self = *self & !Self::of(cell);
        } else {
            self.0[word_of::<WORDS>(cell)] &= !bit_of(cell);
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones() as usize;
        }
        count
    }

    /// The cells, from the lowest.
    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let lowest = self.0[index].trailing_zeros() as usize;
            self.0[index] &= self.0[index] - 1;
            Some((index * WORD_BITS + lowest) as Cell)
        })
    }

    /// Adds `steps`, from 1 to 63, to the number of every cell.
    #[inline(always)]
    pub fn raised(self, steps: u32) -> Self {
        let mut words = [0; WORDS];
        let mut carry = 0;
        for (new, old) in words.iter_mut().zip(self.0) {
            *new = old << steps | carry;
            carry = old >> (u64::BITS - steps);
        }
        Self(words)
    }

    /// Takes `steps`, from 1 to 63, from the number of every cell.
    #[inline(always)]
    pub fn lowered(self, steps: u32) -> Self {
        let mut words = [0; WORDS];
        let mut carry = 0;
        for index in (0..WORDS).rev() {
            words[index] = self.0[index] >> steps | carry;
            carry = self.0[index] << (u64::BITS - steps);
        }
        Self(words)
    }
}

impl<const WORDS: usize> FromIterator<Cell> for Bits<WORDS> {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        let mut bits = Self::EMPTY;
        for cell in cells {
            bits.insert(cell);
        }
        bits
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] &= other.0[index];
        }
        self
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] |= other.0[index];
        }
        self
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for word in &mut self.0 {
            *word = !*word;
        }
        self
    }
}

/// A value for each cell that a [`Bits`] of the same size can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellMap<T, const WORDS: usize>([[T; WORD_BITS]; WORDS]);

impl<T: Copy, const WORDS: usize> CellMap<T, WORDS> {
    pub fn filled(value: T) -> Self {
        Self([[value; WORD_BITS]; WORDS])
    }
}

impl<T, const WORDS: usize> Index<Cell> for CellMap<T, WORDS> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[usize::from(cell) % Bits::<WORDS>::CAPACITY]
    }
}

impl<T, const WORDS: usize> IndexMut<Cell> for CellMap<T, WORDS> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[usize::from(cell) % Bits::<WORDS>::CAPACITY]
    }
}
