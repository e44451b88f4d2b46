//! Seeded random numbers (SplitMix64).
//!
//! Saved shards and seeded samples depend on this exact sequence,
//! so it cannot come from a crate that may change it.

pub(crate) struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..end`.
    pub fn below(&mut self, end: usize) -> usize {
        // Read the next number as a fraction of 2^64, and take that fraction of `end`.
        let product = u128::from(self.next()) * end as u128;
        (product >> 64) as usize
    }

    /// A number in `0..end`, with no bias at all: draws as many bits as `end` has, until they fit.
    pub fn exactly_below(&mut self, end: u128) -> u128 {
        loop {
            let bits = u128::from(self.next()) << 64 | u128::from(self.next());
            let number = bits >> end.leading_zeros();
            if number < end {
                return number;
            }
        }
    }
}
