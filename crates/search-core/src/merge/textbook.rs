//! Dynamic programming over layers, and meeting in the middle, as a textbook gives them.
//!
//! These functions have no limits or observer, and do not guard against overflow. They are here to
//! be read, and the tests hold the engine to them. For real work, use [`search`](super::search).
//!
//! ```
//! use search_core::backtrack::Branch;
//! use search_core::merge::{Merge, Weighted, textbook};
//!
//! /// Three throws of a die. The state is how many were made.
//! struct Dice;
//!
//! impl Branch for Dice {
//!     type State = u32;
//!     type Choice = i64;
//!     fn root(&self) -> u32 {
//!         0
//!     }
//!     fn choices(&self, &throws: &u32) -> impl Iterator<Item = i64> + use<'_> {
//!         (1..=6).filter(move |_| throws < 3)
//!     }
//!     fn child(&self, throws: &u32, _: i64) -> u32 {
//!         throws + 1
//!     }
//!     fn is_solution(&self, &throws: &u32) -> bool {
//!         throws == 3
//!     }
//! }
//!
//! impl Merge for Dice {
//!     type Key = ();
//!     fn key(&self, _: &u32) {}
//! }
//!
//! impl Weighted for Dice {
//!     fn weight(&self, _: &u32, &pips: &i64) -> i64 {
//!         pips
//!     }
//! }
//!
//! assert_eq!(textbook::count(&Dice), 216);
//! assert_eq!(textbook::count_within(&Dice, 10..=10, 2), 27);
//! assert_eq!(textbook::count_by_total(&Dice)[..3], [(3, 1), (4, 3), (5, 6)]);
//! assert_eq!(textbook::sample(&Dice, 7), Some(vec![1, 2, 2]));
//! assert_eq!(textbook::lightest(&Dice), Some((3, vec![1, 1, 1])));
//! assert_eq!(textbook::heaviest(&Dice), Some((18, vec![6, 6, 6])));
//! ```

use super::model::{Merge, Weighted};
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

/// Dynamic programming: counts the solutions, keeping one state for each depth and key.
///
/// # Complexity
///
/// Time for each choice of each distinct state, and memory for two layers.
pub fn count<M: Merge>(model: &M) -> u128 {
    count_from(model, model.root())
}

/// The number of solutions at or below `start`.
fn count_from<M: Merge>(model: &M, start: M::State) -> u128 {
    let mut solutions = 0;
    // Each state of a layer, with the number of ways to reach it.
    let mut layer = vec![(start, 1)];
    while !layer.is_empty() {
        let mut next = HashMap::new();
        for (state, ways) in layer {
            if model.is_solution(&state) {
                solutions += ways;
            }
            for choice in model.choices(&state) {
                let child = child(model, &state, choice);
                let (_, child_ways) = next.entry(model.key(&child)).or_insert((child, 0));
                *child_ways += ways;
            }
        }
        layer = next.into_values().collect();
    }
    solutions
}

/// Sampling: the choices of the solution with the number `ticket`, counted from 0 in the model's
/// order. A uniformly random ticket below [`count`] gives a uniformly random solution.
///
/// # Complexity
///
/// That of [`count`], for each choice that it looks at.
pub fn sample<M: Merge>(model: &M, mut ticket: u128) -> Option<Vec<M::Choice>> {
    let mut state = model.root();
    let mut choices = Vec::new();
    loop {
        if model.is_solution(&state) {
            if ticket == 0 {
                return Some(choices);
            }
            ticket -= 1;
        }
        // Each choice has one ticket for each solution beneath it.
        let mut chosen = None;
        for choice in model.choices(&state) {
            let tickets = count_from(model, child(model, &state, choice.clone()));
            if ticket < tickets {
                chosen = Some(choice);
                break;
            }
            ticket -= tickets;
        }
        let choice = chosen?;
        choices.push(choice.clone());
        model.apply(&mut state, choice);
    }
}

/// Each total that some solution has, in rising order, with the number of those solutions.
///
/// # Complexity
///
/// That of [`count`], times the number of totals that a state has and its logarithm.
pub fn count_by_total<M: Weighted>(model: &M) -> Vec<(i64, u128)> {
    let mut solutions = BTreeMap::new();
    // Each state of a layer, with the number of ways to reach it for each total.
    let mut layer = vec![(model.root(), BTreeMap::from([(0, 1)]))];
    while !layer.is_empty() {
        let mut next = HashMap::new();
        for (state, ways) in layer {
            if model.is_solution(&state) {
                add_ways(&mut solutions, &ways, 0);
            }
            for choice in model.choices(&state) {
                let weight = model.weight(&state, &choice);
                let child = child(model, &state, choice);
                let key = model.key(&child);
                let (_, child_ways) = next.entry(key).or_insert((child, BTreeMap::new()));
                add_ways(child_ways, &ways, weight);
            }
        }
        layer = next.into_values().collect();
    }
    solutions.into_iter().collect()
}

/// Adds `ways` to `sums`, with each total raised by `weight`.
fn add_ways(sums: &mut BTreeMap<i64, u128>, ways: &BTreeMap<i64, u128>, weight: i64) {
    for (total, count) in ways {
        *sums.entry(total + weight).or_insert(0) += count;
    }
}

