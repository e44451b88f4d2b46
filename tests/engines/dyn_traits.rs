//! The public traits that can be used as `dyn`. A constant or a generic method would end that.

use search_core::subset::{self, BitSet, Incremental, Optimize, Subset};
use search_core::{Event, Observer};

#[test]
fn the_subset_traits_work_as_dyn() {
    let model = subset::from_fn(6, |set: &u8| set.len() < 3)
        .maximize(|set| set.len())
        .with_bound(|set, rest| set.len() + rest.room());
    let plain: &dyn Subset<Set = u8> = &model;
    let scored: &dyn Optimize<Set = u8, Score = usize> = &model;
    let tallied: &dyn Incremental<Set = u8, Score = usize, Tally = u8> = &model;
    assert_eq!((plain.universe(), plain.is_solution(&0b111)), (6, false));
    assert_eq!((scored.score(&0b101), tallied.tally_score(&0b1)), (2, 1));
}

#[test]
fn an_observer_works_as_dyn() {
    let mut events = 0;
    let observer: &mut dyn Observer = &mut |_: Event<'_>| events += 1;
    let model = subset::from_fn(3, |_: &u8| true);
    let count = subset::search(&model).observer(observer).count();
    assert_eq!(count.finished(), Ok(8));
    assert!(events >= 8);
}
