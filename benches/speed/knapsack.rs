//! Branch and bound on 50 knapsacks of 40 items. Values follow the weights, which makes them hard.

use crate::timer::compare;
use search_core::Direction;
use search_core::subset::{self, BitSet, Incremental, Optimize, Rest, Subset};

/// A weight and a value.
type Load = (u64, u64);

pub struct Knapsack {
    pub capacity: u64,
    pub items: Vec<Load>,
}

impl Knapsack {
    fn random(seed: u64) -> Self {
        let mut random: fastrand::Rng = fastrand::Rng::with_seed(seed);
        let mut items: Vec<Load> = (0..40)
            .map(|_| random.u64(100_000..1_000_000))
            .map(|weight| (weight, weight + 100_000))
            .collect();
        items.sort_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
        Self {
            capacity: items.iter().map(|item| item.0).sum::<u64>() / 2,
            items,
        }
    }

    #[inline]
    pub fn relaxed(&self, next: usize, (weight, mut value): Load) -> u64 {
        let mut space: u64 = self.capacity - weight;
        for item in &self.items[next..] {
            if item.0 > space {
                return value + item.1 * space / item.0;
            }
            (space, value) = (space - item.0, value + item.1);
        }
        value
    }

    /// Keeps the best value and its set, as the engine does.
    fn by_hand(&self, next: usize, load: Load, set: u64, best: &mut (u64, u64)) {
        if self.relaxed(next, load) <= best.0 {
            return;
        }
        let Some(&(weight, value)) = self.items.get(next) else {
            return *best = (load.1, set);
        };
        if load.0 + weight <= self.capacity {
            self.by_hand(
                next + 1,
                (load.0 + weight, load.1 + value),
                set | 1 << next,
                best,
            );
        }
        self.by_hand(next + 1, load, set, best);
    }
}

impl Subset for Knapsack {
    type Set = u64;

    fn universe(&self) -> usize {
        self.items.len()
    }

    fn is_solution(&self, set: &u64) -> bool {
        set.items().map(|item| self.items[item].0).sum::<u64>() <= self.capacity
    }
}

impl Optimize for Knapsack {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, set: &u64) -> u64 {
        set.items().map(|item| self.items[item].1).sum()
    }
}

impl Incremental for Knapsack {
    type Tally = Load;

    fn empty(&self) -> Load {
        (0, 0)
    }

    fn add(&self, load: &mut Load, item: usize) {
        *load = (load.0 + self.items[item].0, load.1 + self.items[item].1);
    }

    fn remove(&self, load: &mut Load, item: usize) {
        *load = (load.0 - self.items[item].0, load.1 - self.items[item].1);
    }

    fn tally_score(&self, load: &Load) -> u64 {
        load.1
    }

    fn can_add(&self, load: &Load, item: usize) -> bool {
        load.0 + self.items[item].0 <= self.capacity
    }

    fn bound(&self, &load: &Load, rest: Rest) -> Option<u64> {
        Some(self.relaxed(rest.items().start, load))
    }
}

pub fn run() {
    let models: Vec<Knapsack> = std::hint::black_box((0..50).map(Knapsack::random).collect());
    let by_hand = |model: &Knapsack| {
        let mut best: (u64, u64) = (0, 0);
        model.by_hand(0, (0, 0), 0, &mut best);
        std::hint::black_box(best).0
    };
    let by_engine = |model: &Knapsack| {
        subset::search_incremental(model)
            .best()
            .so_far()
            .map_or(0, |best| *best.score())
    };
    compare::<Vec<u64>>(
        "40-item knapsacks",
        &[
            ("hand-written", &|| models.iter().map(by_hand).collect()),
            ("search-core", &|| models.iter().map(by_engine).collect()),
            ("ddo", &|| {
                models.iter().map(crate::knapsack_ddo::best_value).collect()
            }),
        ],
    );
}
