//! Limits in the engines that keep tables, on shapes that strain one table or one loop each.

use crate::models::Uniform;
use search_core::backtrack::Branch;
use search_core::bfs::{self, Bfs, Blocks, Dense};
use search_core::{Settings, Stop, Tables, merge};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A graph and a tree in one: from `n`, the steps lead to `step(n, 0)` up to `step(n, degree - 1)`.
struct Shape<'a> {
    size: usize,
    degree: usize,
    step: fn(usize, usize) -> usize,
    /// Runs in every call into the model.
    on_call: &'a dyn Fn(),
}

impl Bfs for Shape<'_> {
    type Node = usize;
    fn sources(&self) -> impl Iterator<Item = usize> {
        [0].into_iter()
    }
    fn neighbors(&self, &node: &usize) -> impl Iterator<Item = usize> {
        (0..self.degree).map(move |way| {
            (self.on_call)();
            (self.step)(node, way) % self.size
        })
    }
}

impl Dense for Shape<'_> {
    fn index_bound(&self) -> usize {
        self.size
    }
    fn index(&self, &node: &usize) -> usize {
        node
    }
}

impl Blocks for Shape<'_> {
    fn open(&self, _: usize) -> u64 {
        u64::MAX
    }
    fn spread(&self, block: usize, nodes: u64) -> impl Iterator<Item = (usize, u64)> {
        let bits = (0..64).filter(move |bit| nodes >> bit & 1 == 1);
        bits.flat_map(move |bit| {
            (0..self.degree).map(move |way| {
                (self.on_call)();
                let next = (self.step)(block * 64 + bit, way) % self.size;
                (next / 64, 1 << (next % 64))
            })
        })
    }
    fn node(&self, index: usize) -> usize {
        index
    }
}

/// The tree ends at the depth 12, and its state is the depth and the node.
impl<'a> Branch for Shape<'a> {
    type State = (usize, usize);
    type Choice = usize;
    fn root(&self) -> (usize, usize) {
        (0, 0)
    }
    fn choices<'s>(
        &'s self,
        &(depth, _): &(usize, usize),
    ) -> impl Iterator<Item = usize> + use<'s, 'a> {
        0..if depth < 12 { self.degree } else { 0 }
    }
    fn child(&self, &(depth, node): &(usize, usize), way: usize) -> (usize, usize) {
        (self.on_call)();
        (depth + 1, (self.step)(node, way) % self.size)
    }
    fn is_solution(&self, &(depth, _): &(usize, usize)) -> bool {
        (self.on_call)();
        depth == 12
    }
}

impl merge::Merge for Shape<'_> {
    type Key = usize;
    fn key(&self, &(_, node): &(usize, usize)) -> usize {
        node
    }
}

impl merge::Weighted for Shape<'_> {
    fn weight(&self, &(depth, _): &(usize, usize), &way: &usize) -> i64 {
        (way << depth) as i64
    }
}

type Question = fn(&Shape<'_>, &mut Settings<'_>) -> Option<Stop>;

const QUESTIONS: [(&str, Question); 15] = [
    ("hashed route", |shape, limits| {
        let search = bfs::search(shape).settings(limits);
        search.route_to(|&node| node == shape.size - 1).stop()
    }),
    ("hashed layers", |shape, limits| {
        bfs::search(shape).settings(limits).layer_sizes().stop()
    }),
    ("dense layers", |shape, limits| {
        let search = bfs::search_dense(shape).settings(limits);
        search.layer_sizes().stop()
    }),
    ("components", |shape, limits| {
        let search = bfs::search_dense(shape).settings(limits);
        search.components().stop()
    }),
    ("all routes", |shape, limits| {
        let search = bfs::search(shape).settings(limits);
        search.all_routes_to(|&node| node == shape.size - 1).stop()
    }),
    ("dense race", |shape, limits| {
        let search = bfs::search_dense(shape).settings(limits);
        search.against([shape.size - 1]).explore().stop()
    }),
    ("kept tables", |shape, limits| {
        let mut tables = Tables::new();
        let search = bfs::search_dense(shape).with_tables(&mut tables);
        search.settings(limits).explore().stop()
    }),
    ("block route", |shape, limits| {
        let search = bfs::search_blocks(shape).settings(limits);
        search
            .route_to(|block| u64::from(block == shape.size / 64 - 1) << 63)
            .stop()
    }),
    ("block layers", |shape, limits| {
        bfs::search_blocks(shape)
            .settings(limits)
            .layer_sizes()
            .stop()
    }),
    ("count", |shape, limits| {
        merge::search(shape).settings(limits).count().stop()
    }),
    ("list", |shape, limits| {
        merge::search(shape)
            .settings(limits)
            .solutions()
            .next()?
            .err()
    }),
    ("count within", |shape, limits| {
        merge::search(shape)
            .settings(limits)
            .count_within(9..=99)
            .stop()
    }),
    ("sample", |shape, limits| {
        let search = merge::search(shape).settings(limits);
        search.samples(3, 1).find_map(Result::err)
    }),
    ("sample within", |shape, limits| {
        let search = merge::search(shape).settings(limits);
        search.samples_within(9..=99, 3, 1).find_map(Result::err)
    }),
    ("nearest", |shape, limits| {
        merge::search(shape).settings(limits).nearest(99).stop()
    }),
];

