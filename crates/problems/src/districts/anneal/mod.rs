//! Few cut edges on a map too large for a proof: annealing on several levels. Read the files in this
//! order.
//!
//! | File | Holds |
//! |---|---|
//! | `graph` | A connected map in flat lists, and the coarser map of its pairs |
//! | `draft` | A plan that is being changed, with its running totals |
//! | `model` | The moves, as a local search model |
//! | `connection`, `recombination` | Whether a flip keeps a district whole; the larger move |
//! | `levels` | One round: anneal the coarsest map, and then each finer one |
//! | `pieces` | A map with islands, as several connected ones |
//! | `rounds` | How many rounds, on which threads, and the best of them |

mod connection;
mod draft;
mod graph;
mod levels;
mod model;
mod pieces;
mod recombination;
mod rounds;
#[cfg(test)]
mod tests;

pub(super) use rounds::{bytes_per_thread, search, usual_steps};
