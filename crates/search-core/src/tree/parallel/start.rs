//! Starts the workers, and gathers what they found.

use super::searcher::{Shared, searcher};
use super::team::Team;
use super::worker::{Seat, work};
use crate::run::{Run, Stop, Threads};
use crate::tree::task::Task;
use crate::tree::traits::Tree;
use std::sync::{Mutex, PoisonError};

/// Asks `question` of the `tasks`, which are in visiting order. The calling thread is one of the
/// workers, and its `question` ends up with the answer of all.
pub(crate) fn search_tasks<T: Tree, Q: Shared<T>>(
    tree: T,
    question: &mut Q,
    tasks: Vec<Task>,
    threads: Option<Threads<T>>,
    run: &mut Run<'_>,
) -> Result<(), Stop> {
    let threads = threads.filter(|_| run.observer.is_none());
    let team = Team::new(tasks, run);
    let mut seat = Seat::new(&team);
    // The helpers hear of a head start before they begin.
    seat.tell(question.take_news());

    let findings = Mutex::new(Vec::new());
    match threads {
        None => work(&mut seat, &mut searcher(tree, question), run),
        Some(threads) => {
            let (helpers, limits) = run.share_with(threads.helpers());
            let brief = question.brief();
            let help = |tree: T| {
                let mut seat = Seat::new(&team);
                let mut question = Q::for_helper(&brief);
                let mut run = Run::for_helper(limits.clone());
                work(&mut seat, &mut searcher(tree, &mut question), &mut run);
                team.hand_in(&run.stats);
                let mut findings = findings.lock().unwrap_or_else(PoisonError::into_inner);
                findings.push(question.into_findings());
            };
            threads.run(tree, helpers, &help, &mut || {
                work(&mut seat, &mut searcher(tree, question), run)
            });
        }
    }

    for path in seat.unheard_news() {
        // The work is over by now, so a callback has nothing left to cancel.
        if question.hear(tree, &path, &mut || Ok(())) == Err(Stop::ModelChanged) {
            team.halt(Some(Stop::ModelChanged));
        }
    }
    for task in team.take_unsearched() {
        question.note_unsearched(&|| task.clone());
    }
    for findings in findings
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
    {
        question.add_findings(findings);
    }
    team.add_helpers_work(&mut run.stats);
    team.result()
}
