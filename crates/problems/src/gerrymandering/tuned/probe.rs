//! Tells in a few hundred steps that a tree is far too large to search, by Knuth's random probes.

use super::growth::Growth;
use search_core::backtrack::Backtrack;
use search_core::{Settings, Stop};
use std::hash::{DefaultHasher, Hash, Hasher};

const PROBES: usize = 32;
const DEEPEST_PROBE: usize = 256;
/// A probe of a tree of n nodes gives this estimate with a chance of at most n / `VAST`.
const VAST: f64 = 1e16;

/// Whether a probe finds the tree vast. The product of the numbers of choices on a random path
/// estimates the number of nodes at its depth.
pub(super) fn is_vast(growth: &Growth<'_>, settings: &Settings<'_>) -> Result<bool, Stop> {
    let root = growth.root();
    // Its keys are fixed, so every run takes the same paths.
    let mut random = DefaultHasher::new();
    for _ in 0..PROBES {
        let mut side = root.clone();
        let mut estimate = 1.0;
        for depth in 0..DEEPEST_PROBE {
            settings.check()?;
            let moves: Vec<_> = growth.choices(&side).collect();
            if moves.is_empty() {
                break;
            }
            estimate *= moves.len() as f64;
            if estimate >= VAST {
                return Ok(true);
            }
            depth.hash(&mut random);
            growth.apply(&mut side, moves[random.finish() as usize % moves.len()]);
        }
    }
    Ok(false)
}
