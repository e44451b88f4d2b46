//! For each task: read the instance, solve it, and present the witness and the report.

pub mod cover;
pub mod districts;
pub mod fire;
pub mod gerrymandering;
mod map;
pub mod teaching;
