//! Rectangular maps: a cell, a set of cells in 8×8 tiles, and the models that walk on it.

mod cell;
mod diagonal;
mod model;
mod tiles;

pub use cell::Cell;
pub use diagonal::DiagonalBfs;
pub use model::GridBfs;
pub use tiles::Grid;
