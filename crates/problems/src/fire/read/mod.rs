//! From text to a maze.

mod judge;
mod row;
