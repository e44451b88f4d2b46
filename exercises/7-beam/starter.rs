//! Exercise 7: make a journey in the fewest minutes, with only so much money.
//!
//! Each stage of the journey needs one ticket. To change from one vehicle to another takes time.
//!
//! Fill each GAP, then run `cargo test --test exercise-7`.
//! The chapter is docs/course/7-beam.md.

#![allow(unused, reason = "the gaps are not filled yet")]

use search_core::Direction;
use search_core::backtrack::{Branch, Optimize};
use search_core::beam::Dominance;

const MINUTES_TO_CHANGE: u32 = 20;

#[derive(Clone, Copy, Debug)]
struct Ticket {
    /// 0 is the bus, 1 the train and 2 the boat.
    vehicle: usize,
    minutes: u32,
    price: u32,
}

#[derive(Debug)]
struct Journey {
    /// The tickets on offer for each stage.
    stages: Vec<Vec<Ticket>>,
    budget: u32,
}

#[derive(Clone, Debug, PartialEq)]
struct Trip {
    stages_done: usize,
    /// The vehicle that we are in. We start in the bus.
    vehicle: usize,
    minutes: u32,
    money_left: u32,
}

impl Branch for Journey {
    type State = Trip;
    type Choice = Ticket;

    fn root(&self) -> Trip {
        Trip {
            stages_done: 0,
            vehicle: 0,
            minutes: 0,
            money_left: self.budget,
        }
    }

    fn choices(&self, trip: &Trip) -> impl Iterator<Item = Ticket> + use<'_> {
        let mut tickets = Vec::new();
        if trip.stages_done < self.stages.len() {
            for &ticket in &self.stages[trip.stages_done] {
                if ticket.price <= trip.money_left {
                    tickets.push(ticket);
                }
            }
        }
        tickets.into_iter()
    }

    fn child(&self, trip: &Trip, ticket: Ticket) -> Trip {
        let mut minutes = trip.minutes + ticket.minutes;
        if ticket.vehicle != trip.vehicle {
            minutes += MINUTES_TO_CHANGE;
        }
        Trip {
            stages_done: trip.stages_done + 1,
            vehicle: ticket.vehicle,
            minutes,
            money_left: trip.money_left - ticket.price,
        }
    }

    fn is_solution(&self, trip: &Trip) -> bool {
        trip.stages_done == self.stages.len()
    }
}

impl Optimize for Journey {
    type Score = u32;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, trip: &Trip) -> u32 {
        trip.minutes
    }

    fn bound(&self, trip: &Trip) -> Option<u32> {
        Some(trip.minutes)
    }
}

impl Dominance for Journey {
    type Key = usize;

    fn key(&self, trip: &Trip) -> usize {
        // GAP: two trips at one depth have done the same stages.
        todo!("return what else they must share in order to be compared")
    }

    fn dominates(&self, a: &Trip, b: &Trip) -> bool {
        // GAP
        todo!("return true if `a` is sure to end at least as well as `b`")
    }
}

mod check;
