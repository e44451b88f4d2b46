//! What the searches under one `Settings` have used between them.

use super::stats::Stats;

#[derive(Debug, Default)]
pub(super) struct Total {
    pub stats: Stats,
    /// What is left of the total node limit.
    pub nodes_left: Option<u64>,
    /// The bytes of the caller's own tables.
    pub held: usize,
}

impl Total {
    /// Adds the work of a run that has ended.
    pub fn add(&mut self, run: &Stats) {
        self.stats += run;
        self.raise_peak(run.peak_bytes);
        if let Some(left) = &mut self.nodes_left {
            *left = left.saturating_sub(run.nodes());
        }
    }

    /// Notes that `bytes` were in use beside the caller's own tables.
    pub fn raise_peak(&mut self, bytes: usize) {
        let in_use = self.held.saturating_add(bytes);
        self.stats.peak_bytes = self.stats.peak_bytes.max(in_use);
    }
}