fn shape(degree: usize, step: fn(usize, usize) -> usize) -> Shape<'static> {
    Shape {
        size: 4096,
        degree,
        step,
        on_call: &|| {},
    }
}

/// Raises the memory limit until the run finishes. No run may allocate more than its limit.
fn assert_keeps_to_memory(name: &str, run: impl Fn(&mut Settings<'_>) -> Option<Stop>) {
    // For what does not grow: the box of an iterator, and a rival's first list.
    const SLACK: u64 = 512;
    let mut limit = 1000;
    loop {
        let mut stop = None;
        let mut settings = Settings::new().memory_limit(limit);
        // The total of the statistics is the caller's. A first run gives it its size.
        run(&mut settings);
        let peak = allocation_counter::measure(|| stop = run(&mut settings)).bytes_max;
        assert!(
            peak <= limit as u64 + SLACK,
            "{name}: {peak} bytes under a limit of {limit}"
        );
        if stop.is_none() {
            assert!(
                limit as u64 <= 2 * peak + 1000,
                "{name}: {peak} bytes need a limit of {limit}"
            );
            return;
        }
        assert_eq!(stop, Some(Stop::MemoryLimit), "{name}");
        limit += limit / 5;
    }
}

#[test]
fn the_memory_limit_covers_every_allocation() {
    let corridor = shape(1, |node, _| node + 1);
    let bush = shape(2, |node, way| 2 * node + way + 1);
    let wide_then_narrow = shape(
        2,
        |node, way| if node < 500 { 2 * node + way + 1 } else { 500 },
    );
    for shape in [corridor, bush, wide_then_narrow] {
        for (name, ask) in QUESTIONS {
            assert_keeps_to_memory(name, |limits| ask(&shape, limits));
        }
    }
    let deep = Uniform {
        depth: 1000,
        width: 1,
    };
    assert_keeps_to_memory("deep", |limits| {
        merge::search(&deep).settings(limits).nearest(0).stop()
    });
}

#[test]
fn the_memory_limit_covers_a_search_from_both_ends() {
    let corridor = bfs::Grid::from_fn(1, 4096, |_| true);
    let model = corridor.bfs([bfs::Cell::new(0, 0)]);
    let goal = [bfs::Cell::new(0, 4095)];
    assert_keeps_to_memory("hashed", |limits| {
        let search = bfs::search(&model).settings(limits);
        search.route_between(goal).stop()
    });
    assert_keeps_to_memory("dense", |limits| {
        let search = bfs::search_dense(&model).settings(limits);
        search.route_between(goal).stop()
    });
}

#[test]
fn a_cancel_acts_when_the_model_turns_slow() {
    let endless_duplicates = shape(usize::MAX, |_, _| 1);
    let bush = shape(2, |node, way| 2 * node + way + 1);
    for shape in [endless_duplicates, bush] {
        for (name, ask) in QUESTIONS {
            let cancel = AtomicBool::new(false);
            let calls = Cell::new(0);
            let on_call = || {
                calls.set(calls.get() + 1);
                assert!(calls.get() < 2200, "{name} goes on");
                if calls.get() >= 2000 {
                    cancel.store(true, Relaxed);
                    std::thread::sleep(Duration::from_millis(5));
                }
            };
            let slow = Shape {
                on_call: &on_call,
                ..shape
            };
            let stop = ask(&slow, &mut Settings::new().cancel_on(&cancel));
            assert_eq!(stop, Some(Stop::Cancelled), "{name}");
        }
    }
}

#[test]
fn a_node_limit_stops_endless_neighbours() {
    let model = bfs::from_fn([0], |_| 0..u64::MAX);
    let outcome = bfs::search(&model).node_limit(100).explore();
    assert_eq!(outcome.stop(), Some(Stop::NodeLimit));
}
