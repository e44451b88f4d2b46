//! The data that the page's scripts draw. Each `view` names the script that reads it.

mod columns;
mod curve;
mod floor;
mod runs;
mod states;
mod waves;

pub(crate) use floor::Floor;
pub(crate) use runs::{gap, levels, of_run};
