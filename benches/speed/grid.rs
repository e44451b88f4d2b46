//! The distance and the nearest of 50 sources, on a 1000×1000 grid with 20% walls.
//!
//! Each contestant gets its map ready-made, labels every cell, and is asked about a sample.

use crate::timer::compare;
use petgraph::graph::{NodeIndex, UnGraph};
use search_core::bfs::{self, Bfs, Cell, Dense, Grid};

const SIDE: usize = 1000;
/// The flat map has a ring of walls, so that a step needs no edge test.
const STRIDE: usize = SIDE + 2;
const UNREACHED: u32 = u32::MAX;

/// A distance and the position of a source.
type Label = (u32, u32);

struct Map {
    is_floor: Vec<bool>,
    sources: Vec<u32>,
    sample: Vec<u32>,
}

impl Map {
    fn random() -> Self {
        let mut random: fastrand::Rng = fastrand::Rng::with_seed(1);
        let is_inside = |at: usize| {
            [at / STRIDE, at % STRIDE]
                .iter()
                .all(|line| (1..=SIDE).contains(line))
        };
        let is_floor: Vec<bool> = (0..STRIDE * STRIDE)
            .map(|at| is_inside(at) && random.u8(..5) > 0)
            .collect();
        let mut floor = std::iter::repeat_with(|| random.u32(..is_floor.len() as u32))
            .filter(|&at| is_floor[at as usize]);
        Self {
            sources: floor.by_ref().take(50).collect(),
            sample: floor.take(1000).collect(),
            is_floor,
        }
    }

    fn neighbors(&self, at: u32) -> impl Iterator<Item = u32> + use<'_> {
        [at - STRIDE as u32, at + STRIDE as u32, at - 1, at + 1]
            .into_iter()
            .filter(|&next| self.is_floor[next as usize])
    }

    fn seeded_labels(&self) -> Vec<Label> {
        let mut labels: Vec<Label> = vec![(UNREACHED, 0); self.is_floor.len()];
        (0..)
            .zip(&self.sources)
            .for_each(|(source, &at)| labels[at as usize] = (0, source));
        labels
    }

    fn ask(&self, labels: &[Label]) -> Vec<Option<Label>> {
        self.sample
            .iter()
            .map(|&at| Some(labels[at as usize]).filter(|label| label.0 != UNREACHED))
            .collect()
    }

    fn by_hand(&self) -> Vec<Option<Label>> {
        let (mut labels, mut queue): (Vec<Label>, Vec<u32>) =
            (self.seeded_labels(), Vec::with_capacity(SIDE * SIDE));
        queue.extend(&self.sources);
        let mut head: usize = 0;
        while let Some(&at) = queue.get(head) {
            head += 1;
            let (distance, source): Label = labels[at as usize];
            self.neighbors(at).for_each(|next| {
                if labels[next as usize].0 == UNREACHED {
                    labels[next as usize] = (distance + 1, source);
                    queue.push(next);
                }
            });
        }
        self.ask(&labels)
    }

    /// The peers give the order of the visits; the labels are handed on as they go.
    fn hand_on(&self, at: u32, labels: &mut [Label]) {
        let (distance, source): Label = labels[at as usize];
        for next in self.neighbors(at) {
            if labels[next as usize].0 == UNREACHED {
                labels[next as usize] = (distance + 1, source);
            }
        }
    }

    /// `bfs_reach` takes one start, so cell 0, which is a wall, leads to all the sources.
    fn by_pathfinding(&self) -> Vec<Option<Label>> {
        let successors = |&at: &u32| match at {
            0 => itertools::Either::Left(self.sources.iter().copied()),
            _ => itertools::Either::Right(self.neighbors(at)),
        };
        let mut labels: Vec<Label> = self.seeded_labels();
        pathfinding::prelude::bfs_reach(0, successors)
            .skip(1)
            .for_each(|at| self.hand_on(at, &mut labels));
        self.ask(&labels)
    }

    fn by_petgraph(&self, graph: &UnGraph<(), ()>) -> Vec<Option<Label>> {
        let mut walk = petgraph::visit::Bfs::new(graph, NodeIndex::from(self.sources[0]));
        for &source in &self.sources[1..] {
            walk.discovered.insert(source as usize);
            walk.stack.push_back(source.into());
        }
        let mut labels: Vec<Label> = self.seeded_labels();
        while let Some(node) = walk.next(graph) {
            self.hand_on(node.index() as u32, &mut labels);
        }
        self.ask(&labels)
    }

    fn by_search_core(&self) -> Vec<Option<Label>> {
        let explored = bfs::search_dense(self).explore().so_far();
        self.sample
            .iter()
            .map(|at| {
                Some((
                    explored.distance(at)? as u32,
                    explored.nearest_source(at)? as u32,
                ))
            })
            .collect()
    }

    fn by_search_core_grid(&self, floor: &Grid) -> Vec<Option<Label>> {
        let cell = |&at: &u32| Cell::new(at as usize / STRIDE - 1, at as usize % STRIDE - 1);
        let model = floor.bfs(self.sources.iter().map(cell));
        let explored = bfs::search_dense(&model).explore().so_far();
        let label = |cell: Cell| {
            Some((
                explored.distance(&cell)? as u32,
                explored.nearest_source(&cell)? as u32,
            ))
        };
        self.sample.iter().map(cell).map(label).collect()
    }
}

impl Bfs for Map {
    type Node = u32;

    fn sources(&self) -> impl Iterator<Item = u32> {
        self.sources.iter().copied()
    }

    fn neighbors(&self, &at: &u32) -> impl Iterator<Item = u32> {
        self.neighbors(at)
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

pub fn run() {
    let map: Map = Map::random();
    let floor: Grid = Grid::from_fn(SIDE, SIDE, |cell| {
        map.is_floor[(cell.row() + 1) * STRIDE + cell.column() + 1]
    });
    let cells = (0..map.is_floor.len() as u32).filter(|&at| map.is_floor[at as usize]);
    let graph: UnGraph<(), ()> = UnGraph::from_edges(cells.flat_map(|at| {
        map.neighbors(at)
            .filter(move |&next| next > at)
            .map(move |next| (at, next))
    }));
    compare(
        "nearest of 50 sources, 1000×1000",
        &[
            ("hand-written", &|| map.by_hand()),
            ("search-core", &|| map.by_search_core()),
            ("search-core on a Grid", &|| map.by_search_core_grid(&floor)),
            ("pathfinding", &|| map.by_pathfinding()),
            ("petgraph", &|| map.by_petgraph(&graph)),
        ],
    );
}
