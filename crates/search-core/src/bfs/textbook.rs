//! Breadth-first search as a textbook gives it: a queue, and a table of the nodes seen.
//!
//! These functions have no limits, observer or race. They are here to be read, and the tests hold
//! the engines to them. For real work, use [`search`](super::search).

use super::model::Bfs;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The number of steps from the nearest source to every node that can be reached.
///
/// # Complexity
///
/// O(V + E) time and O(V) memory, for the V nodes and E edges reached.
///
/// ```
/// use search_core::bfs;
///
/// let clock = bfs::from_fn([0], |&hour| [(hour + 1) % 12, (hour + 11) % 12]);
/// assert_eq!(bfs::textbook::distances(&clock)[&9], 3);
/// ```
pub fn distances<M: Bfs<Node: Hash + Eq>>(model: &M) -> HashMap<M::Node, usize> {
    let mut distances = HashMap::new();
    let mut queue = VecDeque::new();
    for source in model.sources() {
        distances.insert(source.clone(), 0);
        queue.push_back(source);
    }
    // Nodes leave the queue in order of distance, so the first way to a node is a shortest one.
    while let Some(node) = queue.pop_front() {
        for next in model.neighbors(&node) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&node] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// A shortest route from a source to the nearest goal, with both ends.
///
/// # Complexity
///
/// O(V + E) time and O(V) memory, for the V nodes and E edges reached.
///
/// ```
/// use search_core::bfs;
///
/// let model = bfs::from_fn([1], |&n| [n + 1, n * 2]);
/// assert_eq!(bfs::textbook::route_to(&model, |&n| n == 10), Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn route_to<M: Bfs<Node: Hash + Eq>>(
    model: &M,
    mut is_goal: impl FnMut(&M::Node) -> bool,
) -> Option<Vec<M::Node>> {
    // The node that each one was reached from. A source has none.
    let mut parents = HashMap::new();
    let mut queue = VecDeque::new();
    for source in model.sources() {
        parents.insert(source.clone(), None);
        queue.push_back(source);
    }
    while let Some(node) = queue.pop_front() {
        if is_goal(&node) {
            return Some(walk_back(&parents, node));
        }
        for next in model.neighbors(&node) {
            if !parents.contains_key(&next) {
                parents.insert(next.clone(), Some(node.clone()));
                queue.push_back(next);
            }
        }
    }
    None
}

/// Follows the parents from `goal` to a source, and turns the route around.
fn walk_back<N: Clone + Hash + Eq>(parents: &HashMap<N, Option<N>>, goal: N) -> Vec<N> {
    let mut route = vec![goal.clone()];
    let mut node = &goal;
    while let Some(parent) = &parents[node] {
        route.push(parent.clone());
        node = parent;
    }
    route.reverse();
    route
}
