//! What threads promise beyond the same answer.

use crate::models::Uniform;
use search_core::backtrack;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

#[test]
fn work_under_one_child_is_shared() {
    let visits = Mutex::new(HashMap::new());
    let note = |_: &u32| {
        thread::sleep(Duration::from_micros(200));
        *visits
            .lock()
            .unwrap()
            .entry(thread::current().id())
            .or_insert(0) += 1;
        true
    };
    // A stem of twenty nodes, and a binary tree at its end.
    let model = backtrack::from_fn(
        0,
        |&depth| vec![depth + 1; usize::from(depth < 30) + usize::from((20..30).contains(&depth))],
        note,
    );
    assert_eq!(
        backtrack::search(&model).threads(3).count().finished(),
        Ok(2067)
    );
    assert_eq!(
        visits
            .into_inner()
            .unwrap()
            .values()
            .filter(|&&nodes| nodes > 50)
            .count(),
        3
    );
}

#[test]
fn a_panic_on_any_thread_reaches_the_caller() {
    let caller = thread::current().id();
    for on_caller in [true, false] {
        let test =
            |_: &u32| (thread::current().id() == caller) == on_caller && panic!("in the model");
        let model = backtrack::from_fn(
            0,
            |&depth| vec![depth + 1; if depth < 60 { 2 } else { 0 }],
            test,
        );
        let panic =
            std::panic::catch_unwind(|| backtrack::search(&model).threads(3).count()).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"in the model"));
    }
}

#[test]
fn a_model_that_is_not_sync_runs_on_one_thread() {
    let last = Rc::new(3);
    let model = backtrack::from_fn(0, |&at| (at < *last).then_some(at + 1), |_| true);
    assert_eq!(backtrack::search(&model).count().finished(), Ok(4));
}

#[test]
fn the_first_solution_ends_all_threads() {
    let first = backtrack::search(&Uniform {
        depth: 60,
        width: 3,
    })
    .threads(4)
    .first();
    assert_eq!(first.finished().unwrap().unwrap().choices(), [0; 60]);
}
