//! `searchlab cover`.

mod questions;
mod shards;
mod witness;

pub use questions::run;
