//! From text to a map.

mod attributes;
mod borders;
mod ids;
mod json;
mod judge;
mod links;
mod networkx;

pub use networkx::GraphReader;
