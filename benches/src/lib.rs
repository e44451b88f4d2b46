//! What the benchmarks in `groups/` share.
//!
//!     cargo bench --manifest-path benches/Cargo.toml --bench queens

pub mod tagged;
pub mod timer;
pub mod words;
