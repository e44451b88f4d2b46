//! Tests the costs and indices of a weighted model, and the estimates of a heuristic.

use super::bfs;
use super::report::{Broken, Coverage, Fault, FaultKind, join, unstable};
use super::rounding::is_rounding;
use super::schedule::Schedule;
use super::scores::is_nan;
use crate::shortest::{self, Cost, Dense, Route, Shortest};
use std::collections::HashMap;
use std::hash::Hash;

/// Tests that the steps stay the same, and that each has a valid cost.
pub(super) fn check_costs<M: Shortest<Node: Hash + Eq>>(
    model: &M,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    bfs::explore(&Unweighted(model), schedule, &mut |node| {
        test_costs(model, node)
    })
}

/// Tests the costs, and that each node has an index of its own.
pub(super) fn check_indices<M: Dense<Node: Hash + Eq>>(
    model: &M,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    let costs = check_costs(model, schedule);
    let indices = bfs::check_indices(&Unweighted(model), schedule);
    match (costs, indices) {
        (Err(cost), Err(index)) if index.steps().len() < cost.steps().len() => Err(index),
        (Err(fault), _) | (_, Err(fault)) => Err(fault),
        (coverage, _) => coverage,
    }
}

/// Tests the costs, and that no estimate is above the cost of a route to a goal.
///
/// Comparing the estimates at the two ends of each step would be simpler, but it would also reject
/// a heuristic that is only inconsistent, and those are sound.
pub(super) fn check_heuristic<M: Shortest<Node: Hash + Eq>>(
    model: &M,
    estimate: &mut dyn FnMut(&M::Node) -> M::Cost,
    is_goal: &mut dyn FnMut(&M::Node) -> bool,
    schedule: Schedule,
) -> Result<Coverage, Fault> {
    // Collect the nodes.
    let mut nodes = Vec::new();
    let coverage = bfs::explore(&Unweighted(model), schedule, &mut |node| {
        nodes.push(node.clone());
        test_costs(model, node)
    })?;

    // Search backwards from the goals. A sample may miss a cheaper route, but invents none.
    let steps_into = reversed_steps(model, &nodes);
    let goals = nodes.iter().filter(|node| is_goal(node));
    let backward = shortest::from_fn(goals, |node| {
        steps_into.get(*node).into_iter().flatten().copied()
    });
    let highest_cost = M::Cost::INFINITE.just_below();
    let from_goals = shortest::search(&backward)
        .max_cost(highest_cost)
        .explore()
        .so_far();

    // Visit the same nodes again, nearest first, and test their estimates.
    let mut nodes = nodes.iter();
    let tested = bfs::explore(&Unweighted(model), schedule, &mut |node| {
        let guess = estimate(node);
        if is_nan(&guess) {
            return Err((FaultKind::Estimate, format!("the estimate here is {guess}")));
        }
        let Some(node) = nodes.next() else {
            return Ok(());
        };
        match from_goals.cost(&node) {
            Some(cost) if is_too_high(guess, cost) => {
                let route = from_goals.route(&node).expect("the node has a cost");
                Err(too_high(model, guess, &route))
            }
            _ => Ok(()),
        }
    });
    // The proof against a nearer node may lie outside a sample.
    tested.map_err(|fault| fault.found_in(coverage))
}

fn test_costs<M: Shortest>(model: &M, node: &M::Node) -> Result<(), Broken> {
    let mut first_visit = Vec::new();
    for (next, cost) in model.steps(node) {
        if !cost.is_valid() {
            let detail = format!("the step from here to {} costs {cost}", model.label(&next));
            return Err((FaultKind::Cost, detail));
        }
        first_visit.push(cost);
    }
    let second_visit: Vec<_> = model.steps(node).map(|(_, cost)| cost).collect();
    if first_visit != second_visit {
        let first = format!("steps that cost {first_visit:?}");
        let second = format!("steps that cost {second_visit:?}");
        if !is_rounding(&first, &second) {
            return Err(unstable(&first, &second));
        }
    }
    Ok(())
}

/// For each node, the nodes that step to it, each with the cost of that step.
type StepsInto<'n, N, C> = HashMap<N, Vec<(&'n N, C)>>;

fn reversed_steps<'n, M: Shortest<Node: Hash + Eq>>(
    model: &M,
    nodes: &'n [M::Node],
) -> StepsInto<'n, M::Node, M::Cost> {
    let mut steps_into = StepsInto::new();
    for node in nodes {
        for (next, cost) in model.steps(node) {
            steps_into.entry(next).or_default().push((node, cost));
        }
    }
    steps_into
}

fn is_too_high<C: Cost>(guess: C, cost: C) -> bool {
    guess > cost && !is_rounding(&format!("{guess:?}"), &format!("{cost:?}"))
}

/// Describes an estimate that is above the cost of `backward`, a route from a goal.
fn too_high<M: Shortest>(model: &M, guess: M::Cost, backward: &Route<&M::Node, M::Cost>) -> Broken {
    let labels: Vec<_> = backward
        .nodes()
        .iter()
        .rev()
        .map(|node| model.label(node))
        .collect();
    let cost = backward.cost();
    let route = join(&labels);
    let detail = format!("the estimate here is {guess}, but a goal costs only {cost}, by: {route}");
    (FaultKind::Estimate, detail)
}

/// A weighted model without its costs, which the checker explores as it does any graph.
struct Unweighted<'m, M>(&'m M);

impl<M: Shortest> crate::bfs::Bfs for Unweighted<'_, M> {
    type Node = M::Node;

    fn sources(&self) -> impl Iterator<Item = M::Node> {
        self.0.sources()
    }

    fn neighbors(&self, node: &M::Node) -> impl Iterator<Item = M::Node> {
        self.0.steps(node).map(|(next, _)| next)
    }

    fn label(&self, node: &M::Node) -> String {
        self.0.label(node)
    }
}

impl<M: Dense> crate::bfs::Dense for Unweighted<'_, M> {
    fn index_bound(&self) -> usize {
        self.0.index_bound()
    }

    fn index(&self, node: &M::Node) -> usize {
        self.0.index(node)
    }
}
