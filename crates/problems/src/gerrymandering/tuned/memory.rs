//! Counts the tables of the tuned method against the memory limit.

use crate::gerrymandering::instance::Instance;
use crate::options::Runs;
use search_core::Stop;

/// The size of tables that take so many bytes for each district and for each border.
pub(super) fn table_bytes(map: &Instance, per_district: usize, per_border: usize) -> usize {
    per_district * map.graph().node_count() + per_border * map.graph().edge_count()
}

/// Reserves `bytes` for as long as `work` runs.
pub(super) fn holding<'a, T>(
    runs: &mut Runs<'a>,
    bytes: usize,
    work: impl FnOnce(&mut Runs<'a>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    runs.reserve(bytes)?;
    let result = work(runs);
    runs.release(bytes);
    result
}
