//! Cheapest routes against Bellman-Ford, on every storage.

use fastrand::Rng;
use search_core::shortest::{self, Cost, Dense, Route, Shortest, textbook};
use search_core::{Stop, Tables};
use std::collections::BTreeSet;

/// A graph whose costs are whole numbers of some unit.
#[derive(Debug)]
struct Graph {
    size: usize,
    sources: Vec<usize>,
    goals: Vec<usize>,
    edges: Vec<(usize, usize, u32)>,
    bucket_width: Option<u32>,
    /// Admissible, and seldom consistent.
    estimates: Vec<u32>,
}

impl Graph {
    fn random(rng: &mut Rng, most_nodes: usize) -> Self {
        let size = rng.usize(1..=most_nodes);
        let costs = rng.choice([0..=2, 1..=2, 0..=9, 1..=40, 0..=5000]).unwrap();
        let edges = (0..rng.usize(..4 * size))
            .map(|_| (rng.usize(..size), rng.usize(..size), rng.u32(costs.clone())))
            .collect();
        let mut graph = Self {
            size,
            sources: (0..rng.usize(..4)).map(|_| rng.usize(..size)).collect(),
            goals: (0..rng.usize(1..4)).map(|_| rng.usize(..size)).collect(),
            edges,
            bucket_width: [None, None, Some(0), Some(3), Some(50), Some(1 << 20)][rng.usize(..6)],
            estimates: Vec::new(),
        };
        let backwards: Vec<_> = graph.edges.iter().map(|&(a, b, c)| (b, a, c)).collect();
        for left in bellman_ford(size, &graph.goals, &backwards) {
            let left = left.unwrap_or(9000);
            let guess = rng.u32(..=left);
            graph.estimates.push(rng.choice([0, guess, left]).unwrap());
        }
        graph
    }

    fn model<C: Cost>(&self, unit: fn(u32) -> C) -> impl Dense<Node = usize, Cost = C> {
        let steps = move |&node: &usize| {
            let leaving = self.edges.iter().filter(move |edge| edge.0 == node);
            leaving.map(move |&(_, to, cost)| (to, unit(cost)))
        };
        let model = shortest::from_fn(self.sources.clone(), steps).with_index(self.size, |&at| at);
        match self.bucket_width {
            Some(width) => model.with_bucket_width(unit(width)),
            None => model,
        }
    }

    fn costs(&self) -> Vec<Option<u32>> {
        bellman_ford(self.size, &self.sources, &self.edges)
    }

    fn least(&self) -> Option<u32> {
        let costs = self.costs();
        self.goals.iter().filter_map(|&goal| costs[goal]).min()
    }

    /// The cost of a route from a source, by its cheapest edges.
    fn price(&self, nodes: &[usize]) -> u32 {
        assert!(self.sources.contains(&nodes[0]));
        let cheapest = |step: &[usize]| {
            let between = self.edges.iter().filter(|edge| [edge.0, edge.1] == step);
            between.map(|edge| edge.2).min().unwrap()
        };
        nodes.windows(2).map(cheapest).sum()
    }

    /// Lists every walk that is cheap enough. One with more nodes than the graph has a cycle.
    fn all_routes(&self, least: u32) -> Result<(u128, BTreeSet<usize>), Stop> {
        let onward: Vec<_> = (self.edges.iter())
            .filter(|edge| !self.goals.contains(&edge.0))
            .map(|&(a, b, c)| (b, a, c))
            .collect();
        let left = bellman_ford(self.size, &self.goals, &onward);
        let sources = BTreeSet::from_iter(&self.sources);
        let mut walks: Vec<_> = sources.iter().map(|&&at| (vec![at], 0)).collect();
        let mut count = 0;
        let mut nodes = BTreeSet::new();
        while let Some((walk, cost)) = walks.pop() {
            let at = walk[walk.len() - 1];
            if left[at].is_none_or(|left| cost + left > least) {
                continue;
            }
            if walk.len() > self.size {
                return Err(Stop::ZeroCostCycle);
            }
            if self.goals.contains(&at) {
                count += 1;
                nodes.extend(walk);
                continue;
            }
            for &(_, to, step) in self.edges.iter().filter(|edge| edge.0 == at) {
                walks.push(([&walk[..], &[to]].concat(), cost + step));
            }
        }
        Ok((count, nodes))
    }
}

