//! The outcome of one shard, in a form that can be stored.

use super::id::ShardId;
use crate::run::Stop;

/// The formats have the same fields, and differ in the plan behind them.
pub(super) const FORMAT_1: u32 = 1;
/// Written only where the plan of format 1 is unsound.
pub(super) const FORMAT_2: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Asked {
    Count,
    First,
    Best,
}

/// The outcome of one shard. With the feature `serde` it can be saved in any format.
///
/// It names its solution by the position of each choice, so the model's own types need no `serde`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use = "a shard's outcome is of use only when it is merged"]
pub struct Shard {
    pub(super) format: u32,
    pub(super) instance: String,
    pub(super) fingerprint: String,
    #[cfg_attr(feature = "serde", serde(rename = "shard"))]
    pub(super) id: ShardId,
    pub(super) question: Asked,
    pub(super) count: u64,
    // Naming the function makes the field required: a lost one must not read as "none".
    #[cfg_attr(
        feature = "serde",
        serde(deserialize_with = "serde::Deserialize::deserialize")
    )]
    pub(super) path: Option<Vec<usize>>,
    pub(super) nodes: u64,
    #[cfg_attr(
        feature = "serde",
        serde(deserialize_with = "serde::Deserialize::deserialize")
    )]
    pub(super) stop: Option<Stop>,
}

impl Shard {
    /// Which shard this is.
    pub fn id(&self) -> ShardId {
        self.id
    }

    /// The name that was given to the instance.
    pub fn instance(&self) -> &str {
        &self.instance
    }

    /// The nodes that the shard visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Why the shard was stopped, or `None` if it finished. A stopped shard must be run again.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}
