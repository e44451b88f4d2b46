//! Counts the tables of the tuned method against the memory limit.

use crate::gerrymandering::instance::Instance;
use search_core::{Settings, Stop};

/// The size of tables that take so many bytes for each district and for each border.
pub(super) fn table_bytes(map: &Instance, per_district: usize, per_border: usize) -> usize {
    per_district * map.graph().node_count() + per_border * map.graph().edge_count()
}

/// Reserves `bytes` for as long as `work` runs.
pub(super) fn holding<'a, T>(
    settings: &mut Settings<'a>,
    bytes: usize,
    work: impl FnOnce(&mut Settings<'a>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    settings.reserve(bytes)?;
    let result = work(settings);
    settings.release(bytes);
    result
}
