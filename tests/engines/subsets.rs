//! Bit sets, their iterators and both subset engines against itertools.

use crate::common::seeded;
use crate::models::Knapsack;
use itertools::Itertools;
use petgraph::graph::UnGraph;
use proptest::prelude::*;
use search_core::shard::{self, ShardId};
use search_core::subset::{self, BitSet, Incremental, Optimize, Subset, WideSet};
use search_core::{Direction, ScoredTree, Search};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

fn sorted<S: BitSet>(sets: impl Iterator<Item = S>) -> Vec<Vec<usize>> {
    sets.map(|set| set.items().collect()).sorted().collect()
}

fn iterators_agree<S: BitSet>() {
    for universe in 0..=8 {
        let all: Vec<_> = (0..universe).powerset().sorted().collect();
        assert_eq!(sorted(subset::all_subsets::<S>(universe)), all);
        assert_eq!(
            sorted(subset::gray_code::<S>(universe).map(|(set, _)| set)),
            all
        );
        for ((before, _), (after, item)) in subset::gray_code::<S>(universe).tuple_windows() {
            let changed: Vec<_> = (0..universe)
                .filter(|&at| before.contains(at) != after.contains(at))
                .collect();
            assert_eq!(changed, [item.unwrap()]);
        }
    }
    let full = S::CAPACITY.min(130);
    for (universe, size) in (0..=7)
        .cartesian_product(0..=8)
        .chain([0, 1, 2, full - 1, full, full + 1].map(|size| (full, size)))
    {
        assert_eq!(
            sorted(subset::combinations::<S>(universe, size)),
            (0..universe).combinations(size).collect_vec()
        );
    }
    let mask = [0, 3, full / 2, full - 1];
    assert_eq!(
        sorted(subset::submasks(S::from_items(mask))),
        mask.into_iter().powerset().sorted().collect_vec()
    );
    assert_eq!(
        sorted(S::from_items(mask).into_singletons()),
        mask.map(|item| vec![item])
    );
}

#[test]
fn iterators_agree_with_itertools_at_every_width() {
    iterators_agree::<u8>();
    iterators_agree::<u16>();
    iterators_agree::<u32>();
    iterators_agree::<u64>();
    iterators_agree::<u128>();
    iterators_agree::<WideSet>();
}

/// Every solution with its value, in the engines' order: taking an item comes before leaving it.
pub fn brute_force(model: &Knapsack) -> Vec<(u32, u64)> {
    let total = |set: &[usize], part: fn(&(u64, u64)) -> u64| {
        set.iter()
            .map(|&item| part(&model.items[item]))
            .sum::<u64>()
    };
    let sets = (0..model.items.len())
        .powerset()
        .filter(|set| model.sizes.contains(&set.len()));
    sets.filter(|set| total(set, |item| item.0) <= model.capacity)
        .map(|set| {
            (
                set.iter().map(|item| 1 << item).sum::<u32>(),
                total(&set, |item| item.1),
            )
        })
        .sorted_by_key(|(set, _)| std::cmp::Reverse(set.reverse_bits()))
        .collect()
}

fn agrees<'a, T>(search: impl Fn() -> Search<'a, T>, all: &[(u32, u64)], shards: usize)
where
    T: ScoredTree<Solution = u32, Score = u64> + Send + 'a,
{
    let best = all
        .iter()
        .copied()
        .min_by_key(|&(_, value)| std::cmp::Reverse(value));
    assert!(
        search()
            .solutions()
            .map(Result::unwrap)
            .eq(all.iter().map(|found| found.0))
    );
    let nodes = search().count().stats().nodes();
    for threads in [1, 2, 8] {
        let count = search().threads(threads).count();
        assert_eq!(
            (count.stats().nodes(), count.finished()),
            (nodes, Ok(all.len() as u64))
        );
        assert_eq!(
            search().threads(threads).first().finished(),
            Ok(all.first().map(|found| found.0))
        );
        assert_eq!(
            search()
                .threads(threads)
                .best()
                .finished()
                .unwrap()
                .map(|best| best.into_parts()),
            best
        );
    }
    let counts = ShardId::all(shards)
        .map(|id| search().shard(id, "").count())
        .collect_vec();
    assert_eq!(shard::merge_count(&counts), Ok(all.len() as u64));
    let bests = ShardId::all(shards)
        .map(|id| search().threads(2).shard(id, "").best())
        .collect_vec();
    assert_eq!(
        shard::merge_best(search(), &bests)
            .unwrap()
            .map(|best| best.into_parts()),
        best
    );
}

fn both_engines_agree(model: &Knapsack, shards: usize) {
    let all = brute_force(model);
    agrees(|| subset::search(model), &all, shards);
    agrees(|| subset::search_incremental(model), &all, shards);
    agrees(
        || subset::search_incremental(model).start_with_swaps(5),
        &all,
        shards,
    );
}

