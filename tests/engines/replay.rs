//! `local::improve` against brute force, on each kind of model.

use crate::models::explicit_trees;
use itertools::Itertools;
use proptest::prelude::*;
use search_core::backtrack::{self, Backtrack, Optimize};
use search_core::local::{self, Number};
use search_core::{Direction, Stop};
use std::fmt::Debug;
use std::ops::ControlFlow;

const DIRECTIONS: [Direction; 2] = [Direction::Minimize, Direction::Maximize];

fn best_of(direction: Direction, scores: impl Iterator<Item = i64>) -> i64 {
    match direction {
        Direction::Minimize => scores.min().unwrap(),
        Direction::Maximize => scores.max().unwrap(),
    }
}

fn first<M: Backtrack>(model: &M) -> Vec<M::Choice> {
    let solution = backtrack::search(model).first().finished().unwrap();
    solution.unwrap().into_parts().1
}

/// The state after `choices`, which must lead to a solution.
fn play<M: Backtrack<Choice: PartialEq>>(model: &M, choices: &[M::Choice]) -> M::State {
    let mut state = model.root();
    for choice in choices {
        assert!(model.choices(&state).contains(choice));
        model.apply(&mut state, choice.clone());
    }
    assert!(model.is_solution(&state));
    state
}

/// The score that annealing reaches. Each solution on the way must be what it claims to be.
fn annealed<M>(model: &M, start: Vec<M::Choice>, steps: u64) -> M::Score
where
    M: Optimize<State: PartialEq + Debug, Choice: PartialEq, Score: Number>,
{
    let search = local::improve(model, start).unwrap().steps(steps);
    let search = search.on_new_best(|solution, score| {
        assert_eq!(play(model, solution.choices()), *solution.state());
        assert_eq!(model.score(solution.state()), *score);
        ControlFlow::Continue(())
    });
    let (best, stop, _) = search.anneal().into_parts();
    assert_eq!(stop, Some(Stop::StepLimit));
    assert_eq!(
        model.score(&play(model, best.solution().choices())),
        *best.score()
    );
    *best.score()
}

/// Orders of items, changed in place. An item costs by its place, and may have to follow another.
struct Orders {
    costs: Vec<Vec<i64>>,
    follows: Vec<Option<usize>>,
    direction: Direction,
}

impl Orders {
    fn random(count: usize, direction: Direction, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut row = |_| (0..count).map(|_| random.i64(-50..50)).collect();
        let costs = (0..count).map(&mut row).collect();
        let follows = (0..count).map(|item| (item % 3 == 2).then(|| random.usize(..item)));
        Self {
            costs,
            follows: follows.collect(),
            direction,
        }
    }

    fn cost(&self, order: &[usize]) -> i64 {
        order
            .iter()
            .zip(&self.costs)
            .map(|(&item, row)| row[item])
            .sum()
    }

    fn allows(&self, before: &[usize], item: usize) -> bool {
        !before.contains(&item) && self.follows[item].is_none_or(|other| before.contains(&other))
    }
}

impl Backtrack for Orders {
    type State = Vec<usize>;
    type Choice = usize;
    type Undo = usize;

    fn root(&self) -> Vec<usize> {
        Vec::new()
    }
    fn choices(&self, order: &Vec<usize>) -> impl Iterator<Item = usize> + use<'_> {
        let allowed = (0..self.costs.len()).filter(|&item| self.allows(order, item));
        let allowed: u64 = allowed.map(|item| 1 << item).sum();
        (0..self.costs.len()).filter(move |item| allowed >> item & 1 == 1)
    }
    fn apply(&self, order: &mut Vec<usize>, item: usize) -> usize {
        order.push(item);
        item
    }
    fn undo(&self, order: &mut Vec<usize>, item: usize) {
        assert_eq!(order.pop(), Some(item));
    }
    fn is_solution(&self, order: &Vec<usize>) -> bool {
        order.len() == self.costs.len()
    }
}

impl Optimize for Orders {
    type Score = i64;

    fn direction(&self) -> Direction {
        self.direction
    }
    fn score(&self, order: &Vec<usize>) -> i64 {
        self.cost(order)
    }
}

#[test]
fn finds_the_best_order_among_those_allowed() {
    for (seed, direction) in (0..7).cartesian_product(DIRECTIONS) {
        let count = 1 + seed as usize;
        let model = Orders::random(count, direction, seed);
        let is_allowed =
            |order: &Vec<_>| (0..count).all(|at| model.allows(&order[..at], order[at]));
        let orders = (0..count).permutations(count).filter(is_allowed);
        let best = best_of(direction, orders.map(|order| model.cost(&order)));
        assert_eq!(annealed(&model, first(&model), 5000), best, "seed {seed}");
    }
}

#[test]
fn sorts_by_closures_where_chance_could_not() {
    // Jobs wait least if the shortest come first. There are 10^18 orders.
    for seed in 0..3 {
        let mut hours = (1..=20).collect_vec();
        fastrand::Rng::with_seed(seed).shuffle(&mut hours);
        let hours = &hours;
        let next = |&(done, clock, waiting): &(u32, i64, i64)| {
            let left = (0..20).filter(move |job| done >> job & 1 == 0);
            left.map(move |job| (done | 1 << job, clock + hours[job], waiting + clock))
        };
        let model = backtrack::from_fn((0, 0, 0), next, |state| state.0.count_ones() == 20)
            .minimize(|state| state.2);
        let least: i64 = (1..=20).map(|hours| hours * (20 - hours)).sum();
        assert_eq!(
            annealed(&model, first(&model), 20_000),
            least,
            "seed {seed}"
        );
    }
}

