//! The live options of each open item as a row of bits, for the lower part of the tree.
//!
//! A child's rows are its parent's, less the options that clash with the one taken. They are written
//! behind the parent's, so there is nothing to undo. As the options thin out, they get a new and
//! narrower table of bits.
//!
//! | File | Holds |
//! |---|---|
//! | `rest.rs` | What was left of the problem when the bitsets took over. |
//! | `table.rs` | Which option a bit stands for, and which options clash. |
//! | `efforts.rs` | Whether a narrower table will repay its making. |
//! | `rows.rs` | The step from a node to a child. |
//! | `bits.rs` | Operations on one row. |

mod bits;
mod efforts;
mod rest;
mod rows;
mod table;

pub(crate) use efforts::Efforts;
pub(crate) use rest::Rest;
pub(crate) use rows::Bitsets;
