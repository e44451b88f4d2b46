//! Rectangular maps: a cell, a set of cells in 8×8 tiles, and the model that walks on such a set.

mod cell;
mod model;
mod tiles;

pub use cell::Cell;
pub use model::GridBfs;
pub use tiles::Grid;
