//! Random instances, in the manner of the published ones.

use crate::talent::film::Film;
use crate::tsptw::places::{Places, Window};
use fastrand::Rng;

/// Points in a square of side 50. Their windows reach up to `width` each way from the times at which
/// a tour comes by that always goes to the second nearest place.
pub fn places(count: usize, width: u32, random: &mut Rng) -> Places {
    let mut point = |_| (50.0 * random.f64(), 50.0 * random.f64());
    let points: Vec<(f64, f64)> = (0..count).map(&mut point).collect();
    let row = |a: &(f64, f64)| {
        let distances = points.iter().map(|b| (a.0 - b.0).hypot(a.1 - b.1) as u32);
        distances.collect()
    };
    let travel: Vec<Vec<u32>> = points.iter().map(row).collect();

    let mut windows = vec![
        Window {
            opens: 0,
            closes: 0
        };
        count
    ];
    let mut left: Vec<usize> = (1..count).collect();
    let (mut at, mut time) = (0, 0);
    while !left.is_empty() {
        left.sort_by_key(|&place| travel[at][place]);
        let next = left.remove(1.min(left.len() - 1));
        time += travel[at][next];
        windows[next].opens = time.saturating_sub(random.u32(..=width));
        windows[next].closes = time + random.u32(..=width);
        at = next;
    }
    windows[0].closes = time + travel[at][0] + width;
    Places::new(travel, windows)
}

/// Each actor is in about a third of the scenes.
pub fn film(scenes: usize, actors: usize, random: &mut Rng) -> Film {
    let fees: Vec<u64> = (0..actors).map(|_| random.u64(1..=40)).collect();
    let mut script = Vec::new();
    for _ in 0..scenes {
        let cast = (0..actors).filter(|_| random.u8(..3) == 0);
        script.push((cast.map(|actor| 1 << actor).sum(), random.u64(1..=3)));
    }
    Film::new(&script, &fees)
}
