//! A hash table of positions with linear probing, for keys that are looked up many times.
//!
//! It takes three times the memory of a `HashIndex`. In return, a lookup reads one place of the
//! table and not two, and the places of many lookups can be read ahead.

use crate::Stop;
use crate::run::Run;
use hashbrown::DefaultHashBuilder;
use std::hash::{BuildHasher, Hash};

/// 2^64 divided by the golden ratio. Multiplying by it mixes all bits into the highest ones.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

const FREE: u32 = 0;

/// The positions of distinct keys that the caller keeps in a vector of its own.
///
/// More slots for each key make shorter probes and a larger table. It must be a power of two.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProbedIndex<const SLOTS_PER_KEY: usize> {
    /// A power of two of them. The low bits of a slot are one more than a key's position. The other
    /// bits come from its hash, and tell most keys apart without reading them.
    slots: Vec<u32>,
    /// Those low bits.
    mask: u32,
    hasher: DefaultHashBuilder,
}

impl<const SLOTS_PER_KEY: usize> ProbedIndex<SLOTS_PER_KEY> {
    /// The hash to pass to [`find`](Self::find) and [`insert`](Self::insert).
    #[inline(always)]
    pub fn hash<K: Hash + ?Sized>(&self, key: &K) -> u32 {
        (self.hasher.hash_one(key).wrapping_mul(MIXER) >> 32) as u32
    }

    /// The position of the key with this hash. `is_at` tells whether the key is at a position.
    #[inline(always)]
    pub fn find(&self, hash: u32, is_at: impl Fn(usize) -> bool) -> Option<usize> {
        let mut at = hash & self.mask;
        loop {
            let slot = *self.slots.get(at as usize)?;
            if slot == FREE {
                return None;
            }
            let position = (slot & self.mask) as usize - 1;
            if slot & !self.mask == hash & !self.mask && is_at(position) {
                return Some(position);
            }
            at = at.wrapping_add(1) & self.mask;
        }
    }

    /// Reads the slots of these hashes, so that the processor waits for all of them at once.
    #[inline]
    pub fn prefetch(&self, hashes: impl Iterator<Item = u32>) {
        let slots = hashes.map(|hash| self.slots[(hash & self.mask) as usize]);
        std::hint::black_box(slots.fold(0, u32::wrapping_add));
    }

    /// Adds a key that is not there yet. [`rebuild`](Self::rebuild) must have made room.
    #[inline]
    pub fn insert(&mut self, hash: u32, position: usize) {
        let mut at = hash & self.mask;
        while self.slots[at as usize] != FREE {
            at = at.wrapping_add(1) & self.mask;
        }
        self.slots[at as usize] = (hash & !self.mask) | (position as u32 + 1);
    }

    /// Starts a new table with room for `room` keys, which is a power of two. A stop leaves the
    /// index as it was.
    pub fn rebuild<'k, K: Hash + 'k>(
        &mut self,
        keys: impl Iterator<Item = &'k K>,
        room: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let size = room.saturating_mul(SLOTS_PER_KEY);
        let mask = u32::try_from(size - 1).map_err(|_| Stop::Overflow)?;
        let mut larger = Self {
            slots: Vec::new(),
            mask,
            hasher: self.hasher.clone(),
        };
        run.pad(&mut larger.slots, size, FREE)?;
        for (position, key) in keys.enumerate() {
            run.tick()?;
            larger.insert(larger.hash(key), position);
        }
        std::mem::replace(self, larger).free(run);
        Ok(())
    }

    /// How many keys fit.
    #[inline]
    pub fn room(&self) -> usize {
        self.slots.len() / SLOTS_PER_KEY
    }

    /// Forgets every key, and expects about `keys` new ones.
    pub fn clear(&mut self, keys: usize) {
        // A table sized for many keys would be slow to clear after every few.
        let ample_room = (4 * keys).next_power_of_two().max(16);
        self.slots.truncate(ample_room * SLOTS_PER_KEY);
        self.slots.fill(FREE);
        self.mask = self.slots.len().saturating_sub(1) as u32;
    }

    pub fn free(self, run: &mut Run<'_>) {
        run.free(self.slots);
    }
}
