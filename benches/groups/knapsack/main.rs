//! Branch and bound on 50 knapsacks of 40 items.
//!
//! The weights are large and random, so two sets hardly ever weigh the same. That leaves ddo, which
//! is built to merge equal states, with nothing to merge.

mod model;
mod with_ddo;

use benches::timer::compare;
use model::{Knapsack, Load};
use search_core::subset;
use std::hint::black_box;

/// The best value and its set. The engine keeps both too.
#[derive(Default)]
struct Best {
    value: u64,
    set: u64,
}

fn branch(model: &Knapsack, next: usize, load: Load, set: u64, best: &mut Best) {
    if model.relaxed(next, load) <= best.value {
        return;
    }
    let Some(item) = model.items.get(next) else {
        best.value = load.value;
        best.set = set;
        return;
    };
    // Take the item if it fits, then skip it.
    let weight = load.weight + item.weight;
    if weight <= model.capacity {
        let value = load.value + item.value;
        branch(
            model,
            next + 1,
            Load { weight, value },
            set | 1 << next,
            best,
        );
    }
    branch(model, next + 1, load, set, best);
}

fn by_hand(model: &Knapsack) -> u64 {
    let mut best = Best::default();
    branch(model, 0, Load::default(), 0, &mut best);
    black_box(best).value
}

fn by_engine(model: &Knapsack) -> u64 {
    let best = subset::search_incremental(model).best().so_far();
    best.map_or(0, |best| *best.score())
}

fn main() {
    let models: Vec<Knapsack> = black_box((0..50).map(Knapsack::random).collect());
    compare::<Vec<u64>>(
        "40-item knapsacks",
        &[
            ("hand-written", &|| models.iter().map(by_hand).collect()),
            ("search-core", &|| models.iter().map(by_engine).collect()),
            ("ddo", &|| models.iter().map(with_ddo::best_value).collect()),
        ],
    );
}
