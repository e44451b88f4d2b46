//! The places, and what their windows say about any tour.
//!
//! A set of places is a `u128` if they fit, since that is faster, and otherwise a `WideSet`.

use search_core::subset::BitSet;

pub const MOST_PLACES: usize = 256;
/// No time is above this, so that the sum of two fits in a `u32`.
pub const LATEST_TIME: u32 = 2_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub opens: u32,
    pub closes: u32,
}

#[derive(Debug)]
pub struct Places<Set = u128> {
    /// Times are whole numbers of the last decimal place, so that their sums are exact.
    pub decimals: usize,
    pub travel: Vec<Vec<u32>>,
    pub windows: Vec<Window>,
    /// For each place, those that a tour could visit straight after it.
    pub may_follow: Vec<Set>,
    /// For each place, those that every tour visits before it.
    pub must_precede: Vec<Set>,
    pub shortest_way_in: Vec<u32>,
    /// For each place, sorted by time: whoever leaves after this time misses all of this set.
    last_calls: Vec<Vec<(i64, Set)>>,
}

impl<Set: BitSet> Places<Set> {
    pub fn new(mut travel: Vec<Vec<u32>>, mut windows: Vec<Window>) -> Self {
        let all = 0..windows.len();
        // The tour leaves place 0 at time 0, and with no other place it goes nowhere.
        windows[0].opens = 0;
        travel[0][0] = 0;
        let quickest = quickest_times(&travel);
        let calls_at = |place| last_calls(place, &quickest[place], &windows);
        let mut places = Self {
            decimals: 0,
            last_calls: all.clone().map(calls_at).collect(),
            travel,
            windows,
            may_follow: Vec::new(),
            must_precede: Vec::new(),
            shortest_way_in: Vec::new(),
        };

        for place in all.clone() {
            let opens = places.windows[place].opens;
            let in_time = |&next: &usize| {
                let is_a_move = next != place || all.len() == 1;
                is_a_move && places.time_at(next, place, opens) <= places.windows[next].closes
            };
            let may_follow = Set::from_items(all.clone().filter(in_time));
            places.may_follow.push(may_follow);
            let must_precede = places.out_of_reach(place, opens).cloned();
            places.must_precede.push(must_precede.unwrap_or_default());
        }
        // Only the calls within a place's window tell more than that. Short lists are searched faster.
        for (calls, window) in places.last_calls.iter_mut().zip(&places.windows) {
            let within = i64::from(window.opens)..i64::from(window.closes);
            calls.retain(|(latest, _)| within.contains(latest));
        }
        // The way back to place 0 comes after all the others.
        places.must_precede[0] = Set::from_items(1..all.len());

        // No tour travels for longer than this, so the bound need not count any further.
        let mut room = LATEST_TIME;
        for place in all.clone() {
            let leads_here = |&from: &usize| places.may_follow[from].contains(place);
            let ways_in = all.clone().filter(leads_here);
            let shortest = ways_in.map(|from| places.travel[from][place]).min();
            let shortest = shortest.unwrap_or(0).min(room);
            room -= shortest;
            places.shortest_way_in.push(shortest);
        }
        places
    }

    /// The time at `place`, after any wait, for a tour that leaves `from` at `time`.
    #[inline]
    pub fn time_at(&self, place: usize, from: usize, time: u32) -> u32 {
        (time + self.travel[from][place]).max(self.windows[place].opens)
    }

    /// The other places that close too soon for a tour that leaves `place` at `time`. It is `None`
    /// if there are none, or only those that must precede `place` anyway.
    #[inline]
    pub fn out_of_reach(&self, place: usize, time: u32) -> Option<&Set> {
        let calls = &self.last_calls[place];
        let missed = calls.partition_point(|&(latest, _)| latest < i64::from(time));
        calls[..missed].last().map(|(_, set)| set)
    }
}

/// Floyd and Warshall's algorithm. A detour may be quicker than the direct way, so only these times
/// can show that a place is out of reach.
fn quickest_times(travel: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut quickest = travel.to_vec();
    // No tour passes through place 0.
    for via in 1..travel.len() {
        let from_via = quickest[via].clone();
        for row in &mut quickest {
            let to_via = row[via];
            for (time, onwards) in row.iter_mut().zip(&from_via) {
                *time = (*time).min(to_via + onwards);
            }
        }
    }
    quickest
}

fn last_calls<Set: BitSet>(place: usize, quickest: &[u32], windows: &[Window]) -> Vec<(i64, Set)> {
    let mut calls = Vec::new();
    for other in (0..windows.len()).filter(|&other| other != place) {
        let latest = i64::from(windows[other].closes) - i64::from(quickest[other]);
        calls.push((latest, Set::from_items([other])));
    }
    calls.sort_by_key(|&(latest, _)| latest);
    // To miss one call is to miss all the earlier ones.
    for at in 1..calls.len() {
        let earlier = calls[at - 1].1.clone();
        calls[at].1.union_with(&earlier);
    }
    calls
}
