//! Goes through the options in one order, and tries each set that breaks no rule.

use crate::cases::Case;

/// All solutions, each rising, in rising order.
pub fn solutions(case: &Case) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..case.options.len()).collect();
    order.sort_by_key(|&option| lowest_item(case, option));
    let mut found = Vec::new();
    let mut uses = vec![Vec::new(); case.bounds.len() + case.secondaries];
    extend(case, &order, &mut Vec::new(), &mut uses, &mut found);
    found.iter_mut().for_each(|solution| solution.sort());
    found.sort();
    found
}

fn lowest_item(case: &Case, option: usize) -> usize {
    case.options[option]
        .iter()
        .map(|entry| entry.0)
        .min()
        .unwrap()
}

/// `uses` has, for each item, the colours that the chosen options give it.
fn extend(
    case: &Case,
    later: &[usize],
    chosen: &mut Vec<usize>,
    uses: &mut [Vec<Option<u32>>],
    found: &mut Vec<Vec<usize>>,
) {
    let is_short = |&item: &usize| (uses[item].len() as u32) < *case.bounds[item].start();
    let first_short = (0..case.bounds.len()).find(is_short);
    if first_short.is_none() {
        found.push(chosen.clone());
    }
    for (index, &option) in later.iter().enumerate() {
        if first_short.is_some_and(|item| item < lowest_item(case, option)) {
            return;
        }
        let entries = &case.options[option];
        let is_allowed = |&(item, colour): &(usize, Option<u32>)| match case.bounds.get(item) {
            Some(times) => (uses[item].len() as u32) < *times.end(),
            None => uses[item]
                .iter()
                .all(|&other| other.is_some() && other == colour),
        };
        if entries.iter().all(is_allowed) {
            chosen.push(option);
            for &(item, colour) in entries {
                uses[item].push(colour);
            }
            extend(case, &later[index + 1..], chosen, uses, found);
            for &(item, _) in entries {
                uses[item].pop();
            }
            chosen.pop();
        }
    }
}