fn bellman_ford(size: usize, sources: &[usize], edges: &[(usize, usize, u32)]) -> Vec<Option<u32>> {
    let mut costs = vec![None; size];
    for &source in sources {
        costs[source] = Some(0);
    }
    loop {
        let before = costs.clone();
        for &(from, to, step) in edges {
            let through = costs[from].map(|cost| cost + step);
            costs[to] = costs[to].into_iter().chain(through).min();
        }
        if costs == before {
            return costs;
        }
    }
}

fn graphs(count: u64, most_nodes: usize) -> impl Iterator<Item = Graph> {
    (0..count).map(move |seed| Graph::random(&mut Rng::with_seed(seed), most_nodes))
}

/// Sums of quarters are exact.
fn quarters(cost: u32) -> f64 {
    f64::from(cost) / 4.0
}

/// Sums of tenths are rounded.
fn tenths(cost: u32) -> f64 {
    f64::from(cost) / 10.0
}

fn check_routes<C: Cost>(graph: &Graph, unit: fn(u32) -> C, tables: &mut Tables) {
    let model = graph.model(unit);
    let is_goal = |node: &usize| graph.goals.contains(node);
    let estimate = |&node: &usize| unit(graph.estimates[node]);
    let least = graph.least();
    let check = |route: &Option<Route<usize, C>>| {
        assert_eq!(
            route.as_ref().map(Route::cost),
            least.map(unit),
            "{graph:?}"
        );
        if let Some(route) = route {
            assert_eq!(Some(graph.price(route.nodes())), least, "{graph:?}");
            assert!(route.nodes().last().is_some_and(is_goal));
        }
    };
    check(&textbook::route_to(&model, is_goal, estimate));
    check(&shortest::search(&model).route_to(is_goal).so_far());

    let hashed = shortest::search(&model).heuristic(estimate);
    let route = hashed.route_to(is_goal).finished().unwrap();
    check(&route);
    let dense = || shortest::search_dense(&model).heuristic(estimate);
    assert_eq!(dense().route_to(is_goal).so_far(), route);
    assert_eq!(
        dense().with_tables(tables).route_to(is_goal).so_far(),
        route
    );
    assert_eq!(dense().cost_to(is_goal).finished(), Ok(least.map(unit)));

    // A cap keeps a route of just that cost, and none that costs more.
    if let Some(least) = least {
        let within = |cap| dense().max_cost(unit(cap)).cost_to(is_goal).finished();
        assert_eq!(within(least), Ok(Some(unit(least))));
        assert!(least == 0 || within(least - 1) == Ok(None));
    }
}

#[test]
fn routes_are_cheapest_and_the_same_on_every_storage() {
    let mut tables = Tables::new();
    for graph in graphs(500, 12).chain(graphs(60, 150)) {
        check_routes(&graph, |cost| cost, &mut tables);
        check_routes(&graph, quarters, &mut tables);
    }
    for graph in graphs(100, 30) {
        check_routes(&graph, i64::from, &mut tables);
    }
    for graph in graphs(100, 30) {
        check_routes(&graph, |cost| cost as f32, &mut tables);
    }
}

#[test]
fn exploring_finds_every_cost_and_a_nearest_source() {
    let mut tables = Tables::new();
    for (graph, cap) in graphs(300, 80).zip([u32::MAX, 0, 7, 3000].into_iter().cycle()) {
        let model = graph.model(|cost| cost);
        let hashed = shortest::search(&model).max_cost(cap).explore();
        let hashed = hashed.finished().unwrap();
        let kept = shortest::search_dense(&model).with_tables(&mut tables);
        let kept = kept.max_cost(cap).explore().finished().unwrap();
        let plain = textbook::costs(&model);
        let mut expected = Vec::new();
        for (node, cost) in graph.costs().into_iter().enumerate() {
            assert_eq!(plain.get(&node).copied(), cost);
            let cost = cost.filter(|&cost| cost <= cap);
            assert_eq!(hashed.cost(&node), cost, "{graph:?}");
            assert_eq!(kept.route(&node), hashed.route(&node));
            if let Some(route) = kept.route(&node) {
                assert_eq!(Some(graph.price(route.nodes())), cost);
                let source = kept.nearest_source(&node).unwrap();
                assert_eq!(graph.sources[source], route.nodes()[0]);
                expected.push((node, route.cost()));
            }
        }
        let mut listed: Vec<_> = kept.costs().map(|(&node, cost)| (node, cost)).collect();
        listed.sort_unstable();
        assert_eq!(listed, expected);
        assert_eq!(kept.cost(&1_000_000), None);
    }
}

