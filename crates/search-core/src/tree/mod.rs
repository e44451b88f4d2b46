//! Depth-first search: the engine behind both backtracking and subsets.
//!
//! [`backtrack::textbook`](crate::backtrack::textbook) has the algorithm in its plain, recursive
//! form. The engine splits it in two, so that one loop serves every question:
//!
//! - a *walk* moves through the tree, and can be paused and resumed;
//! - a *visitor* looks at each node, and answers `Descend`, `Prune` or `Found`.
//!
//! A `count` on one thread needs four files, in this order:
//!
//! 1. `traits.rs`: what a tree, a visitor and a walk can do.
//! 2. `depth_first.rs`: the loop. (`resume.rs` holds its paused state between stretches.)
//! 3. `driver.rs`: runs the loop in stretches, and checks the limits in between.
//! 4. `questions/count.rs`: the simplest visitor. The other questions are beside it.
//!
//! `parallel/` shares one tree between threads. Nothing above depends on it.
//!
//! # A worked example
//!
//! Which sums of 3s and 5s make 8? A state is the sum so far, and a choice is +3 or +5. A node is
//! named by its *path*, the position of each choice from the root.
//!
//! ```text
//! 0            []
//! ├─ 3         [0]
//! │  ├─ 6      [0, 0]
//! │  └─ 8      [0, 1]    a solution
//! └─ 5         [1]
//!    └─ 8      [1, 0]    a solution
//! ```
//!
//! | Applies | Visits | Then | The stack afterwards |
//! |---|---|---|---|
//! | +3 | 3 | goes down | child 0 of the root, with +5 to come |
//! | +3 | 6 | has no child: undoes +3 | the same |
//! | +5 | 8 | has no child: undoes +5. No sibling is left: pops, undoes +3 | empty |
//! | +5 | 5 | goes down | child 1 of the root, with nothing to come |
//! | +3 | 8 | undoes +3, pops, undoes +5. The walk is over | empty |
//!
//! Paths are plain numbers, so they cross threads and machines where states and iterators cannot.
//! Comparing two paths tells which node a single thread would meet first.

mod depth_first;
mod driver;
mod gap;
mod head_start;
mod observed;
mod parallel;
mod questions;
mod replay;
mod resume;
mod search;
mod steady;
mod task;
mod traits;
mod witness;

// Last, so that the documentation of `Search` has the basic questions first.
mod optimize;

pub use questions::Estimate;
pub use traits::{ScoredTree, Tree};

pub(crate) use depth_first::DepthFirst;
pub(crate) use gap::Reach;
pub(crate) use head_start::{find_start, take_start};
pub(crate) use parallel::search_tasks;
pub(crate) use questions::{BranchAndBound, Count, First};
pub(crate) use replay::{Check, Node, choice_at, replay};
pub(crate) use task::{End, Task};
pub(crate) use traits::{Place, Stretch, Verdict, Visitor, Walk};
