//! Finds items in a vector by hash, without storing them twice.

use super::{Run, Stop};
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hash};

/// The positions of distinct keys that the caller keeps in a vector of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct HashIndex {
    positions: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl HashIndex {
    /// The bytes of an index with room for `keys`: five per bucket, and 7 in 8 buckets usable.
    pub fn bytes_for(keys: usize) -> usize {
        (keys * 8 / 7).next_power_of_two() * 5
    }

    /// The next size for a full index: twice as large, and filling its buckets exactly.
    pub fn next_size(keys: usize) -> usize {
        (keys * 2).div_ceil(7).next_power_of_two().max(4) * 7
    }

    #[inline]
    pub fn hash<K: Hash + ?Sized>(&self, key: &K) -> u64 {
        self.hasher.hash_one(key)
    }

    #[inline]
    pub fn find(&self, hash: u64, is_at: impl Fn(usize) -> bool) -> Option<usize> {
        let found: Option<&u32> = self.positions.find(hash, |&at| is_at(at as usize));
        found.map(|&at| at as usize)
    }

    /// Adds a key that is not there yet. [`rebuild`](Self::rebuild) must have made room.
    #[inline]
    pub fn insert(&mut self, hash: u64, position: usize) {
        self.positions
            .insert_unique(hash, position as u32, |_| unreachable!("room was made"));
    }

    /// Forgets every key, and gives back the memory beyond `room` of them.
    pub fn clear(&mut self, room: usize) {
        self.positions.clear();
        self.positions
            .shrink_to(room, |_| unreachable!("the table is empty"));
    }

    /// Starts afresh with room for `room` keys. Unlike the table's own growth, this reads the keys
    /// in order and can be cancelled; a cancelled rebuild leaves the index as it was.
    pub fn rebuild<'k, K: Hash + 'k>(
        &mut self,
        keys: impl Iterator<Item = &'k K>,
        room: usize,
        run: &mut Run<'_>,
    ) -> Result<(), Stop> {
        let positions: HashTable<u32> = HashTable::with_capacity(room);
        let mut larger: Self = Self {
            positions,
            hasher: self.hasher.clone(),
        };
        for (position, key) in keys.enumerate() {
            if position % (1 << 16) == 0xffff {
                run.poll()?;
            }
            larger.insert(larger.hash(key), position);
        }
        *self = larger;
        Ok(())
    }
}
