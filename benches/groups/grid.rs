//! BFS from 50 sources on a 1000×1000 grid with 20% walls, on three kinds of storage.
//!
//! Each contestant gets its map ready-made, and lists each cell's neighbours once.

use benches::tagged::Tagged;
use benches::timer::compare;
use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use itertools::Either;
use petgraph::graph::{NodeIndex, UnGraph};
use search_core::bfs::{self, Bfs, Cell, Dense, Explored, Grid, Storage};

const SIDE: usize = 1000;
/// The flat map has a ring of walls, so that a step needs no edge test.
const STRIDE: usize = SIDE + 2;
/// A corner of that ring. No step leads to it.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// The distance to the nearest source, and that source's position in the list.
type Label = (u32, u32);

struct Map {
    is_floor: Vec<bool>,
    sources: Vec<u32>,
    /// The cells whose labels are the answer.
    sample: Vec<u32>,
}

impl Map {
    fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut is_floor = vec![false; STRIDE * STRIDE];
        for row in 1..=SIDE {
            for column in 1..=SIDE {
                is_floor[row * STRIDE + column] = random.u8(..5) > 0;
            }
        }
        let cells = std::iter::repeat_with(|| random.u32(..is_floor.len() as u32));
        let mut floor = cells.filter(|&at| is_floor[at as usize]);
        Self {
            sources: floor.by_ref().take(50).collect(),
            sample: floor.take(1000).collect(),
            is_floor,
        }
    }

    /// The floor cells next to `at`.
    fn steps(&self, at: u32) -> impl Iterator<Item = u32> {
        [at - STRIDE as u32, at + STRIDE as u32, at - 1, at + 1]
            .into_iter()
            .filter(|&next| self.is_floor[next as usize])
    }
}

impl Bfs for Map {
    type Node = u32;

    fn sources(&self) -> impl Iterator<Item = u32> {
        self.sources.iter().copied()
    }

    fn neighbors(&self, &at: &u32) -> impl Iterator<Item = u32> {
        self.steps(at)
    }
}

impl Dense for Map {
    fn index_bound(&self) -> usize {
        self.is_floor.len()
    }

    fn index(&self, &at: &u32) -> usize {
        at as usize
    }
}

fn label<M: Bfs, S: Storage<M>>(explored: &Explored<M, S>, node: &M::Node) -> Option<Label> {
    let distance = explored.distance(node)?;
    let source = explored.nearest_source(node)?;
    Some((distance as u32, source as u32))
}

fn dense_by_hand(map: &Map) -> Vec<Option<Label>> {
    let mut labels = vec![(UNREACHED, 0); map.is_floor.len()];
    let mut queue = Vec::with_capacity(SIDE * SIDE);
    for (source, &at) in (0..).zip(&map.sources) {
        labels[at as usize] = (0, source);
        queue.push(at);
    }

    let mut head = 0;
    while let Some(&at) = queue.get(head) {
        head += 1;
        let (distance, source) = labels[at as usize];
        // As in the engine, `for_each` lets the compiler unroll the four steps.
        map.steps(at).for_each(|next| {
            if labels[next as usize].0 == UNREACHED {
                labels[next as usize] = (distance + 1, source);
                queue.push(next);
            }
        });
    }

    let label = |&at: &u32| Some(labels[at as usize]).filter(|label| label.0 != UNREACHED);
    map.sample.iter().map(label).collect()
}

fn dense_by_engine(map: &Map) -> Vec<Option<Label>> {
    let explored = bfs::search_dense(map).explore().so_far();
    map.sample.iter().map(|at| label(&explored, at)).collect()
}

fn dense_on_a_grid(map: &Map, floor: &Grid) -> Vec<Option<Label>> {
    let cell = |&at: &u32| Cell::new(at as usize / STRIDE - 1, at as usize % STRIDE - 1);
    let model = floor.bfs(map.sources.iter().map(cell));
    let explored = bfs::search_dense(&model).explore().so_far();
    map.sample
        .iter()
        .map(|at| label(&explored, &cell(at)))
        .collect()
}

