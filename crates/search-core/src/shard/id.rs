//! The name of a shard.

use std::fmt;
use std::str::FromStr;

/// Shard I of N, counted from 0, and written `I/N`.
///
/// ```
/// use search_core::shard::ShardId;
///
/// assert_eq!("3/64".parse().ok(), ShardId::new(3, 64));
/// assert_eq!(ShardId::new(64, 64), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct ShardId {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl ShardId {
    /// Shard `index` of `count`, or `None` unless `index < count`.
    pub fn new(index: usize, count: usize) -> Option<Self> {
        (index < count).then_some(Self { index, count })
    }

    /// All `count` shards, in order.
    pub fn all(count: usize) -> impl ExactSizeIterator<Item = Self> {
        (0..count).map(move |index| Self { index, count })
    }

    /// The I of `I/N`.
    pub fn index(self) -> usize {
        self.index
    }

    /// The N of `I/N`.
    pub fn count(self) -> usize {
        self.count
    }
}

impl fmt::Display for ShardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for ShardId {
    type Err = ParseShardIdError;

    fn from_str(text: &str) -> Result<Self, ParseShardIdError> {
        let error = || ParseShardIdError(text.to_owned());
        let (index, count) = text.split_once('/').ok_or_else(error)?;
        let index = index.trim().parse().map_err(|_| error())?;
        let count = count.trim().parse().map_err(|_| error())?;
        Self::new(index, count).ok_or_else(error)
    }
}

impl TryFrom<String> for ShardId {
    type Error = ParseShardIdError;

    fn try_from(text: String) -> Result<Self, ParseShardIdError> {
        text.parse()
    }
}

impl From<ShardId> for String {
    fn from(id: ShardId) -> Self {
        id.to_string()
    }
}

/// The text is not `I/N` with I below N.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseShardIdError(String);

impl fmt::Display for ParseShardIdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} is not a shard: write I/N, with I from 0 to N - 1",
            self.0
        )
    }
}

impl std::error::Error for ParseShardIdError {}
