//! `searchlab districts`.

mod assignment;
mod questions;
mod unproved;
mod witness;

pub use questions::run;
