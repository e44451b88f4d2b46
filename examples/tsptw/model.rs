//! A tour that grows by one place at a time.

use super::places::Places;
use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::beam::Dominance;
use search_core::subset::BitSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tour {
    /// The places still to visit. Place 0 is the last of them.
    left: u128,
    at: u32,
    /// The clock, which also runs while the tour waits.
    time: u32,
    travel: u32,
    /// Each place that is left must be entered, so at least this much travel is to come.
    travel_to_come: u32,
}

impl Branch for Places {
    type State = Tour;
    type Choice = usize;

    fn root(&self) -> Tour {
        Tour {
            left: u128::full(self.windows.len()),
            at: 0,
            time: 0,
            travel: 0,
            travel_to_come: self.shortest_way_in.iter().sum(),
        }
    }

    fn choices(&self, &tour: &Tour) -> impl Iterator<Item = usize> + use<'_> {
        let may_follow = tour.left & self.may_follow[tour.at as usize];
        may_follow.into_items().filter(move |&next| {
            // Be there in time, and stay in time for all the others.
            let time = self.time_at(next, tour.at as usize, tour.time);
            tour.left & self.must_precede[next] == 0
                && time <= self.windows[next].closes
                && tour.left & self.out_of_reach(next, time) == 0
        })
    }

    fn child(&self, tour: &Tour, next: usize) -> Tour {
        Tour {
            left: tour.left & !(1 << next),
            at: next as u32,
            time: self.time_at(next, tour.at as usize, tour.time),
            travel: tour.travel + self.travel[tour.at as usize][next],
            travel_to_come: tour.travel_to_come - self.shortest_way_in[next],
        }
    }

    fn is_solution(&self, tour: &Tour) -> bool {
        tour.left == 0
    }
}

impl Optimize for Places {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, tour: &Tour) -> u32 {
        tour.travel
    }

    fn bound(&self, tour: &Tour) -> Option<u32> {
        Some(tour.travel + tour.travel_to_come)
    }
}

impl Dominance for Places {
    type Key = (u128, u32);

    fn key(&self, tour: &Tour) -> (u128, u32) {
        (tour.left, tour.at)
    }

    // Less travel is not enough: a tour that is later may miss a window.
    fn dominates(&self, a: &Tour, b: &Tour) -> bool {
        a.travel <= b.travel && a.time <= b.time
    }

    fn rank(&self, tour: &Tour) -> i64 {
        i64::from(tour.time)
    }
}
