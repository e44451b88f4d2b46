//! The tasks: both methods against a brute force that uses no framework code, and the
//! readers.

#[path = "../common/mod.rs"]
mod common;

mod annealing;
mod districts;
mod fire;
mod gerrymandering;
mod lagrangian;
mod preparation;
mod readers;
mod real_files;
mod teaching;

use problems::{Method, Options};

fn both_methods<'a>() -> [Options<'a>; 2] {
    [Method::Textbook, Method::Tuned].map(|method| Options::new().method(method).threads(2))
}
