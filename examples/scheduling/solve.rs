//! How `tsptw` and `talent` spend their time: first the beam tries for a proof, and then annealing
//! improves its best solution. Both run on the same model.

use search_core::beam::{self, Dominance};
use search_core::local::{self, Number};
use search_core::{Settings, Stop};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

const MEMORY_LIMIT: usize = 2 << 30;
/// The beam gets a quarter of the time, and at least this much.
const SHORTEST_SLICE: Duration = Duration::from_millis(500);

pub struct Answer<Score> {
    /// The least score that was found, and its choices.
    pub best: Option<(Score, Vec<usize>)>,
    /// No solution scores less.
    pub bound: Score,
    /// Why the answer is not proved.
    pub stop: Option<Stop>,
}

/// Without a time limit, only the beam runs.
pub fn solve<M: Dominance<Choice = usize, Score: Number + Default>>(
    model: &M,
    time_limit: Option<Duration>,
) -> Answer<M::Score> {
    let time = time_limit.unwrap_or(Duration::MAX);
    let mut settings = Settings::new().time_limit(time).memory_limit(MEMORY_LIMIT);

    let slice = SHORTEST_SLICE.max(time / 4);
    let mut answer = prove(model, slice, &mut settings);
    if time_limit.is_some() && answer.stop.is_some() {
        improve(model, &mut answer, &mut settings);
    }
    answer
}

/// Runs the beam. Once its `slice` of the time is over, it stops as soon as it has a solution.
fn prove<M: Dominance<Choice = usize, Score: Number + Default>>(
    model: &M,
    slice: Duration,
    settings: &mut Settings<'_>,
) -> Answer<M::Score> {
    let give_way = AtomicBool::new(false);
    let search = beam::search(model)
        .settings(settings)
        .cancel_on(&give_way)
        .on_progress(|progress| {
            if progress.elapsed() >= slice && progress.best().is_some() {
                give_way.store(true, Relaxed);
            }
        });
    let (optimum, stop, _) = search.optimize().run().into_parts();
    let best = optimum.best();
    Answer {
        best: best.map(|best| (*best.score(), best.solution().choices().to_vec())),
        bound: optimum.bound().copied().unwrap_or_default(),
        stop,
    }
}

/// Anneals the best solution for the rest of the time. The result is never worse than the start.
fn improve<M: Dominance<Choice = usize, Score: Number>>(
    model: &M,
    answer: &mut Answer<M::Score>,
    settings: &mut Settings<'_>,
) {
    let Some((_, choices)) = answer.best.take() else {
        return;
    };
    let search = local::improve(model, choices).expect("the beam has found a solution");
    let (best, stop, _) = search.settings(settings).anneal().into_parts();
    answer.best = Some((*best.score(), best.solution().choices().to_vec()));
    // A solution that meets the beam's bound is proved after all.
    answer.stop = stop.filter(|_| *best.score() > answer.bound);
}
