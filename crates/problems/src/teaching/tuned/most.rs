//! Picks the models that find the most words.
//!
//! A node of [`Tuned`] is cheap, and its bound is enough for an alphabet, or for a few letters of
//! many. A node of [`Lagrangian`] costs far more, and pays on a script of hundreds of letters.

use super::lagrangian::Lagrangian;
use super::model::Tuned;
use crate::teaching::gap::Gap;
use crate::teaching::instance::Instance;
use search_core::backtrack::{self, Branch, Optimize};
use search_core::subset::{self, Subset};
use search_core::{Settings, Stop};

/// A first attempt gets this many nodes, beyond the few that each letter takes.
const QUICK_NODES: u64 = 5000;
/// Swaps prove nothing, so they must give way to branch and bound in the end.
const MOST_SWAP_ROUNDS: u64 = 30_000;
/// The Lagrangian model is for more letters than this,
const LARGEST_ALPHABET: usize = 64;
/// of which at least this many are taught.
const FEWEST_TO_TEACH: usize = 5;
/// It balances each pair of letters in each word. With more pairs, a node would hold up a stop.
const MOST_PAIRS: usize = 500_000;
/// Where it is used, the first attempt with each model gets this many nodes.
const BRIEF_NODES: u64 = 500;
/// The rounds of swaps before its first attempt.
const FEW_SWAP_ROUNDS: u64 = 100;

/// Narrows `gap` until its lesson is proved.
pub fn solve(
    gap: &mut Gap,
    class: &Instance,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    let tuned = Tuned::prepare(class, settings)?;
    settings.reserve(tuned.thread_bytes())?;
    gap.keep_tighter(Some(tuned.root_bound()));
    if suits_lagrangian(&tuned) {
        let reserved = settings.held();
        match solve_wide(gap, &tuned, threads, settings) {
            // The other model needs much less memory, so go on with that.
            Err(Stop::MemoryLimit) => settings.release(settings.held() - reserved),
            result => return result,
        }
    }

    // Most lists are proved at once.
    let quick_nodes = QUICK_NODES + 2 * tuned.universe() as u64;
    if try_briefly(gap, &tuned, quick_nodes, 0, settings)? {
        return Ok(());
    }

    // The others start again, from a solution improved by swapping letters in and out. Each thread
    // has a tally of its own, beside that of the swaps.
    settings.reserve(tuned.thread_bytes().saturating_mul(threads))?;
    settings.note("The search begins again, from letters that were improved by swaps.");
    let search = subset::search_incremental(&tuned).settings(settings);
    let search = search.start_with_swaps(swap_rounds(&tuned));
    let outcome = search.threads(threads).optimize().run();
    let (optimum, stop, _) = outcome.into_parts();
    gap.keep_better(optimum.best().map(|best| tuned.lesson(best.solution())));
    gap.keep_tighter(optimum.bound().copied());
    stop.map_or(Ok(()), Err)
}

fn suits_lagrangian(tuned: &Tuned) -> bool {
    let syllabus = tuned.syllabus();
    let lengths = syllabus.groups.iter().map(|group| group.spelling.len());
    let pairs = lengths.map(|length| length * (length - 1) / 2);
    tuned.universe() > LARGEST_ALPHABET
        && syllabus.to_teach >= FEWEST_TO_TEACH
        && pairs.sum::<usize>() <= MOST_PAIRS
}

fn swap_rounds(tuned: &Tuned) -> u64 {
    let letters = tuned.universe() as u64;
    let to_teach = *tuned.sizes().end() as u64;
    (letters * to_teach / 4).min(MOST_SWAP_ROUNDS)
}

/// Swaps, and then searches for at most `nodes`. Returns whether that proved the lesson.
fn try_briefly(
    gap: &mut Gap,
    tuned: &Tuned,
    nodes: u64,
    swap_rounds: u64,
    settings: &mut Settings<'_>,
) -> Result<bool, Stop> {
    settings.note(match swap_rounds {
        0 => "Branch and bound gets a small budget of nodes, which is enough for most lists.",
        _ => {
            "Swaps exchange one letter for another, to find a good lesson fast. They prove nothing."
        }
    });
    let search = subset::search_incremental(tuned)
        .node_limit(nodes)
        .settings(settings);
    let outcome = search.start_with_swaps(swap_rounds).best();
    let (best, stop, _) = outcome.into_parts();
    gap.keep_better(best.map(|best| tuned.lesson(best.solution())));
    match stop {
        None => Ok(true),
        Some(Stop::NodeLimit) => Ok(false),
        Some(stop) => Err(stop),
    }
}

/// The Lagrangian model is fastest when it starts from a lesson that is nearly the best. So look for
/// one in ever more expensive ways, and try a proof after each.
fn solve_wide(
    gap: &mut Gap,
    tuned: &Tuned,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    // Where a few letters are far commoner than the rest, the cheap bound is enough.
    if try_briefly(gap, tuned, BRIEF_NODES, 0, settings)? {
        return Ok(());
    }

    // The letters with the largest loads may meet the bound at once.
    let model = Lagrangian::prepare(tuned, settings)?;
    gap.keep_better(Some(model.lesson(&model.root())));
    gap.keep_tighter(model.bound(&model.root()));
    settings.note(format_args!(
        "A tighter bound, a Lagrangian relaxation, is worked out. The best lesson now scores {}, and none can score more than {}.",
        gap.words(),
        gap.bound
    ));
    if gap.is_closed() {
        return Ok(());
    }

    // A few swaps, and a brief search. On one thread the same nodes fit the limit every time, so
    // the witness is always the same.
    settings.reserve(tuned.thread_bytes())?;
    try_briefly(gap, tuned, 1, FEW_SWAP_ROUNDS, settings)?;
    match improve(gap, &model, BRIEF_NODES, 1, settings) {
        Err(Stop::NodeLimit) => {}
        result => return result,
    }

    // Many swaps, and a search to the end.
    try_briefly(gap, tuned, 1, swap_rounds(tuned), settings)?;
    improve(gap, &model, u64::MAX, threads, settings)
}

/// Searches for at most `nodes`, with a target of one word more than the best lesson has.
fn improve(
    gap: &mut Gap,
    model: &Lagrangian<'_>,
    nodes: u64,
    threads: usize,
    settings: &mut Settings<'_>,
) -> Result<(), Stop> {
    if gap.is_closed() {
        return Ok(());
    }
    let model = model.with_target(gap.words() + 1);

    // Use fewer threads rather than run out of memory.
    let mut threads = threads;
    let bytes = |threads: usize| model.thread_bytes().saturating_mul(threads);
    while let Err(stop) = settings.reserve(bytes(threads)) {
        if threads == 1 {
            return Err(stop);
        }
        threads /= 2;
    }

    settings.note("Branch and bound with the tighter bound looks for a better lesson.");
    let search = backtrack::search(&model)
        .node_limit(nodes)
        .settings(settings);
    let outcome = search.threads(threads).optimize().beat(gap.words()).run();
    let (optimum, stop, _) = outcome.into_parts();
    settings.release(bytes(threads));
    let draft = optimum.best().map(|best| best.solution().state());
    gap.keep_better(draft.map(|draft| model.lesson(draft)));
    gap.keep_tighter(optimum.bound().copied());
    stop.map_or(Ok(()), Err)
}