fn check_all_routes<C: Cost>(graph: &Graph, unit: fn(u32) -> C) {
    let model = graph.model(unit);
    let is_goal = |node: &usize| graph.goals.contains(node);
    let expected = graph.least().map(|least| graph.all_routes(least));
    let guided = shortest::search_dense(&model).heuristic(|&node| unit(graph.estimates[node]));
    let blind = shortest::search(&model);
    for outcome in [guided.all_routes_to(is_goal), blind.all_routes_to(is_goal)] {
        let found = outcome.finished().transpose().map(|routes| {
            let routes = routes?;
            let nodes = BTreeSet::from_iter(routes.nodes().iter().copied());
            assert_eq!(nodes.len(), routes.nodes().len());
            Ok((routes.count().unwrap(), nodes))
        });
        assert_eq!(found, expected, "{graph:?}");
    }
}

#[test]
fn all_cheapest_routes_are_counted_even_where_floats_round() {
    for graph in graphs(1500, 14) {
        check_all_routes(&graph, |cost| cost);
        check_all_routes(&graph, tenths);
    }
}

#[test]
fn a_run_that_is_stopped_at_any_node_claims_only_what_it_has_proved() {
    for graph in graphs(200, 25) {
        let model = graph.model(quarters);
        let costs = graph.costs();
        let least = graph.least().map(quarters);
        let mut bound_before = 0.0;
        for limit in 0.. {
            let search = || shortest::search(&model).node_limit(limit);
            for (&node, cost) in search().explore().so_far().costs() {
                assert_eq!(Some(cost), costs[node].map(quarters), "{graph:?}");
            }
            let guided = search().heuristic(|&node| quarters(graph.estimates[node]));
            let outcome = guided.cost_to(|node| graph.goals.contains(node));
            if outcome.stop().is_none() {
                assert_eq!(outcome.lower_bound(), least);
                assert_eq!(outcome.stats().nodes(), limit);
                break;
            }
            let bound = outcome.lower_bound().unwrap();
            assert!(bound >= bound_before, "{graph:?}");
            assert!(least.is_none_or(|least| bound <= least), "{graph:?}");
            assert_eq!(outcome.so_far(), None);
            bound_before = bound;
        }
    }
}

/// The cost of a line of steps, each of which costs `step`.
fn line<C: Cost>(steps: u32, step: C) -> Result<Option<C>, Stop> {
    let model = shortest::from_fn([0], |&at| [(at + 1, step)]);
    let outcome = shortest::search(&model).cost_to(|&at| at == steps);
    outcome.finished()
}

#[test]
fn bad_costs_end_the_run_with_a_reason() {
    assert_eq!(line(2, -1), Err(Stop::InvalidCost));
    assert_eq!(line(2, -0.5), Err(Stop::InvalidCost));
    assert_eq!(line(2, f64::NAN), Err(Stop::InvalidCost));
    assert_eq!(line(2, -0.0), Ok(Some(0.0)));
    assert_eq!(line(2, 127u8), Ok(Some(254)));
    assert_eq!(line(3, 127u8), Err(Stop::Overflow));
    assert_eq!(line(2, i64::MAX / 2 + 1), Err(Stop::Overflow));
    assert_eq!(line(2, u64::MAX / 2), Ok(Some(u64::MAX - 1)));
    assert_eq!(line(2, f32::MAX), Err(Stop::Overflow));

    let model = shortest::from_fn([0], |&at| [(at + 1, 1e308)]);
    let search = || shortest::search(&model);
    let capped = search().max_cost(1.5e308).cost_to(|&at| at == 2);
    assert_eq!(capped.finished(), Ok(None));
    let no_cap = search().max_cost(f64::NAN).cost_to(|&at| at == 1);
    assert_eq!(no_cap.finished(), Err(Stop::InvalidCost));
    let guess = |guess: f64| search().heuristic(move |_| guess).cost_to(|&at| at == 1);
    assert_eq!(guess(f64::NAN).stop(), Some(Stop::InvalidCost));
    assert_eq!(guess(f64::NAN).lower_bound(), None);
    assert_eq!(guess(-5.0).finished(), Ok(Some(1e308)));
}

