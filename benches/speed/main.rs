//! Times the framework, through its public API, beside hand-written loops and peer crates.
//!
//!     cargo bench --bench speed [-- NAME…]
//!
//! The names are those in `GROUPS`. docs/benchmarks.md has the figures and the method.

#[allow(dead_code)]
#[path = "../../examples/golomb.rs"]
mod golomb_example;
#[allow(dead_code)]
#[path = "../../examples/queens.rs"]
mod queens_example;

mod grid;
mod knapsack;
mod knapsack_ddo;
mod puzzle;
mod queens;
mod subsets;
mod threads;
mod timer;

const GROUPS: [(&str, fn()); 6] = [
    ("queens", queens::run),
    ("subsets", subsets::run),
    ("knapsack", knapsack::run),
    ("grid", grid::run),
    ("puzzle", puzzle::run),
    ("threads", threads::run),
];

fn main() {
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    if let [flag, work] = &names[..]
        && flag == threads::CHILD_FLAG
    {
        return threads::run_child(work);
    }
    for (name, run) in GROUPS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
