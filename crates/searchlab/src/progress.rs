//! The progress bar.

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use search_core::Progress;
use std::time::{Duration, Instant};

/// A shorter run would only flicker.
const DELAY: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

/// Draws a bar on standard error once the command has run for a while, and clears it when dropped.
pub fn bar(started: Instant) -> impl FnMut(Progress<'_>) {
    let mut bar = None;
    move |progress| {
        if started.elapsed() < DELAY {
            return;
        }
        let bar = bar
            .get_or_insert_with(|| ProgressBar::new(STEPS).with_finish(ProgressFinish::AndClear));
        let template = if progress.fraction().is_some() {
            "{bar:30} {percent:>3}% {wide_msg}"
        } else {
            "{spinner} {wide_msg}"
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        let fraction = progress.fraction().unwrap_or(0.0);
        bar.set_position((fraction * STEPS as f64) as u64);

        let nodes = HumanCount(progress.nodes());
        let mut message = format!("{:.0?}, {nodes} nodes", started.elapsed());
        if let Some(best) = progress.best() {
            message += &format!(", best {best:?}");
        }
        bar.set_message(message);
    }
}
