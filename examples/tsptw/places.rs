//! The places, and what their windows say about any tour. A set of places is a `u128`.

use search_core::subset::BitSet;

pub const MOST_PLACES: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub opens: u32,
    pub closes: u32,
}

#[derive(Debug)]
pub struct Places {
    pub travel: Vec<Vec<u32>>,
    pub windows: Vec<Window>,
    /// For each place, those that a tour could visit straight after it.
    pub may_follow: Vec<u128>,
    /// For each place, those that every tour visits before it.
    pub must_precede: Vec<u128>,
    pub shortest_way_in: Vec<u32>,
    /// For each place, sorted by time: whoever leaves after this time misses all of this set.
    last_calls: Vec<Vec<(i64, u128)>>,
}

impl Places {
    pub fn new(mut travel: Vec<Vec<u32>>, mut windows: Vec<Window>) -> Self {
        let all = 0..windows.len();
        // The tour leaves place 0 at time 0, and with no other place it goes nowhere.
        windows[0].opens = 0;
        travel[0][0] = 0;
        let quickest = quickest_times(&travel);
        let calls_at = |place| last_calls(place, &quickest[place], &windows);
        let mut places = Self {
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
            let may_follow = u128::from_items(all.clone().filter(in_time));
            places.may_follow.push(may_follow);
            places.must_precede.push(places.out_of_reach(place, opens));
        }
        // The way back to place 0 comes after all the others.
        places.must_precede[0] = u128::full(all.len()) & !1;

        for place in all.clone() {
            let leads_here = |&from: &usize| places.may_follow[from].contains(place);
            let ways_in = all.clone().filter(leads_here);
            let shortest = ways_in.map(|from| places.travel[from][place]).min();
            places.shortest_way_in.push(shortest.unwrap_or(0));
        }
        places
    }

    /// The time at `place`, after any wait, for a tour that leaves `from` at `time`.
    #[inline]
    pub fn time_at(&self, place: usize, from: usize, time: u32) -> u32 {
        (time + self.travel[from][place]).max(self.windows[place].opens)
    }

    /// The other places that close too soon for a tour that leaves `place` at `time`.
    #[inline]
    pub fn out_of_reach(&self, place: usize, time: u32) -> u128 {
        let calls = &self.last_calls[place];
        let missed = calls.partition_point(|&(latest, _)| latest < i64::from(time));
        calls[..missed].last().map_or(0, |&(_, set)| set)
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

fn last_calls(place: usize, quickest: &[u32], windows: &[Window]) -> Vec<(i64, u128)> {
    let mut calls = Vec::new();
    for other in (0..windows.len()).filter(|&other| other != place) {
        let latest = i64::from(windows[other].closes) - i64::from(quickest[other]);
        calls.push((latest, 1 << other));
    }
    calls.sort_unstable();
    // To miss one call is to miss all the earlier ones.
    for at in 1..calls.len() {
        calls[at].1 |= calls[at - 1].1;
    }
    calls
}