/// Past 16 items the plain engine decides the last twelve from a table.
#[test]
fn larger_universes_agree_too() {
    for (seed, sizes) in (0..).zip([0..=18, 7..=7, 3..=9, 17..=18]) {
        both_engines_agree(
            &Knapsack {
                sizes,
                ..Knapsack::random(18, 4, seed)
            },
            2,
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn engines_agree_with_itertools(items in 0..11usize, fewest in 0..6usize, most in 0..13usize, seed: u64, shards in 1..=50usize) {
        both_engines_agree(&Knapsack { sizes: fewest..=most, ..Knapsack::random(items, 4, seed) }, shards);
    }

    #[test]
    fn engines_agree_with_the_textbook(items in 0..11usize, fewest in 0..6usize, most in 0..13usize, seed: u64) {
        let model = Knapsack { sizes: fewest..=most, ..Knapsack::random(items, 4, seed) };
        let listed: Result<Vec<_>, _> = subset::search(&model).solutions().collect();
        prop_assert_eq!(listed, Ok(subset::textbook::solutions(&model)));
        prop_assert_eq!(subset::search(&model).best().finished(), Ok(subset::textbook::best(&model)));
        let best = subset::search_incremental(&model).best().finished();
        prop_assert_eq!(best, Ok(subset::textbook::branch_and_bound(&model)));
    }

    #[test]
    fn wide_sets_act_like_ordered_sets(a in prop::collection::btree_set(0..600usize, 0..20), b in prop::collection::btree_set(0..300usize, 0..200)) {
        for (a, b) in [(&a, &b), (&b, &a)] {
            let wide = |set: &BTreeSet<usize>| set.iter().copied().collect::<WideSet>();
            let after = |change: fn(&mut WideSet, &WideSet)| {
                let mut set = wide(a);
                change(&mut set, &wide(b));
                set
            };
            prop_assert_eq!(after(WideSet::union_with), wide(&(a | b)));
            prop_assert_eq!(after(WideSet::intersect_with), wide(&(a & b)));
            prop_assert_eq!(after(WideSet::difference_with), wide(&(a - b)));
            prop_assert_eq!((wide(a).is_subset(&wide(b)), wide(a).is_disjoint(&wide(b))), (a.is_subset(b), a.is_disjoint(b)));
            prop_assert!(wide(a).items().eq(a.iter().copied()) && wide(a).len() == a.len());
        }
    }

    #[test]
    fn connected_subsets_come_once_each(edges in prop::collection::vec((0..7usize, 0..7usize), 1..12)) {
        let graph = UnGraph::<(), (), usize>::from_edges(&edges);
        let is_connected = |set: &Vec<usize>| {
            let crosses = |part: &Vec<usize>| edges.iter().any(|(a, b)| set.contains(a) && set.contains(b) && part.contains(a) != part.contains(b));
            !set.is_empty() && set.iter().copied().powerset().all(|part| part.is_empty() || part.len() == set.len() || crosses(&part))
        };
        let expected = (0..graph.node_count()).powerset().filter(is_connected).sorted().collect_vec();
        prop_assert_eq!(sorted(subset::connected_subsets::<u32, _>(&graph)), expected);
    }
}

/// Four of eight items. The low four score 16, and every single swap makes that worse. The high
/// four score 32.
struct TwoPeaks;

impl Subset for TwoPeaks {
    type Set = u8;

    fn universe(&self) -> usize {
        8
    }
    fn sizes(&self) -> RangeInclusive<usize> {
        4..=4
    }
    fn is_solution(&self, _: &u8) -> bool {
        true
    }
}

impl Optimize for TwoPeaks {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }
    fn score(&self, set: &u8) -> u32 {
        let low = (set & 0x0f).count_ones();
        let high = (set & 0xf0).count_ones();
        low * low + 2 * high * high
    }
}

impl Incremental for TwoPeaks {
    type Tally = u8;

    fn empty(&self) -> u8 {
        0
    }
    fn add(&self, set: &mut u8, item: usize) {
        *set |= 1 << item;
    }
    fn remove(&self, set: &mut u8, item: usize) {
        *set &= !(1 << item);
    }
    fn tally_score(&self, set: &u8) -> u32 {
        self.score(set)
    }
}

/// Without the tabu rule, each round would take back the item that it has just dropped.
#[test]
fn swaps_leave_a_local_optimum() {
    // One node is too few for the tree search to find anything by itself.
    let search = subset::search_incremental(&TwoPeaks).node_limit(1);
    let best = search.start_with_swaps(50).best().so_far().unwrap();
    assert_eq!(best.into_parts(), (0xf0, 32));
}
