//! Shares one tree between threads.
//!
//! Each thread is a *worker* with its own walk and its own copy of the question. A worker without a
//! task says that it is hungry. Busy workers look at that flag between stretches, and the first to
//! see it *offers* the last part of its own task. So work is divided where it turns out to be,
//! however lopsided the tree.
//!
//! States and iterators cannot cross threads, so the hungry worker must replay the path to the
//! offer, and that can take longer than the work is worth. It therefore claims the offer only when
//! it has arrived. If the giver gets there first, it takes the offer back and simply walks on.
//! That is why more threads are never much slower than one.
//!
//! `team.rs` has what the workers share, `worker.rs` what each does, and `searcher.rs` hides the
//! model's types from both, so that they are compiled once.

mod pace;
mod searcher;
mod start;
mod team;
mod worker;

pub(crate) use pace::Pace;
pub(crate) use searcher::Shared;
pub(crate) use start::search_tasks;
