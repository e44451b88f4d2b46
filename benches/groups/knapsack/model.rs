//! The knapsack, its bound, and its model for search-core.

use search_core::Direction;
use search_core::subset::{BitSet, Incremental, Optimize, Rest, Subset};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    pub weight: u64,
    pub value: u64,
}

pub struct Knapsack {
    pub capacity: u64,
    /// The most value for its weight first.
    pub items: Vec<Load>,
}

impl Knapsack {
    /// 40 items. Values follow the weights, which makes it hard.
    pub fn random(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut items = Vec::new();
        for _ in 0..40 {
            let weight = random.u64(100_000..1_000_000);
            let value = weight + 100_000;
            items.push(Load { weight, value });
        }
        items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
        let capacity = items.iter().map(|item| item.weight).sum::<u64>() / 2;
        Self { capacity, items }
    }

    /// The value of `load` once it is filled up from item `next` on, with the last item cut to fit.
    #[inline]
    pub fn relaxed(&self, next: usize, load: Load) -> u64 {
        let mut space = self.capacity - load.weight;
        let mut value = load.value;
        for item in &self.items[next..] {
            if item.weight > space {
                return value + item.value * space / item.weight;
            }
            space -= item.weight;
            value += item.value;
        }
        value
    }
}

impl Subset for Knapsack {
    type Set = u64;

    fn universe(&self) -> usize {
        self.items.len()
    }

    fn is_solution(&self, set: &u64) -> bool {
        set.items().map(|item| self.items[item].weight).sum::<u64>() <= self.capacity
    }
}

impl Optimize for Knapsack {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }

    fn score(&self, set: &u64) -> u64 {
        set.items().map(|item| self.items[item].value).sum()
    }
}

impl Incremental for Knapsack {
    type Tally = Load;

    fn empty(&self) -> Load {
        Load::default()
    }

    fn add(&self, load: &mut Load, item: usize) {
        load.weight += self.items[item].weight;
        load.value += self.items[item].value;
    }

    fn remove(&self, load: &mut Load, item: usize) {
        load.weight -= self.items[item].weight;
        load.value -= self.items[item].value;
    }

    fn tally_score(&self, load: &Load) -> u64 {
        load.value
    }

    fn can_add(&self, load: &Load, item: usize) -> bool {
        load.weight + self.items[item].weight <= self.capacity
    }

    fn bound(&self, &load: &Load, rest: Rest) -> Option<u64> {
        Some(self.relaxed(rest.items().start, load))
    }
}
