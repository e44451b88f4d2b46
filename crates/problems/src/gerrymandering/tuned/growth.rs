//! Grows one side from the most populous district, and keeps the rest connected at every step.
//!
//! The most populous neighbour of the side is either taken or permanently barred from it. If taking
//! it cuts the rest apart, all pieces but one must come along, since the other side has to be
//! connected. So every step that takes ends in a plan, and each plan is met once.

use super::memory::table_bytes;
use super::ranked::Ranked;
use super::side::Side;
use crate::gerrymandering::drawing::draw_sides;
use crate::gerrymandering::instance::Instance;
use crate::gerrymandering::plan::Plan;
use petgraph::graph::NodeIndex;
use petgraph::unionfind::UnionFind;
use search_core::backtrack::{Backtrack, Optimize};
use search_core::bfs::{self, Dense};
use search_core::subset::{BitSet, WideSet};
use search_core::{Direction, Settings, Stop};
use smallvec::{SmallVec, smallvec};

/// The most populous district, from which the side grows.
const SEED: usize = 0;
/// Growing gets this many nodes before another engine is tried, or a count is given up.
pub(super) const GROWTH_NODES: u64 = 250_000;

/// The tuned model that meets the plans one by one, and finds an even one early.
#[derive(Clone, Debug)]
pub struct Growth<'m> {
    ranked: Ranked<'m>,
    max_difference: u64,
    /// What no plan can beat, by divisibility alone.
    least_difference: u64,
}

/// A choice of [`Growth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    district: usize,
    /// Whether the district is taken, rather than barred.
    takes: bool,
    /// If the rest falls apart, a district of the piece that stays outside.
    spared: Option<usize>,
}

/// A node nearly always has two moves: one that takes, and one that bars.
type Moves = SmallVec<[Move; 2]>;

impl Move {
    fn take(district: usize, spared: Option<usize>) -> Self {
        Self {
            district,
            takes: true,
            spared,
        }
    }

    fn bar(district: usize) -> Self {
        Self {
            district,
            takes: false,
            spared: None,
        }
    }
}

/// What [`Growth`] needs to take a [`Move`] back.
#[derive(Clone, Debug)]
pub struct Undo {
    last: Move,
    /// The districts that were cut off, and so came along.
    absorbed: Vec<usize>,
    had_grown: bool,
}

impl<'m> Growth<'m> {
    /// The model of `map`.
    pub fn new(map: &'m Instance) -> Self {
        Self::prepare(map, &Settings::new()).expect("no limit is set")
    }

    /// The same, unless `settings` is stopped first.
    pub(super) fn prepare(map: &'m Instance, settings: &Settings<'_>) -> Result<Self, Stop> {
        Ok(Self {
            ranked: Ranked::new(map, settings)?,
            max_difference: u64::MAX,
            least_difference: least_difference(map),
        })
    }

    /// The memory that the model of `map` takes, with a side and a walk over the rest.
    pub(super) fn bytes(map: &Instance) -> usize {
        Ranked::bytes(map) + table_bytes(map, 32, 0)
    }

    /// Allows only plans whose sides differ by at most this much.
    #[must_use]
    pub(crate) fn with_max_difference(self, max_difference: u64) -> Self {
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
        let larger = side.people.max(side.barred_people);
        let excess = (2 * larger).saturating_sub(self.ranked.map.population());
        excess.max(self.least_difference)
    }

    /// The ways to take `district`: one for each piece of the rest that may stay outside.
    fn takes(&self, side: &Side, district: usize) -> Moves {
        let neighbors = self.ranked.neighbors(district);
        let around: WideSet = neighbors
            .filter(|&next| !side.inside.contains(next))
            .collect();

        // A rest that was connected still is if the district's neighbours can meet. Only at the
        // root of a map with islands was it not connected.
        let was_connected = !side.inside.is_empty() || side.barred.is_empty();
        if was_connected && self.can_meet(side, district, &around) {
            return smallvec![Move::take(district, None)];
        }

        // The rest falls apart. The piece that stays outside must hold every barred district.
        let mut moves = Moves::new();
        if let Some(barred) = side.barred.first() {
            if side
                .barred
                .is_subset(&self.piece(side, Some(district), barred))
            {
                moves.push(Move::take(district, Some(barred)));
            }
            return moves;
        }

        // With nothing barred, any one piece may stay.
        let mut pieces = self.pieces(side, district);
        let mut spared = WideSet::default();
        for start in around.items() {
            let piece = pieces.find_mut(start);
            if !spared.contains(piece) {
                spared.insert(piece);
                moves.push(Move::take(district, Some(start)));
            }
        }
        moves
    }

    /// All the pieces of the rest, once `taken` has joined the side.
    fn pieces(&self, side: &Side, taken: usize) -> UnionFind<usize> {
        let stays_outside = |district| district != taken && !side.inside.contains(district);
        let mut pieces = UnionFind::new(self.ranked.len());
        for border in self.ranked.graph.raw_edges() {
            let (a, b) = (border.source().index(), border.target().index());
            if stays_outside(a) && stays_outside(b) {
                pieces.union(a, b);
            }
        }
        pieces
    }

