//! A counter that tells the engines when to look at the clock.
//!
//! A node may take a nanosecond or a second, and a model may change from one to the other. So no
//! number of nodes between two looks at the clock is safe, and a look at every node would cost more
//! than the node. Instead, one background thread raises a counter every two milliseconds, and the
//! engines compare it with the value that they saw last. The thread runs only while some search
//! needs it. `platform.rs` stands in for it where there are no threads.

use super::platform::{self, HAS_THREADS};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(2);
/// Each beat adds this much to the counter, which leaves room for a [`Fuel`] between two beats.
const STEP: u64 = 1 << 20;

static BEATS: AtomicU64 = AtomicU64::new(STEP);
static DEMAND: Mutex<Demand> = Mutex::new(Demand {
    searches: 0,
    has_thread: false,
});

struct Demand {
    searches: usize,
    has_thread: bool,
}

/// Where there are no threads, the search's own steps drive the counter.
#[inline(always)]
fn count_steps(steps: u64) {
    if !HAS_THREADS && platform::is_beat_due(steps, INTERVAL) {
        BEATS.fetch_add(STEP, Relaxed);
    }
}

/// A reading of the counter. Public only because a sealed trait mentions it.
#[derive(Clone, Copy, Debug)]
pub struct Beat(u64);

impl Beat {
    #[inline]
    pub(crate) fn now() -> Self {
        Self(BEATS.load(Relaxed))
    }

    /// A beat that is over already.
    pub(crate) fn past() -> Self {
        Self(Self::now().0 - STEP)
    }

    #[inline]
    pub(crate) fn has_passed(self) -> bool {
        count_steps(1);
        BEATS.load(Relaxed) != self.0
    }
}

/// A number of nodes that runs out early when a beat passes.
///
/// It counts down towards the counter, and a beat lifts the counter above it. So a main loop needs
/// one register and one comparison for both. Public only because a sealed trait mentions it.
#[derive(Clone, Copy, Debug)]
pub struct Fuel(u64);

impl Fuel {
    /// The most nodes that one `Fuel` holds.
    pub(crate) const MOST: u64 = STEP;

    pub(crate) fn new(nodes: u64, beat: Beat) -> Self {
        debug_assert!((1..=Self::MOST).contains(&nodes));
        Self(beat.0 + platform::steps_before_look(nodes))
    }

    #[inline]
    pub(crate) fn burn(&mut self, nodes: u64) {
        self.0 -= nodes;
    }

    /// The nodes left. It is 0 once the beat has passed.
    #[inline]
    pub(crate) fn left(self) -> u64 {
        self.0.saturating_sub(BEATS.load(Relaxed))
    }

    #[inline]
    pub(crate) fn is_out(self) -> bool {
        self.0 <= BEATS.load(Relaxed)
    }

    /// Ends a stretch. Counting its steps one by one would slow queens on WebAssembly by a quarter.
    pub(crate) fn burnt_since(self, earlier: Self) -> u64 {
        count_steps(earlier.0 - self.0);
        earlier.0 - self.0
    }
}

/// Keeps the counter going until it is dropped.
pub(super) struct Heartbeat {
    has_thread: bool,
}

impl Heartbeat {
    pub fn start() -> Self {
        let mut demand = demand();
        demand.searches += 1;
        if !HAS_THREADS {
            // This search may be slower than the last. A beat that is overdue passes before it.
            platform::set_stride(1);
            count_steps(1);
        } else if !demand.has_thread {
            let builder = thread::Builder::new().name("search heartbeat".to_owned());
            demand.has_thread = builder.spawn(beat_while_needed).is_ok();
        }
        Self {
            has_thread: demand.has_thread,
        }
    }

    /// The current beat. If the system refused the thread, the beat has always passed, so that
    /// the engines look at the clock at every node: slower, but the limits hold.
    pub fn beat(&self) -> Beat {
        if self.has_thread || !HAS_THREADS {
            Beat::now()
        } else {
            Beat::past()
        }
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        demand().searches -= 1;
    }
}

fn beat_while_needed() {
    loop {
        thread::sleep(INTERVAL);
        BEATS.fetch_add(STEP, Relaxed);
        let mut demand = demand();
        if demand.searches == 0 {
            demand.has_thread = false;
            return;
        }
    }
}

fn demand() -> MutexGuard<'static, Demand> {
    DEMAND.lock().unwrap_or_else(PoisonError::into_inner)
}
