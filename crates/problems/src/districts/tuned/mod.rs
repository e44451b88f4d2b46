//! The tuned method: frontier-based search. Read the files in this order.
//!
//! | File | Holds |
//! |---|---|
//! | `sweep` | An order of the units, and where each stands on the frontier |
//! | `frontier` | What the future of a partial plan depends on, apart from populations |
//! | `shapes` | The model of all plans, which merges equal frontiers |
//! | `diagram`, `balanced` | The model of the plans within a tolerance, and its table |
//! | `boundaries`, `compact` | The model of the fewest cut edges, and its bound |
//! | `order` | The model that finds a narrow sweep |
//! | `all_plans`, `two_sides`, `fewest` | Which model and engine answer a question |

pub(super) mod all_plans;
mod balanced;
mod boundaries;
mod compact;
mod diagram;
pub(super) mod fewest;
mod frontier;
mod order;
mod shapes;
mod sweep;
#[cfg(test)]
mod tests;
mod two_sides;
