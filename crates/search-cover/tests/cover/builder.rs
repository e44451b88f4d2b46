//! What the builder refuses, and the smallest problems.

use search_core::{backtrack, merge};
use search_cover::{Builder, Error, MAX_ITEMS, textbook};

/// The number of solutions, on which all three methods must agree.
fn count(builder: Builder<char, u32>) -> u64 {
    let problem = builder.build();
    let count = backtrack::search(&problem).count().finished().unwrap();
    assert_eq!(
        merge::search(&problem.merging()).count().finished(),
        Ok(count.into())
    );
    assert_eq!(textbook::solutions(&problem).len() as u64, count);
    count
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut builder = Builder::new();
    builder.primary('a').unwrap();
    builder.secondary('x').unwrap();
    builder
        .option_with(1, [('a', None)], i64::MAX as u64)
        .unwrap();
    let (three, two) = (3, 2);
    let refusals = [
        builder.secondary('a'),
        builder.primary_times('b', three..=two),
        builder.primary_times('b', 0..=0),
        builder.option(2, ['a', 'b']),
        builder.option(3, ['x', 'a', 'x']),
        builder.option_with(4, [('x', Some(1)), ('a', Some(1))], 0),
        builder.option(5, ['x']),
        builder.option(6, []),
        builder.option_with(7, [('a', None)], 1),
        builder.option_with(8, [('a', None)], u64::MAX),
    ];
    let rule = "the upper one must be at least 1, and at least the lower one";
    assert_eq!(
        refusals.map(|result| result.unwrap_err().to_string()),
        [
            "item 'a' is declared twice",
            &format!("item 'b' has impossible bounds, 3 to 2: {rule}"),
            &format!("item 'b' has impossible bounds, 0 to 0: {rule}"),
            "option 2 names item 'b', which is not declared",
            "option 3 names item 'x' twice",
            "option 4 gives a colour to item 'a', which is primary",
            "option 5 has no primary item",
            "option 6 has no primary item",
            "with option 7, the costs add up to more than 9223372036854775807",
            "with option 8, the costs add up to more than 9223372036854775807",
        ]
    );
    builder.option(9, ['a', 'x']).unwrap();
    assert_eq!(count(builder), 2);
}

#[test]
fn one_item_too_many_is_refused() {
    let mut builder = Builder::<usize, ()>::new();
    for item in 0..MAX_ITEMS {
        builder.secondary(item).unwrap();
    }
    assert_eq!(builder.primary(MAX_ITEMS), Err(Error::TooManyItems));
}

#[test]
fn without_primary_items_the_empty_set_is_the_solution() {
    assert_eq!(count(Builder::new()), 1);
    let mut builder = Builder::new();
    builder.secondary('x').unwrap();
    assert_eq!(count(builder), 1);
}

#[test]
fn equal_options_count_separately_under_any_bounds() {
    let all = u32::MAX;
    for (times, expected) in [
        (1..=1, 4),
        (2..=2, 6),
        (0..=all, 16),
        (3..=all, 5),
        (all..=all, 0),
    ] {
        let mut builder = Builder::new();
        builder.primary_times('a', times).unwrap();
        for option in 0..4 {
            builder.option(option, ['a']).unwrap();
        }
        assert_eq!(count(builder), expected);
    }
}
