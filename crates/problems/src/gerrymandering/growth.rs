//! Grows one side from the most populous district, and keeps the rest connected at every step.
//!
//! The most populous neighbour of the side is either taken or barred from it for good. If taking it
//! cuts the rest apart, all pieces but one must come along, since the other side has to be
//! connected. So every step that takes ends in a plan, and each plan is met once.

use super::ranked::Ranked;
use super::{Instance, Plan};
use petgraph::graph::NodeIndex;
use search_core::Direction;
use search_core::backtrack::{Backtrack, Optimize};
use search_core::bfs::{self, Dense};
use search_core::subset::{BitSet, WideSet};
use smallvec::SmallVec;

/// The tuned model that meets the plans one by one, and finds an even one early.
#[derive(Clone, Debug)]
pub struct Growth<'m> {
    ranked: Ranked<'m>,
    max_difference: u64,
    /// What no plan can beat, by divisibility alone.
    least_difference: u64,
}

/// The state of [`Growth`]: the side so far, and what is known of the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    inside: WideSet,
    barred: WideSet,
    /// The districts that touch the side and are neither in it nor barred.
    candidates: WideSet,
    /// For each district, how many of its neighbours are inside.
    contacts: Vec<u32>,
    people: u64,
    barred_people: u64,
    /// Barring changes no side, so only a state that has just grown is a new plan.
    has_grown: bool,
}

/// A choice of [`Growth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    district: usize,
    takes: bool,
    /// If the rest falls apart, a district of the piece that stays outside.
    spared: Option<usize>,
}

/// What [`Growth`] needs to take a [`Move`] back.
#[derive(Clone, Debug)]
pub struct Undo {
    last: Move,
    absorbed: Vec<usize>,
    had_grown: bool,
}

impl<'m> Growth<'m> {
    /// The model of `map`.
    pub fn new(map: &'m Instance) -> Self {
        let unit: u64 = map
            .graph()
            .node_weights()
            .fold(0, |unit, district| gcd(unit, district.population));
        // Sides differ by an odd number of units if the total has an odd number of them.
        let least_difference: u64 = map
            .population()
            .checked_div(unit)
            .map_or(0, |units| units % 2 * unit);
        Self {
            ranked: Ranked::new(map),
            max_difference: u64::MAX,
            least_difference,
        }
    }

    /// Allows only plans whose sides differ by at most this much.
    #[must_use]
    pub(super) fn with_max_difference(self, max_difference: u64) -> Self {
        Self {
            max_difference,
            ..self
        }
    }

    /// The plan that a solution stands for.
    pub fn plan(&self, side: &Side) -> Plan {
        self.ranked.plan(side.inside.items())
    }

    /// The side only grows, and so does what is barred from it. Either may pass half the people.
    fn lower_bound(&self, side: &Side) -> u64 {
        let excess: u64 =
            (2 * side.people.max(side.barred_people)).saturating_sub(self.ranked.map.population());
        excess.max(self.least_difference)
    }

    /// A walk from `start` on the districts that stay outside when `taken` joins the side.
    fn outside<'s>(
        &'s self,
        side: &'s Side,
        taken: usize,
        start: usize,
    ) -> impl Dense<Node = NodeIndex> + use<'s, 'm> {
        let stays = move |district: NodeIndex| {
            district.index() != taken && !side.inside.contains(district.index())
        };
        bfs::graph(&self.ranked.graph, [NodeIndex::new(start)]).within(stays)
    }

    /// The ways to take `district`: one for each piece of the rest that may stay outside.
    fn takes(&self, side: &Side, district: usize) -> SmallVec<[Move; 2]> {
        let take = |spared: Option<usize>| Move {
            district,
            takes: true,
            spared,
        };
        let mut around: WideSet = self
            .ranked
            .neighbors(district)
            .filter(|&next| !side.inside.contains(next))
            .collect();
        // A rest that was connected still is if the district's neighbours can meet, often nearby.
        let was_connected: bool = !side.inside.is_empty() || side.barred.is_empty();
        if let Some(start) = around.first().filter(|_| was_connected) {
            let (walk, mut to_meet) = (self.outside(side, district, start), around.len());
            let is_last = |reached: &NodeIndex| {
                to_meet -= usize::from(around.contains(reached.index()));
                to_meet == 0
            };
            if bfs::search_dense(&walk)
                .distance_to(is_last)
                .so_far()
                .is_some()
            {
                return [take(None)].into_iter().collect();
            }
        }
        if let Some(barred) = side.barred.first() {
            let holds_all_barred: bool = side
                .barred
                .is_subset(&reach(&self.outside(side, district, barred)));
            return holds_all_barred
                .then(|| take(Some(barred)))
                .into_iter()
                .collect();
        }
        let next_piece = || {
            around.first().inspect(|&start| {
                around.difference_with(&reach(&self.outside(side, district, start)))
            })
        };
        std::iter::from_fn(next_piece).map(Some).map(take).collect()
    }

    /// Makes a move, or takes it back.
    fn set_move(&self, side: &mut Side, last: Move, absorbed: &[usize], is_made: bool) {
        if last.takes {
            for &district in absorbed.iter().chain([&last.district]) {
                self.set_inside(side, district, is_made);
            }
        } else {
            self.set_barred(side, last.district, is_made);
        }
    }

    fn set_inside(&self, side: &mut Side, district: usize, is_inside: bool) {
        set(
            &mut side.inside,
            &mut side.people,
            district,
            self.ranked.people(district),
            is_inside,
        );
        side.review(district);
        for neighbor in self.ranked.neighbors(district) {
            side.contacts[neighbor] =
                side.contacts[neighbor].wrapping_add_signed(if is_inside { 1 } else { -1 });
            side.review(neighbor);
        }
    }

    fn set_barred(&self, side: &mut Side, district: usize, is_barred: bool) {
        set(
            &mut side.barred,
            &mut side.barred_people,
            district,
            self.ranked.people(district),
            is_barred,
        );
        side.review(district);
    }
}

