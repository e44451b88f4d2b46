use crate::both_methods;
use crate::common::seeded;
use itertools::Itertools;
use problems::districts::textbook::Textbook;
use problems::districts::{self, Instance, Plan, Tolerance};
use problems::gerrymandering::Instance as Map;
use problems::{Method, Options};
use proptest::prelude::*;
use search_core::check::Checker;
use search_core::{Settings, Stop};
use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;

type Borders = Vec<(usize, usize)>;
/// A plan as its cut edges, and the district of each unit.
type Division = (usize, Vec<usize>);

/// Every plan. `tenths` is the tolerance in tenths of a percent.
pub fn brute_force(
    people: &[u64],
    borders: &Borders,
    k: usize,
    tenths: Option<u128>,
) -> Vec<Division> {
    let units = people.len();
    let total: u128 = people.iter().map(|&count| u128::from(count)).sum();
    let is_valid = |labels: &[usize], district: usize| {
        let members = (0..units)
            .filter(|&unit| labels[unit] == district)
            .collect_vec();
        let population: u128 = members.iter().map(|&unit| u128::from(people[unit])).sum();
        let off = (population * k as u128).abs_diff(total);
        tenths.is_none_or(|tenths| 1000 * off <= tenths * total)
            && crate::gerrymandering::is_connected(&members, borders)
    };
    // Each unit takes a label that is in use, or the next one.
    let mut all = vec![Vec::new()];
    for _ in 0..units {
        let longer = |labels: &Vec<usize>| {
            let next = labels.iter().max().map_or(0, |last| last + 1);
            (0..k.min(next + 1))
                .map(|label| [&labels[..], &[label]].concat())
                .collect_vec()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all.retain(|labels| (0..k).all(|district| is_valid(labels, district)));
    let cuts = |labels: &[usize]| {
        borders
            .iter()
            .filter(|&&(a, b)| labels[a] != labels[b])
            .count()
    };
    all.into_iter()
        .map(|labels| (cuts(&labels), labels))
        .sorted()
        .collect()
}

pub fn division(plan: &Plan, map: &Map) -> Division {
    let units = 0..map.graph().node_count();
    (
        plan.cut_edges(),
        units.map(|unit| plan.district_of(unit)).collect(),
    )
}

fn keep<'a>(plans: &'a mut Vec<Division>, map: &'a Map) -> impl FnMut(Plan) -> ControlFlow<()> {
    move |plan| {
        plans.push(division(&plan, map));
        ControlFlow::Continue(())
    }
}

pub fn tolerance(tenths: u128) -> Tolerance {
    format!("{}.{}%", tenths / 10, tenths % 10).parse().unwrap()
}

fn compare_with_brute_force(people: &[u64], borders: &Borders, k: usize, tenths: Option<u128>) {
    let map = Map::new(people.to_vec(), borders.clone()).unwrap();
    let mut task = Instance::new(&map, k).unwrap();
    if let Some(tenths) = tenths {
        task = task.with_tolerance(tolerance(tenths));
    }
    let plans = brute_force(people, borders, k, tenths);
    let fewest = plans.first().map(|plan| plan.0);
    let mut rows = BTreeMap::new();
    for (cut_edges, _) in &plans {
        *rows.entry(*cut_edges).or_insert(0) += 1;
    }
    assert!(task.obstacle().is_none() || plans.is_empty());

    for method in [Method::Textbook, Method::Tuned] {
        let options = || Options::new().method(method).threads(2);
        let (best, bound) = districts::solve(&task, options())
            .unwrap()
            .finished()
            .unwrap();
        assert_eq!(best.as_ref().map(|_| bound), fewest);
        assert!(
            best.is_none_or(
                |best| best.cut_edges() == bound && plans.contains(&division(&best, &map))
            )
        );

        let count = districts::count(&task, options()).unwrap().finished();
        assert_eq!(count, Ok(plans.len() as u128));
        let histogram = districts::histogram(&task, options()).unwrap().finished();
        assert_eq!(histogram, Ok(Vec::from_iter(rows.clone())));

        let mut listed = Vec::new();
        let outcome = districts::list(&task, options(), keep(&mut listed, &map));
        assert_eq!(outcome.unwrap().finished(), Ok(()));
        listed.sort();
        assert_eq!(listed, plans);

        let mut drawn = Vec::new();
        let outcome = districts::sample(&task, 9, 1, options(), keep(&mut drawn, &map));
        assert_eq!(outcome.unwrap().finished(), Ok(()));
        assert_eq!(drawn.len(), if plans.is_empty() { 0 } else { 9 });
        assert!(drawn.iter().all(|plan| plans.contains(plan)));

        let each = [3, 60].map(|nodes| Settings::new().node_limit(nodes));
        for settings in each
            .into_iter()
            .chain([Settings::new().total_node_limit(60)])
        {
            let hurried = options().settings(settings);
            let ((best, bound), stop, _) = districts::solve(&task, hurried).unwrap().into_parts();
            assert!(fewest.is_none_or(|fewest| bound <= fewest));
            assert!(stop.is_some() || best.as_ref().map(Plan::cut_edges) == fewest);
            assert!(best.is_none_or(|best| plans.contains(&division(&best, &map))));
        }
    }
}

/// Maps from sparse to dense, with populations that need each size of integer.
pub fn maps() -> impl Strategy<Value = (Vec<u64>, Borders)> {
    let scales = prop::sample::select(vec![1u64, 1009, 1 << 56]);
    (1..=8usize, scales, 0.2..0.9f64).prop_flat_map(|(units, scale, density)| {
        let people = prop::collection::vec((0..6u64, 0..scale), units);
        let pairs = prop::collection::vec(prop::bool::weighted(density), units * units);
        (people, pairs).prop_map(move |(people, pairs)| {
            let all = (0..units).cartesian_product(0..units);
            let borders = all.filter(|&(a, b)| a < b && pairs[a * units + b]);
            let people = people.iter().map(|&(times, rest)| times * scale + rest);
            (people.collect(), borders.collect())
        })
    })
}

pub fn grid(rows: usize, columns: usize) -> Borders {
    let cells = 0..rows * columns;
    let across = cells
        .clone()
        .filter(|at| at % columns > 0)
        .map(|at| (at - 1, at));
    across
        .chain(cells.skip(columns).map(|at| (at - columns, at)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_question_agrees_with_brute_force(
        (people, borders) in maps(),
        k in prop::sample::select(vec![1, 2, 2, 3, 3, 3, 4, 4, 5, 8, 9]),
        tenths in prop::option::weighted(0.8, prop::sample::select(vec![0, 55, 200, 333, 600, 1000, 1500])),
    ) {
        compare_with_brute_force(&people, &borders, k, tenths);
    }
}

#[test]
fn the_textbook_model_passes_the_checker() {
    let map = Map::new([3, 1, 4, 1, 5, 9], grid(2, 3)).unwrap();
    let task = Instance::new(&map, 3)
        .unwrap()
        .with_tolerance(tolerance(400));
    assert!(
        Checker::new()
            .optimize(&Textbook::new(&task))
            .unwrap()
            .is_complete()
    );
}

#[test]
fn square_grids_have_the_published_counts() {
    // OEIS A172477.
    for (side, plans) in [(4, 117), (5, 4006), (6, 451_206)] {
        let map = Map::new(vec![1; side * side], grid(side, side)).unwrap();
        let task = Instance::new(&map, side)
            .unwrap()
            .with_tolerance(tolerance(0));
        assert_eq!(
            districts::count(&task, Options::new()).unwrap().finished(),
            Ok(plans)
        );
    }
}

/// These are large enough for the race to end, and for the beam and iterative deepening to run.
#[test]
fn deepening_finds_the_first_row_of_the_histogram_on_any_number_of_threads() {
    let map = Map::new((0..30).map(|at| 40 + at * at * 7 % 61), grid(5, 6)).unwrap();
    for (k, tenths) in [(5, 10), (6, 20), (9, 100)] {
        let task = Instance::new(&map, k)
            .unwrap()
            .with_tolerance(tolerance(tenths));
        let rows = districts::histogram(&task, Options::new())
            .unwrap()
            .finished()
            .unwrap();
        let [alone, together] = [1, 2].map(|threads| {
            let outcome = districts::solve(&task, Options::new().threads(threads));
            outcome.unwrap().finished().unwrap().0
        });
        assert_eq!(
            alone.as_ref().map(Plan::cut_edges),
            rows.first().map(|row| row.0)
        );
        assert_eq!(alone, together);
    }
}

#[test]
fn a_stopped_run_has_a_plan_from_the_beam_and_a_bound() {
    let map = Map::parse_graph(include_str!("../../samples/iowa-2020.json"), None).unwrap();
    let task = Instance::new(&map, 8)
        .unwrap()
        .with_tolerance(tolerance(300));
    let options = Options::new().settings(Settings::new().node_limit(1_500_000));
    let ((plan, bound), stop, _) = districts::solve(&task, options).unwrap().into_parts();
    assert_eq!(stop, Some(Stop::NodeLimit));
    let plan = plan.unwrap();
    assert!(
        plan.populations()
            .iter()
            .all(|people| task.populations().contains(people))
    );
    assert!(30 < bound && bound < plan.cut_edges());
}

#[test]
fn a_long_map_is_swept_and_a_wide_one_is_refused() {
    let ladder = Map::new(vec![1; 600], grid(300, 2)).unwrap();
    let task = Instance::new(&ladder, 3)
        .unwrap()
        .with_tolerance(tolerance(0));
    assert_eq!(
        districts::solve(&task, Options::new())
            .unwrap()
            .finished()
            .unwrap()
            .1,
        4
    );

    let wide = Map::new(vec![1; 900], grid(30, 30)).unwrap();
    let task = Instance::new(&wide, 3).unwrap();
    assert_eq!(
        districts::count(&task, Options::new()).unwrap_err().width(),
        30
    );
    for options in both_methods() {
        let whole = Instance::new(&wide, 1).unwrap();
        assert_eq!(districts::count(&whole, options).unwrap().finished(), Ok(1));
    }
}

/// The table of bounds rounds these populations, and only exact thirds are allowed.
#[test]
fn rounding_in_the_bound_loses_no_plan() {
    for people in [100_001, 102_399] {
        let ladder = Map::new(vec![people; 30], grid(15, 2)).unwrap();
        let task = Instance::new(&ladder, 3)
            .unwrap()
            .with_tolerance(tolerance(0));
        let (plan, _) = districts::solve(&task, Options::new())
            .unwrap()
            .finished()
            .unwrap();
        assert_eq!(plan.unwrap().cut_edges(), 4);
    }
}

#[test]
fn the_tolerance_is_exact() {
    let populations = |total: u64, k, text: &str| {
        let map = Map::new([total], []).unwrap();
        let task = Instance::new(&map, k).unwrap();
        task.with_tolerance(text.parse().unwrap()).populations()
    };
    assert_eq!(populations(3000, 3, "0.7%"), 993..=1007);
    assert_eq!(populations(3001, 3, " .70 % "), 994..=1007);
    assert_eq!(
        populations(1 << 62, 2, "0.000000000001%"),
        (1 << 61) - 23058..=(1 << 61) + 23058
    );
    assert_eq!(populations(10, 2, "250%"), 0..=10);
    for bad in [
        "0.5",
        "%",
        ".%",
        "-1%",
        "0,5%",
        "1e2%",
        "0.0000000000001%",
        "10001%",
    ] {
        assert!(bad.parse::<Tolerance>().is_err(), "{bad}");
    }
    assert_eq!("010.50%".parse::<Tolerance>().unwrap().to_string(), "10.5%");
}

/// Pearson's statistic, in standard deviations above its mean for a uniform sampler.
fn chi_squared_score(plans: &[Division], drawn: &[Division]) -> f64 {
    let mut counts: HashMap<_, f64> = plans.iter().map(|plan| (plan, 0.0)).collect();
    for plan in drawn {
        *counts.get_mut(plan).unwrap() += 1.0;
    }
    let expected = drawn.len() as f64 / plans.len() as f64;
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = plans.len() as f64 - 1.0;
    (chi_squared - freedom) / (2.0 * freedom).sqrt()
}

/// A sampler that picks each unit's district evenly among those that can still lead to a plan.
fn pick_each_choice_evenly(plans: &[Division], random: &mut fastrand::Rng) -> Division {
    let mut left = plans;
    for unit in 0..plans[0].1.len() {
        let choices = left.chunk_by(|a, b| a.1[unit] == b.1[unit]).collect_vec();
        left = choices[random.usize(..choices.len())];
    }
    left[0].clone()
}

#[test]
fn samples_of_25_units_are_uniform_and_even_choices_are_not() {
    let map = Map::new((0..25).map(|at| 50 + at * at * 7 % 61), grid(5, 5)).unwrap();
    for (k, tenths) in [(3, 15), (2, 5)] {
        let task = Instance::new(&map, k)
            .unwrap()
            .with_tolerance(tolerance(tenths));
        let mut plans = Vec::new();
        let outcome = districts::list(&task, Options::new(), keep(&mut plans, &map));
        outcome.unwrap().finished().unwrap();
        plans.sort_by(|a, b| a.1.cmp(&b.1));
        assert!(plans.len() > 100, "{}", plans.len());

        let count = 20 * plans.len();
        let mut drawn = Vec::new();
        let outcome = districts::sample(
            &task,
            count as u64,
            1,
            Options::new(),
            keep(&mut drawn, &map),
        );
        outcome.unwrap().finished().unwrap();
        assert!(chi_squared_score(&plans, &drawn).abs() < 3.0);

        let mut random = fastrand::Rng::with_seed(1);
        let naive = (0..count).map(|_| pick_each_choice_evenly(&plans, &mut random));
        assert!(chi_squared_score(&plans, &naive.collect_vec()) > 10.0);
    }
}

#[test]
fn two_districts_are_refused_early_and_with_their_own_width() {
    let wide = Map::new(vec![1; 1600], grid(40, 40)).unwrap();
    let task = Instance::new(&wide, 2).unwrap();
    let refusal = districts::count(&task, Options::new()).unwrap_err();
    assert!(refusal.to_string().ends_with("at most 31 fit"), "{refusal}");
    let refusal = districts::histogram(&task, Options::new()).unwrap_err();
    assert!(refusal.to_string().ends_with("at most 16 fit"), "{refusal}");

    let count = |map, most| problems::gerrymandering::try_count(map, most, Options::new());
    let (plans, stop, stats) = count(&wide, None).into_parts();
    assert_eq!((plans, stop, stats.nodes()), (None, None, 0));

    // A corner has half the people, so there is only one even plan, however wide the map is.
    let mut people = vec![1; 1600];
    people[0] = 1599;
    let lopsided = Map::new(people, grid(40, 40)).unwrap();
    assert_eq!(count(&lopsided, Some(0)).finished(), Ok(Some(1)));
}
