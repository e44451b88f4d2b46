//! Problems that are wide, deep, or large enough for threads to share.

use search_core::{Stop, backtrack, merge};
use search_cover::{Builder, Problem};

/// Dominoes on a board. With `is_doubled`, one more item asks for exactly two of the upright ones
/// in the first row.
fn dominoes(rows: usize, columns: usize, is_doubled: bool) -> Problem<usize, [usize; 2]> {
    let cells = rows * columns;
    let mut builder = Builder::new();
    for cell in 0..cells {
        builder.primary(cell).unwrap();
    }
    if is_doubled {
        builder.primary_times(cells, 2..=2).unwrap();
    }
    for cell in 0..cells {
        if (cell + 1) % columns != 0 {
            builder.option([cell, cell + 1], [cell, cell + 1]).unwrap();
        }
        if cell + columns < cells {
            let pair = [cell, cell + columns];
            let extra = (is_doubled && cell < columns).then_some(cells);
            builder.option(pair, pair.into_iter().chain(extra)).unwrap();
        }
    }
    builder.build()
}

#[test]
fn tables_of_every_width_and_beyond_agree_with_a_formula() {
    for power in 5..=15 {
        // Each option of `a` agrees with the options of `b` that have its colour.
        let mut rng = fastrand::Rng::with_seed(power);
        let mut times = [[0, 0]; 200];
        let mut builder = Builder::new();
        builder.primary('a').unwrap();
        builder.primary('b').unwrap();
        builder.secondary('x').unwrap();
        for option in 0..1 << power {
            let item = usize::from(option > 280 || rng.bool());
            let colour = rng.usize(..times.len());
            times[colour][item] += 1;
            let entries = [(['a', 'b'][item], None), ('x', Some(colour as u32))];
            builder.option_with(option, entries, 0).unwrap();
        }
        let problem = builder.build();
        let expected = times.iter().map(|[a, b]| a * b).sum();
        assert_eq!(backtrack::search(&problem).count().finished(), Ok(expected));
    }
}

#[test]
fn a_hundred_thousand_items_are_tiled() {
    for (rows, columns) in [(100_000, 1), (50_000, 2)] {
        let problem = dominoes(rows, columns, false);
        let first = backtrack::search(&problem)
            .first()
            .finished()
            .unwrap()
            .unwrap();
        let mut cells: Vec<usize> = problem
            .options(&first)
            .into_iter()
            .flatten()
            .copied()
            .collect();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(0..100_000));
    }
    let problem = dominoes(100_000, 1, false);
    assert_eq!(merge::search(&problem.merging()).count().finished(), Ok(1));
}

#[test]
fn threads_share_a_tree_of_cells_and_bitsets() {
    let problem = dominoes(8, 6, true);
    let expected = merge::search(&problem.merging())
        .count()
        .finished()
        .unwrap();
    assert!(expected > 50_000);
    let count = backtrack::search(&problem)
        .threads(4)
        .count()
        .finished()
        .unwrap();
    assert_eq!(u128::from(count), expected);
}

#[test]
fn merging_counts_the_tilings_of_a_large_board() {
    let problem = dominoes(12, 12, false);
    assert_eq!(
        merge::search(&problem.merging()).count().finished(),
        Ok(53_060_477_521_960_000)
    );
}

#[test]
fn wide_frontiers_are_exact_and_count_against_the_memory_limit() {
    // Along its long side, a strip has a frontier of many words.
    let problem = dominoes(2, 8000, false);
    let outcome = merge::search(&problem.merging())
        .memory_limit(1 << 20)
        .count();
    assert_eq!(outcome.stop(), Some(Stop::MemoryLimit));
    assert!(outcome.stats().nodes() < 3000);

    // Each of 200 secondary items is named at the start, and again at the end.
    let mut builder = Builder::new();
    for item in 0..200 {
        builder.secondary(item).unwrap();
    }
    for end in [200, 201] {
        builder.primary(end).unwrap();
        for item in 0..200 {
            builder
                .option_with((), [(end, None), (item, Some(end))], 0)
                .unwrap();
        }
    }
    assert_eq!(
        merge::search(&builder.build().merging()).count().finished(),
        Ok(200 * 199)
    );
}

#[test]
fn the_bound_solves_an_assignment_with_millions_of_solutions() {
    // With a multiplicity the cells do all the work, and without one the bitsets do.
    for times in [1, 2] {
        let mut rng = fastrand::Rng::with_seed(1);
        let (workers, jobs) = (12, 12 / times);
        let mut builder = Builder::new();
        for worker in 0..workers {
            builder.primary(("worker", worker)).unwrap();
        }
        for job in 0..jobs {
            builder.primary_times(("job", job), times..=times).unwrap();
        }
        for worker in 0..workers {
            for job in 0..jobs {
                let items = [(("worker", worker), None), (("job", job), None)];
                builder.option_with((), items, rng.u64(..1000)).unwrap();
            }
        }
        let problem = builder.build();
        let best = backtrack::search(&problem).node_limit(500).best();
        let best = best.finished().unwrap().unwrap();
        let merging = problem.merging();
        let lightest = merge::search(&merging)
            .lightest()
            .finished()
            .unwrap()
            .unwrap();
        assert_eq!(*best.score() as i64, *lightest.score());
    }
}