/// The least total of a solution, and the choices of the first solution that has it.
///
/// # Complexity
///
/// That of [`count`], times the depth, as each state holds a whole path.
pub fn lightest<M: Weighted>(model: &M) -> Option<(i64, Vec<M::Choice>)> {
    cheapest(model, |state, choice| model.weight(state, choice))
}

/// The same as [`lightest`], for the greatest total.
pub fn heaviest<M: Weighted>(model: &M) -> Option<(i64, Vec<M::Choice>)> {
    let (cost, choices) = cheapest(model, |state, choice| -model.weight(state, choice))?;
    Some((-cost, choices))
}

/// Bellman's principle: the best path to a state begins with the best path to one of its parents.
fn cheapest<M: Merge>(
    model: &M,
    cost_of: impl Fn(&M::State, &M::Choice) -> i64,
) -> Option<(i64, Vec<M::Choice>)> {
    let mut solutions = Vec::new();
    // Each state of a layer, with the best path to it: its cost, and the position of each choice.
    // Such pairs compare by cost, and then in the model's order.
    let mut layer = vec![(model.root(), (0, Vec::new()))];
    while !layer.is_empty() {
        let mut next = HashMap::new();
        for (state, (cost, path)) in layer {
            for (position, choice) in model.choices(&state).enumerate() {
                let longer = (
                    cost + cost_of(&state, &choice),
                    [&path[..], &[position]].concat(),
                );
                let child = child(model, &state, choice);
                let key = model.key(&child);
                if next.get(&key).is_none_or(|(_, best)| longer < *best) {
                    next.insert(key, (child, longer));
                }
            }
            if model.is_solution(&state) {
                solutions.push((cost, path));
            }
        }
        layer = next.into_values().collect();
    }
    let (cost, path) = solutions.into_iter().min()?;
    Some((cost, choices_along(model, &path)))
}

/// The choices at the positions in `path`.
fn choices_along<M: Merge>(model: &M, path: &[usize]) -> Vec<M::Choice> {
    let mut state = model.root();
    let mut choices = Vec::new();
    for &position in path {
        let choice = model.choices(&state).nth(position);
        let choice = choice.expect("states with one key have as many choices");
        choices.push(choice.clone());
        model.apply(&mut state, choice);
    }
    choices
}

/// Meeting in the middle: counts the solutions whose total lies in `range`.
///
/// It cuts each path at the depth `middle` into a *head* and a *tail*. All heads that end in one
/// key share their tails, so those are listed and sorted once. Any `middle` gives the same count.
///
/// # Complexity
///
/// For H heads and T tails, O((H + T) log T) time and O(H + T) memory. With one key and n choices
/// between two, cut in half, H and T are 2^(n/2) where there are 2^n paths.
pub fn count_within<M: Weighted>(model: &M, range: RangeInclusive<i64>, middle: usize) -> u128 {
    let mut solutions = 0;
    // Each state of a layer, with the totals of the heads that end in it.
    let mut layer = vec![(model.root(), vec![0])];
    for _ in 0..middle {
        // A solution above the middle has no tail.
        for (state, heads) in &layer {
            if model.is_solution(state) {
                solutions += count_pairs(heads, vec![0], &range);
            }
        }
        layer = extend_heads(model, layer);
    }
    for (state, heads) in &layer {
        solutions += count_pairs(heads, tails(model, state), &range);
    }
    solutions
}

/// Makes every head one choice longer, and merges the states that have equal keys.
fn extend_heads<M: Weighted>(
    model: &M,
    layer: Vec<(M::State, Vec<i64>)>,
) -> Vec<(M::State, Vec<i64>)> {
    let mut next = HashMap::new();
    for (state, heads) in layer {
        for choice in model.choices(&state) {
            let weight = model.weight(&state, &choice);
            let child = child(model, &state, choice);
            let (_, longer) = next.entry(model.key(&child)).or_insert((child, Vec::new()));
            longer.extend(heads.iter().map(|head| head + weight));
        }
    }
    next.into_values().collect()
}

/// The total of every path from `state` to a solution.
fn tails<M: Weighted>(model: &M, state: &M::State) -> Vec<i64> {
    let mut totals = Vec::new();
    if model.is_solution(state) {
        totals.push(0);
    }
    for choice in model.choices(state) {
        let weight = model.weight(state, &choice);
        for tail in tails(model, &child(model, state, choice)) {
            totals.push(weight + tail);
        }
    }
    totals
}

/// The number of pairs of a head and a tail whose sum lies in `range`, by binary search.
fn count_pairs(heads: &[i64], mut tails: Vec<i64>, range: &RangeInclusive<i64>) -> u128 {
    tails.sort_unstable();
    let mut pairs = 0;
    for head in heads {
        let too_low = tails.partition_point(|tail| head + tail < *range.start());
        let fitting = tails[too_low..].partition_point(|tail| head + tail <= *range.end());
        pairs += fitting as u128;
    }
    pairs
}

/// The state after `choice`.
fn child<M: Merge>(model: &M, state: &M::State, choice: M::Choice) -> M::State {
    let mut child = state.clone();
    model.apply(&mut child, choice);
    child
}
