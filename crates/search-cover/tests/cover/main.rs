//! Tests of exact cover, through its public interface.

mod brute_force;
mod builder;
mod cases;
mod observed;
mod properties;
mod sizes;
