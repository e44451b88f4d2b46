use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::fire::textbook::Textbook;
use problems::fire::{self, Instance};
use proptest::prelude::*;
use search_core::check::Checker;
use std::collections::HashSet;

/// A row and a column.
type Place = (usize, usize);

/// A maze as plain symbols, for a simulation that shares no code with the solvers.
struct Maze {
    rows: Vec<Vec<char>>,
    height: usize,
    width: usize,
}

impl Maze {
    /// A third of the cells are walls.
    fn random(height: usize, width: usize, fires: usize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rows = vec![vec!['.'; width]; height];
        for cell in rows.iter_mut().flatten() {
            if random.u8(..3) == 0 {
                *cell = '#';
            }
        }
        for symbol in std::iter::repeat_n('F', fires).chain(['J']) {
            rows[random.usize(..height)][random.usize(..width)] = symbol;
        }
        Self {
            rows,
            height,
            width,
        }
    }

    fn instance(&self) -> Instance {
        let rows = self.rows.iter().map(String::from_iter).join("\n");
        Instance::parse(&format!("{} {}\n{rows}", self.height, self.width)).unwrap()
    }

    fn places(&self, is_wanted: impl Fn(Place) -> bool) -> HashSet<Place> {
        let all = (0..self.height).cartesian_product(0..self.width);
        all.filter(|&place| is_wanted(place)).collect()
    }

    fn is_on_border(&self, (y, x): Place) -> bool {
        y == 0 || x == 0 || y == self.height - 1 || x == self.width - 1
    }

    fn can_step(&self, from: &HashSet<Place>, (y, x): Place) -> bool {
        let around = [
            (y + 1, x),
            (y.wrapping_sub(1), x),
            (y, x + 1),
            (y, x.wrapping_sub(1)),
        ];
        self.rows[y][x] != '#' && around.iter().any(|place| from.contains(place))
    }

    /// Plays the minutes one by one. Returns where the person can be at each, until one is on the
    /// border.
    fn simulate(&self) -> Option<Vec<HashSet<Place>>> {
        let mut burning = self.places(|(y, x)| self.rows[y][x] == 'F');
        let mut person = self.places(|(y, x)| self.rows[y][x] == 'J');
        let mut minutes = Vec::new();
        while !person.is_empty() && minutes.len() < self.height * self.width {
            minutes.push(person.clone());
            if person.iter().any(|&place| self.is_on_border(place)) {
                return Some(minutes);
            }
            burning = self.places(|to| burning.contains(&to) || self.can_step(&burning, to));
            person = self.places(|to| self.can_step(&person, to) && !burning.contains(&to));
        }
        None
    }
}

fn compare_with_simulation(maze: &Maze) {
    let instance = maze.instance();
    let minutes = maze.simulate();
    for options in both_methods() {
        let answer = fire::solve(&instance, options).finished().unwrap();
        assert_eq!(answer, minutes.as_ref().map(Vec::len));
    }
    for options in both_methods() {
        let route = fire::route(&instance, options).finished().unwrap();
        assert_eq!(route.as_ref().map(Vec::len), minutes.as_ref().map(Vec::len));
        let (Some(route), Some(minutes)) = (route, &minutes) else {
            continue;
        };

        // The route is safe at each minute, goes one step at a time, and ends on the border.
        let route = route
            .iter()
            .map(|cell| (cell.row(), cell.column()))
            .collect_vec();
        for (place, safe) in route.iter().zip(minutes) {
            assert!(safe.contains(place));
        }
        for (from, to) in route.iter().tuple_windows() {
            assert_eq!(from.0.abs_diff(to.0) + from.1.abs_diff(to.1), 1);
        }
        assert!(maze.is_on_border(route[route.len() - 1]));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_methods_agree_with_a_simulation(
        height in 1..21usize,
        width in 1..21usize,
        fires in 0..5usize,
        seed: u64,
    ) {
        compare_with_simulation(&Maze::random(height, width, fires, seed));
    }
}

#[test]
fn the_textbook_model_passes_the_checker() {
    for seed in 0..10 {
        let maze = Maze::random(7, 12, 3, seed).instance();
        for model in [Textbook::fire(&maze), Textbook::person(&maze)] {
            assert!(Checker::new().dense(&model).unwrap().is_complete());
        }
    }
}

#[test]
fn a_route_whose_step_has_gone_is_a_stop() {
    use search_core::bfs::{self, Bfs, Blocks, Dense};

    /// A row of nodes, whose steps are there only for the first two calls.
    struct Crumbling(std::cell::Cell<u32>);
    impl Bfs for Crumbling {
        type Node = usize;
        fn sources(&self) -> impl Iterator<Item = usize> {
            std::iter::once(0)
        }
        fn neighbors(&self, node: &usize) -> impl Iterator<Item = usize> {
            std::iter::once(node + 1)
        }
    }
    impl Dense for Crumbling {
        fn index_bound(&self) -> usize {
            64
        }
        fn index(&self, &node: &usize) -> usize {
            node
        }
    }
    impl Blocks for Crumbling {
        fn open(&self, _: usize) -> u64 {
            u64::MAX
        }
        fn spread(&self, _: usize, nodes: u64) -> impl Iterator<Item = (usize, u64)> {
            let calls = self.0.replace(self.0.get() + 1);
            (calls < 2).then_some((0, nodes << 1)).into_iter()
        }
        fn node(&self, index: usize) -> usize {
            index
        }
    }
    let outcome = bfs::search_blocks(&Crumbling(0.into())).route_to(|_| 1 << 2);
    assert_eq!(outcome.finished(), Err(search_core::Stop::ModelChanged));
}
