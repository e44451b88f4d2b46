//! The builders of subset models, and models whose choices change.

use search_core::check::{Checker, FaultKind};
use search_core::subset::{self, BitSet, Incremental, Optimize, Rest, Subset};
use search_core::{Direction, Stop};
use std::sync::OnceLock;
use std::thread::{self, ThreadId};
use std::time::Duration;

#[test]
fn a_score_needs_no_trait_until_it_is_compared() {
    struct Opaque;
    fn count_both_ways<R>(score: impl Fn(&u8) -> R) -> [u128; 2] {
        let pairs = || subset::from_fn(5, |_: &u8| true).with_sizes(2..=2);
        [pairs().minimize(&score), pairs().maximize(&score)]
            .map(|model| subset::search(&model).count().finished().unwrap() as _)
    }
    assert_eq!(count_both_ways(|_| Opaque), [10, 10]);
}

#[test]
fn the_checker_sees_a_score_of_any_number_type() {
    let any = || subset::from_fn(3, |_: &u8| true);
    let check = Checker::new();
    let calls = std::cell::Cell::new(0);
    let rising = |_: &u8| calls.replace(calls.get() + 1);
    let faults = [
        check.subset(&any().minimize(|_| f32::NAN)),
        check.subset(&any().maximize(|_| f64::NAN)),
        check.scored_subset(&any().maximize(|_| (f64::NAN, 1))),
        check.subset(&any().minimize(rising)),
    ];
    let (nan, unstable) = (FaultKind::Score, FaultKind::Unstable);
    assert_eq!(
        faults.map(|fault| fault.unwrap_err().kind()),
        [nan, nan, nan, unstable]
    );
}

#[test]
fn the_builders_work_in_any_order() {
    fn test(model: &impl Optimize<Set = u32, Score = usize>) {
        let outcome = subset::search(model).best();
        // Without the bound, it would visit each of the 4,060 sets.
        assert!(outcome.stats().nodes() < 200);
        assert_eq!(
            outcome.finished().unwrap().unwrap().into_parts(),
            (0b111, 3)
        );
        assert_eq!([model.label(2), model.draw_state(&0b10, 4)], ["#2", "0010"]);
    }
    let any = || subset::from_fn(30, |_: &u32| true);
    let sum = |set: &u32| set.items().sum::<usize>();
    let bound = |set: &u32, rest: Rest| sum(set) + rest.items().take(rest.room()).sum::<usize>();
    let label = |item| format!("#{item}");
    let draw = |set: &u32, decided: usize| format!("{set:0decided$b}");

    test(
        &any()
            .with_drawing(draw)
            .with_labels(label)
            .with_sizes(3..=3)
            .minimize(sum)
            .with_bound(bound),
    );
    test(
        &any()
            .minimize(sum)
            .with_bound(bound)
            .with_sizes(3..=3)
            .with_labels(label)
            .with_drawing(draw),
    );
    test(
        &any()
            .with_bound(bound)
            .with_drawing(draw)
            .minimize(sum)
            .with_labels(label)
            .with_sizes(3..=3),
    );
    assert_eq!(
        any().with_bound(bound).maximize(sum).direction(),
        Direction::Maximize
    );
    assert_eq!(any().with_labels(label).draw_state(&0b101, 3), "{#0, #2}");
}

/// Lets only the first thread that asks add items.
struct OneThreadAdds(OnceLock<ThreadId>);

impl Subset for OneThreadAdds {
    type Set = u64;

    fn universe(&self) -> usize {
        60
    }
}

impl Optimize for OneThreadAdds {
    type Score = u8;

    fn direction(&self) -> Direction {
        Direction::Maximize
    }
    fn score(&self, _: &u64) -> u8 {
        0
    }
}

impl Incremental for OneThreadAdds {
    type Tally = ();

    fn empty(&self) {}
    fn add(&self, (): &mut (), _: usize) {}
    fn remove(&self, (): &mut (), _: usize) {}
    fn tally_score(&self, (): &()) -> u8 {
        0
    }
    fn can_add(&self, (): &(), _: usize) -> bool {
        let this = thread::current().id();
        *self.0.get_or_init(|| this) == this
    }
}

#[test]
fn a_choice_that_is_gone_on_another_thread_stops_the_run() {
    let model = OneThreadAdds(OnceLock::new());
    let search = subset::search_incremental(&model).time_limit(Duration::from_secs(60));
    assert_eq!(search.threads(2).count().stop(), Some(Stop::ModelChanged));
}
