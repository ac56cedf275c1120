//! The transposition table: what earlier searches found out about a position.
//!
//! An entry is one atomic word, so threads share the table with no lock.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::position::Position;
use crate::{Effort, Move};

/// Most positions are leaves, which are not stored.
const POSITIONS_PER_ENTRY: u64 = 4;
/// About what one thread makes. It only sizes the table.
const POSITIONS_PER_MILLISECOND: u64 = 3_000;
const FEWEST_ENTRIES: u64 = 1 << 8;
/// This is 4 MiB. A server has a table for each request that it is working on.
const MOST_ENTRIES: u64 = 1 << 19;

/// How an entry's score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    pub best: Move,
    pub replies: Replies,
}

/// For each of our moves, the best reply to it, in four bits. With more than four snakes, replies
/// share their numbers, which only makes the order in which they are tried worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Replies(u16);

impl Replies {
    #[inline(always)]
    pub fn to(self, way: Move) -> usize {
        usize::from(self.0 >> (4 * way as u16) & 0xf)
    }

    #[inline(always)]
    pub fn set(&mut self, way: Move, reply: usize) {
        let shift = 4 * way as u16;
        self.0 = self.0 & !(0xf << shift) | (reply as u16 & 0xf) << shift;
    }
}

// Where each field begins in an entry's word. The score is in the lowest 16 bits.
const REPLIES_AT: u32 = 16;
const DEPTH_AT: u32 = 32;
const BEST_AT: u32 = 40;
const BOUND_AT: u32 = 42;
/// From here up, the word has the top of the position's key.
const KEY_AT: u32 = 44;

pub struct Table(Vec<AtomicU64>);

impl Table {
    pub fn for_effort(effort: Effort, timeout_ms: u32) -> Self {
        let in_time = POSITIONS_PER_MILLISECOND * u64::from(timeout_ms) * effort.threads() as u64;
        let wanted = effort.positions().unwrap_or(in_time) / POSITIONS_PER_ENTRY;
        let entries = wanted.clamp(FEWEST_ENTRIES, MOST_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Ordering::Relaxed);
        if word >> KEY_AT != key >> KEY_AT {
            return None;
        }
        let bounds = [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact];
        Some(Entry {
            score: word as i16,
            replies: Replies((word >> REPLIES_AT) as u16),
            depth: (word >> DEPTH_AT) as u8,
            best: Move::ALL[(word >> BEST_AT) as usize % 4],
            bound: bounds[(word >> BOUND_AT) as usize % 4],
        })
    }

    #[inline(always)]
    pub fn put(&self, key: u64, entry: Entry) {
        let word = u64::from(entry.score as u16)
            | u64::from(entry.replies.0) << REPLIES_AT
            | u64::from(entry.depth) << DEPTH_AT
            | (entry.best as u64) << BEST_AT
            | (entry.bound as u64) << BOUND_AT
            | key >> KEY_AT << KEY_AT;
        self.slot(key).store(word, Ordering::Relaxed);
    }
}

/// A hash of a position. It leaves out the order of the cells between a head and its tail, which
/// seldom differs when all the rest is equal.
#[inline(always)]
pub fn key<const WORDS: usize, const SEATS: usize>(position: &Position<WORDS, SEATS>) -> u64 {
    const ODD_CONSTANT: u128 = 0x9e37_79b9_7f4a_7c15;
    let mut key = ODD_CONSTANT as u64;
    let mut mix = |word: u64| {
        let product = u128::from(key ^ word) * ODD_CONSTANT;
        key = product as u64 ^ (product >> u64::BITS) as u64;
    };
    for word in position.bodies.0 {
        mix(word);
    }
    // Within one search, food only goes, and the lengths and healths tell who ate and when.
    for snake in &position.snakes {
        let fields = [snake.head, snake.tail, snake.length, snake.health as u16];
        mix(fields.into_iter().fold(0, |word, field| word << 16 | u64::from(field)));
    }
    key
}
