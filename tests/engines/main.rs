//! The engines against brute force, and against the rules in docs/architecture.md.

#[path = "../common/mod.rs"]
mod common;

mod bfs;
mod checker;
mod checker_visits;
mod merge;
mod models;
mod rules;
mod shards;
mod subsets;
mod table_limits;
mod textbook_bfs;
mod threads;
mod trees;
mod uneven;
