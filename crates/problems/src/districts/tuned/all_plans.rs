//! Picks the model that counts, lists and samples plans.

use super::balanced::Balanced;
use super::diagram::People;
use super::order::narrow_orders;
use super::shapes::Shapes;
use super::sweep::{Placement, Sweep};
use super::two_sides;
use crate::districts::instance::{Instance, MOST_DISTRICTS};
use crate::districts::question::{Excess, Question, TooWide, Unanswered};
use crate::gerrymandering::WIDEST_FOR_TWO;
use search_core::merge::Weighted;
use search_core::{Settings, Stop};

pub fn answer(
    task: &Instance<'_>,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
) -> Result<(), Unanswered> {
    if task.districts == 2 && two_sides::answer(task, question, settings)? {
        return Ok(());
    }

    let takes_wider_maps = task.districts == 2 && !matches!(question, Question::Histogram(_));
    let orders = narrow_orders(task, settings).map_err(|mut unanswered| {
        if let Unanswered::Refused(TooWide(Excess::Frontier { width, widest })) = &mut unanswered
            && takes_wider_maps
            && *width > WIDEST_FOR_TWO
        {
            *widest = WIDEST_FOR_TWO;
        }
        unanswered
    })?;
    let sweep = Sweep::new(task, &orders[0], settings)?;
    if !task.limits_populations() {
        merge(&Shapes(&sweep), &sweep, question, settings)?;
    } else if task.districts <= 8 && task.high <= u8::MAX.into() {
        merge_balanced::<u8, 8>(&sweep, question, settings)?;
    } else if task.districts <= 4 && task.high <= u32::MAX.into() {
        merge_balanced::<u32, 4>(&sweep, question, settings)?;
    } else {
        merge_balanced::<u64, MOST_DISTRICTS>(&sweep, question, settings)?;
    }
    Ok(())
}

fn merge_balanced<P: People, const N: usize>(
    sweep: &Sweep<'_>,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let model = Balanced::<P, N>::new(sweep, settings)?;
    merge(&model, sweep, question, settings)
}

fn merge<After>(
    model: &impl Weighted<Choice = (Placement, After)>,
    sweep: &Sweep<'_>,
    question: &mut Question<'_>,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let plan_of =
        |choices: &[(Placement, After)]| sweep.plan(choices.iter().map(|choice| choice.0));
    question.answer_by_merging(model, plan_of, settings)
}
