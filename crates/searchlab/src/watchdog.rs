//! Ctrl-C and the time limit, also where no engine is there to notice them.
//!
//! An engine sees the flag or its deadline within a millisecond. A read from a silent pipe, or the
//! preparing of a huge instance, does not; then the watchdog ends the process.

use crate::failure::{STOPPED, say};
use crate::json;
use search_core::Stop;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

/// How long the engines get to stop by themselves.
const GRACE: Duration = Duration::from_millis(150);

pub static CANCELLED: AtomicBool = AtomicBool::new(false);
/// Whether the main thread has a result. Whoever holds this decides how the process ends.
static HAS_RESULT: Mutex<bool> = Mutex::new(false);

pub fn start(time_limit: Option<Duration>, wants_json: bool) {
    // Without the handler Ctrl-C still ends the process, only with nothing to show.
    _ = ctrlc::set_handler(move || {
        let is_second_press = CANCELLED.swap(true, Ordering::Relaxed);
        if is_second_press {
            process::exit(STOPPED.into());
        }
        thread::spawn(move || end_after(GRACE, Stop::Cancelled, wants_json));
    });
    if let Some(limit) = time_limit {
        thread::spawn(move || end_after(limit.saturating_add(GRACE), Stop::TimeLimit, wants_json));
    }
}

/// From here on the main thread prints what it has, undisturbed.
pub fn stand_down() {
    if let Ok(mut has_result) = HAS_RESULT.lock() {
        *has_result = true;
    }
}

fn end_after(delay: Duration, stop: Stop, wants_json: bool) {
    thread::sleep(delay);
    if let Ok(has_result) = HAS_RESULT.lock()
        && !*has_result
    {
        if wants_json {
            _ = json::print_nothing();
        }
        say(format_args!("searchlab: {stop}; nothing is proved"));
        process::exit(STOPPED.into());
    }
}
