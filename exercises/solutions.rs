//! Runs the tests of every exercise on its solution.

#[path = "1-subsets/solution.rs"]
mod exercise_1;
#[path = "10-exact-cover/solution.rs"]
mod exercise_10;
#[path = "11-games/solution.rs"]
mod exercise_11;
#[path = "2-backtracking/solution.rs"]
mod exercise_2;
#[path = "3-bfs/solution.rs"]
mod exercise_3;
#[path = "4-branch-and-bound/solution.rs"]
mod exercise_4;
#[path = "5-dynamic-programming/solution.rs"]
mod exercise_5;
#[path = "6-routes/solution.rs"]
mod exercise_6;
#[path = "7-beam/solution.rs"]
mod exercise_7;
#[path = "8-iowa/solution.rs"]
mod exercise_8;
#[path = "9-local-search/solution.rs"]
mod exercise_9;