    /// Whether there are `districts`, and they lie in one piece once `taken` has joined the side.
    /// They usually meet nearby, so the search ends early.
    fn can_meet(&self, side: &Side, taken: usize, districts: &WideSet) -> bool {
        let Some(start) = districts.first() else {
            return false;
        };
        let mut to_meet = districts.len();
        let is_last = |reached: &NodeIndex| {
            if districts.contains(reached.index()) {
                to_meet -= 1;
            }
            to_meet == 0
        };
        let walk = self.walk_outside(side, Some(taken), start);
        let distance = bfs::search_dense(&walk).distance_to(is_last).so_far();
        distance.is_some()
    }

    /// The connected piece of the rest that holds `start`, once `taken` has joined the side.
    fn piece(&self, side: &Side, taken: Option<usize>, start: usize) -> WideSet {
        let walk = self.walk_outside(side, taken, start);
        let reached = bfs::search_dense(&walk).explore().so_far();
        reached.nodes().map(|district| district.index()).collect()
    }

    /// A walk from `start` on the districts that stay outside when `taken` joins the side.
    fn walk_outside<'s>(
        &'s self,
        side: &'s Side,
        taken: Option<usize>,
        start: usize,
    ) -> impl Dense<Node = NodeIndex> + use<'s, 'm> {
        let taken = taken.map_or(NodeIndex::end(), NodeIndex::new);
        let stays_outside =
            move |district: NodeIndex| district != taken && !side.inside.contains(district.index());
        bfs::graph(&self.ranked.graph, [NodeIndex::new(start)]).within(stays_outside)
    }

    /// The districts that `choice` cuts off from the piece that it spares.
    fn cut_off(&self, side: &Side, choice: Move) -> Vec<usize> {
        let Some(start) = choice.spared else {
            return Vec::new();
        };
        let spared = self.piece(side, Some(choice.district), start);
        let is_cut_off = |&other: &usize| {
            other != choice.district && !side.inside.contains(other) && !spared.contains(other)
        };
        (0..self.ranked.len()).filter(is_cut_off).collect()
    }
}

impl<'m> Backtrack for Growth<'m> {
    type State = Side;
    type Choice = Move;
    type Undo = Undo;

    fn root(&self) -> Side {
        let mut side = Side::empty(&self.ranked);
        // What cannot be reached from the seed can never join it.
        let mainland = self.piece(&side, None, SEED);
        for district in 0..self.ranked.len() {
            if !mainland.contains(district) {
                side.bar(&self.ranked, district);
            }
        }
        side
    }

    fn choices(&self, side: &Side) -> impl Iterator<Item = Move> + use<'_, 'm> {
        let mut moves = Moves::new();
        if side.inside.is_empty() {
            // The seed is never barred, so that no plan comes with its mirror image.
            moves = self.takes(side, SEED);
        } else if let Some(district) = side.candidates.first()
            && self.lower_bound(side) <= self.max_difference
        {
            moves = self.takes(side, district);
            moves.push(Move::bar(district));
        }
        moves.into_iter()
    }

    fn apply(&self, side: &mut Side, choice: Move) -> Undo {
        let undo = Undo {
            last: choice,
            absorbed: self.cut_off(side, choice),
            had_grown: side.has_grown,
        };
        if choice.takes {
            side.take(&self.ranked, choice.district);
            for &district in &undo.absorbed {
                side.take(&self.ranked, district);
            }
        } else {
            side.bar(&self.ranked, choice.district);
        }
        side.has_grown = choice.takes;
        undo
    }

    fn undo(&self, side: &mut Side, undo: Undo) {
        if undo.last.takes {
            side.give_back(&self.ranked, undo.last.district);
            for district in undo.absorbed {
                side.give_back(&self.ranked, district);
            }
        } else {
            side.unbar(&self.ranked, undo.last.district);
        }
        side.has_grown = undo.had_grown;
    }

    fn is_solution(&self, side: &Side) -> bool {
        side.has_grown && self.score(side) <= self.max_difference
    }

    fn label(&self, choice: &Move) -> String {
        let name = self.ranked.label(choice.district);
        match (choice.takes, choice.spared) {
            (false, _) => format!("bar {name}"),
            (true, None) => format!("take {name}"),
            (true, Some(spared)) => format!("take {name}, spare {}", self.ranked.label(spared)),
        }
    }

    fn draw_state(&self, side: &Side, _: &[Move]) -> String {
        let mut sides = vec![None; self.ranked.len()];
        for (number, ranks) in [&side.inside, &side.barred].into_iter().enumerate() {
            for rank in ranks.items() {
                sides[self.ranked.original(rank)] = Some(number);
            }
        }
        let map = draw_sides(self.ranked.map, |district| sides[district]);
        if !side.has_grown {
            return map;
        }
        format!("Blue against all the rest is a plan.\n{map}")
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

/// Every population is a multiple of their greatest common divisor. If the total is an odd number
/// of these units, the sides differ by at least one unit.
pub(crate) fn least_difference(map: &Instance) -> u64 {
    let districts = map.graph().node_weights();
    let unit = districts.map(|district| district.population).fold(0, gcd);
    let has_odd_total = unit > 0 && (map.population() / unit) % 2 == 1;
    if has_odd_total { unit } else { 0 }
}

/// The greatest common divisor, by Euclid's algorithm.
fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