impl Side {
    fn review(&mut self, district: usize) {
        match self.contacts[district] > 0
            && !self.inside.contains(district)
            && !self.barred.contains(district)
        {
            true => self.candidates.insert(district),
            false => self.candidates.remove(district),
        }
    }
}

impl<'m> Backtrack for Growth<'m> {
    type State = Side;
    type Choice = Move;
    type Undo = Undo;

    fn root(&self) -> Side {
        let (inside, candidates, contacts) = (
            WideSet::default(),
            WideSet::default(),
            vec![0; self.ranked.len()],
        );
        let mut side: Side = Side {
            barred: inside.clone(),
            inside,
            candidates,
            contacts,
            people: 0,
            barred_people: 0,
            has_grown: false,
        };
        // What cannot be reached from the first district can never join it.
        let mainland: WideSet = reach(&bfs::graph(&self.ranked.graph, [NodeIndex::new(0)]));
        (0..self.ranked.len())
            .filter(|&district| !mainland.contains(district))
            .for_each(|island| self.set_barred(&mut side, island, true));
        side
    }

    fn choices(&self, side: &Side) -> impl Iterator<Item = Move> + use<'_, 'm> {
        let mut moves: SmallVec<[Move; 2]> = SmallVec::new();
        if side.inside.is_empty() {
            moves = self.takes(side, 0);
        } else if let Some(district) = side.candidates.first()
            && self.lower_bound(side) <= self.max_difference
        {
            moves = self.takes(side, district);
            moves.push(Move {
                district,
                takes: false,
                spared: None,
            });
        }
        moves.into_iter()
    }

    fn apply(&self, side: &mut Side, last: Move) -> Undo {
        let mut absorbed: Vec<usize> = Vec::new();
        if let Some(start) = last.spared {
            let spared: WideSet = reach(&self.outside(side, last.district, start));
            let is_cut_off = |&other: &usize| {
                other != last.district && !side.inside.contains(other) && !spared.contains(other)
            };
            absorbed.extend((0..self.ranked.len()).filter(is_cut_off));
        }
        self.set_move(side, last, &absorbed, true);
        Undo {
            last,
            absorbed,
            had_grown: std::mem::replace(&mut side.has_grown, last.takes),
        }
    }

    fn undo(
        &self,
        side: &mut Side,
        Undo {
            last,
            absorbed,
            had_grown,
        }: Undo,
    ) {
        self.set_move(side, last, &absorbed, false);
        side.has_grown = had_grown;
    }

    fn is_solution(&self, side: &Side) -> bool {
        side.has_grown && self.score(side) <= self.max_difference
    }

    fn label(&self, choice: &Move) -> String {
        let name: &str = self.ranked.label(choice.district);
        match (choice.takes, choice.spared) {
            (false, _) => format!("bar {name}"),
            (true, None) => format!("take {name}"),
            (true, Some(spared)) => format!("take {name}, spare {}", self.ranked.label(spared)),
        }
    }
}

impl Optimize for Growth<'_> {
    type Score = u64;

    fn direction(&self) -> Direction {
        Direction::Minimize
    }

    fn score(&self, side: &Side) -> u64 {
        (2 * side.people).abs_diff(self.ranked.map.population())
    }

    fn bound(&self, side: &Side) -> Option<u64> {
        Some(self.lower_bound(side))
    }
}

fn reach(walk: &impl Dense<Node = NodeIndex>) -> WideSet {
    bfs::search_dense(walk)
        .explore()
        .so_far()
        .nodes()
        .map(|district| district.index())
        .collect()
}

/// Puts a district into a set or takes it out, and keeps the set's population.
fn set(districts: &mut WideSet, population: &mut u64, district: usize, people: u64, is_in: bool) {
    if is_in {
        districts.insert(district);
        *population += people;
    } else {
        districts.remove(district);
        *population -= people;
    }
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
