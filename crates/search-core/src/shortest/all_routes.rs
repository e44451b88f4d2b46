//! Counts the cheapest routes, once a search has found the least costs.
//!
//! A step is *tight* if it reaches a node at that node's least cost. The cheapest routes are the
//! ways from a source to a cheapest goal over tight steps. So the routes to a node are the sum of
//! those to the nodes with a tight step to it, and a depth-first walk back from the goals adds them
//! up. If the walk meets its own path, it has found a cycle that costs nothing.

use super::cost::Cost;
use super::model::Shortest;
use super::storage::Storage;
use super::visits::Visits;
use crate::Stop;
use crate::run::Run;

/// The cheapest routes to the goals, made by `all_routes_to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllRoutes<N, C> {
    cost: C,
    count: u128,
    nodes: Vec<N>,
}

impl<N, C: Copy> AllRoutes<N, C> {
    /// The cost of each route.
    pub fn cost(&self) -> C {
        self.cost
    }

    /// The number of routes. A step that the model lists twice counts as two different steps.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// The nodes that lie on any route, each after all that come before it on a route.
    pub fn nodes(&self) -> &[N] {
        &self.nodes
    }
}

/// How far the walk has come with a node.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Counted,
}

/// What is known about the routes to one visit.
#[derive(Clone, Copy)]
struct Tally {
    routes: u128,
    /// The first of the tight steps to it that the walk has yet to add.
    next_step: Option<usize>,
    mark: Mark,
    is_goal: bool,
}

/// A tight step, in a linked list of those that lead to one node.
#[derive(Clone, Copy)]
struct TightStep {
    from: usize,
    next: Option<usize>,
}

/// Counts the routes that cost `cost`. `goals` has the positions of all visits to goals.
/// A count that overflows is an error, and still leaves an `answer`.
pub(super) fn count_routes<M: Shortest, S: Storage<M>>(
    visits: &Visits<'_, M, S>,
    goals: &[usize],
    cost: M::Cost,
    answer: &mut Option<AllRoutes<M::Node, M::Cost>>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let blank = Tally {
        routes: 0,
        next_step: None,
        mark: Mark::Unseen,
        is_goal: false,
    };
    let mut tallies = Vec::new();
    run.pad(&mut tallies, visits.list.len(), blank)?;
    for &goal in goals {
        tallies[goal].is_goal = true;
    }
    let steps = tight_steps(visits, &mut tallies, run)?;

    let mut has_overflowed = false;
    let mut add = |a: u128, b: u128| {
        has_overflowed |= a.checked_add(b).is_none();
        a.saturating_add(b)
    };
    let mut count = 0;
    let mut nodes = Vec::new();
    let mut path = Vec::new();
    for &goal in goals {
        if !visits.is_latest(goal) || visits.list[goal].cost > cost.with_tolerance() {
            continue;
        }
        run.push(&mut path, goal)?;
        while let Some(&at) = path.last() {
            run.tick()?;
            tallies[at].mark = Mark::OnPath;
            let Some(step) = tallies[at].next_step.map(|step| steps[step]) else {
                // Every step to this node has been added.
                tallies[at].mark = Mark::Counted;
                run.push(&mut nodes, visits.node(at).clone())?;
                path.pop();
                continue;
            };
            match tallies[step.from].mark {
                Mark::Unseen => run.push(&mut path, step.from)?,
                Mark::OnPath => return Err(Stop::ZeroCostCycle),
                Mark::Counted => {
                    tallies[at].routes = add(tallies[at].routes, tallies[step.from].routes);
                    tallies[at].next_step = step.next;
                }
            }
        }
        count = add(count, tallies[goal].routes);
    }
    *answer = Some(AllRoutes { cost, count, nodes });
    if has_overflowed {
        return Err(Stop::Overflow);
    }
    Ok(())
}

/// Lists the tight steps to each visit, and gives each source its one route of no steps.
fn tight_steps<M: Shortest, S: Storage<M>>(
    visits: &Visits<'_, M, S>,
    tallies: &mut [Tally],
    run: &mut Run<'_>,
) -> Result<Vec<TightStep>, Stop> {
    let mut steps = Vec::new();
    for (from, visit) in visits.list.iter().enumerate() {
        run.tick_at(visits.list.len() as u64)?;
        if visits.parent(from).is_none() {
            tallies[from].routes = 1;
        }
        // A route ends at its first goal.
        if tallies[from].is_goal || !visits.is_latest(from) {
            continue;
        }
        for (node, step) in visits.model.steps(visits.node(from)) {
            run.tick()?;
            let Some(to) = visits.position(&node) else {
                continue;
            };
            let next = tallies[to].next_step;
            let is_tight = visit.cost.plus(step) <= visits.list[to].cost.with_tolerance();
            if is_tight {
                tallies[to].next_step = Some(steps.len());
                run.push(&mut steps, TightStep { from, next })?;
            }
        }
    }
    Ok(steps)
}