#[test]
fn fills_a_knapsack_by_closures_with_float_scores() {
    for seed in 0..10 {
        let mut random = fastrand::Rng::with_seed(seed);
        let item = |_| (random.u32(1..30), f64::from(random.u32(1..99)) / 4.0);
        let items = &(0..10).map(item).collect_vec();
        let skip_or_take = |&(at, weight, value): &(usize, u32, f64)| {
            let both = items.get(at).map(|&item| [(0, 0.0), item]);
            let children = both.into_iter().flatten();
            let children = children.map(move |item| (at + 1, weight + item.0, value + item.1));
            children.filter(|child| child.1 <= 60)
        };
        let model = backtrack::from_fn((0, 0, 0.0), skip_or_take, |state| state.0 == 10)
            .maximize(|state| state.2);

        let sets = items.iter().powerset();
        let fitting = sets.filter(|set| set.iter().map(|item| item.0).sum::<u32>() <= 60);
        let most = fitting
            .map(|set| set.iter().map(|item| item.1).sum())
            .fold(0.0, f64::max);
        assert_eq!(annealed(&model, first(&model), 10_000), most, "seed {seed}");
    }
}

#[test]
fn shortens_and_lengthens_a_solution() {
    for amount in (0..25).step_by(3) {
        let pay = |&(left, used): &(i64, i64)| {
            let coins = [1, 7, 10, 3].into_iter().filter(move |&coin| coin <= left);
            coins.map(move |coin| (left - coin, used + 1))
        };
        let model = || backtrack::from_fn((amount, 0), pay, |&(left, _)| left == 0);
        let fewest = model().minimize(|&(_, used)| used);
        let most = model().maximize(|&(_, used)| used);

        let purses = itertools::iproduct!(0..25, 0..6, 0..4, 0..14);
        let exact = purses.filter(|(a, b, c, d)| a + 7 * b + 10 * c + 3 * d == amount);
        let counts = exact.map(|(a, b, c, d)| a + b + c + d).collect_vec();
        let least = counts.iter().min().copied();
        assert_eq!(Some(annealed(&fewest, first(&fewest), 3000)), least);

        let short = backtrack::search(&fewest)
            .best()
            .finished()
            .unwrap()
            .unwrap();
        let start = short.solution().choices().to_vec();
        assert_eq!(
            Some(annealed(&most, start, 20_000)),
            counts.into_iter().max()
        );
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(30))]

    // Solutions lie at any depth, also at the root and above other solutions.
    #[test]
    fn finds_the_best_node_of_any_tree(tree in explicit_trees()) {
        if let Some(best) = tree.best(0) {
            prop_assert_eq!(Some(annealed(&tree, first(&tree), 3000)), tree.scores[best]);
        }
    }
}

#[test]
fn returns_from_an_endless_model() {
    let deep = backtrack::from_fn(0, |&n: &i64| [n + 2, n + 1], |&n| n == 2 || n == 5);
    assert_eq!(annealed(&deep.maximize(|&n| n), vec![2], 2000), 5);

    let wide = backtrack::from_fn(0, |&n: &i64| n + 1.., |&n| n > 0);
    assert!(annealed(&wide.maximize(|&n| n), vec![1], 10) > 1);
}

#[test]
fn refuses_a_start_that_is_no_solution() {
    let model = Orders::random(3, Direction::Minimize, 0);
    assert!(local::improve(&model, [0, 1, 2]).is_ok());
    for start in [
        vec![],
        vec![0, 1],
        vec![2, 0, 1],
        vec![0, 1, 1],
        vec![0, 1, 2, 0],
    ] {
        assert_eq!(local::improve(&model, start).err(), Some(Stop::BadStart));
    }
}

#[test]
fn its_result_starts_a_proof() {
    let model = Orders::random(7, Direction::Maximize, 1);
    let search = local::improve(&model, first(&model)).unwrap();
    let good = search.steps(5000).anneal().so_far();
    let proof = backtrack::search(&model).optimize();
    let proof = proof.start_from(good.solution().choices().to_vec()).run();
    assert_eq!(proof.finished().unwrap().bound(), Some(good.score()));
}

#[test]
fn threads_do_not_change_the_answer() {
    let model = Orders::random(15, Direction::Minimize, 2);
    let run = |seed, threads| {
        let search = local::improve(&model, first(&model)).unwrap().seed(seed);
        let best = search
            .steps(2000)
            .rounds(5)
            .threads(threads)
            .anneal()
            .so_far();
        best.solution().choices().to_vec()
    };
    assert_eq!(run(1, 1), run(1, 3));
    assert_ne!(run(1, 1), run(2, 1));
}

#[test]
fn a_step_allocates_nothing() {
    let model = Orders::random(10, Direction::Minimize, 3);
    let search = local::improve(&model, first(&model)).unwrap().steps(5000);
    let allocations = allocation_counter::measure(|| drop(search.walk(20.0)));
    assert!(allocations.count_total < 50, "{allocations:?}");
}
