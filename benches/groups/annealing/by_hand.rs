//! Annealing for points in the plane alone. It draws the same moves as the model, and steers its
//! temperature as the engine does, so it must end with the same tour.

use crate::tsp::model::{LONGEST_SHIFT, NEIGHBOURS, Salesperson};
use crate::tsp::tour::Tour;
use search_core::local::{Local, Random};

const STAGES: u64 = 1000;

pub fn anneal(model: &Salesperson, steps: u64) -> Tour {
    let mut random = Random::new(0);
    let mut tour = model.start(&mut random);
    let mut temperature = first_temperature(model, &tour, &mut random);
    let points = &model.cities.points[..];
    let leg = |from: usize, to: usize| {
        let (across, up) = (
            points[from][0] - points[to][0],
            points[from][1] - points[to][1],
        );
        ((across * across + up * up).sqrt() + 0.5) as i64
    };
    // The best tour, unless that is the current one, and how much shorter it is.
    let (mut best, mut behind) = (None, 0);

    for stage in 0..STAGES {
        let (mut proposed, mut made) = (0u64, 0u64);
        for _ in 0..steps / STAGES {
            let city = random.below(points.len());
            let near = match random.below(NEIGHBOURS + 1) {
                NEIGHBOURS => random.below(points.len()),
                rank => model.neighbours(city)[rank] as usize,
            };
            let forward = random.below(2) == 0;
            let (before, next) = (tour.next(city, !forward), tour.next(city, forward));
            if near == city || near == next || near == before {
                continue;
            }
            let mut takes = |change: i64, tour: &Tour, random: &mut Random| {
                if change > 0 {
                    proposed += 1;
                    let harm = change as f64;
                    if harm > 16.0 * temperature || random.fraction() >= (-harm / temperature).exp()
                    {
                        return false;
                    }
                    made += 1;
                    best.get_or_insert_with(|| tour.clone());
                }
                behind += change;
                if behind < 0 {
                    (best, behind) = (None, 0);
                }
                true
            };

            if random.below(2) == 0 {
                let beyond = tour.next(near, forward);
                let change =
                    leg(city, near) + leg(next, beyond) - leg(city, next) - leg(near, beyond);
                if takes(change, &tour, &mut random) {
                    tour.exchange([city, next, near, beyond]);
                }
                continue;
            }
            let len = 1 + random.below(LONGEST_SHIFT);
            if tour.legs_between(city, near, forward) <= len {
                continue;
            }
            let last = tour.ahead(city, len - 1, forward);
            let after = tour.next(last, forward);
            let goes_behind = random.below(2) == 0;
            let side = tour.next(near, forward == goes_behind);
            let added = leg(before, after) + leg(near, city) + leg(last, side);
            let removed = leg(before, city) + leg(last, after) + leg(near, side);
            if takes(added - removed, &tour, &mut random) {
                let (left, right) = if goes_behind {
                    (near, side)
                } else {
                    (side, near)
                };
                tour.exchange([before, city, left, right]);
                tour.exchange([before, left, after, last]);
                if goes_behind {
                    tour.exchange([left, last, city, right]);
                }
            }
        }
        let share = 0.5 * (200.0 / steps as f64).powf(stage as f64 / STAGES as f64);
        let (wanted, made) = (share * proposed as f64, made as f64);
        temperature *= 1.0 + 0.2 * (wanted - made) / (wanted + made + 4.0);
    }
    best.unwrap_or(tour)
}

fn first_temperature(model: &Salesperson, tour: &Tour, random: &mut Random) -> f64 {
    let changes = (0..200).filter_map(|_| model.change(tour, &model.propose(tour, random)?));
    let mut harms: Vec<_> = changes.map(f64::abs).filter(|&harm| harm > 0.0).collect();
    harms.sort_by(f64::total_cmp);
    harms[harms.len() / 10]
}
