//! The settings of a closure model come in any order, and none is lost.

use search_core::Direction;
use search_core::backtrack::{self, Backtrack, Optimize};
use search_core::beam::Dominance;
use search_core::merge::{Merge, Weighted};

/// Applies settings by name, to a model whose states are numbers.
macro_rules! model_with {
    ($($setting:ident)*) => {{
        let model = backtrack::from_fn(0, |&n: &i64| n + 1..9, |&n| n == 8);
        $(let model = model_with!(model, $setting);)*
        model
    }};
    ($model:ident, score) => { $model.maximize(|&n| n + 10) };
    ($model:ident, bound) => { $model.with_bound(|&n| n + 20) };
    ($model:ident, labels) => { $model.with_labels(|n| format!("to {n}")) };
    ($model:ident, drawing) => { $model.with_drawing(|n| format!("at {n}")) };
    ($model:ident, heap) => { $model.with_heap_bytes(|&n| n as usize + 30) };
    ($model:ident, key) => { $model.with_key(|&n| n + 40) };
    ($model:ident, weights) => { $model.with_weights(|&from, &to| from * to) };
    ($model:ident, dominance_key) => { $model.with_dominance_key(|&n| n + 50) };
    ($model:ident, rule) => { $model.with_dominance(|a, b| a < b) };
    ($model:ident, rank) => { $model.with_rank(|&n| n + 60) };
}

fn assert_scored(model: &impl Optimize<State = i64, Choice = i64, Score = i64>) {
    assert_eq!(model.direction(), Direction::Maximize);
    assert_eq!((model.score(&3), model.bound(&3)), (13, Some(23)));
    assert_eq!(Backtrack::label(model, &3), "to 3");
    assert_eq!(Backtrack::draw_state(model, &3, &[3]), "at 3");
    assert_eq!(Backtrack::heap_bytes(model, &3), 33);
}

#[test]
fn a_scored_model_keeps_every_setting() {
    assert_scored(&model_with!(score bound labels drawing heap));
    assert_scored(&model_with!(heap drawing labels score bound));
}

#[test]
fn a_model_with_a_key_keeps_every_setting() {
    fn check(
        model: &(impl Weighted<Key = i64> + Optimize<State = i64, Choice = i64, Score = i64>),
    ) {
        assert_scored(model);
        assert_eq!((Merge::key(model, &3), model.weight(&3, &5)), (43, 15));
    }
    check(&model_with!(score bound labels drawing heap key weights));
    check(&model_with!(key weights heap drawing labels score bound));
    check(&model_with!(drawing key score bound weights labels heap));
}

#[test]
fn a_model_with_dominance_keeps_every_setting() {
    fn check(model: &impl Dominance<State = i64, Choice = i64, Score = i64, Key = i64>) {
        assert_scored(model);
        assert_eq!((Dominance::key(model, &3), model.rank(&3)), (53, 63));
        assert!(model.dominates(&3, &5) && !model.dominates(&5, &3));
    }
    check(&model_with!(score bound labels drawing heap dominance_key rule rank));
    check(&model_with!(score dominance_key rank bound labels drawing heap rule));
    check(&model_with!(score dominance_key rule heap drawing labels bound rank));
}
