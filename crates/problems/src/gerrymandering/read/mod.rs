//! From text to a map.

mod attributes;
mod borders;
mod json;
mod judge;
mod networkx;
