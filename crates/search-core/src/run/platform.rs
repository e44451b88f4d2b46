//! What differs on `wasm32-unknown-unknown`: the clock is JavaScript's, and there are no threads.
//!
//! So nothing can raise the heartbeat's counter in the background. Instead the search looks at the
//! clock itself, after 1, 2, 4, ... steps, and starts again from 1 at each beat. Slow nodes thus
//! get a look each, and cheap ones share one.

use std::cell::Cell;
use std::time::Duration;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use web_time::Instant;

pub(super) const HAS_THREADS: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The most steps between two looks, and so the most that pass unseen when nodes turn slow.
const LONGEST_STRIDE: u64 = 1024;

thread_local! {
    static STRIDE: Cell<u64> = const { Cell::new(1) };
    static STEPS_LEFT: Cell<u64> = const { Cell::new(1) };
    static LAST_BEAT: Cell<Instant> = Cell::new(Instant::now());
}

/// How many of the `wanted` steps a loop may take before it must count them.
#[inline]
pub(super) fn steps_before_look(wanted: u64) -> u64 {
    if HAS_THREADS {
        return wanted;
    }
    wanted.min(STEPS_LEFT.get())
}

/// Counts steps of the search, and says whether it is time for a beat.
#[inline]
pub(super) fn is_beat_due(steps: u64, interval: Duration) -> bool {
    STEPS_LEFT.set(STEPS_LEFT.get().saturating_sub(steps));
    STEPS_LEFT.get() == 0 && look_at_clock(interval)
}

#[cold]
fn look_at_clock(interval: Duration) -> bool {
    let is_due = LAST_BEAT.get().elapsed() >= interval;
    if is_due {
        LAST_BEAT.set(Instant::now());
        set_stride(1);
    } else {
        set_stride(LONGEST_STRIDE.min(2 * STRIDE.get()));
    }
    is_due
}

/// Makes the next look at the clock come after this many steps.
pub(super) fn set_stride(steps: u64) {
    STRIDE.set(steps);
    STEPS_LEFT.set(steps);
}
