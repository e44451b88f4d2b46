//! The questions about all plans, put to any model, and the ways in which one goes unanswered.

use super::instance::{Instance, MOST_DISTRICTS};
use super::plan::Plan;
use crate::listing::Listing;
use crate::reserved::Reserved;
use search_core::backtrack::{self, Solution};
use search_core::merge::{self, Weighted};
use search_core::{Settings, Solutions, Stop};
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// An exact method has refused a task, because the map's frontier is too wide or there are more than
/// 16 districts. No higher limit would change that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct TooWide(pub(super) Excess);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Excess {
    #[error(
        "the map is too wide: the best sweep found has {width} units on its frontier, and at most \
         {widest} fit"
    )]
    Frontier { width: usize, widest: usize },
    #[error("an exact method handles at most {MOST_DISTRICTS} districts")]
    Districts,
}

impl TooWide {
    /// The most units on the frontier of the narrowest sweep that was found. It is 0 if there were
    /// too many districts to look for one.
    pub fn width(&self) -> usize {
        match self.0 {
            Excess::Frontier { width, .. } => width,
            Excess::Districts => 0,
        }
    }
}

/// Why there is no proved answer.
#[derive(Debug)]
pub(super) enum Unanswered {
    Stopped(Stop),
    Refused(TooWide),
}

impl From<Stop> for Unanswered {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Is shown plans until it breaks. Not generic, so that the engines are compiled only once.
pub(super) type Visit<'q> = &'q mut dyn FnMut(Plan) -> ControlFlow<()>;

/// A question, with the place for its answer.
pub(super) enum Question<'q> {
    Count(&'q mut u128),
    Histogram(&'q mut Vec<(usize, u128)>),
    List(Visit<'q>),
    Sample {
        count: u64,
        seed: u64,
        visit: Visit<'q>,
    },
}

impl Question<'_> {
    /// Answers by dynamic programming, on a model whose weights are cut edges.
    pub fn answer_by_merging<M: Weighted>(
        &mut self,
        model: &M,
        plan_of: impl Fn(&[M::Choice]) -> Plan,
        settings: &mut Settings<'_>,
    ) -> Result<(), Stop> {
        let plan_of = |solution: Solution<M::State, M::Choice>| plan_of(solution.choices());
        settings.note("Each layer puts one unit in a district. Each finished path is one plan.");
        let search = merge::search(model).settings(settings);
        match self {
            Self::Count(answer) => **answer = search.count().finished()?,
            Self::Histogram(answer) => {
                let rows = search.count_by_total().finished()?;
                answer.extend(rows.iter().map(|&(cuts, plans)| (cuts as usize, plans)));
            }
            Self::List(visit) => show(search.solutions(), plan_of, visit)?,
            Self::Sample { count, seed, visit } => {
                show(search.samples(*count, *seed), plan_of, visit)?;
            }
        }
        Ok(())
    }

    /// Answers by looking at every plan. `list` must show them all to its visitor.
    pub fn answer_by_listing(
        &mut self,
        task: &Instance<'_>,
        settings: &mut Settings<'_>,
        list: impl Fn(Visit<'_>, &mut Settings<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut rows = BTreeMap::new();
        let mut tally = |plan: Plan| {
            *rows.entry(plan.cut_edges()).or_insert(0) += 1;
            ControlFlow::Continue(())
        };
        match self {
            Self::List(visit) => list(visit, settings)?,
            Self::Count(answer) => {
                list(&mut tally, settings)?;
                **answer = rows.values().sum();
            }
            Self::Histogram(answer) => {
                list(&mut tally, settings)?;
                answer.extend(rows);
            }
            Self::Sample { count, seed, visit } => {
                // Count the plans first, to see whether they fit in memory.
                list(&mut tally, settings)?;
                let length = rows.values().sum::<u128>() as usize;
                let bytes_each = task.units() + task.districts * size_of::<u64>();
                settings.reserve(length.saturating_mul(bytes_each))?;
                let mut plans = settings.table(length)?;
                let mut keep = |plan| {
                    plans.push(plan);
                    ControlFlow::Continue(())
                };
                list(&mut keep, settings)?;
                draw(&plans, *count, *seed, visit, settings)?;
            }
        }
        Ok(())
    }
}

/// Samples from a list, as a model whose one choice is a position in it.
fn draw(
    plans: &[Plan],
    count: u64,
    seed: u64,
    visit: Visit<'_>,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let positions = |drawn: &Option<usize>| match drawn {
        None => (0..plans.len()).map(Some),
        Some(_) => (0..0).map(Some),
    };
    let model = backtrack::from_fn(None, positions, Option::is_some).with_key(|_| ());
    let samples = merge::search(&model)
        .settings(settings)
        .samples(count, seed);
    let plan_of = |drawn: Solution<Option<usize>, _>| {
        plans[drawn.state().expect("a solution has its position")].clone()
    };
    show(samples, plan_of, visit)
}

/// Shows the plan of each solution until the caller breaks, which counts as cancelling.
pub(super) fn show<W>(
    solutions: Solutions<'_, W>,
    plan_of: impl Fn(W) -> Plan,
    visit: Visit<'_>,
) -> Result<(), Stop> {
    Listing { visit, shown: 0 }.show(solutions, plan_of)
}
