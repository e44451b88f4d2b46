//! Finds a key's position in a layer: a hash table with linear probing, at most half full.
//!
//! Merging mostly looks up keys that are there already. [`HashIndex`](crate::table::HashIndex) reads
//! two places in memory before it has their position, and this table reads one.

use crate::Stop;
use crate::run::Run;
use hashbrown::DefaultHashBuilder;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

/// 2^64 divided by the golden ratio.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

const EMPTY: u32 = 0;
const FEWEST_SLOTS: usize = 32;
/// A slot must be able to hold any position.
const MOST_SLOTS: usize = 1 << 31;

/// The positions of distinct keys that the caller keeps in a vector of its own.
pub(super) struct Index {
    /// A power of two of them. The low bits of a full slot hold a position plus one. The bits that
    /// are left over hold a *tag* from the hash, which spares most comparisons with other keys.
    slots: Vec<u32>,
    hasher: DefaultHashBuilder,
}

/// The empty slot where a missing key belongs, and that key's tag.
pub(super) struct Vacancy {
    at: usize,
    tag: u32,
}

impl Index {
    pub fn new(run: &mut Run<'_>) -> Result<Self, Stop> {
        let mut slots = Vec::new();
        run.pad(&mut slots, FEWEST_SLOTS, EMPTY)?;
        let hasher = DefaultHashBuilder::default();
        Ok(Self { slots, hasher })
    }

    /// How many keys fit before it must [grow](Self::grow).
    #[inline]
    pub fn room(&self) -> usize {
        self.slots.len() / 2
    }

    /// The hash to pass to [`find`](Self::find).
    #[inline]
    pub fn hash<K: Hash>(&self, key: &K) -> u64 {
        // Linear probing needs well-mixed low bits, and a product's best bits are its highest.
        self.hasher
            .hash_one(key)
            .wrapping_mul(MIXER)
            .rotate_left(32)
    }

    /// Reads the slots of these hashes, so that they are in the cache. No read depends on another,
    /// so the processor waits for many at once.
    #[inline]
    pub fn prefetch(&self, hashes: impl Iterator<Item = u64>) {
        let mask = self.slots.len() - 1;
        let slots = hashes.map(|hash| self.slots[hash as usize & mask]);
        black_box(slots.fold(0, u32::wrapping_add));
    }

    /// The position of `key` in `keys`, or else where to [`insert`](Self::insert) it.
    #[inline(always)]
    pub fn find<K: Eq>(&self, hash: u64, key: &K, keys: &[K]) -> Result<usize, Vacancy> {
        let mask = self.slots.len() - 1;
        let tag = (hash >> 32) as u32 & !(mask as u32);
        let mut at = hash as usize & mask;
        while self.slots[at] != EMPTY {
            // With another tag, this comes out too large for a position.
            let position = ((self.slots[at] ^ tag) as usize).wrapping_sub(1);
            if keys.get(position) == Some(key) {
                return Ok(position);
            }
            at = (at + 1) & mask;
        }
        Err(Vacancy { at, tag })
    }

    #[inline]
    pub fn insert(&mut self, vacancy: Vacancy, position: usize) {
        self.slots[vacancy.at] = vacancy.tag | (position as u32 + 1);
    }

    /// Doubles the table, and enters all of `keys` again.
    #[cold]
    pub fn grow<K: Hash + Eq>(&mut self, keys: &[K], run: &mut Run<'_>) -> Result<(), Stop> {
        if self.slots.len() == MOST_SLOTS {
            return Err(Stop::Overflow);
        }
        let size = 2 * self.slots.len();
        self.slots.clear();
        run.pad(&mut self.slots, size, EMPTY)?;
        for (position, key) in keys.iter().enumerate() {
            run.tick()?;
            if let Err(vacancy) = self.find(self.hash(key), key, &[]) {
                self.insert(vacancy, position);
            }
        }
        Ok(())
    }

    /// Forgets every key, and expects about `keys` new ones.
    pub fn clear(&mut self, keys: usize) {
        // A table sized for a wide layer would be slow to clear after each narrow one.
        let ample = (8 * keys).next_power_of_two().max(FEWEST_SLOTS);
        self.slots.truncate(ample);
        self.slots.fill(EMPTY);
    }

    pub fn free(self, run: &mut Run<'_>) {
        run.free(self.slots);
    }
}
