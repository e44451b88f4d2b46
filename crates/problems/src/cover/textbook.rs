//! Algorithm X as a model, so that limits, threads and pictures apply to it.

use super::instance::Instance;
use super::model::Model;
use super::solution::{Line, Solution};
use super::syntax::{self, Item};
use hashbrown::HashMap;
use itertools::Itertools;
use search_core::Direction;
use search_core::backtrack::{self, Branch, Optimize};

/// An item's position, and its colour.
type Entry<'t> = (usize, Option<&'t str>);

pub(super) struct Textbook<'t> {
    items: Vec<Item<'t>>,
    options: Vec<(Line, Vec<Entry<'t>>)>,
}

#[derive(Clone)]
pub(super) struct State {
    /// The options that may still be taken.
    live: Vec<usize>,
    /// How often each item is covered.
    covered: Vec<u32>,
    cost: u64,
}

impl<'t> Textbook<'t> {
    pub fn new(instance: &'t Instance) -> Self {
        const READ: &str = "the text has been read before";
        let mut lines = syntax::lines(&instance.text).map(|(_, line)| line);
        let items = syntax::items(lines.next().expect(READ)).expect(READ);
        let positions: HashMap<_, _> = items.iter().map(|item| item.name).zip(0..).collect();
        let mut options = Vec::new();
        for (number, line) in (1..).zip(lines) {
            let (entries, cost) = syntax::option(line).expect(READ);
            let entries = entries
                .iter()
                .map(|entry| (positions[entry.name], entry.colour));
            let entries: Vec<Entry<'t>> = entries.collect();
            if entries.iter().any(|&(item, _)| items[item].times.is_some()) {
                let text = syntax::words(line).join(" ").into();
                options.push((Line { number, text, cost }, entries));
            }
        }
        Self { items, options }
    }

    fn entries(&self, option: usize) -> &[Entry<'t>] {
        &self.options[option].1
    }

    fn needs_more(&self, state: &State, item: usize) -> bool {
        let times = self.items[item].times.as_ref();
        times.is_some_and(|times| state.covered[item] < *times.start())
    }

    fn is_full(&self, state: &State, item: usize) -> bool {
        let times = self.items[item].times.as_ref();
        state.covered[item] >= times.map_or(1, |times| *times.end())
    }

    /// The live options of the needy item that has the fewest. If no item is needy, any live option
    /// gives another solution.
    fn candidates(&self, state: &State) -> Vec<usize> {
        let mut options_of = vec![Vec::new(); self.items.len()];
        for &option in &state.live {
            for &(item, _) in self.entries(option) {
                options_of[item].push(option);
            }
        }
        let needy = (0..self.items.len()).filter(|&item| self.needs_more(state, item));
        match needy.min_by_key(|&item| options_of[item].len()) {
            Some(item) => options_of.swap_remove(item),
            None => state.live.clone(),
        }
    }
}

impl<'t> Branch for Textbook<'t> {
    type State = State;
    type Choice = usize;

    fn root(&self) -> State {
        State {
            live: (0..self.options.len()).collect(),
            covered: vec![0; self.items.len()],
            cost: 0,
        }
    }

    fn choices(&self, state: &State) -> impl Iterator<Item = usize> + use<'_, 't> {
        self.candidates(state).into_iter()
    }

    fn child(&self, state: &State, option: usize) -> State {
        let mut child = state.clone();
        child.cost += self.options[option].0.cost;
        // Earlier siblings have found the solutions with their options, so no set is found twice.
        let siblings = self.candidates(state);
        child
            .live
            .retain(|&other| other > option || siblings.binary_search(&other).is_err());
        for &(item, colour) in self.entries(option) {
            child.covered[item] += 1;
            if self.is_full(&child, item) {
                let fits =
                    |entry: &Entry<'_>| entry.0 != item || (colour.is_some() && entry.1 == colour);
                child
                    .live
                    .retain(|&other| self.entries(other).iter().all(fits));
            }
        }
        child
    }

    fn is_solution(&self, state: &State) -> bool {
        !(0..self.items.len()).any(|item| self.needs_more(state, item))
    }

    fn label(&self, &option: &usize) -> String {
        self.options[option].0.text.to_string()
    }

    fn heap_bytes(&self, state: &State) -> usize {
        state.live.capacity() * size_of::<usize>() + state.covered.capacity() * size_of::<u32>()
    }
}

impl Optimize for Textbook<'_> {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, state: &State) -> u64 {
        state.cost
    }

    fn bound(&self, state: &State) -> Option<u64> {
        Some(state.cost)
    }
}

impl Model for Textbook<'_> {
    fn decode(&self, found: &backtrack::Solution<State, usize>) -> Solution {
        Solution::new(
            found
                .choices()
                .iter()
                .map(|&option| &self.options[option].0),
        )
    }
}