#[test]
fn an_infinite_estimate_marks_a_dead_end() {
    for width in [0.0, 0.25] {
        let model = shortest::from_fn([0], |&at| (at < 3).then_some((at + 1, 1.0)));
        let model = model.with_bucket_width(width);
        let search = shortest::search(&model).heuristic(|_| f64::INFINITY);
        assert_eq!(search.cost_to(|_| false).finished(), Ok(None));
    }
}

#[test]
fn a_count_never_wraps() {
    let two_ways = shortest::from_fn([0], |&at| [(at + 1, 1); 2]);
    let routes = |steps| shortest::search(&two_ways).all_routes_to(|&at| at == steps);
    assert_eq!(
        routes(127).finished().unwrap().unwrap().count(),
        Some(1 << 127)
    );
    let too_many = routes(128).finished().unwrap().unwrap();
    assert_eq!((too_many.count(), too_many.nodes().len()), (None, 129));
}

#[test]
fn a_long_route_needs_no_deep_stack() {
    const DEEP: u32 = 200_000;
    let run = || {
        let line = shortest::from_fn([0], |&at| [(at + 1, 1)]);
        let routes = shortest::search(&line).all_routes_to(|&at| at == DEEP);
        assert!(
            routes
                .so_far()
                .unwrap()
                .nodes()
                .iter()
                .copied()
                .eq(0..=DEEP)
        );
    };
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    small_stack.spawn(run).unwrap().join().unwrap();
}

#[test]
fn petgraph_graphs_are_searched_along_their_edges() {
    use petgraph::prelude::{DiGraphMap, UnGraph};

    let roads = [(0, 1, 7), (0, 2, 2), (1, 2, 3)];
    let both_ways = UnGraph::<(), u32>::from_edges(roads);
    let model = shortest::graph(&both_ways, [1.into()], |road| *road.weight());
    assert_eq!(model.steps(&2.into()).count(), 2);
    let explored = shortest::search_dense(&model).explore().so_far();
    assert_eq!(explored.cost(&0.into()), Some(5));

    // A source or a question may name a node that the graph does not have.
    let one_way = DiGraphMap::<u32, u32>::from_edges(roads);
    let model = shortest::graph(&one_way, [9, 1], |(_, _, &miles)| miles);
    let explored = shortest::search_dense(&model).explore().so_far();
    assert_eq!(
        [0, 2, 8].map(|at| explored.cost(&at)),
        [None, Some(3), None]
    );
    assert_eq!(explored.nearest_source(&2), Some(1));
}

#[test]
fn a_trace_shows_the_tree_of_cheapest_routes() {
    let roads = [("Ash", "Elm", 9), ("Ash", "Fir", 1), ("Fir", "Elm", 1)];
    let model = shortest::from_fn(["Ash"], |&town| {
        let leaving = roads.iter().filter(move |road| road.0 == town);
        leaving.map(|&(_, to, miles)| (to, miles))
    });
    let model = model.with_labels(|town| town.to_string());
    let mut trace = search_trace::Trace::new();
    let search = shortest::search(&model).observer(&mut trace);
    assert_eq!(search.cost_to(|&at| at == "Elm").finished(), Ok(Some(2)));
    let text = trace.text();
    println!("{text}");
    let places = ["Ash", "Fir", "Elm"].map(|town| text.find(town).unwrap());
    assert!(places.is_sorted(), "{text}");
    assert_eq!(trace.dot().matches("->").count(), 2);
}
