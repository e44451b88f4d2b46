//! A hash table of positions, for keys that are kept elsewhere.

use crate::Stop;
use crate::run::Run;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hash};

/// The positions of distinct keys that the caller keeps in a vector of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct HashIndex {
    positions: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// What the table counts against the memory limit.
    bytes: usize,
}

impl HashIndex {
    /// The bytes of an index with room for `keys`: five per bucket, and 7 in 8 buckets usable.
    /// A table has 16 bytes more at its end.
    pub fn bytes_for(keys: usize) -> usize {
        (keys * 8).div_ceil(7).next_power_of_two().max(16) * 5 + 16
    }

    /// The next size for a full index: twice as large, and filling its buckets exactly.
    pub fn next_size(keys: usize) -> usize {
        (keys * 2).div_ceil(7).next_power_of_two().max(4) * 7
    }

    /// The hash to pass to [`find`](Self::find) and [`insert`](Self::insert).
    #[inline]
    pub fn hash<K: Hash + ?Sized>(&self, key: &K) -> u64 {
        self.hasher.hash_one(key)
    }

    /// The position of the key with this hash. `is_at` tells whether the key is at a position.
    #[inline]
    pub fn find(&self, hash: u64, is_at: impl Fn(usize) -> bool) -> Option<usize> {
        let found = self.positions.find(hash, |&at| is_at(at as usize));
        found.map(|&at| at as usize)
    }

    /// Adds a key that is not there yet. [`rebuild`](Self::rebuild) must have made room.
    #[inline]
    pub fn insert(&mut self, hash: u64, position: usize) {
        self.positions
            .insert_unique(hash, position as u32, |_| unreachable!("room was made"));
    }

    /// Starts a new table with room for `room` keys. Unlike the table's own growth, this reads
    /// the keys in order and can be cancelled. Cancelling leaves the index as it was.
    pub fn rebuild<'k, K: Hash + 'k>(
        &mut self,
        keys: impl Iterator<Item = &'k K>,
        room: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let bytes = Self::bytes_for(room);
        run.take(bytes)?;
        let mut larger = Self {
            bytes,
            positions: HashTable::with_capacity(room),
            hasher: self.hasher.clone(),
        };
        for (position, key) in keys.enumerate() {
            run.tick()?;
            larger.insert(larger.hash(key), position);
        }
        run.give_back(self.bytes);
        *self = larger;
        Ok(())
    }
}
