//! `searchlab districts`.

mod assignment;
mod questions;
mod witness;

pub use questions::run;
