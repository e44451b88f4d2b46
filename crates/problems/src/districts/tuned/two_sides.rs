//! With two districts, one population gives the other. So the models of
//! [`gerrymandering`](crate::gerrymandering) can meet in the middle on it, and take wider maps.

use crate::districts::instance::Instance;
use crate::districts::plan::Plan;
use crate::districts::question::{Question, Visit};
use crate::gerrymandering::{self, all_plans};
use crate::listing::Listing;
use search_core::{Settings, Stop};

/// Returns whether those models could answer.
pub(super) fn answer(
    task: &Instance<'_>,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
) -> Result<bool, Stop> {
    let map = task.map;
    let smaller_side = task.low.max(map.population() - task.high);
    let max_difference = map.population() - 2 * smaller_side;
    let list = |visit: Visit<'_>, settings: &mut Settings<'_>| {
        let visit = &mut |sides| visit(plan_of(task, &sides));
        all_plans::list(
            map,
            max_difference,
            settings,
            &mut Listing { visit, shown: 0 },
        )
    };

    match question {
        Question::Count(answer) => {
            let count = all_plans::count(map, max_difference, settings)?;
            **answer = count.unwrap_or(0);
            Ok(count.is_some())
        }
        Question::List(visit) => list(visit, settings).map(|()| true),
        Question::Sample { count, seed, visit } => {
            let visit = &mut |sides| visit(plan_of(task, &sides));
            let listing = &mut Listing { visit, shown: 0 };
            if all_plans::sample(map, max_difference, *count, *seed, settings, listing)? {
                return Ok(true);
            }
            // The map is too wide to merge, but it may have few plans.
            answer_if_few(task, max_difference, question, settings, list)
        }
        // Those models know nothing of cut edges, but a tight tolerance leaves few plans to look at.
        Question::Histogram(_) => answer_if_few(task, max_difference, question, settings, list),
    }
}

/// So many plans are listed in a few seconds.
const FEW_PLANS: u128 = 1 << 20;

fn answer_if_few(
    task: &Instance<'_>,
    max_difference: u64,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
    list: impl Fn(Visit<'_>, &mut Settings<'_>) -> Result<(), Stop>,
) -> Result<bool, Stop> {
    let count = all_plans::count(task.map, max_difference, settings)?;
    if count.is_none_or(|plans| plans > FEW_PLANS) {
        return Ok(false);
    }
    question.answer_by_listing(task, settings, list)?;
    Ok(true)
}

fn plan_of(task: &Instance<'_>, sides: &gerrymandering::Plan) -> Plan {
    let labels = (0..task.units()).map(|unit| sides.side_of(unit) as u8);
    Plan::new(task, Vec::from_iter(labels))
}
