//! For each task: read the instance, solve it, and present the witness and the report.

pub mod fire;
pub mod gerrymandering;
pub mod teaching;
