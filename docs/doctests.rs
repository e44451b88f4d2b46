//! Makes `cargo test` compile and run the Rust code in the README and in docs/.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
#[cfg(doctest)]
#[doc = include_str!("write-your-own.md")]
mod write_your_own {}
#[cfg(doctest)]
#[doc = include_str!("cluster.md")]
mod cluster {}
#[cfg(doctest)]
#[doc = include_str!("guide/subsets.md")]
mod subsets {}
#[cfg(doctest)]
#[doc = include_str!("guide/backtracking.md")]
mod backtracking {}
#[cfg(doctest)]
#[doc = include_str!("guide/bfs.md")]
mod bfs {}
#[cfg(doctest)]
#[doc = include_str!("guide/merging.md")]
mod merging {}
#[cfg(doctest)]
#[doc = include_str!("guide/routes.md")]
mod routes {}
#[cfg(doctest)]
#[doc = include_str!("from-pathfinding.md")]
mod from_pathfinding {}
#[cfg(doctest)]
#[doc = include_str!("guide/optimising.md")]
mod optimising {}
