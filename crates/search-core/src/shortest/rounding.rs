//! The one rule for rounding, which the engine and the checker share.
//!
//! Each margin is a share of the size of the costs, so the unit of cost does not matter. Whole
//! costs have no margins.

/// How far rounding may move one type of cost. Public only because a sealed trait mentions it.
#[derive(Clone, Copy, Debug)]
pub struct Rounding {
    /// Costs that are this close are equal.
    pub(crate) tie: f64,
    /// The most that one more step adds to the gap between two equal sums.
    pub(crate) per_step: f64,
    /// How far A* looks beyond the highest cost of interest.
    pub(crate) slack: f64,
}

impl Rounding {
    pub(crate) const NONE: Self = Self {
        tie: 0.0,
        per_step: 0.0,
        slack: 0.0,
    };
    pub(crate) const F32: Self = Self {
        tie: 1e-6,
        per_step: f32::EPSILON as f64,
        slack: 1e-4,
    };
    pub(crate) const F64: Self = Self {
        tie: 1e-12,
        per_step: f64::EPSILON,
        slack: 1e-9,
    };

    /// Whether sums never round.
    pub(crate) const fn is_exact(self) -> bool {
        self.per_step == 0.0
    }

    /// How far apart rounding may put two equal sums of this many steps.
    pub(crate) fn allowance(self, steps: u32) -> f64 {
        self.tie + f64::from(steps) * self.per_step
    }

    /// How far the checker lets an estimate exceed a sum of this many steps. The other half of the
    /// slack is for the search's own sums.
    pub(crate) fn estimate_allowance(self, steps: u32) -> f64 {
        self.allowance(steps).min(self.slack / 2.0)
    }
}