/// Like the engine, this never looks up the cell that it has just come from.
fn hashed_by_hand(map: &Map) -> Vec<Option<Label>> {
    let mut labels = HashMap::new();
    let mut queue = Vec::new();
    for (source, &at) in (0..).zip(&map.sources) {
        labels.insert(at, (0, source));
        queue.push((at, WALL, (0, source)));
    }

    let mut head = 0;
    while let Some(&(at, previous, (distance, source))) = queue.get(head) {
        head += 1;
        let label = (distance + 1, source);
        map.steps(at).for_each(|next| {
            if next != previous
                && let Entry::Vacant(entry) = labels.entry(next)
            {
                entry.insert(label);
                queue.push((next, at, label));
            }
        });
    }
    map.sample
        .iter()
        .map(|at| labels.get(at).copied())
        .collect()
}

fn hashed_by_engine(map: &Map) -> Vec<Option<Label>> {
    let explored = bfs::search(map).explore().so_far();
    map.sample.iter().map(|at| label(&explored, at)).collect()
}

/// `bfs_reach` keeps only nodes, so each carries the cell before it and its label.
fn hashed_by_pathfinding(map: &Map, is_sampled: &[bool]) -> Vec<Option<Label>> {
    let visit = |node: u32, previous: u32, label: Label| Tagged {
        node,
        tag: (previous, label),
    };
    let successors = |&Tagged { node, tag }: &Tagged<u32, (u32, Label)>| {
        // There can be only one start, so a wall leads to all the sources.
        if node == WALL {
            let sources = (0..).zip(&map.sources);
            return Either::Left(sources.map(move |(source, &at)| visit(at, WALL, (0, source))));
        }
        let (previous, (distance, source)) = tag;
        let onward = map.steps(node).filter(move |&next| next != previous);
        Either::Right(onward.map(move |next| visit(next, node, (distance + 1, source))))
    };

    // Its table cannot be asked afterwards, so the sample is noted on the way.
    let mut labels = HashMap::new();
    for Tagged {
        node,
        tag: (_, label),
    } in pathfinding::prelude::bfs_reach(visit(WALL, WALL, (0, 0)), successors)
    {
        if is_sampled[node as usize] {
            labels.insert(node, label);
        }
    }
    map.sample
        .iter()
        .map(|at| labels.get(at).copied())
        .collect()
}

/// petgraph's walk gives no distances, so this contest only counts the nodes reached.
fn reach_by_petgraph(graph: &UnGraph<(), ()>, sources: &[u32]) -> usize {
    let mut walk = petgraph::visit::Bfs::new(graph, NodeIndex::from(sources[0]));
    for &source in &sources[1..] {
        walk.discovered.insert(source as usize);
        walk.stack.push_back(source.into());
    }
    std::iter::from_fn(|| walk.next(graph)).count()
}

fn reach_by_engine(graph: &UnGraph<(), ()>, sources: &[u32]) -> usize {
    let model = bfs::graph(graph, sources.iter().map(|&at| NodeIndex::from(at)));
    bfs::search_dense(&model)
        .layer_sizes()
        .so_far()
        .iter()
        .sum()
}

fn main() {
    let map = Map::random();

    let floor = Grid::from_fn(SIDE, SIDE, |cell| {
        map.is_floor[(cell.row() + 1) * STRIDE + cell.column() + 1]
    });
    compare(
        "nearest of 50 sources, in an array",
        &[
            ("hand-written", &|| dense_by_hand(&map)),
            ("search-core", &|| dense_by_engine(&map)),
            ("search-core on a Grid", &|| dense_on_a_grid(&map, &floor)),
        ],
    );

    let mut is_sampled = vec![false; map.is_floor.len()];
    for &at in &map.sample {
        is_sampled[at as usize] = true;
    }
    compare(
        "nearest of 50 sources, in a hash table",
        &[
            ("hand-written", &|| hashed_by_hand(&map)),
            ("search-core", &|| hashed_by_engine(&map)),
            ("pathfinding", &|| hashed_by_pathfinding(&map, &is_sampled)),
        ],
    );

    let cells = (0..map.is_floor.len() as u32).filter(|&at| map.is_floor[at as usize]);
    let steps = cells.flat_map(|at| map.steps(at).map(move |next| (at, next)));
    let graph = UnGraph::from_edges(steps.filter(|(at, next)| at < next));
    compare(
        "all that 50 sources reach, on a petgraph graph",
        &[
            ("petgraph", &|| reach_by_petgraph(&graph, &map.sources)),
            ("search-core", &|| reach_by_engine(&graph, &map.sources)),
        ],
    );
}
