//! The tests of exercise 9. They run on the starter and on the solution.

use super::{Exams, Shift};
use search_core::check::Checker;
use search_core::local::{self, Local, Random};
use std::collections::BTreeSet;

#[test]
fn every_exam_can_go_to_every_other_day() {
    let exams = random_exams(5, 4, 0);
    let mut random = Random::new(0);
    let mut shifts = BTreeSet::new();
    for _ in 0..1000 {
        if let Some(Shift { exam, day }) = exams.propose(&vec![0; 5], &mut random) {
            assert!(
                exam < 5 && day < 4,
                "there is no exam {exam} or no day {day}"
            );
            if day != 0 {
                shifts.insert((exam, day));
            }
        }
    }
    assert_eq!(shifts.len(), 5 * 3, "only {shifts:?} are ever proposed");
}

#[test]
fn a_shift_changes_the_clashes_of_its_exam() {
    let exams = Exams {
        days: 3,
        rivals: vec![vec![1, 2, 3], vec![0], vec![0], vec![0]],
    };
    let day_of = vec![0, 0, 0, 1];
    for (day, change) in [(0, 0.0), (1, -1.0), (2, -2.0)] {
        let shift = Shift { exam: 0, day };
        assert_eq!(
            exams.change(&day_of, &shift),
            Some(change),
            "the change of {shift:?} from {day_of:?} in {exams:?}"
        );
    }
}

#[test]
fn each_change_agrees_with_the_score() {
    for seed in 0..5 {
        let exams = random_exams(8, 12, seed);
        if let Err(fault) = Checker::new().local(&exams) {
            panic!("{fault}\nin {exams:?}");
        }
    }
}

#[test]
fn annealing_ends_all_clashes_of_a_hundred_exams() {
    let exams = random_exams(100, 600, 1);
    let best = local::search(&exams).steps(200_000).anneal().so_far();
    assert_eq!(*best.score(), 0, "a timetable without a clash exists");
}

/// Exams that fit into four days, as no two rivals have the same remainder by four.
fn random_exams(count: usize, pairs: usize, seed: u64) -> Exams {
    let days = 4;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut rivals = vec![Vec::new(); count];
    let mut made = 0;
    while made < pairs {
        let (a, b) = (random.usize(..count), random.usize(..count));
        if a % days != b % days && !rivals[a].contains(&b) {
            rivals[a].push(b);
            rivals[b].push(a);
            made += 1;
        }
    }
    Exams { days, rivals }
}
